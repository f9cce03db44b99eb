#include "cli/compare/sweep.h"

#include "cli/compare/unsat_check.h"

typedef struct sweeper {
    comparison_table *table;
    const comparison_plan *plan;
    qs_options options; /* the user's, with the encoding in hand */
    unsat_check check;  /* of the problem in hand */
    size_t first_row;   /* of that problem */
    size_t released;
    row_listener *on_row;
    void *context;
    qs_error *error;
} sweeper;

static void announce(const sweeper *self, const table_row *row, const char *activity)
{
    const comparison_plan *plan = self->plan;
    supervisor *watcher = &plan->call->supervisor;
    char step[sizeof watcher->step];
    snprintf(step, sizeof step, "row %zu of %zu: size %u, %s, %.30s", self->table->rows.count + 1,
             rows_planned(plan), row->size, plan->encodings.items[row->encoding], activity);
    supervisor_announce(watcher, step);
}

static qs_status run_built_in(sweeper *self, table_row *row)
{
    qs_trial *trial = NULL;
    const qs_status status = qs_trial_run(self->check.problem, &self->options, &trial, self->error);
    if (trial)
        row->trial = *trial;
    qs_trial_free(trial);
    row->seconds = row->trial.seconds;
    switch (status) {
    case QS_OK:
        row->status = row->trial.solvable == QS_YES ? RUN_SAT : RUN_UNCHECKED;
        return QS_OK;
    case QS_OUT_OF_TIME:
        row->status = RUN_TIMEOUT;
        return QS_OK;
    case QS_OUT_OF_MEMORY:
        row->status = RUN_OUT_OF_MEMORY;
        return QS_OK;
    case QS_TOO_LARGE:
    case QS_CHECK_FAILED:
        row->status = status == QS_TOO_LARGE ? RUN_TOO_LARGE : RUN_WRONG;
        row->note = printable(self->error->message, &self->table->pool);
        return QS_OK;
    default:
        return status;
    }
}

static qs_status take_profile(sweeper *self, table_row *row)
{
    announce(self, row, "listing and validating");
    qs_profile *profile = NULL;
    const qs_status status =
        qs_profile_encoding(self->check.problem, &self->options, &profile, self->error);
    if (status == QS_OK)
        row->profile = *profile;
    qs_profile_free(status == QS_OK ? profile : NULL);
    return status;
}

/* `row` comes as the solver before left it, with the facts of the formula. */
static qs_status measure(sweeper *self, table_row *row)
{
    const compared_solver *solver = &self->plan->solvers.items[row->solver];
    qs_status status = QS_OK;
    announce(self, row, solver->label);
    if (row->status != RUN_TOO_LARGE) {
        row->note = NULL;
        status = row->solver == BUILT_IN
                     ? run_built_in(self, row)
                     : run_outside_solver(solver, self->check.problem, &self->options, row,
                                          &self->table->pool, self->error);
    }
    if (status == QS_OK && self->plan->wants_profiles)
        status = take_profile(self, row);
    if (status != QS_OK)
        return status;
    announce(self, row, "checking the answer");
    return unsat_check_row(&self->check, row, self->error);
}

/* An unchecked row waits while a later run on its problem may still settle it. */
static void release_rows(sweeper *self, bool is_problem_over)
{
    comparison_table *table = self->table;
    supervisor_announce(&self->plan->call->supervisor, "");
    for (size_t i = self->first_row; i < table->rows.count; i++) {
        table_row *row = &table->rows.items[i];
        const run_status before = row->status;
        unsat_settle_row(&self->check, row, &table->pool);
        if (i < self->released && row->status != before)
            console_error("size %u: a solution was found, so the rows that say unsat are wrong",
                          row->size);
    }
    while (self->released < table->rows.count &&
           (is_problem_over || table->rows.items[self->released].status != RUN_UNCHECKED))
        self->on_row(self->context, &table->rows.items[self->released++]);
}

static qs_status sweep_problem(sweeper *self, const qs_board *problem)
{
    const comparison_plan *plan = self->plan;
    comparison_table *table = self->table;
    self->check = (unsat_check){.problem = problem, .options = &self->options};
    self->first_row = table->rows.count;
    qs_status status = QS_OK;
    for (size_t encoding = 0; status == QS_OK && encoding < plan->encodings.count; encoding++) {
        self->options.amo = plan->encodings.items[encoding];
        table_row row = {.size = qs_board_size(problem), .encoding = encoding};
        for (; status == QS_OK && row.solver < plan->solvers.count; row.solver++) {
            status = measure(self, &row);
            if (status != QS_OK)
                break;
            QS_PUSH(&table->pool, &table->rows, row);
            release_rows(self, false);
            status = qs_with_message(self->error, qs_pool_status(&table->pool));
        }
    }
    release_rows(self, true);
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
    if (plan->board)
        return sweep_problem(&self, plan->board);
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < plan->size_count; i++) {
        qs_board *problem = NULL;
        status = problem_of_size(plan, plan->sizes[i], &problem, error);
        if (status == QS_OK)
            status = sweep_problem(&self, problem);
        qs_board_free(problem);
    }
    return status;
}
