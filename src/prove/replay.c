/* Completeness the plain way: fix each of the backtracker's solutions, and ask for a model. */
#include "prove/completeness.h"

#include "backtrack/lister.h"

#include <assert.h>

static bool rejects(qs_solver *solver, const uint32_t *columns, uint32_t size)
{
    qs_literal board[QS_MAX_BACKTRACK_SIZE * QS_MAX_BACKTRACK_SIZE];
    size_t count = 0;
    for (uint32_t row = 0; row < size; row++)
        for (uint32_t column = 0; column < size; column++, count++)
            board[count] = qs_with_sign((qs_literal)count + 1, column == columns[row] ? 1 : -1);
    return qs_solver_solve(solver, (qs_clause){board, count}, QS_ANY_EFFORT) == QS_UNSATISFIABLE;
}

static bool rejects_images(qs_solver *solver, qs_group group, const uint32_t *columns,
                           uint32_t size)
{
    uint32_t image[QS_MAX_BACKTRACK_SIZE];
    for (uint32_t symmetry = 1; symmetry < QS_SYMMETRIES; symmetry++) {
        qs_image_of_solution(symmetry, size, columns, image);
        if (qs_group_has(group, symmetry) && !rejects(solver, image, size))
            return false;
    }
    return true;
}

static qs_status try_solution(qs_solver *solver, qs_group group, const qs_lister *lister,
                              qs_completeness *outcome)
{
    const bool rejected = rejects(solver, lister->queens, lister->size);
    outcome->solutions++;
    outcome->kept += !rejected;
    if (!rejected || outcome->lost || !rejects_images(solver, group, lister->queens, lister->size))
        return solver->status;
    outcome->lost = qs_board_of_solution(lister->queens, lister->size);
    return outcome->lost ? QS_OK : QS_OUT_OF_MEMORY;
}

qs_status qs_replay_solutions(const qs_subject *subject, qs_group group, qs_budget *budget,
                              qs_completeness *outcome)
{
    assert(subject->size <= QS_MAX_BACKTRACK_SIZE);
    *outcome = (qs_completeness){0};
    qs_lister lister;
    qs_lister_init(&lister, subject->problem);
    qs_solver solver;
    qs_solver_init(&solver, budget);
    qs_solver_load(&solver, &subject->formula, QS_FOR_EASY_MODELS);

    qs_status status = solver.status;
    while (status == QS_OK && !outcome->counted &&
           !(outcome->lost && subject->size > QS_LARGEST_REPLAYED_SIZE)) {
        const qs_lister_event event = qs_lister_next(&lister);
        outcome->counted = event == QS_LISTER_FINISHED;
        if (!outcome->counted)
            status = event == QS_LISTER_FOUND ? try_solution(&solver, group, &lister, outcome)
                                              : qs_budget_check(budget);
    }
    qs_solver_release(&solver);
    return status == QS_OUT_OF_TIME && outcome->lost ? QS_OK : status;
}
