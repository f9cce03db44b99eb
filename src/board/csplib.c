#include "board/csplib.h"

#include "base/words.h"
#include "board/board.h"

#include <queensat/limits.h>

#include <inttypes.h>
#include <string.h>

typedef enum parameter {
    NO_PARAMETER,
    SIZE,
    DIAGONAL_COUNT,
    BLOCKS,
    INIT,
    DIAGONALS,
    PARAMETERS
} parameter;

static const struct {
    const char *name;
    const char *pair; /* what a list holds; NULL for a number */
} parameters[PARAMETERS] = {
    [SIZE] = {"n", NULL},
    [DIAGONAL_COUNT] = {"numdiags", NULL},
    [BLOCKS] = {"blocks", "[row,col]"},
    [INIT] = {"init", "[row,col]"},
    [DIAGONALS] = {"diags", "[number,direction]"},
};

/* Kept until the end, because n may come after the lists. */
typedef struct listed_pair {
    uint64_t numbers[2];
    uint64_t line;
    parameter list;
} listed_pair;

typedef struct parser {
    qs_reader *reader;
    uint64_t line;
    qs_pool pool;
    parameter current;
    uint64_t stated_on[PARAMETERS]; /* the line of a parameter's value, or 0 */
    uint64_t values[PARAMETERS];    /* a number, or the length of a list */
    int depth;                      /* of brackets */
    bool in_domain;                 /* after the ';' of "[...; int(1..2)]" */
    bool awaits_value;
    size_t numbers; /* in the open pair */
    listed_pair pair;
    QS_LIST(listed_pair) pairs;
} parser;

/* Takes a bracket, a semicolon, or a word without them. False at the line's end or its comment. */
static bool next_token(const char **cursor, qs_word *token)
{
    if (!qs_next_word(cursor, ",=", token) || strchr("$#%", token->text[0]))
        return false;
    size_t length = 0;
    while (length < token->length && !strchr("[];$", token->text[length]))
        length++;
    token->length = length > 0 ? length : 1;
    *cursor = token->text + token->length;
    return true;
}

static parameter parameter_named(qs_word word)
{
    for (parameter each = SIZE; each < PARAMETERS; each++)
        if (qs_word_is(word, parameters[each].name))
            return each;
    return NO_PARAMETER;
}

static bool is_list(parameter which)
{
    return parameters[which].pair != NULL;
}

qs_csplib_sign qs_csplib_sign_of(const char *line)
{
    if (qs_skip_keywords(&line, "letting") || qs_skip_keywords(&line, "language essence'") ||
        qs_skip_keywords(&line, "language essence"))
        return QS_CSPLIB_SURELY;

    /* The line's shape has a letter for each token: list, name of a number, digits, or other. */
    char shape[16] = "";
    qs_word token;
    const char *rest = line;
    for (size_t length = 0; length + 1 < sizeof shape && next_token(&rest, &token);) {
        const parameter named = parameter_named(token);
        uint64_t number = 0;
        if (named != NO_PARAMETER)
            shape[length++] = is_list(named) ? 'L' : 'N';
        else if (qs_word_number(token, &number))
            shape[length++] = '9';
        else if (!qs_word_is(token, "be") && token.text[0] != ';')
            shape[length++] = strchr("[]", token.text[0]) ? token.text[0] : '?';
    }
    if (strstr(shape, "L[[") || strstr(shape, "L[]") || strcmp(shape, "L[") == 0 ||
        (strcmp(shape, "L") == 0 && strchr(line, '=')))
        return QS_CSPLIB_SURELY;
    if (strcmp(shape, "N9") == 0 || strcmp(shape, "N9N9") == 0 || strstr(shape, "[99]"))
        return QS_CSPLIB_PERHAPS;
    return QS_CSPLIB_NOT;
}

