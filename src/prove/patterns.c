/* A walk through a tree of cases: the first input true and then false, below each the second, and
 * so on. Both sides follow it. A branch ends well where the oracle has no solution left. Where the
 * part gives up first, the oracle is asked whether a solution really begins so.
 *
 * A branch also ends where both sides are in a state that the walk has been through. A counter
 * remembers how many inputs were true, but not which, so its 2^n cases shrink to about n * k:
 *
 *     x1          .            The two middle branches meet: after "true, false" and
 *                / \           after "false, true", the same clauses are left and
 *     x2        .   .          the same number of inputs is true.
 *              / \ / \
 *     trues   2   1   0
 */
#include "prove/patterns.h"

#include "prove/input_order.h"
#include "prove/states.h"

enum {
    SPARE_PATTERNS = 256
};

typedef struct walk {
    const qs_part *part;
    qs_oracle *oracle;
    bool merges;
    uint64_t branches_left;
    qs_pool pool;
    qs_tracker tracker;
    qs_solver solver;
    qs_states states;
    qs_literal *order;

    size_t own_steps; /* that each side had taken at the root */
    size_t oracle_steps;
    size_t depth;        /* the inputs that have a value */
    qs_literal *pattern; /* their literals, in the part's variables */
    qs_literal *named;   /* and in the oracle's */
} walk;

static qs_status charge(walk *self)
{
    self->tracker.propagator.steps += self->oracle->tracker.propagator.steps;
    self->oracle->tracker.propagator.steps = 0;
    return qs_propagator_charge(&self->tracker.propagator, self->pool.budget);
}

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
    const qs_literal input = self->merges ? self->order[self->depth] : (qs_literal)self->depth + 1;
    const qs_literal *outside = self->part->outside;
    self->pattern[self->depth] = sign * input;
    self->named[self->depth] = sign * (outside ? outside[input - 1] : input);
    const bool possible = qs_tracker_assume(&self->oracle->tracker, self->named[self->depth]);
    self->depth += possible;
    return possible;
}

/* Goes on to the next branch that the oracle allows. False if there is none. */
static bool turn(walk *self)
{
    while (self->depth > 0) {
        const bool was_true = self->pattern[--self->depth] > 0;
        qs_tracker_undo(&self->tracker, self->own_steps + self->depth);
        qs_tracker_undo(&self->oracle->tracker, self->oracle_steps + self->depth);
        if (was_true && descend(self, -1))
            return true;
    }
    return false;
}

/* Takes the part down the branch that the oracle has just entered, to its end. */
static qs_status follow_branch(walk *self)
{
    qs_status status = QS_OK;
    do {
        if (self->depth > 0 && !qs_tracker_assume(&self->tracker, self->pattern[self->depth - 1]))
            return self->pool.failed ? QS_OUT_OF_MEMORY : report(self);
        if (qs_tracker_accepts_all(&self->tracker))
            return QS_OK;
        if (self->depth == (size_t)self->part->accepts.inputs)
            return try_whole_pattern(self);
        if (!self->merges || qs_tracker_has_no_choice(&self->oracle->tracker))
            continue; /* to follow one branch costs less than to describe its states */
        if (qs_states_revisit(&self->states, &self->tracker, &self->oracle->tracker))
            return QS_OK;
        status = self->pool.failed ? QS_OUT_OF_MEMORY : charge(self);
    } while (status == QS_OK && (descend(self, 1) || descend(self, -1)));
    return status;
}

static qs_status prepare_to_merge(walk *self)
{
    const qs_literal inputs = self->part->accepts.inputs;
    qs_tracker *oracle = &self->oracle->tracker;
    const qs_tracker *formula = self->part->accepts.formula ? &self->tracker : oracle;
    self->order = qs_pool_alloc(&self->pool, (size_t)inputs, sizeof *self->order);
    if (!self->order)
        return QS_OUT_OF_MEMORY;
    const qs_status status =
        qs_order_inputs(&formula->propagator, inputs, self->order, self->pool.budget);
    qs_tracker_keep_tidy(&self->tracker);
    qs_tracker_keep_tidy(oracle);
    return status;
}

static qs_status follow_all_branches(walk *self)
{
    if (!qs_tracker_can_start(&self->tracker))
        return report(self);
    qs_status status = self->merges ? prepare_to_merge(self) : QS_OK;
    self->own_steps = self->tracker.steps.count;
    self->oracle_steps = self->oracle->tracker.steps.count;
    for (bool goes_on = true; status == QS_OK && goes_on; goes_on = turn(self)) {
        status = self->branches_left-- == 0 ? QS_INCOMPLETE : charge(self);
        if (status == QS_OK)
            status = follow_branch(self);
    }
    return status;
}

static qs_status try_part(const qs_part *part, qs_oracle *oracle, bool merges, uint64_t most)
{
    if (!qs_tracker_can_start(&oracle->tracker))
        return QS_OK;
    walk self = {.part = part,
                 .oracle = oracle,
                 .merges = merges,
                 .branches_left = most,
                 .pool.budget = oracle->pool.budget};
    qs_pool *pool = self.states.pool = &self.pool;
    self.pattern = qs_pool_alloc(pool, (size_t)part->accepts.inputs, sizeof *self.pattern);
    self.named = qs_pool_alloc(pool, (size_t)part->accepts.inputs, sizeof *self.named);
    if (!qs_tracker_init(&self.tracker, &part->accepts, pool))
        return qs_pool_finish(pool, QS_OUT_OF_MEMORY);
    qs_solver_init(&self.solver, pool->budget);
    const size_t steps = oracle->tracker.steps.count;
    const qs_status status = follow_all_branches(&self);
    qs_tracker_undo(&oracle->tracker, steps);
    qs_solver_release(&self.solver);
    return qs_pool_finish(pool, status);
}

qs_status qs_try_few_patterns(const qs_part *part, qs_oracle *oracle)
{
    return try_part(part, oracle, false, (uint64_t)part->accepts.inputs + SPARE_PATTERNS);
}

qs_status qs_try_patterns(const qs_part *part, qs_oracle *oracle, uint64_t most)
{
    return try_part(part, oracle, oracle->tracker.specification.kind != QS_SPECIFIES_BOARD, most);
}
