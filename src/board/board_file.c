/* Reading a board: a grid, each row's column in one line, or a CSPLib file if a line says so before
 * any row.
 *
 * In a board that we drew, the symbols : * - and o are free squares too, and +Q, !Q and =Q are
 * given queens. The JSON and SVG of a listing are read, but not the reports of `explain` and
 * `validate`. */
#include "board/board.h"
#include "board/csplib.h"
#include "board/grid.h"

#include <string.h>

/* Of the first of the blank-separated symbols that the text starts with, or 0. */
static size_t symbol_length(qs_word text, const char *symbols)
{
    for (const char *at = symbols; *at; at += *at == ' ') {
        size_t length = 0;
        while (length < text.length && qs_lower(text.text[length]) == at[length])
            length++;
        if (length == strcspn(at, " "))
            return length;
        at += strcspn(at, " ");
    }
    return 0;
}

static size_t read_mark(qs_word text, const char *empty, const char *queen, int32_t *cell)
{
    const char *const symbols[] = {[QS_FREE] = empty, [QS_QUEEN] = queen, [QS_BLOCKED] = "x"};
    for (*cell = QS_FREE; *cell <= QS_BLOCKED; ++*cell) {
        const size_t length = symbol_length(text, symbols[*cell]);
        if (length > 0)
            return length;
    }
    return 0;
}

/* The symbols of our drawn boards count only in a numbered row, so "* * *" is still a title. */
#define DRAWN_QUEENS "q +q !q =q"

static size_t read_dot(qs_word text, bool numbered, int32_t *cell)
{
    return read_mark(text, numbered ? ". : *" : ".", numbered ? DRAWN_QUEENS : "q", cell);
}

static size_t read_dash(qs_word text, bool numbered, int32_t *cell)
{
    return read_mark(text, numbered ? "- _ . :" : "- _ .", numbered ? DRAWN_QUEENS : "q", cell);
}

static size_t read_digit(qs_word text, bool numbered, int32_t *cell)
{
    (void)numbered;
    return read_mark(text, "0.0 0. 0", "1.0 1. 1 q", cell);
}

static size_t read_open(qs_word text, bool numbered, int32_t *cell)
{
    return numbered ? read_mark(text, "o - . :", DRAWN_QUEENS, cell) : 0;
}

#define HELP "a square is . (free), Q (queen) or x (blocked)"

/* Dashes also rule lines, and digits also number rows, so a later alphabet is taken only if it
 * reads more than the first. Some write o for a queen, so the last needs the legend or the +Q that
 * `explain` draws. */
static const qs_grid_style alphabets[] = {
    {read_dot, .is_picture = true, .has_row_numbers = true, .help = HELP},
    {read_dash, .is_picture = true, .has_row_numbers = true, .has_dashes = true, .help = HELP},
    {read_digit, .is_picture = true, .help = "a square is 0 (free), 1 (queen) or x (blocked)"},
    {read_open, .is_picture = true, .has_row_numbers = true, .help = HELP}};

typedef struct board_file {
    qs_reader *reader;
    uint32_t size; /* as stated, or 0 */
    qs_pool pool;
    qs_kept_lines lines; /* the first QS_MOST_GRID_LINES + 1 */
    qs_grid grid;
} board_file;

static qs_grid new_grid(const board_file *self, size_t alphabet)
{
    return (qs_grid){.reader = self->reader,
                     .style = alphabets[alphabet],
                     .pool = {.budget = self->pool.budget},
                     .size = self->size};
}

/* A board gives way only where its titles turn out to be rows. */
static bool reads_more(const qs_grid *other, const qs_grid *grid)
{
    if (grid->reader->status == QS_OK)
        return other->titles < grid->titles && other->unread <= grid->unread &&
               (other->reader->status == QS_OK || grid->is_loose);
    return other->unread < grid->unread ||
           (other->has_row && grid->unread == grid->lines.count && other->unread == grid->unread);
}

/* Takes the alphabet that leaves the fewest lines unread, with its board or its error. */
static void try_other_alphabets(board_file *self)
{
    qs_reader *reader = self->reader;
    bool is_drawn = false;
    for (size_t i = 0; i < self->lines.count; i++)
        is_drawn |=
            strstr(self->lines.items[i].text, "o open") || strstr(self->lines.items[i].text, "+Q");
    const size_t count = sizeof alphabets / sizeof *alphabets - !is_drawn;
    for (size_t alphabet = 1; alphabet < count; alphabet++) {
        if (reader->status != QS_BAD_INPUT && (reader->status != QS_OK || self->grid.titles == 0))
            return;
        qs_error error = {0};
        qs_reader trial = {.name = reader->name, .line = reader->line, .error = &error};
        qs_grid other = new_grid(self, alphabet);
        other.reader = &trial;
        for (size_t i = 0; i < self->lines.count; i++)
            qs_grid_read_line(&other, self->lines.items[i].text, self->lines.items[i].number);
        qs_grid_finish(&other);
        const bool is_better = other.pool.failed || reads_more(&other, &self->grid);
        qs_pool_release(is_better ? &self->grid.pool : &other.pool);
        if (!is_better)
            continue;
        self->grid = other;
        self->grid.reader = reader;
        reader->status = trial.status;
        if (reader->error)
            *reader->error = error;
    }
}

/* The size of the board if the text is each row's column, each once; or else 0. They count from 1,
 * or from 0 as in Python if they are too many for a row of 0s and 1s. */
