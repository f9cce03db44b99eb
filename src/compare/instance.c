#include "compare/instance.h"

#include "base/random.h"
#include "cnf/answer.h"
#include "cnf/literal_text.h"
#include "sat/solver.h"
#include "validate/validator.h"

#include <time.h>

/* The numbers 1 to `count` at those indices, in order unless there is a generator's `state`. */
static qs_literal *permutation(size_t count, uint64_t *state, qs_pool *pool)
{
    qs_literal *numbers = qs_pool_alloc(pool, count + 1, sizeof *numbers);
    for (size_t i = 1; numbers && i <= count; i++) {
        const size_t other = state ? 1 + (size_t)qs_random_below(state, i) : i;
        numbers[i] = numbers[other];
        numbers[other] = (qs_literal)i;
    }
    return numbers;
}

static qs_status rename_reading(qs_instance *self, const qs_cnf *cnf,
                                const qs_validation *validation, const qs_literal *names)
{
    qs_numbering *reading = self->reading =
        validation ? qs_numbering_turned(((const qs_owned_validation *)validation)->reading, 0)
                   : qs_numbering_of_layout(
                         qs_layout_complete((qs_layout){.size = self->problem->size}), 1);
    for (size_t i = 0; reading && i < qs_board_area(self->problem) * reading->width; i++) {
        const qs_literal renamed = qs_rename(names, qs_cnf_literal(cnf, reading->literals[i]));
        if (renamed != reading->literals[i])
            reading->layout = (qs_layout){0};
        reading->literals[i] = renamed;
    }
    return reading ? QS_OK : QS_OUT_OF_MEMORY;
}

qs_status qs_instance_open(qs_instance *self, const qs_cnf *cnf, const qs_board *problem,
                           const qs_validation *validation, const uint64_t *seed)
{
    const qs_formula *original = &cnf->formula;
    *self =
        (qs_instance){.formula = {.pool = &self->pool, .variable_count = original->variable_count},
                      .problem = problem};
    uint64_t state = seed ? *seed : 0;
    const size_t count = qs_clause_count(original);
    const qs_literal *names =
        permutation((size_t)original->variable_count, seed ? &state : NULL, &self->pool);
    const qs_literal *order = permutation(count, seed ? &state : NULL, &self->pool);
    if (self->pool.failed ||
        !QS_RESERVE(&self->pool, &self->formula.literals, original->literals.count))
        return QS_OUT_OF_MEMORY;
    for (size_t i = 1; i <= count; i++)
        qs_add_renamed(&self->formula, qs_clause_at(original, (size_t)order[i] - 1), names);
    return self->pool.failed ? QS_OUT_OF_MEMORY
           : problem         ? rename_reading(self, cnf, validation, names)
                             : QS_OK;
}

void qs_instance_release(qs_instance *self)
{
    qs_numbering_free(self->reading);
    qs_pool_release(&self->pool);
}

void qs_instance_write(const qs_instance *self, FILE *out)
{
    fprintf(out, "p cnf %d %zu\n", self->formula.variable_count, qs_clause_count(&self->formula));
    for (size_t i = 0; i < qs_clause_count(&self->formula) && !ferror(out); i++)
        qs_write_clause(out, qs_clause_at(&self->formula, i));
}

typedef struct checker {
    const qs_instance *instance;
    bool has_model;
    qs_error fault; /* of the last model */
} checker;

static bool check_board(void *context, const qs_board *board, const qs_fault *fault)
{
    (void)board;
    checker *self = context;
    self->has_model = true;
    if (fault->kind != QS_FAULT_NONE)
        qs_fail(&self->fault, QS_CHECK_FAILED, "its model is no solution: %s", fault->reason);
    return fault->kind == QS_FAULT_NONE;
}

