/* Unit propagation, with undo. It never searches: it only says what assumptions force. */
#ifndef QS_CNF_PROPAGATOR_H
#define QS_CNF_PROPAGATOR_H

#include "cnf/formula.h"

/* A list for each literal, all in one array. */
typedef struct qs_literal_index {
    uint32_t *begin; /* by literal; a list ends where that of literal + 1 begins */
    int32_t *entries;
} qs_literal_index;

static inline qs_clause qs_entries_of(qs_literal_index index, qs_literal literal)
{
    return (qs_clause){index.entries + index.begin[literal],
                       index.begin[literal + 1] - index.begin[literal]};
}

/* Most clauses are pairs with a negative literal; they are kept as implications. The rest are
 * "counted": each has a tally of its literals that are not false, plus QS_SATISFIED for each that
 * is true. A tally of 1 forces a literal, and the lowest tally marks the shortest open clause. */
#define QS_SATISFIED (UINT64_C(1) << 32)

typedef struct qs_propagator {
    const qs_formula *formula;
    qs_literal_index implied;     /* the literals that a literal forces */
    qs_literal_index occurrences; /* the counted clauses that hold a literal */
    qs_clause *counted;
    size_t counted_count;

    uint64_t *tallies;
    int8_t *values;    /* by literal: 1 true, -1 false, 0 open */
    qs_literal *trail; /* the true literals, oldest first */
    size_t assigned;
    size_t tallied;     /* how much of the trail the tallies reflect */
    size_t conflict_at; /* from 1, the place of the assumption that must be undone; else 0 */
    uint64_t steps;     /* the assignments undone since the last qs_propagator_charge */
    bool refuted;       /* by propagation alone, before any assumption */
} qs_propagator;

/* What is left of a formula under an assignment, renumbered from 1 in the same order. */
typedef struct qs_residual {
    qs_formula formula;
    qs_literals outer; /* the propagator's variable for each one here; [0] is 0 */
    qs_literals inner; /* the reverse, valid for open variables */
} qs_residual;

/* Indexes the formula, which must outlive it, and propagates its units. False without memory. */
bool qs_propagator_init(qs_propagator *self, const qs_formula *formula, qs_pool *pool);

/* A second propagator in the same state that shares the index, for another thread. */
bool qs_propagator_fork(qs_propagator *self, const qs_propagator *original, qs_pool *pool);

/* Makes a literal true and propagates. False on a conflict. */
bool qs_propagator_assume(qs_propagator *self, qs_literal literal);

/* Whether assuming the literal would give no conflict. */
bool qs_propagator_allows(qs_propagator *self, qs_literal literal);

/* Returns to the state in which `assigned` had this value. */
void qs_propagator_undo(qs_propagator *self, size_t assigned);

/* Spends the steps of the propagation that has been undone, and checks the budget. */
qs_status qs_propagator_charge(qs_propagator *self, qs_budget *budget);

/* Overwrites `residual`, whose formula names the pool to use. False without memory. */
bool qs_propagator_residual(const qs_propagator *self, qs_residual *residual);

#endif
