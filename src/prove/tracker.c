#include "prove/tracker.h"

#include "prove/components.h"
#include "prove/lines.h"
#include "prove/pure_literals.h"

bool qs_tracker_init(qs_tracker *self, const qs_specification *specification, qs_pool *pool)
{
    *self = (qs_tracker){.specification = *specification, .pool = pool};
    self->chosen = qs_pool_alloc(pool, (size_t)specification->inputs + 1, sizeof *self->chosen);
    if (specification->kind == QS_SPECIFIES_BOARD) {
        const uint32_t size = specification->problem->size;
        self->queens = qs_pool_alloc(pool, qs_line_count(size), sizeof *self->queens);
        self->vacant = qs_pool_alloc(pool, 2 * (size_t)size, sizeof *self->vacant);
    }
    return !pool->failed && (specification->kind != QS_SPECIFIES_FORMULA ||
                             qs_propagator_init(&self->propagator, specification->formula, pool));
}

bool qs_tracker_can_start(const qs_tracker *self)
{
    return !self->propagator.refuted && self->specification.least <= self->specification.most;
}

/* Adds `change` to the counts of the square's lines. Returns whether the rules are kept. */
static bool tally_square(qs_tracker *self, qs_literal literal, uint32_t change)
{
    const qs_board *problem = self->specification.problem;
    const uint32_t size = problem->size;
    const size_t index = (size_t)qs_variable(literal) - 1;
    const qs_square square = qs_square_at(size, index);
    bool broken = problem->marks[index] == (literal > 0 ? QS_BLOCKED : QS_QUEEN);
    if (literal < 0) {
        broken |= (self->vacant[square.row] += change) == size;
        broken |= (self->vacant[size + square.column] += change) == size;
    }
    for (qs_direction direction = 0; literal > 0 && direction < QS_DIRECTIONS; direction++)
        broken |= (self->queens[qs_line_index(size, square, direction)] += change) > 1;
    return !broken;
}

static bool tally_input(qs_tracker *self, qs_literal literal, qs_literal change)
{
    const qs_specification *count = &self->specification;
    *(literal > 0 ? &self->trues : &self->falses) += change;
    return self->trues <= count->most && count->inputs - self->falses >= count->least;
}

bool qs_tracker_assume(qs_tracker *self, qs_literal literal)
{
    assert(qs_tracker_can_start(self) && qs_variable(literal) <= self->specification.inputs);
    const int8_t value = literal > 0 ? 1 : -1;
    int8_t *chosen = &self->chosen[qs_variable(literal)];
    if (*chosen == -value || !QS_RESERVE(self->pool, &self->steps, 1))
        return false;
    const size_t assigned = self->propagator.assigned;
    self->steps.items[self->steps.count++] = (qs_step){*chosen == 0 ? literal : 0, assigned};
    if (*chosen == value)
        return true;
    *chosen = value;
    const qs_specification_kind kind = self->specification.kind;
    const bool possible = kind == QS_SPECIFIES_BOARD ? tally_square(self, literal, 1)
                          : kind == QS_SPECIFIES_COUNT
                              ? tally_input(self, literal, 1)
                              : qs_propagator_assume(&self->propagator, literal);
    if (!possible)
        qs_tracker_undo(self, self->steps.count - 1);
    else if (self->tidy_from != 0)
        qs_assume_newly_pure_literals(&self->propagator, self->specification.inputs, assigned);
    return possible;
}

void qs_tracker_keep_tidy(qs_tracker *self)
{
    assert(qs_tracker_can_start(self) && self->tidy_from == 0);
    QS_PUSH(self->pool, &self->steps, (qs_step){0, self->propagator.assigned});
    if (self->specification.kind != QS_SPECIFIES_FORMULA || self->pool->failed)
        return;
    self->tidy_from = self->steps.count;
    qs_assume_pure_literals(&self->propagator, self->specification.inputs);
}

void qs_tracker_undo(qs_tracker *self, size_t steps)
{
    const qs_specification_kind kind = self->specification.kind;
    if (steps < self->tidy_from)
        self->tidy_from = 0;
    while (self->steps.count > steps) {
        const qs_step step = self->steps.items[--self->steps.count];
        self->chosen[qs_variable(step.literal)] = 0;
        if (kind == QS_SPECIFIES_FORMULA)
            qs_propagator_undo(&self->propagator, step.assigned);
        else if (step.literal != 0 && kind == QS_SPECIFIES_COUNT)
            tally_input(self, step.literal, -1);
        else if (step.literal != 0)
            tally_square(self, step.literal, UINT32_MAX);
    }
}

bool qs_tracker_accepts_all(const qs_tracker *self)
{
    const qs_specification *count = &self->specification;
    return count->kind == QS_SPECIFIES_COUNT && self->trues >= count->least &&
           count->inputs - self->falses <= count->most;
}

bool qs_tracker_has_no_choice(const qs_tracker *self)
{
    const qs_specification *count = &self->specification;
    return count->kind == QS_SPECIFIES_COUNT &&
           (self->trues == count->most || count->inputs - self->falses == count->least);
}

static void complete_count(const qs_tracker *self, bool *witness)
{
    qs_literal lacking = self->specification.least - self->trues;
    for (qs_literal input = 1; input <= self->specification.inputs; input++)
        witness[input] = self->chosen[input] == 0 ? lacking-- > 0 : self->chosen[input] > 0;
}

bool qs_tracker_complete(qs_tracker *self, bool *witness)
{
    const qs_specification_kind kind = self->specification.kind;
    if (kind == QS_SPECIFIES_COUNT && witness)
        complete_count(self, witness);
    if (kind != QS_SPECIFIES_FORMULA)
        return kind == QS_SPECIFIES_COUNT;
    const size_t assigned = self->propagator.assigned;
    const bool completes = qs_completes_greedily(&self->propagator);
    for (qs_literal input = 1; completes && witness && input <= self->specification.inputs; input++)
        witness[input] = self->propagator.values[input] > 0;
    qs_propagator_undo(&self->propagator, assigned);
    return completes;
}
