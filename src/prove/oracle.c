#include "prove/oracle.h"

#include "prove/witness.h"

#include <assert.h>

/* Enough to find a solution where they are many. A harder question waits until the end, so that it
 * cannot hide an easy one. */
enum {
    QUICK_EFFORT = 1000000,
    QUICK_EFFORT_PER_VARIABLE = 500,
    MOST_PENDING_LITERALS = 1 << 21
};

qs_status qs_oracle_open(qs_oracle *self, const qs_specification *specification, qs_group group,
                         qs_budget *budget)
{
    assert(group == QS_TRIVIAL_GROUP || specification->kind == QS_SPECIFIES_BOARD);
    *self = (qs_oracle){.group = group, .pool.budget = budget};
    self->trusted.pool = self->pending.pool = &self->pool;
    qs_solver_init(&self->solver, budget);
    self->lost = qs_pool_alloc(&self->pool, (size_t)specification->inputs + 1, sizeof *self->lost);
    return qs_tracker_init(&self->tracker, specification, &self->pool) ? QS_OK : QS_OUT_OF_MEMORY;
}

/* What the tracker alone can say of whether a solution has the pattern. */
static qs_answer glance(qs_oracle *self, qs_clause pattern)
{
    qs_tracker *tracker = &self->tracker;
    const size_t steps = tracker->steps.count;
    bool possible = qs_tracker_can_start(tracker);
    for (size_t i = 0; possible && i < pattern.length; i++)
        possible = qs_tracker_assume(tracker, pattern.literals[i]);
    self->found = possible && qs_tracker_complete(tracker, self->lost);
    qs_tracker_undo(tracker, steps);
    return self->found ? QS_SATISFIABLE : possible ? QS_UNKNOWN : QS_UNSATISFIABLE;
}

static qs_status load(qs_oracle *self)
{
    const qs_specification *specification = &self->tracker.specification;
    if (qs_solver_is_loaded(&self->solver))
        return self->solver.status;
    const qs_status status = qs_build_trusted(specification, &self->trusted);
    if (status != QS_OK)
        return status;
    qs_solver_load(&self->solver, &self->trusted, QS_FOR_HARD_SEARCH);
    qs_favour_queens(specification, &self->solver);
    return self->solver.status;
}

static qs_status take_answer(qs_oracle *self, qs_answer answer)
{
    assert(!self->found);
    if (answer != QS_SATISFIABLE)
        return self->solver.status;
    for (qs_literal input = 1; input <= self->tracker.specification.inputs; input++)
        self->lost[input] = qs_solver_value(&self->solver, input);
    self->found = true;
    return QS_STOPPED;
}

qs_status qs_oracle_report(qs_oracle *self, qs_clause pattern)
{
    if (glance(self, pattern) != QS_UNKNOWN)
        return self->found ? QS_STOPPED : qs_pool_status(&self->pool);
    if (self->group == QS_TRIVIAL_GROUP) {
        const qs_status status = load(self);
        if (status != QS_OK)
            return status;
        const qs_answer answer = qs_solver_solve(
            &self->solver, pattern,
            QUICK_EFFORT + QUICK_EFFORT_PER_VARIABLE * (uint64_t)self->trusted.variable_count);
        if (answer != QS_UNKNOWN || self->solver.status != QS_OK)
            return take_answer(self, answer);
    }
    qs_formula_add(&self->pending, pattern);
    return self->pending.literals.count > MOST_PENDING_LITERALS ? QS_INCOMPLETE
                                                                : qs_pool_status(&self->pool);
}

/* Demands that the image of the solution has some pending pattern, each chosen by a new variable.
 */
static void demand_a_pattern(qs_oracle *self, uint32_t symmetry, qs_literal *variable_count)
{
    const qs_board *problem = self->tracker.specification.problem;
    qs_literals choices = {0};
    for (size_t i = 0; i < qs_clause_count(&self->pending); i++) {
        const qs_clause pattern = qs_clause_at(&self->pending, i);
        const qs_literal choice = ++*variable_count;
        QS_PUSH(&self->pool, &choices, choice);
        for (size_t k = 0; k < pattern.length; k++) {
            const qs_literal literal = pattern.literals[k];
            const qs_literal pair[2] = {
                -choice,
                symmetry == 0 ? literal : qs_image_of_literal(symmetry, problem->size, literal)};
            qs_solver_add(&self->solver, (qs_clause){pair, 2});
        }
    }
    qs_solver_add(&self->solver, qs_clause_of(&choices));
}

static qs_status settle_pending(qs_oracle *self)
{
    if (qs_clause_count(&self->pending) == 0)
        return QS_OK;
    const qs_status status = load(self);
    if (status != QS_OK)
        return status;
    qs_literal variable_count = self->trusted.variable_count;
    for (uint32_t symmetry = 0; symmetry < QS_SYMMETRIES; symmetry++)
        if (qs_group_has(self->group, symmetry))
            demand_a_pattern(self, symmetry, &variable_count);
    return take_answer(self, qs_solver_solve(&self->solver, QS_NO_ASSUMPTIONS, QS_ANY_EFFORT));
}

qs_status qs_oracle_conclude(qs_oracle *self, qs_status status, qs_pool *pool, const bool **lost)
{
    *lost = NULL;
    if (status == QS_OK)
        status = settle_pending(self);
    if (status == QS_STOPPED && self->found) {
        *lost = qs_witness_copy(self->lost, self->tracker.specification.inputs, pool);
        status = *lost ? QS_OK : QS_OUT_OF_MEMORY;
    }
    qs_solver_release(&self->solver);
    return qs_pool_finish(&self->pool, status);
}