static void read_keyword(parser *self, qs_word word)
{
    if (qs_word_is_among(word, "letting be"))
        return;
    self->current = parameter_named(word);
    if (self->current == NO_PARAMETER || self->depth > 0 || self->awaits_value)
        qs_reader_fail(self->reader, self->line,
                       "\"%.*s\" is out of place; expected n = 8, and blocks, init or diags = "
                       "[[1,1], ...], and a comment starts with $",
                       QS_QUOTE(word));
    self->awaits_value = true;
}

static void set_number(parser *self, uint64_t number)
{
    const parameter which = self->current;
    if (!self->awaits_value || (self->stated_on[which] > 0 && self->values[which] != number))
        qs_reader_fail(self->reader, self->line, "%s takes one value; drop the other",
                       parameters[which].name);
    else if (which == SIZE && number == 0)
        qs_reader_fail(self->reader, self->line, "n takes one value, of 1 or more");
    else if (which == SIZE && number > QS_MAX_SIZE)
        qs_reader_exceed(self->reader, "rows", QS_MAX_SIZE);
    self->values[which] = number;
    self->stated_on[which] = self->line;
    self->awaits_value = false;
}

static void refuse_list(parser *self)
{
    if (is_list(self->current))
        qs_reader_fail(self->reader, self->line, "%s must be a list of pairs; write [%s, ...]",
                       parameters[self->current].name, parameters[self->current].pair);
    else
        qs_reader_fail(self->reader, self->line,
                       "this is outside any list of pairs; put blocks =, init = or diags = before "
                       "a list");
}

static void read_number(parser *self, uint64_t number)
{
    if (self->current != NO_PARAMETER && !is_list(self->current))
        set_number(self, number);
    else if (self->depth == 2 && self->numbers < 2)
        self->pair.numbers[self->numbers++] = number;
    else
        refuse_list(self);
}

static void read_bracket(parser *self, char bracket)
{
    self->in_domain = self->awaits_value = false;
    self->depth += bracket == '[' ? 1 : -1;
    self->stated_on[self->current] = self->line;
    const bool closes_pair = bracket == ']' && self->depth == 1;
    if (!is_list(self->current) || self->depth < 0 || self->depth > 2 ||
        (closes_pair && self->numbers != 2)) {
        refuse_list(self);
    } else if (closes_pair) {
        self->pair.line = self->line;
        self->pair.list = self->current;
        QS_PUSH(&self->pool, &self->pairs, self->pair);
        self->values[self->current]++;
        self->numbers = 0;
    }
}

static void read_line(parser *self, const char *text, uint64_t line)
{
    self->line = line;
    if (qs_skip_keywords(&text, "language"))
        return;
    for (qs_word token; self->reader->status == QS_OK && next_token(&text, &token);) {
        const char first = token.text[0];
        uint64_t number = 0;
        if (first == '[' || first == ']')
            read_bracket(self, first);
        else if (first == ';' || self->in_domain)
            self->in_domain = self->depth > 0;
        else if (qs_word_number(token, &number))
            read_number(self, number);
        else
            read_keyword(self, token);
    }
}

static void check_whole(const parser *self, const qs_options *options)
{
    qs_reader *reader = self->reader;
    const uint64_t diagonals = self->values[DIAGONALS];
    if (self->depth > 0 || self->awaits_value)
        qs_reader_fail(reader, reader->line,
                       "the file ends before %s does; is it cut short, or a ] missing?",
                       parameters[self->current].name);
    else if (self->stated_on[SIZE] == 0)
        qs_reader_fail(reader, 0, "the size is missing; add a line such as letting n = 8");
    else if (self->stated_on[DIAGONAL_COUNT] > 0 && self->values[DIAGONAL_COUNT] != diagonals)
        qs_reader_fail(reader, self->stated_on[DIAGONAL_COUNT],
                       "numdiags is %" PRIu64 ", but diags lists %" PRIu64 "; make them agree",
                       self->values[DIAGONAL_COUNT], diagonals);
    else if (options->diagonals.given && self->stated_on[DIAGONALS] == 0)
        qs_refuse_diagonal_limit(reader);
    else if (options->diagonals.given && options->diagonals.value > diagonals)
        qs_reader_fail(reader, self->stated_on[DIAGONALS],
                       "the first %" PRIu64 " diagonals were asked for, but diags lists %" PRIu64
                       "; ask for no more than that",
                       options->diagonals.value, diagonals);
}

