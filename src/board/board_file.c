/* Reading a board: a grid, or a CSPLib file if a line says so before any row. */
#include "board/board.h"
#include "board/csplib.h"
#include "board/grid.h"

#include <string.h>

/* The symbols of our drawn boards count only in a numbered row, so "* * *" is still a title. */
static size_t read_mark(qs_word text, bool numbered, int32_t *cell)
{
    static const struct {
        const char *symbol;
        qs_mark mark;
        bool drawn;
    } symbols[] = {{".", QS_FREE, false}, {"q", QS_QUEEN, false}, {"x", QS_BLOCKED, false},
                   {":", QS_FREE, true},  {"*", QS_FREE, true},   {"+q", QS_QUEEN, true},
                   {"!q", QS_QUEEN, true}};
    for (size_t i = 0; i < sizeof symbols / sizeof *symbols; i++) {
        const qs_word start = {text.text, strlen(symbols[i].symbol)};
        if (start.length <= text.length && (numbered || !symbols[i].drawn) &&
            qs_word_is(start, symbols[i].symbol)) {
            *cell = (int32_t)symbols[i].mark;
            return start.length;
        }
    }
    return 0;
}

static void make_board(qs_grid *grid, const qs_options *options, qs_board **board)
{
    qs_grid_finish(grid);
    qs_reader *reader = grid->reader;
    if (options->diagonals.given)
        qs_refuse_diagonal_limit(reader);
    if (reader->status == QS_OK)
        reader->status = qs_board_new(grid->size, board, reader->error);
    for (size_t i = 0; reader->status == QS_OK && i < grid->cells.count; i++)
        qs_board_set(*board, qs_square_at(grid->size, i), (qs_mark)grid->cells.items[i]);
}

static void read_board(qs_grid *grid, const qs_options *options, qs_board **board)
{
    qs_reader *reader = grid->reader;
    qs_kept_lines parameters = {0};
    qs_csplib_sign sign = QS_CSPLIB_NOT;
    for (const char *line; sign != QS_CSPLIB_SURELY && (line = qs_reader_next(reader));) {
        sign = grid->has_row ? QS_CSPLIB_NOT : qs_csplib_sign_of(line);
        if (sign != QS_CSPLIB_NOT) {
            const qs_kept_line kept = {qs_pool_printf(&grid->pool, "%s", line), reader->line};
            QS_PUSH(&grid->pool, &parameters, kept);
        }
        if (sign != QS_CSPLIB_SURELY)
            qs_grid_read_line(grid, line);
    }
    /* With other text, "n = 8" may head a grid in symbols that we do not know. */
    const bool only_parameters = parameters.count > 0 && parameters.count == grid->lines.count;
    if (grid->pool.failed)
        reader->status = QS_OUT_OF_MEMORY;
    else if (sign == QS_CSPLIB_SURELY || only_parameters)
        qs_read_csplib(reader, &parameters, options, board);
    else
        make_board(grid, options, board);
}

qs_status qs_board_read(const char *path, uint32_t size, const qs_options *options,
                        qs_board **board, qs_error *error)
{
    (void)size;
    *board = NULL;
    qs_options settings;
    qs_budget budget;
    qs_status status = qs_budget_start(&budget, options, &settings, error);
    if (status != QS_OK)
        return status;

    qs_reader reader;
    qs_reader_open(&reader, path, &budget, error);
    qs_grid grid = {.reader = &reader,
                    .pool = {.budget = &budget},
                    .style = {.read_cell = read_mark,
                              .is_picture = true,
                              .help = "a square is . (free), Q (queen) or x (blocked)"}};
    read_board(&grid, &settings, board);
    status = qs_pool_finish(&grid.pool, qs_reader_close(&reader));
    if (status != QS_OK) {
        qs_board_free(*board);
        *board = NULL;
    }
    return qs_explain(error, status);
}
