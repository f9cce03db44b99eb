/* A board as the join of quarters sees it. The other counter checks this one, so neither takes its
 * open squares or its symmetries from the other's code. */
#ifndef QS_BACKTRACK_QUARTERS_PROBLEM_H
#define QS_BACKTRACK_QUARTERS_PROBLEM_H

#include "board/symmetry.h"

enum {
    QS_QUARTERS_MAX_SIZE = 26, /* the columns and diagonals of a quarter fit 64 bits */
    QS_QUARTER_SIDE = QS_QUARTERS_MAX_SIZE / 2
};

/* Some of the rows or columns of one parity. Bit i stands for line 2i or 2i + 1, from 0. */
typedef uint32_t qs_line_set;

typedef struct qs_quartered {
    uint32_t size;
    qs_group group;
    uint32_t open[QS_QUARTERS_MAX_SIZE]; /* each row's columns that may have a queen */
} qs_quartered;

qs_quartered qs_quartered_of(const qs_board *board);

static inline qs_line_set qs_all_lines(uint32_t size, uint32_t parity)
{
    return (1U << (size + 1 - parity) / 2) - 1;
}

static inline uint32_t qs_lines_in(qs_line_set set)
{
    return (uint32_t)__builtin_popcount(set);
}

qs_square qs_quartered_image(const qs_quartered *self, uint32_t symmetry, qs_square square);

#endif
