#include "cli/compare/sweep.h"

#include "base/random.h"
#include "cli/compare/formula.h"
#include "cli/compare/unsat_check.h"

#include <stdlib.h>

typedef struct sweeper {
    comparison_table *table;
    const comparison_plan *plan;
    qs_options options; /* the user's, with the encoding in hand */
    row_formula formula;
    unsat_check check; /* of the problem in hand */
    size_t first_row;  /* of that problem */
    size_t released;
    double *samples[MEASURES]; /* one for each run of a row */
    row_listener *on_row;
    void *context;
    qs_error *error;
} sweeper;

static void announce(const sweeper *self, const table_row *row, const char *activity)
{
    const comparison_plan *plan = self->plan;
    supervisor *watcher = &plan->call->supervisor;
    char step[sizeof watcher->step];
    snprintf(step, sizeof step, "row %zu of %zu: %.60s, %.30s", self->table->rows.count + 1,
             rows_planned(plan), name_formula(plan, row).text, activity);
    supervisor_announce(watcher, step);
}

static qs_status run_built_in(sweeper *self, const qs_instance *instance, solver_run *run)
{
    qs_trial trial = {0};
    const qs_status status = qs_instance_solve(instance, &self->options, &trial, self->error);
    *run = (solver_run){
        .measures = {trial.seconds, (double)trial.decisions, (double)trial.propagations}};
    switch (status) {
    case QS_OK:
        run->status = trial.solvable == QS_YES ? RUN_SAT : RUN_UNCHECKED;
        return QS_OK;
    case QS_OUT_OF_TIME:
        run->status = RUN_TIMEOUT;
        return QS_OK;
    case QS_OUT_OF_MEMORY:
        run->status = RUN_OUT_OF_MEMORY;
        return QS_OK;
    case QS_CHECK_FAILED:
        run->status = RUN_WRONG;
        run->note = printable(self->error->message, &self->table->pool);
        return QS_OK;
    default:
        return status;
    }
}

static qs_status run_solver(sweeper *self, const table_row *row, uint64_t seed, solver_run *run)
{
    const named_command *solver = &self->plan->solvers.items[row->solver];
    qs_instance instance;
    qs_status status =
        qs_instance_open(&instance, self->formula.cnf, self->check.problem,
                         self->formula.validation, self->plan->shuffles ? &seed : NULL);
    if (status == QS_OK)
        status = is_built_in(solver)
                     ? run_built_in(self, &instance, run)
                     : run_outside_solver(&solver->command, &instance, &self->options, run,
                                          &self->table->pool, self->error);
    qs_instance_release(&instance);
    return qs_with_message(self->error, status);
}

