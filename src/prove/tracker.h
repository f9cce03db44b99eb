/* Follows a specification while its inputs get values one by one, and says when a glance shows that
 * no solution is left. For a count that glance is all there is to know. */
#ifndef QS_PROVE_TRACKER_H
#define QS_PROVE_TRACKER_H

#include "prove/specification.h"

typedef struct qs_step {
    qs_literal literal; /* 0 if the step gave no input a value */
    size_t assigned;    /* by the propagator, before it */
} qs_step;

typedef struct qs_tracker {
    qs_specification specification;
    qs_pool *pool;
    QS_LIST(qs_step) steps;
    int8_t *chosen; /* by input: 1 if assumed true, -1 if false, else 0 */

    qs_literal trues; /* for a count */
    qs_literal falses;
    uint32_t *queens;         /* for a board: by direction and line */
    uint32_t *vacant;         /* and by row, then column */
    qs_propagator propagator; /* for a formula */
    size_t tidy_from;         /* the step from which pure literals are assumed, from 1; or 0 */
} qs_tracker;

/* False without memory. Later on, that shows on the pool. */
bool qs_tracker_init(qs_tracker *self, const qs_specification *specification, qs_pool *pool);

/* Whether any solution is in sight before the first step. Take none if not. */
bool qs_tracker_can_start(const qs_tracker *self);

/* Takes a step. False, with no step taken, if no solution would be left. */
bool qs_tracker_assume(qs_tracker *self, qs_literal literal);

/* Takes a step that gives no input a value. Until that is undone, a formula's pure literals are
 * assumed as they arise, so that more branches come to the same state. */
void qs_tracker_keep_tidy(qs_tracker *self);

/* Goes back until this many steps are left. */
void qs_tracker_undo(qs_tracker *self, size_t steps);

/* Whether it is plain that every way to go on is a solution. */
bool qs_tracker_accepts_all(const qs_tracker *self);

/* Whether it is plain that there is only one way to go on. */
bool qs_tracker_has_no_choice(const qs_tracker *self);

/* Looks for a solution that agrees with the steps, without backtracking, and writes it to `witness`
 * unless that is NULL. False means only "not sure". */
bool qs_tracker_complete(qs_tracker *self, bool *witness);

#endif
