/* qs_trial_run: the job that an outside solver is given, done by our own PicoSAT. */
#include "board/rules.h"
#include "cnf/cnf.h"
#include "encode/encoder.h"
#include "sat/solver.h"

#include <queensat/compare.h>

#include <stdlib.h>
#include <time.h>

void qs_trial_free(qs_trial *trial)
{
    free(trial);
}

static double thread_seconds(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

static qs_status check_model(const qs_solver *solver, const qs_board *problem, qs_error *error)
{
    qs_board *board = NULL;
    if (qs_board_new(problem->size, &board, NULL) != QS_OK)
        return QS_OUT_OF_MEMORY;
    for (size_t i = 0; i < qs_board_area(problem); i++) {
        const qs_square square = qs_square_at(problem->size, i);
        if (qs_solver_value(solver, qs_square_variable(problem->size, square)))
            qs_board_set(board, square, QS_QUEEN);
    }
    qs_fault fault;
    const bool solves = qs_board_solves(board, problem, &fault);
    qs_board_free(board);
    return solves ? QS_OK
                  : qs_fail(error, QS_CHECK_FAILED, "its model is no solution: %s", fault.reason);
}

static qs_status search(const qs_formula *formula, const qs_board *problem,
                        const qs_options *options, qs_trial *trial, qs_error *error)
{
    qs_budget budget;
    qs_budget_init(&budget, options);
    if (!qs_budget_take_memory(&budget, formula->literals.capacity * sizeof(qs_literal)))
        return QS_OUT_OF_MEMORY;
    qs_solver solver;
    qs_solver_init(&solver, &budget);
    const double started = thread_seconds();
    qs_solver_load(&solver, formula, QS_FOR_HARD_SEARCH);
    qs_solver_favour_choices(&solver, (qs_literal)qs_board_area(problem));
    const qs_answer answer = qs_solver_solve(&solver, QS_NO_ASSUMPTIONS, QS_ANY_EFFORT);
    const double seconds = thread_seconds() - started;

    /* PicoSAT seldom looks at the clock, and an answer that came late is none. */
    qs_status status = solver.status != QS_OK ? solver.status : qs_budget_check(&budget);
    assert(status != QS_OK || answer != QS_UNKNOWN);
    if (status == QS_OK && answer == QS_SATISFIABLE)
        status = check_model(&solver, problem, error);
    if (status == QS_OK) {
        trial->solvable = answer == QS_SATISFIABLE ? QS_YES : QS_NO;
        trial->seconds = seconds;
        trial->decisions = qs_solver_decisions(&solver);
        trial->propagations = qs_solver_effort(&solver);
    }
    qs_solver_release(&solver);
    return status;
}

qs_status qs_trial_run(const qs_board *problem, const qs_options *options, qs_trial **trial,
                       qs_error *error)
{
    *trial = NULL;
    qs_options settings;
    qs_status status = qs_options_resolve(options, &settings, error);
    qs_options untimed = settings;
    untimed.time_limit = 0;
    qs_cnf *cnf = NULL;
    if (status == QS_OK)
        status = qs_encode_cnf(problem, &untimed, &cnf, error);
    if (status != QS_OK)
        return status;

    *trial = malloc(sizeof **trial);
    if (*trial)
        **trial = (qs_trial){.variables = (uint64_t)qs_cnf_variables(cnf),
                             .clauses = qs_clause_count(&cnf->formula)};
    status = *trial ? search(&cnf->formula, problem, &settings, *trial, error) : QS_OUT_OF_MEMORY;
    qs_cnf_free(cnf);
    return qs_explain(error, status);
}