void qs_refuse_diagonal_limit(qs_reader *reader)
{
    qs_reader_fail(reader, 0,
                   "a number of diagonals was asked for, but this board has no list of them; drop "
                   "the number, or use a file with diags = [[number,direction], ...]");
}

static void mark(qs_reader *reader, const listed_pair *pair, qs_board *board, qs_square square)
{
    qs_error error;
    if (qs_board_mark(board, square, pair->list == INIT ? QS_QUEEN : QS_BLOCKED, &error) != QS_OK)
        qs_reader_fail(reader, pair->line, "%s", error.message);
}

static void place_square(qs_reader *reader, const listed_pair *pair, qs_board *board)
{
    const uint64_t origin = pair->list == BLOCKS ? 1 : 0;
    const uint64_t row = pair->numbers[0] - origin;
    const uint64_t column = pair->numbers[1] - origin;
    if (row >= board->size || column >= board->size)
        qs_reader_fail(reader, pair->line, "[%" PRIu64 ",%" PRIu64 "] is off the %ux%u board; %s",
                       pair->numbers[0], pair->numbers[1], board->size, board->size,
                       pair->list == BLOCKS ? "blocks count from 1" : "init counts from 0");
    else
        mark(reader, pair, board, (qs_square){(uint32_t)row, (uint32_t)column});
}

/* From 0, [k,1] is the squares with row + column = k, and [k,0] has row - column + n - 1 = k. */
static void place_diagonal(qs_reader *reader, const listed_pair *pair, qs_board *board, bool used)
{
    const uint32_t last = board->size - 1;
    const uint64_t number = pair->numbers[0];
    const uint64_t direction = pair->numbers[1];
    if (number > 2 * last || direction > 1)
        qs_reader_fail(reader, pair->line,
                       "[%" PRIu64 ",%" PRIu64 "] is no diagonal of the %ux%u board; write a "
                       "number from 0 to %u, and then 0 or 1",
                       number, direction, board->size, board->size, 2 * last);
    for (uint32_t row = 0; used && reader->status == QS_OK && row <= last; row++) {
        const uint64_t column = direction == 1 ? number - row : row + last - number;
        if (column <= last) /* one left of the board has wrapped around */
            mark(reader, pair, board, (qs_square){row, (uint32_t)column});
    }
}

static void place_pairs(const parser *self, const qs_options *options, qs_board *board)
{
    qs_reader *reader = self->reader;
    uint64_t diagonals = 0;
    for (size_t i = 0; reader->status == QS_OK && i < self->pairs.count; i++) {
        const listed_pair *pair = &self->pairs.items[i];
        assert(is_list(pair->list));
        if (pair->list == DIAGONALS)
            place_diagonal(reader, pair, board,
                           !options->diagonals.given || diagonals++ < options->diagonals.value);
        else
            place_square(reader, pair, board);
        if (reader->status == QS_OK)
            reader->status = qs_budget_check(self->pool.budget);
    }
}

void qs_read_csplib(qs_reader *reader, const qs_kept_lines *opening, const qs_options *options,
                    qs_board **board)
{
    parser self = {.reader = reader, .pool = {.budget = reader->pool.budget}};
    for (size_t i = 0; i < opening->count; i++)
        read_line(&self, opening->items[i].text, opening->items[i].number);
    for (const char *line; !self.pool.failed && (line = qs_reader_next(reader));)
        read_line(&self, line, reader->line);
    if (self.pool.failed)
        reader->status = QS_OUT_OF_MEMORY;
    check_whole(&self, options);
    if (reader->status == QS_OK)
        reader->status = qs_board_new((uint32_t)self.values[SIZE], board, reader->error);
    place_pairs(&self, options, *board);
    qs_pool_release(&self.pool);
}
