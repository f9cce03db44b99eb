/* The open squares of a board, packed so that all its lines can be counted at once.
 *
 * A line is a row or a column. Its open squares are numbered from 0, and that number is a square's
 * slot in the line. A position is then one set of lines for each slot: those whose square in that
 * slot is still open. These three rows, say, need two sets, however wide the board is:
 *
 *     row 0   x . x x x . x        slot 0: rows 0, 1 and 2
 *     row 1   x x x . x x x        slot 1: rows 0 and 2
 *     row 2   . x x x x x .
 *
 * Placing a queen is an AND for each slot, and the lines with two squares or more are those that
 * occur in two sets. */
#ifndef QS_BACKTRACK_LINE_TABLE_H
#define QS_BACKTRACK_LINE_TABLE_H

#include "backtrack/open_squares.h"
#include "base/pool.h"

typedef enum qs_axis {
    QS_ROWS,
    QS_COLUMNS,
    QS_AXES
} qs_axis;

/* A set of lines: a bit for each row, and a bit for each column. */
typedef uint64_t qs_line_masks __attribute__((vector_size(QS_AXES * sizeof(uint64_t))));

typedef struct qs_open_square {
    uint8_t line[QS_AXES];
    uint8_t slot[QS_AXES];
    uint16_t attacks; /* how many open squares */
} qs_open_square;

typedef struct qs_line_table {
    uint32_t slots; /* of the fullest line */
    qs_open_square *squares;
    qs_line_masks *spared; /* for each square, a position of all that it does not attack */
    qs_line_masks start[QS_MAX_BACKTRACK_SIZE]; /* the position before any queen */
    uint16_t square_in[QS_AXES][QS_MAX_BACKTRACK_SIZE][QS_MAX_BACKTRACK_SIZE]; /* line, slot */
} qs_line_table;

/* NULL without memory. A hard board takes about 200 KB, and the largest empty one 5 MB. */
const qs_line_table *qs_line_table_new(const qs_open_squares *open, qs_pool *pool);

#endif
