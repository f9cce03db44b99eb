#include "board/csplib.h"

#include "base/words.h"
#include "board/board.h"

#include <queensat/limits.h>

#include <inttypes.h>
#include <string.h>

typedef enum parameter {
    NO_PARAMETER,
    SIZE,
    BLOCKS,
    INIT
} parameter;

/* Kept until the end, because n may come after the lists. */
typedef struct listed_square {
    uint64_t coordinates[2];
    uint64_t line;
    parameter list;
} listed_square;

typedef struct parser {
    qs_reader *reader;
    qs_pool pool;
    parameter current;
    uint64_t size;
    int depth;      /* of brackets */
    bool in_domain; /* after the ';' of "[...; int(1..2)]" */
    bool awaits_list;
    size_t numbers; /* in the open pair */
    listed_square pair;
    QS_LIST(listed_square) squares;
} parser;

bool qs_is_csplib_line(const char *line)
{
    return qs_skip_keywords(&line, "letting") || qs_skip_keywords(&line, "language essence'") ||
           qs_skip_keywords(&line, "language essence");
}

static void read_keyword(parser *self, qs_word word)
{
    if (qs_word_is(word, "letting") || qs_word_is(word, "be"))
        return;
    self->current = qs_word_is(word, "n")        ? SIZE
                    : qs_word_is(word, "blocks") ? BLOCKS
                    : qs_word_is(word, "init")   ? INIT
                                                 : NO_PARAMETER;
    if (self->current == NO_PARAMETER || self->depth > 0 || self->awaits_list)
        qs_reader_fail(self->reader, self->reader->line,
                       "\"%.*s\" is out of place; expected letting n = 8, and letting blocks or "
                       "init = [[row,col], ...]",
                       QS_QUOTE(word));
    self->awaits_list = self->current != SIZE;
}

static void read_number(parser *self, uint64_t number)
{
    if (self->current == SIZE && self->size == 0 && number > 0) {
        self->size = number;
        if (number > QS_MAX_SIZE)
            qs_reader_exceed(self->reader, "rows", QS_MAX_SIZE);
    } else if (self->current == SIZE) {
        qs_reader_fail(self->reader, self->reader->line, "n takes one value, of 1 or more");
    } else if (self->current != NO_PARAMETER && self->depth == 2 && self->numbers < 2) {
        self->pair.coordinates[self->numbers++] = number;
    } else {
        qs_reader_fail(self->reader, self->reader->line,
                       "%" PRIu64 " is outside a pair; write [[row,col], ...]", number);
    }
}

static void read_bracket(parser *self, char bracket)
{
    self->in_domain = self->awaits_list = false;
    self->depth += bracket == '[' ? 1 : -1;
    const bool closes_pair = bracket == ']' && self->depth == 1;
    if (self->depth < 0 || self->depth > 2 || (closes_pair && self->numbers != 2)) {
        qs_reader_fail(self->reader, self->reader->line,
                       "the brackets do not hold pairs; write [[row,col], ...]");
    } else if (closes_pair) {
        self->pair.line = self->reader->line;
        self->pair.list = self->current;
        QS_PUSH(&self->pool, &self->squares, self->pair);
        self->numbers = 0;
    }
}

static void read_line(parser *self, const char *line)
{
    if (qs_skip_keywords(&line, "language"))
        return;
    for (qs_word word; self->reader->status == QS_OK && qs_next_word(&line, ",=", &word);) {
        const char first = word.text[0];
        if (first == '$' || first == '#')
            return;
        size_t length = 0;
        while (length < word.length && !strchr("[];$", word.text[length]))
            length++;
        word.length = length > 0 ? length : 1;
        line = word.text + word.length;
        uint64_t number = 0;
        if (first == '[' || first == ']')
            read_bracket(self, first);
        else if (first == ';' || self->in_domain)
            self->in_domain = self->depth > 0;
        else if (qs_word_number(word, &number))
            read_number(self, number);
        else
            read_keyword(self, word);
    }
}

static void place(parser *self, const listed_square *listed, qs_board *board)
{
    const uint64_t origin = listed->list == BLOCKS ? 1 : 0;
    const uint64_t row = listed->coordinates[0] - origin;
    const uint64_t column = listed->coordinates[1] - origin;
    qs_error error;
    if (row >= board->size || column >= board->size)
        qs_reader_fail(self->reader, listed->line,
                       "[%" PRIu64 ",%" PRIu64 "] is off the %ux%u board; %s",
                       listed->coordinates[0], listed->coordinates[1], board->size, board->size,
                       listed->list == BLOCKS ? "blocks count from 1" : "init counts from 0");
    else if (qs_board_mark(board, (qs_square){(uint32_t)row, (uint32_t)column},
                           listed->list == BLOCKS ? QS_BLOCKED : QS_QUEEN, &error) != QS_OK)
        qs_reader_fail(self->reader, listed->line, "%s", error.message);
}

void qs_read_csplib(qs_reader *reader, const char *line, qs_board **board)
{
    parser self = {.reader = reader};
    for (; line && !self.pool.failed; line = qs_reader_next(reader))
        read_line(&self, line);
    if (self.pool.failed)
        reader->status = QS_OUT_OF_MEMORY;
    if (self.depth > 0 || self.awaits_list)
        qs_reader_fail(reader, reader->line,
                       "the file ends inside a list; is it cut short, or a ] missing?");
    if (self.size == 0)
        qs_reader_fail(reader, 0, "the size is missing; add a line such as letting n = 8");
    if (reader->status == QS_OK)
        reader->status = qs_board_new((uint32_t)self.size, board, reader->error);
    for (size_t i = 0; reader->status == QS_OK && i < self.squares.count; i++)
        place(&self, &self.squares.items[i], *board);
    qs_pool_release(&self.pool);
}