/* A variable that the model leaves out is false. */
static qs_status check_clauses(void *context, qs_clause sorted)
{
    checker *self = context;
    const qs_formula *formula = &self->instance->formula;
    self->has_model = true;
    for (size_t i = 0; i < qs_clause_count(formula); i++) {
        const qs_clause clause = qs_clause_at(formula, i);
        bool holds = false;
        for (size_t k = 0; !holds && k < clause.length; k++)
            holds =
                (qs_find_sorted(sorted.literals, sorted.length, qs_variable(clause.literals[k])) >=
                 0) == (clause.literals[k] > 0);
        if (!holds)
            return qs_fail(&self->fault, QS_CHECK_FAILED,
                           "its model fails clause %zu of those that it was given", i + 1);
    }
    return QS_OK;
}

static bool assigns_every_variable(void *context, qs_clause sorted)
{
    const checker *self = context;
    return sorted.length >= (size_t)self->instance->formula.variable_count;
}

static qs_status conclude(const checker *self, qs_status status, qs_error *error)
{
    return self->fault.status == QS_OK
               ? status
               : qs_fail(error, self->fault.status, "%s", self->fault.message);
}

qs_status qs_instance_check_answer(const qs_instance *self, const char *path,
                                   const qs_options *options, qs_answer_claims *claims,
                                   bool *has_model, qs_error *error)
{
    checker check = {.instance = self};
    const qs_answer_sink sink = {check_clauses, assigns_every_variable, &check,
                                 self->formula.variable_count, 0};
    qs_budget budget;
    qs_budget_init(&budget, options);
    *claims = (qs_answer_claims){0};
    const qs_status status =
        self->problem ? qs_decode(path, options, self->problem, self->reading, check_board, &check,
                                  claims, error)
                      : qs_with_message(error, qs_read_answer(path, &sink, claims, &budget, error));
    *has_model = check.has_model;
    return conclude(&check, status, error);
}

static qs_status check_own_model(const qs_instance *self, const qs_solver *solver, qs_error *error)
{
    qs_pool pool = {0};
    qs_literals model = {0};
    for (qs_literal variable = 1; variable <= self->formula.variable_count; variable++)
        QS_PUSH(&pool, &model, qs_solver_value(solver, variable) ? variable : -variable);
    qs_sort_unique(&model);
    checker check = {.instance = self};
    qs_board *board = NULL;
    qs_fault fault;
    qs_status status = qs_pool_status(&pool);
    if (status == QS_OK)
        status = self->problem ? qs_decode_model(model.items, model.count, self->problem,
                                                 self->reading, &board, &fault, error)
                               : check_clauses(&check, qs_clause_of(&model));
    if (board)
        check_board(&check, board, &fault);
    qs_board_free(board);
    return conclude(&check, qs_pool_finish(&pool, status), error);
}

static double thread_seconds(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

/* PicoSAT is not told which variables are squares, since not every formula has such. */
qs_status qs_instance_solve(const qs_instance *self, const qs_options *options, qs_trial *trial,
                            qs_error *error)
{
    qs_budget budget;
    qs_budget_init(&budget, options);
    if (!qs_budget_take_memory(&budget, self->formula.literals.capacity * sizeof(qs_literal)))
        return QS_OUT_OF_MEMORY;
    qs_solver solver;
    qs_solver_init(&solver, &budget);
    const double started = thread_seconds();
    qs_solver_load(&solver, &self->formula, QS_FOR_HARD_SEARCH);
    const qs_answer answer = qs_solver_solve(&solver, QS_NO_ASSUMPTIONS, QS_ANY_EFFORT);
    const double seconds = thread_seconds() - started;

    /* PicoSAT seldom looks at the clock, and an answer that came late is none. */
    qs_status status = solver.status != QS_OK ? solver.status : qs_budget_check(&budget);
    assert(status != QS_OK || answer != QS_UNKNOWN);
    if (status == QS_OK && answer == QS_SATISFIABLE)
        status = check_own_model(self, &solver, error);
    if (status == QS_OK) {
        trial->solvable = answer == QS_SATISFIABLE ? QS_YES : QS_NO;
        trial->seconds = seconds;
        trial->decisions = qs_solver_decisions(&solver);
        trial->propagations = qs_solver_effort(&solver);
    }
    qs_solver_release(&solver);
    return status;
}