static int by_size(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

static void take_medians(const sweeper *self, table_row *row)
{
    const size_t count = self->plan->repeats;
    for (size_t measure = 0; measure < MEASURES; measure++) {
        double *sorted = self->samples[measure];
        qsort(sorted, count, sizeof *sorted, by_size);
        row->medians[measure] = (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
    }
    row->least = self->samples[SECONDS][0];
    row->most = self->samples[SECONDS][count - 1];
}

/* Every row draws the same seeds. A run at the time limit counts as slower than any other, while
 * any other failure ends the row. */
static qs_status repeat_runs(sweeper *self, table_row *row)
{
    uint64_t state = self->plan->seed;
    row->answer = RUN_TIMEOUT;
    for (size_t i = 0; i < self->plan->repeats; i++) {
        solver_run run = {0};
        const qs_status status = run_solver(self, row, qs_random_below(&state, UINT64_MAX), &run);
        if (status != QS_OK)
            return status;
        self->check.has_solution |= run.status == RUN_SAT;
        if (run.status != RUN_SAT && run.status != RUN_UNCHECKED && run.status != RUN_TIMEOUT) {
            row->answer = run.status;
            row->note = run.note;
            return QS_OK;
        }
        if (run.status != RUN_TIMEOUT && row->answer != RUN_UNCHECKED) /* a claim must be settled */
            row->answer = run.status;
        row->timeouts += run.status == RUN_TIMEOUT;
        for (size_t measure = 0; measure < MEASURES; measure++)
            self->samples[measure][i] =
                run.status == RUN_TIMEOUT ? INFINITY : run.measures[measure];
    }
    take_medians(self, row);
    if (row->answer == RUN_TIMEOUT)
        row->note = qs_pool_printf(&self->table->pool, "it was still running after %g s",
                                   self->plan->seconds);
    return QS_OK;
}

static qs_status take_profile(sweeper *self, table_row *row)
{
    announce(self, row, "listing and validating");
    qs_profile *profile = NULL;
    const qs_status status =
        qs_profile_encoding(self->check.problem, &self->options, &profile, self->error);
    if (status == QS_OK)
        row->profile = *profile;
    row->is_validated = true;
    qs_profile_free(profile);
    return status;
}

/* `row` comes with the facts of the formula. */
static qs_status measure(sweeper *self, table_row *row)
{
    const named_command *solver = &self->plan->solvers.items[row->solver];
    announce(self, row, solver->name.label);
    qs_status status = row->is_untimed ? QS_OK : repeat_runs(self, row);
    if (status == QS_OK && self->plan->wants_profiles)
        status = take_profile(self, row);
    if (status != QS_OK || row->answer != RUN_UNCHECKED || row->is_untimed)
        return status;
    announce(self, row, "checking the answer");
    return unsat_check_claim(&self->check, is_built_in(solver), self->error);
}

/* An unchecked row waits while a later run on its problem may still settle it. */
static void release_rows(sweeper *self, bool is_problem_over)
{
    comparison_table *table = self->table;
    supervisor_announce(&self->plan->call->supervisor, "");
    for (size_t i = self->first_row; i < table->rows.count; i++) {
        table_row *row = &table->rows.items[i];
        const run_status before = row->answer;
        unsat_settle_row(&self->check, row, &table->pool);
        if (i < self->released && row->answer != before)
            console_error("%s: a solution was found, so the rows that say unsat are wrong",
                          name_formula(self->plan, row).text);
    }
    while (self->released < table->rows.count &&
           (is_problem_over || table->rows.items[self->released].answer != RUN_UNCHECKED))
        self->on_row(self->context, &table->rows.items[self->released++]);
}

static qs_status sweep_solvers(sweeper *self, table_row facts)
{
    comparison_table *table = self->table;
    const named_command *encoding = &self->plan->encodings.items[facts.encoding];
    self->options.amo = is_built_in(encoding) ? encoding->name.typed : NULL;
    announce(self, &facts, "making the formula");
    qs_status status = formula_make(&self->formula, table, &self->options, &facts, self->error);
    self->check.formula = self->formula.cnf;
    for (; status == QS_OK && facts.solver < self->plan->solvers.count; facts.solver++) {
        table_row row = facts;
        status = measure(self, &row);
        if (status != QS_OK)
            break;
        QS_PUSH(&table->pool, &table->rows, row);
        release_rows(self, false);
        status = qs_with_message(self->error, qs_pool_status(&table->pool));
    }
    formula_free(&self->formula);
    return status;
}

qs_status sweep_table(comparison_table *table, row_listener *on_row, void *context, qs_error *error)
{
    const comparison_plan *plan = table->plan;
    sweeper self = {.table = table,
                    .plan = plan,
                    .options = *plan->call->options,
                    .on_row = on_row,
                    .context = context,
                    .error = error};
    self.options.time_limit = plan->seconds;
    for (size_t measure = 0; measure < MEASURES; measure++)
        self.samples[measure] = qs_pool_alloc(&table->pool, plan->repeats, sizeof(double));
    qs_status status = qs_with_message(error, qs_pool_status(&table->pool));
    for (size_t problem = 0; status == QS_OK && problem < plan->problems.count; problem++) {
        self.check =
            (unsat_check){.problem = plan->problems.items[problem].board, .options = &self.options};
        self.first_row = table->rows.count;
        for (size_t encoding = 0; status == QS_OK && encoding < plan->encodings.count; encoding++)
            status = sweep_solvers(&self, (table_row){.problem = problem,
                                                      .encoding = encoding,
                                                      .medians = {NAN, NAN, NAN},
                                                      .least = NAN,
                                                      .most = NAN});
        release_rows(&self, true);
    }
    return status;
}
