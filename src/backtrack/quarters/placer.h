/* Listing the ways to put a queen in each of some rows of a quarter, with no two in a line. */
#ifndef QS_BACKTRACK_QUARTERS_PLACER_H
#define QS_BACKTRACK_QUARTERS_PLACER_H

#include "backtrack/quarters/problem.h"

enum {
    QS_PLACER_BATCH = 128,
    QS_NO_SQUARE = 0 /* the squares of a quarter are numbered from 1, by rows */
};

/* The squares whose row and column have the given parities. A mask of lines has the columns in its
 * low bits, and then the falling and the rising diagonals of the quarter's colour. */
typedef struct qs_quarter {
    uint32_t height, width;
    uint32_t falling_at, rising_at; /* the bits of the diagonals through its first square */
    qs_line_set open[QS_QUARTER_SIDE];
} qs_quarter;

qs_quarter qs_quarter_of(const qs_quartered *problem, uint32_t row_parity, uint32_t column_parity);

static inline uint32_t qs_falling_bit(const qs_quarter *self, uint32_t row, uint32_t column)
{
    return self->falling_at + column - row;
}

static inline uint32_t qs_rising_bit(const qs_quarter *self, uint32_t row, uint32_t column)
{
    return self->rising_at + column + row;
}

static inline qs_line_set qs_columns_of(uint64_t lines)
{
    return lines & ((1U << QS_QUARTER_SIDE) - 1);
}

typedef struct qs_queens {
    uint8_t squares[QS_QUARTER_SIDE + 1];
    uint16_t tag; /* for whoever holds it */
} qs_queens;

typedef struct qs_placement {
    qs_queens queens;
    uint64_t lines;
} qs_placement;

/* Receives some of the placements. False stops the listing. */
typedef bool (*qs_placements_fn)(void *context, const qs_placement *placements, size_t count);

/* Working space: the placements that wait for a queen in each row. */
typedef struct qs_placer {
    qs_placement waiting[QS_QUARTER_SIDE + 1][2 * QS_PLACER_BATCH];
    size_t counts[QS_QUARTER_SIDE + 1];
} qs_placer;

/* False if `receive` stopped it. */
bool qs_place(qs_placer *self, const qs_quarter *quarter, qs_line_set rows,
              qs_placements_fn receive, void *context);

#endif
