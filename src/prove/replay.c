#include "prove/replay.h"

#include "encode/encoder.h"
#include "prove/components.h"
#include "prove/witness.h"

enum {
    STEPS_PER_SOLUTION = 100, /* of the backtracker */
    STEPS_PER_PAUSE = 10000,
    MOST_CHOICES = 1 << 26 /* of true inputs */
};

static bool has_few_solutions(const qs_specification *count)
{
    double total = 0;
    for (qs_literal trues = count->least; trues <= count->most && total <= MOST_CHOICES; trues++) {
        double choices = 1;
        for (qs_literal i = 0; i < trues && i < count->inputs - trues && choices <= MOST_CHOICES;
             i++)
            choices = choices * (count->inputs - i) / (i + 1);
        total += choices;
    }
    return total > 0 && total <= MOST_CHOICES;
}

bool qs_replay_open(qs_replay *self, qs_subject *subject, const qs_goal *goal)
{
    *self = (qs_replay){.subject = subject, .goal = goal};
    if (goal->specification.kind == QS_SPECIFIES_COUNT)
        return has_few_solutions(&goal->specification);
    if (!subject->problem || subject->size > QS_MAX_BACKTRACK_SIZE)
        return false;
    qs_lister_init(&self->lister, subject->problem);
    return true;
}

/* Propagation settles nearly every case, many times faster than a solver. */
static bool rejects_inputs(qs_replay *self, qs_clause trues)
{
    qs_subject *subject = self->subject;
    qs_propagator *propagator = &subject->propagator;
    const size_t assigned = propagator->assigned;
    const bool consistent = qs_assume_queens(propagator, subject->shown, trues);
    const bool completes = consistent && qs_completes_greedily(propagator);
    qs_propagator_undo(propagator, assigned);
    if (!consistent || completes)
        return !consistent;

    qs_literal *assumed = self->assumed.items;
    for (qs_literal input = 1; input <= subject->shown; input++)
        assumed[input - 1] = -input;
    for (size_t i = 0; i < trues.length; i++)
        assumed[trues.literals[i] - 1] = trues.literals[i];
    if (!qs_solver_is_loaded(&self->solver))
        qs_solver_load(&self->solver, &subject->formula, QS_FOR_EASY_MODELS);
    return qs_solver_solve(&self->solver, (qs_clause){assumed, (size_t)subject->shown},
                           QS_ANY_EFFORT) == QS_UNSATISFIABLE;
}

static bool rejects(qs_replay *self, const uint32_t *columns)
{
    const uint32_t size = self->subject->size;
    qs_literal queens[QS_MAX_BACKTRACK_SIZE];
    for (uint32_t row = 0; row < size; row++)
        queens[row] = qs_square_variable(size, (qs_square){row, columns[row]});
    return rejects_inputs(self, (qs_clause){queens, size});
}

/* A class is tried once, when its first solution comes. */
static bool rejects_images(qs_replay *self)
{
    const qs_lister *lister = &self->lister;
    uint32_t image[QS_MAX_BACKTRACK_SIZE];
    if (qs_class_size(self->goal->group, lister->size, lister->queens) == 0)
        return false;
    for (uint32_t symmetry = 1; symmetry < QS_SYMMETRIES; symmetry++) {
        qs_image_of_solution(symmetry, lister->size, lister->queens, image);
        if (qs_group_has(self->goal->group, symmetry) && !rejects(self, image))
            return false;
    }
    return true;
}

static qs_status try_solution(qs_replay *self)
{
    const bool rejected = rejects(self, self->lister.queens);
    const bool lost = rejected && !self->lost && rejects_images(self);
    if (self->solver.status != QS_OK)
        return self->solver.status;
    self->pending = false;
    self->solutions++;
    self->kept += !rejected;
    if (lost)
        self->lost = qs_witness_of_solution(self->subject, self->lister.queens);
    return lost && !self->lost ? QS_OUT_OF_MEMORY : QS_OK;
}

/* Moves to the next choice of as many inputs, or else to the first of one more. */
static void choose_next(qs_literals *trues, qs_literal inputs)
{
    size_t moved = trues->count;
    while (moved > 0 && trues->items[moved - 1] == inputs - (qs_literal)(trues->count - moved))
        moved--;
    trues->count += moved == 0;
    qs_literal next = moved > 0 ? trues->items[--moved] + 1 : 1;
    while (moved < trues->count)
        trues->items[moved++] = next++;
}

static qs_status replay_count(qs_replay *self, qs_budget *budget)
{
    const qs_specification *count = &self->goal->specification;
    qs_subject *subject = self->subject;
    qs_literals *trues = &self->trues;
    if (!trues->items && !QS_RESERVE(&subject->pool, trues, (size_t)count->most + 1))
        return QS_OUT_OF_MEMORY;
    assert(trues->items);
    for (; trues->count < (size_t)count->least; trues->count++)
        trues->items[trues->count] = (qs_literal)trues->count + 1;
    for (; trues->count <= (size_t)count->most; choose_next(trues, count->inputs)) {
        if (rejects_inputs(self, qs_clause_of(trues))) {
            bool *lost = qs_witness_new(subject);
            for (size_t i = 0; lost && i < trues->count; i++)
                lost[trues->items[i]] = true;
            self->lost = lost;
            return lost ? QS_OK : QS_OUT_OF_MEMORY;
        }
        if (self->solver.status != QS_OK ||
            qs_propagator_charge(&subject->propagator, budget) != QS_OK)
            return self->solver.status != QS_OK ? self->solver.status : qs_budget_check(budget);
    }
    return QS_OK;
}

static qs_status replay_board(qs_replay *self, qs_budget *budget)
{
    qs_status status = QS_OK;
    while (status == QS_OK && !self->counted &&
           !(self->lost && self->subject->size > QS_LARGEST_COUNTED_SIZE)) {
        const qs_lister_event event =
            self->pending ? QS_LISTER_FOUND : qs_lister_next(&self->lister);
        self->counted = event == QS_LISTER_FINISHED;
        self->pending = event == QS_LISTER_FOUND;
        qs_budget_spend(budget, self->pending ? STEPS_PER_SOLUTION : STEPS_PER_PAUSE);
        status = self->counted ? QS_OK : qs_propagator_charge(&self->subject->propagator, budget);
        if (status == QS_OK && self->pending)
            status = try_solution(self);
    }
    return status == QS_OUT_OF_TIME && self->lost ? QS_OK : status;
}

qs_status qs_replay_run(qs_replay *self, qs_budget *budget)
{
    if (!QS_RESERVE(&self->subject->pool, &self->assumed, (size_t)self->subject->shown))
        return QS_OUT_OF_MEMORY;
    qs_solver_init(&self->solver, budget);
    const qs_status status =
        self->subject->problem ? replay_board(self, budget) : replay_count(self, budget);
    qs_solver_release(&self->solver);
    return status;
}
