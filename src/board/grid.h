/* Square grids in text files, with titles, labels or comments around them: boards and maps.
 *
 * Cells. They may touch, or have blanks, commas, semicolons or bars between them, and quotes or
 * square brackets around them. A list of rows may stand on one line. Ruled lines are skipped.
 *
 * Empty cells. In a sheet, a Markdown table or [Q][ ][ ], an empty cell is a free square. But if a
 * grid writes its free squares as dots and is square without its empty cells, those around it are a
 * margin. Empty cells or rows between filled ones never are. A title goes in a row's first cell.
 *
 * Short sheets. A spreadsheet saves only up to its last filled row and column. The user gives such
 * a sheet its size, or a title does: "n = 8", "size 8", "8x8", "8 by 8" or "8 queens". The missing
 * rows and columns are free. Without a size, it is refused unless it is square.
 *
 * Whole sheets. A square sheet is whole if its bottom right cell has a dot or its last row is
 * empty, and so is any other kind of grid. A stated size must then agree. With a Q or x in that
 * cell, it is whole unless the user states a larger size. A title never enlarges such a sheet, but
 * one that is nothing but a larger size has it refused until the user gives the size.
 *
 * Labels. Rows may be numbered up from 0 or 1, or down to either. Column labels, from a, 0 or 1,
 * may stand above or below. Labels must be in order, and never move a square. Above rows without
 * numbers, a line such as "8 8" or "2 4 1 3", which counts neither up nor down, is a title. */
#ifndef QS_BOARD_GRID_H
#define QS_BOARD_GRID_H

#include "base/reader.h"
#include "board/grid_line.h"

#include <queensat/limits.h>

enum {
    QS_MOST_GRID_LINES = 8 * QS_MAX_SIZE
};

/* The user sets the reader, the style, any size and the pool's budget, and releases the pool. */
typedef struct qs_grid {
    qs_reader *reader;
    qs_grid_style style;
    qs_pool pool;
    QS_LIST(qs_grid_line) lines; /* but for blank ones, comments and rules */
    bool has_row;                /* one that cannot be a title */
    size_t empty_rows;
    size_t unread;       /* lines that are neither rows nor a legend */
    uint64_t gaping;     /* the number of a line whose spaces may be meant as squares, or 0 */
    uint64_t lone_mark;  /* likewise, of a comment that may be meant as a row */
    uint64_t title_size; /* the largest that a title mentions, or 0 */
    uint64_t bare_size;  /* that of a title which says nothing else, or 0 */
    bool has_rule;
    size_t heading; /* the lines above the first rule */

    size_t titles;  /* once finished: the lines above the first row, and a lone row's number */
    bool is_loose;  /* likewise: the shape would not show that a row was taken for a title */
    qs_cells cells; /* once finished: size times size of them, by rows */
    uint32_t size;  /* until then: that of a sheet which was saved short, or 0 */
} qs_grid;

/* Takes a line of the file, and its number. A failure is the reader's, here and below. */
void qs_grid_read_line(qs_grid *grid, const char *text, uint64_t number);

/* Decides which lines are rows, and checks that they make a square. */
void qs_grid_finish(qs_grid *grid);

#endif