static uint32_t read_columns(const char *text, uint32_t *columns)
{
    bool taken[QS_MAX_SIZE + 1] = {false};
    uint32_t count = 0;
    uint64_t highest = 0;
    for (qs_word word; qs_next_word(&text, ",;\"[]()", &word);) {
        uint64_t column = 0;
        if (!qs_word_number(word, &column) || column > QS_MAX_SIZE || taken[column] ||
            count == QS_MAX_SIZE)
            return 0;
        taken[column] = true;
        highest = column > highest ? column : highest;
        columns[count++] = (uint32_t)column;
    }
    for (uint32_t row = 0; !taken[0] && row < count; row++)
        columns[row]--;
    return highest + taken[0] == count && (!taken[0] || count > 2) ? count : 0;
}

static void refuse_listing(board_file *self)
{
    uint32_t columns[QS_MAX_SIZE];
    size_t solutions = 0;
    for (size_t i = 0; i < self->lines.count; i++)
        solutions += read_columns(self->lines.items[i].text, columns) > 2;
    if (self->reader->status != QS_BAD_INPUT || solutions < 2 || self->grid.has_row)
        return;
    self->reader->status = QS_OK;
    qs_reader_fail(self->reader, 0,
                   "this lists several solutions, but a board is one; keep one line in a file");
}

/* Such a line may also label a grid in unknown symbols, so it must stand alone or below a title. */
static bool read_line_format(board_file *self, qs_board **board)
{
    const qs_grid_line *lines = self->grid.lines.items;
    const size_t count = self->grid.lines.count;
    if (count == 0 || count > 2 || (count == 2 && lines[0].kind != QS_LINE_TEXT))
        return false;
    const qs_kept_line *kept = self->lines.items;
    while (kept->number != lines[count - 1].number)
        kept++;
    uint32_t columns[QS_MAX_SIZE];
    const uint32_t size = read_columns(kept->text, columns);
    if (size < count || (size == 1 && lines[0].empty > 0)) /* ",1" is a row of a sheet */
        return false;
    *board = qs_board_of_solution(columns, size);
    self->reader->status = *board ? QS_OK : QS_OUT_OF_MEMORY;
    return true;
}

static void make_board(board_file *self, const qs_options *options, qs_board **board)
{
    qs_reader *reader = self->reader;
    const qs_grid *grid = &self->grid;
    qs_grid_finish(&self->grid);
    if (self->lines.count <= QS_MOST_GRID_LINES &&
        !(reader->status == QS_BAD_INPUT && read_line_format(self, board)))
        try_other_alphabets(self);
    refuse_listing(self);
    if (options->diagonals.given)
        qs_refuse_diagonal_limit(reader);
    if (reader->status != QS_OK || *board)
        return;
    reader->status = qs_board_new(grid->size, board, reader->error);
    for (size_t i = 0; reader->status == QS_OK && i < grid->cells.count; i++)
        qs_board_set(*board, qs_square_at(grid->size, i), (qs_mark)grid->cells.items[i]);
}

static void read_board(board_file *self, const qs_options *options, qs_board **board)
{
    qs_reader *reader = self->reader;
    qs_kept_lines parameters = {0};
    bool is_svg = false;
    qs_csplib_sign sign = QS_CSPLIB_NOT;
    for (const char *line; sign != QS_CSPLIB_SURELY && (line = qs_reader_next(reader));) {
        is_svg |= strncmp(line, "<svg ", strlen("<svg ")) == 0;
        if (is_svg && strncmp(line, QS_ROWS_IN_SVG, strlen(QS_ROWS_IN_SVG)) != 0)
            continue;
        line += is_svg ? strlen(QS_ROWS_IN_SVG) : 0;
        sign = self->grid.has_row ? QS_CSPLIB_NOT : qs_csplib_sign_of(line);
        if (sign != QS_CSPLIB_NOT)
            QS_PUSH(&self->pool, &parameters,
                    (qs_kept_line){qs_pool_printf(&self->pool, "%s", line), reader->line});
        if (self->lines.count <= QS_MOST_GRID_LINES)
            QS_PUSH(&self->pool, &self->lines,
                    (qs_kept_line){qs_pool_printf(&self->pool, "%s", line), reader->line});
        if (sign != QS_CSPLIB_SURELY)
            qs_grid_read_line(&self->grid, line, reader->line);
    }
    /* With other text, "n = 8" may head a grid in symbols that we do not know. */
    const bool only_parameters = parameters.count > 0 && parameters.count == self->grid.lines.count;
    if (self->pool.failed || self->grid.pool.failed)
        reader->status = QS_OUT_OF_MEMORY;
    else if (sign == QS_CSPLIB_SURELY || only_parameters)
        qs_read_csplib(reader, &parameters, options, board);
    else if (reader->status == QS_OK)
        make_board(self, options, board);
}

qs_status qs_board_read(const char *path, uint32_t size, const qs_options *options,
                        qs_board **board, qs_error *error)
{
    *board = NULL;
    qs_options settings;
    qs_budget budget;
    qs_status status = qs_budget_start(&budget, options, &settings, error);
    if (status != QS_OK)
        return status;

    qs_reader reader;
    qs_reader_open(&reader, path, &budget, error);
    board_file file = {.reader = &reader, .size = size, .pool = {.budget = &budget}};
    file.grid = new_grid(&file, 0);
    read_board(&file, &settings, board);
    if (*board && size != 0 && size != (*board)->size)
        qs_reader_fail(&reader, 0, "the board has size %u, but the size given is %u; drop one",
                       (*board)->size, size);
    qs_pool_release(&file.grid.pool);
    status = qs_pool_finish(&file.pool, qs_reader_close(&reader));
    if (status != QS_OK) {
        qs_board_free(*board);
        *board = NULL;
    }
    return qs_with_message(error, status);
}
