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
static bool rejects(qs_replay *self, qs_clause trues)
{
    qs_subject *subject = self->subject;
    qs_propagator *propagator = &subject->propagator;
    const size_t units = propagator->assigned;
    bool rejected = !qs_assume_just(propagator, subject->shown, trues);
    const qs_clause forced = {propagator->trail, propagator->assigned};
    if (!rejected && !qs_completes_greedily(propagator)) {
        if (!qs_solver_is_loaded(&self->solver))
            qs_solver_load(&self->solver, &subject->formula, QS_FOR_EASY_MODELS);
        rejected = qs_solver_solve(&self->solver, forced, QS_ANY_EFFORT) == QS_UNSATISFIABLE;
    }
    qs_propagator_undo(propagator, units);
    return rejected;
}

static qs_clause list_queens(uint32_t size, const uint32_t *columns, qs_literal *queens)
{
    for (uint32_t row = 0; row < size; row++)
        queens[row] = qs_square_variable(size, (qs_square){row, columns[row]});
    return (qs_clause){queens, size};
}

/* A class is tried once, when its first solution comes. */
static bool rejects_images(qs_replay *self)
{
    const qs_lister *lister = &self->lister;
    uint32_t image[QS_MAX_BACKTRACK_SIZE];
    qs_literal queens[QS_MAX_BACKTRACK_SIZE];
    if (qs_class_size(self->goal->group, lister->size, lister->queens) == 0)
        return false;
    for (uint32_t symmetry = 1; symmetry < QS_SYMMETRIES; symmetry++) {
        qs_image_of_solution(symmetry, lister->size, lister->queens, image);
        if (qs_group_has(self->goal->group, symmetry) &&
            !rejects(self, list_queens(lister->size, image, queens)))
            return false;
    }
    return true;
}

static qs_status try_solution(qs_replay *self)
{
    const qs_clause trues = qs_clause_of(&self->trues);
    const bool rejected = rejects(self, trues);
    const bool lost = rejected && !self->lost && (!self->subject->problem || rejects_images(self));
    if (self->solver.status != QS_OK)
        return self->solver.status;
    self->pending = false;
    self->solutions++;
    self->kept += !rejected;
    if (lost)
        self->lost = qs_witness_of_trues(self->subject, trues);
    return lost && !self->lost ? QS_OUT_OF_MEMORY : QS_OK;
}

/* Moves to the next choice of as many inputs, or else to the first of one more. */
static qs_lister_event next_choice(qs_replay *self)
{
    const qs_specification *count = &self->goal->specification;
    qs_literals *trues = &self->trues;
    size_t moved = trues->count;
    while (moved > 0 &&
           trues->items[moved - 1] == count->inputs - (qs_literal)(trues->count - moved))
        moved--;
    trues->count = self->solutions == 0 ? (size_t)count->least : trues->count + (moved == 0);
    if (trues->count > (size_t)count->most)
        return QS_LISTER_FINISHED;
    qs_literal next = moved > 0 ? trues->items[--moved] + 1 : 1;
    while (moved < trues->count)
        trues->items[moved++] = next++;
    return QS_LISTER_FOUND;
}

static qs_lister_event next_board(qs_replay *self, qs_budget *budget)
{
    const qs_lister_event event = qs_lister_next(&self->lister);
    qs_budget_spend(budget, event == QS_LISTER_FOUND ? STEPS_PER_SOLUTION : STEPS_PER_PAUSE);
    if (event == QS_LISTER_FOUND)
        self->trues.count =
            list_queens(self->lister.size, self->lister.queens, self->trues.items).length;
    return event;
}

qs_status qs_replay_run(qs_replay *self, qs_budget *budget)
{
    qs_subject *subject = self->subject;
    if (!self->trues.items && !QS_RESERVE(&subject->pool, &self->trues, (size_t)subject->shown + 1))
        return QS_OUT_OF_MEMORY;
    qs_solver_init(&self->solver, budget);
    qs_status status = QS_OK;
    while (status == QS_OK && (!self->lost || qs_replay_counts(subject))) {
        const qs_lister_event event = self->pending      ? QS_LISTER_FOUND
                                      : subject->problem ? next_board(self, budget)
                                                         : next_choice(self);
        if (event == QS_LISTER_FINISHED) {
            self->counted = subject->problem != NULL;
            break;
        }
        self->pending = event == QS_LISTER_FOUND;
        status = qs_propagator_charge(&subject->propagator, budget);
        if (status == QS_OK && self->pending)
            status = try_solution(self);
    }
    qs_solver_release(&self->solver);
    return status == QS_OUT_OF_TIME && self->lost ? QS_OK : status;
}
