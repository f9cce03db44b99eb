/* Square grids in text files, with titles, labels or comments around them: boards and maps. */
#ifndef QS_BOARD_GRID_H
#define QS_BOARD_GRID_H

#include "base/reader.h"
#include "board/grid_line.h"

/* The user sets the reader, the style and the pool's budget, and releases the pool. */
typedef struct qs_grid {
    qs_reader *reader;
    qs_grid_style style;
    qs_pool pool;
    QS_LIST(qs_grid_line) lines; /* but for blank ones, comments and rules */
    bool has_row;                /* one that cannot be a title */
    size_t empty_rows;
    bool has_rule;
    size_t heading; /* the lines above the first rule */

    qs_cells cells; /* once finished: size times size of them, by rows */
    uint32_t size;
} qs_grid;

/* Takes the reader's present line. A failure is the reader's, here and below. */
void qs_grid_read_line(qs_grid *grid, const char *text);

/* Decides which lines are rows, and checks that they make a square. */
void qs_grid_finish(qs_grid *grid);

#endif
