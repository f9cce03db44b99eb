/* Queens that do not attack each other. Each row, column and diagonal holds at most one. */
#ifndef QS_EXPLAIN_REASON_POSITION_H
#define QS_EXPLAIN_REASON_POSITION_H

#include "explain/reason/premises.h"
#include "prove/lines.h"

enum {
    QS_NO_LINE = -1
};

typedef struct qs_holder {
    bool present;
    qs_square queen;
} qs_holder;

typedef struct qs_position {
    uint32_t size;
    qs_holder *holders; /* by qs_line_index */

    /* Only in a position that was set up from premises. */
    const qs_premises *premises;
    uint32_t *room; /* by line: its squares that are neither blocked nor attacked */
} qs_position;

/* Both are false without memory. The second puts the given queens, which must not clash. */
bool qs_position_init_empty(qs_position *self, uint32_t size, qs_pool *pool);
bool qs_position_init(qs_position *self, const qs_premises *premises, qs_pool *pool);

static inline const qs_holder *qs_holder_of(const qs_position *self, qs_square square,
                                            qs_direction direction)
{
    return &self->holders[qs_line_index(self->size, square, direction)];
}

/* For a row or a column, as the premises number them. */
static inline const qs_holder *qs_line_holder(const qs_position *self, uint32_t line)
{
    return qs_holder_of(self, qs_square_on_line(self->size, line, 0),
                        line < self->size ? QS_ALONG_ROW : QS_DOWN_COLUMN);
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

/* The second opinion on a reason: counting and plain backtracking, which know nothing of clauses.
 * QS_OK if no queens meet the premises. QS_CHECK_FAILED, with no message, if some do. */
qs_status qs_recheck_reason(const qs_premises *reason, qs_budget *budget);

#endif
