/* The squares of a board where a queen may still stand, and whether they are few.
 *
 * A board is sparse if more than 16 rows lack a given queen and at most half of their squares are
 * open, or if more than 32 rows lack one. */
#ifndef QS_BACKTRACK_OPEN_SQUARES_H
#define QS_BACKTRACK_OPEN_SQUARES_H

#include "board/board.h"

#include <queensat/limits.h>

/* A square is open unless it is blocked or attacked. So a queen's own square stays open, as the
 * only one of its row and column. */
typedef struct qs_open_squares {
    uint32_t size;
    uint64_t rows[QS_MAX_BACKTRACK_SIZE]; /* bit c stands for column c */
} qs_open_squares;

qs_open_squares qs_open_squares_of(const qs_board *problem);

size_t qs_open_squares_count(const qs_open_squares *self);

/* Closes the squares that a queen attacks. */
void qs_open_squares_place(qs_open_squares *self, qs_square queen);

/* Whether the board is better searched by the line with the fewest open squares (line_search.h)
 * than row by row. It takes any board, and a few microseconds. */
bool qs_is_sparse(const qs_board *problem);

#endif
