/* Reading a board: a grid here, or a CSPLib file if a line says so first. */
#include "board/board.h"
#include "board/csplib.h"
#include "board/grid.h"

#include <string.h>

static bool read_marks(qs_grid *grid, qs_word word)
{
    static const char symbols[] = {[QS_FREE] = '.', [QS_QUEEN] = 'q', [QS_BLOCKED] = 'x', '\0'};
    for (size_t i = 0; i < word.length; i++) {
        const char *symbol = strchr(symbols, qs_lower(word.text[i]));
        if (!symbol)
            return false;
        QS_PUSH(&grid->pool, &grid->cells, (int32_t)(symbol - symbols));
    }
    return true;
}

static void make_board(qs_grid *grid, qs_board **board)
{
    qs_grid_finish(grid);
    qs_reader *reader = grid->reader;
    if (reader->status == QS_OK)
        reader->status = qs_board_new(grid->size, board, reader->error);
    for (size_t i = 0; reader->status == QS_OK && i < grid->cells.count; i++)
        qs_board_set(*board, qs_square_at(grid->size, i), (qs_mark)grid->cells.items[i]);
}

qs_status qs_board_read(const char *path, qs_board **board, qs_error *error)
{
    *board = NULL;
    qs_reader reader;
    qs_reader_open(&reader, path, NULL, error);
    qs_grid grid = {.reader = &reader,
                    .read_cells = read_marks,
                    .cell_help = "a square is . (free), Q (queen) or x (blocked)"};
    const char *line = NULL;
    while ((line = qs_reader_next(&reader)) && !(grid.rows == 0 && qs_is_csplib_line(line)))
        qs_grid_read_line(&grid, line);
    if (line)
        qs_read_csplib(&reader, line, board);
    else
        make_board(&grid, board);
    qs_pool_release(&grid.pool);

    const qs_status status = qs_reader_close(&reader);
    if (status != QS_OK) {
        qs_board_free(*board);
        *board = NULL;
    }
    return qs_explain(error, status);
}
