/* A walk through a tree of cases: the first input true and then false, below each the second, and
 * so on. Both sides follow it. A branch ends well where the oracle has no solution left. Where the
 * part gives up first, the oracle is asked whether a solution really begins so. */
#include "prove/patterns.h"

typedef struct walk {
    const qs_part *part;
    qs_oracle *oracle;
    size_t oracle_steps; /* that it had taken before */
    uint64_t patterns_left;
    qs_pool pool;
    qs_tracker tracker;
    qs_solver solver;

    size_t depth;        /* the inputs that have a value */
    qs_literal *pattern; /* their literals, in the part's variables */
    qs_literal *named;   /* and in the oracle's */
} walk;

static qs_status report(walk *self)
{
    return qs_oracle_report(self->oracle, (qs_clause){self->named, self->depth});
}

static qs_status try_whole_pattern(walk *self)
{
    if (qs_tracker_complete(&self->tracker, NULL))
        return QS_OK;
    if (!qs_solver_is_loaded(&self->solver))
        qs_solver_load(&self->solver, self->part->accepts.formula, QS_FOR_EASY_MODELS);
    const qs_answer answer =
        qs_solver_solve(&self->solver, (qs_clause){self->pattern, self->depth}, QS_ANY_EFFORT);
    return answer == QS_UNSATISFIABLE ? report(self) : self->solver.status;
}

/* Gives the next input a value. False, with nothing changed, if the oracle rules that out. */
static bool descend(walk *self, int sign)
{
    const qs_literal input = (qs_literal)self->depth + 1;
    self->pattern[self->depth] = sign * input;
    self->named[self->depth] = sign * self->part->outside[input - 1];
    const bool possible = qs_tracker_assume(&self->oracle->tracker, self->named[self->depth]);
    self->depth += possible;
    return possible;
}

/* Goes on to the next branch that the oracle allows. False if there is none. */
static bool turn(walk *self)
{
    while (self->depth > 0) {
        const bool was_true = self->pattern[--self->depth] > 0;
        qs_tracker_undo(&self->tracker, self->depth);
        qs_tracker_undo(&self->oracle->tracker, self->oracle_steps + self->depth);
        if (was_true && descend(self, -1))
            return true;
    }
    return false;
}

/* Takes the part down the branch that the oracle has just entered, to its end. */
static qs_status follow_branch(walk *self)
{
    do {
        if (self->depth == 0 ? !qs_tracker_can_start(&self->tracker)
                             : !qs_tracker_assume(&self->tracker, self->pattern[self->depth - 1]))
            return self->pool.failed ? QS_OUT_OF_MEMORY : report(self);
        if (qs_tracker_accepts_all(&self->tracker))
            return QS_OK;
        if (self->depth == (size_t)self->part->accepts.inputs)
            return try_whole_pattern(self);
    } while (descend(self, 1) || descend(self, -1));
    return QS_OK;
}

static qs_status follow_all_branches(walk *self)
{
    qs_status status = QS_OK;
    do {
        status = self->patterns_left-- == 0 ? QS_INCOMPLETE : qs_budget_check(self->pool.budget);
        if (status == QS_OK)
            status = follow_branch(self);
    } while (status == QS_OK && turn(self));
    return status;
}

qs_status qs_try_patterns(const qs_part *part, qs_oracle *oracle, uint64_t most)
{
    if (!qs_tracker_can_start(&oracle->tracker))
        return QS_OK;
    walk self = {.part = part,
                 .oracle = oracle,
                 .oracle_steps = oracle->tracker.steps.count,
                 .patterns_left = most,
                 .pool.budget = oracle->pool.budget};
    qs_pool *pool = &self.pool;
    self.pattern = qs_pool_alloc(pool, (size_t)part->accepts.inputs, sizeof *self.pattern);
    self.named = qs_pool_alloc(pool, (size_t)part->accepts.inputs, sizeof *self.named);
    if (!qs_tracker_init(&self.tracker, &part->accepts, pool))
        return qs_pool_finish(pool, QS_OUT_OF_MEMORY);
    qs_solver_init(&self.solver, pool->budget);
    const qs_status status = follow_all_branches(&self);
    qs_tracker_undo(&oracle->tracker, self.oracle_steps);
    qs_solver_release(&self.solver);
    return qs_pool_finish(pool, status);
}
