/* Queens that do not attack each other. A ray is a row, a column or a diagonal, so each holds at
 * most one of them. Rows and columns have the numbers that they have as lines. */
#ifndef QS_EXPLAIN_REASON_POSITION_H
#define QS_EXPLAIN_REASON_POSITION_H

#include "explain/reason/premises.h"

enum {
    QS_RAYS_OF_SQUARE = 4,
    QS_NO_LINE = -1
};

typedef struct qs_holder {
    bool present;
    qs_square queen;
} qs_holder;

typedef struct qs_position {
    uint32_t size;
    qs_holder *holders; /* by ray */

    /* Only in a position that was set up from premises. */
    const qs_premises *premises;
    uint32_t *room; /* by line: its squares that are neither blocked nor attacked */
} qs_position;

/* Both are false without memory. The second puts the given queens, which must not clash. */
bool qs_position_init_empty(qs_position *self, uint32_t size, qs_pool *pool);
bool qs_position_init(qs_position *self, const qs_premises *premises, qs_pool *pool);

static inline uint32_t qs_ray_of(uint32_t size, qs_square square, int direction)
{
    const uint32_t rays[QS_RAYS_OF_SQUARE] = {square.row, size + square.column,
                                              3 * size + square.row - square.column,
                                              4 * size + square.row + square.column};
    return rays[direction];
}

static inline const qs_holder *qs_holder_of(const qs_position *self, qs_square square,
                                            int direction)
{
    return &self->holders[qs_ray_of(self->size, square, direction)];
}

/* A queen counts as attacking its own square. */
static inline int qs_count_attackers(const qs_position *self, qs_square square)
{
    return qs_holder_of(self, square, 0)->present + qs_holder_of(self, square, 1)->present +
           qs_holder_of(self, square, 2)->present + qs_holder_of(self, square, 3)->present;
}

static inline bool qs_is_open_square(const qs_position *self, qs_square square)
{
    return self->premises->marks->marks[qs_square_index(self->size, square)] != QS_BLOCKED &&
           qs_count_attackers(self, square) == 0;
}

void qs_position_put(qs_position *self, qs_square queen);
void qs_position_take(qs_position *self, qs_square queen);

/* The demanded line without a queen that has least room, or QS_NO_LINE. */
int qs_position_tightest(const qs_position *self);

#endif
