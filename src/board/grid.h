/* Square grids in text files, with a title or comments around them: boards and variable maps. */
#ifndef QS_BOARD_GRID_H
#define QS_BOARD_GRID_H

#include "base/reader.h"
#include "base/words.h"

/* Spreadsheets and tables put these between the cells. */
#define QS_CELL_SEPARATORS ",;|\"[]"

typedef struct qs_grid {
    qs_reader *reader;
    qs_pool pool;
    QS_LIST(int32_t) cells; /* by rows */
    uint32_t size;          /* the width of the first row */
    uint32_t rows;
    uint64_t row_like_title; /* the line of a title that may be a mistyped row, or 0 */

    const char *cell_help; /* what a cell should be */
    /* Appends the cells of a word, or returns false if it holds anything else. */
    bool (*read_cells)(struct qs_grid *grid, qs_word word);
} qs_grid;

/* Takes a line as a row, a title or a comment. A failure is the reader's. */
void qs_grid_read_line(qs_grid *grid, const char *line);

/* Checks that the grid is whole. */
void qs_grid_finish(qs_grid *grid);

#endif
