#include "prove/replay.h"

#include "encode/encoder.h"
#include "prove/components.h"
#include "prove/witness.h"

enum {
    STEPS_PER_SOLUTION = 100, /* of the backtracker */
    STEPS_PER_PAUSE = 10000
};

void qs_replay_open(qs_replay *self, qs_subject *subject, qs_group group)
{
    *self = (qs_replay){.subject = subject, .group = group};
    qs_lister_init(&self->lister, subject->problem);
}

/* Propagation settles nearly every case, many times faster than a solver. */
static bool rejects(qs_replay *self, const uint32_t *columns)
{
    qs_subject *subject = self->subject;
    const uint32_t size = subject->size;
    qs_literal board[QS_MAX_BACKTRACK_SIZE * QS_MAX_BACKTRACK_SIZE];
    for (uint32_t row = 0; row < size; row++)
        board[row] = qs_square_variable(size, (qs_square){row, columns[row]});
    qs_propagator *propagator = &subject->propagator;
    const size_t assigned = propagator->assigned;
    const bool consistent =
        qs_assume_queens(propagator, subject->squares, (qs_clause){board, size});
    const bool completes = consistent && qs_completes_greedily(propagator);
    qs_propagator_undo(propagator, assigned);
    if (!consistent || completes)
        return !consistent;

    size_t count = 0;
    for (uint32_t row = 0; row < size; row++)
        for (uint32_t column = 0; column < size; column++, count++)
            board[count] = qs_with_sign((qs_literal)count + 1, column == columns[row] ? 1 : -1);
    if (!qs_solver_is_loaded(&self->solver))
        qs_solver_load(&self->solver, &subject->formula, QS_FOR_EASY_MODELS);
    return qs_solver_solve(&self->solver, (qs_clause){board, count}, QS_ANY_EFFORT) ==
           QS_UNSATISFIABLE;
}

/* A class is tried once, when its first solution comes. */
static bool rejects_images(qs_replay *self)
{
    const qs_lister *lister = &self->lister;
    uint32_t image[QS_MAX_BACKTRACK_SIZE];
    if (qs_class_size(self->group, lister->size, lister->queens) == 0)
        return false;
    for (uint32_t symmetry = 1; symmetry < QS_SYMMETRIES; symmetry++) {
        qs_image_of_solution(symmetry, lister->size, lister->queens, image);
        if (qs_group_has(self->group, symmetry) && !rejects(self, image))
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

qs_status qs_replay_run(qs_replay *self, qs_budget *budget)
{
    qs_solver_init(&self->solver, budget);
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
    qs_solver_release(&self->solver);
    return status == QS_OUT_OF_TIME && self->lost ? QS_OK : status;
}
