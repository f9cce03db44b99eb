#include "cli/compare/unsat_check.h"

bool unsat_is_confirmed(const unsat_check *self)
{
    return self->backtracker_refutes || (self->picosat_refutes && self->outside_solver_refutes);
}

static bool is_open(const unsat_check *self)
{
    return !self->has_solution && !unsat_is_confirmed(self);
}

/* With the engine's own choice of encoding, whatever the claim was made on. */
static qs_status ask(unsat_check *self, qs_engine engine, bool *refutes, qs_error *error)
{
    const qs_options *given = self->options;
    const qs_options options = {.engine = engine,
                                .limit = self->listed + 1,
                                .unique = given->unique,
                                .unsplit = self->listed == 0, /* so that any solution will do */
                                .check = QS_CHECK_NONE,
                                .threads = given->threads,
                                .time_limit = given->check == QS_CHECK_FULL ? 0 : given->time_limit,
                                .memory_limit = given->memory_limit,
                                .monitor = given->monitor};
    qs_result *result = NULL;
    const qs_status status = self->problem
                                 ? qs_solve(self->problem, &options, NULL, NULL, &result, error)
                                 : qs_models(self->formula, &options, NULL, NULL, &result, error);
    if (status == QS_OK)
        *(result->solutions > self->listed ? &self->has_solution : refutes) = true;
    qs_result_free(result);
    const bool out_of_reach =
        status == QS_OUT_OF_TIME || status == QS_OUT_OF_MEMORY || status == QS_TOO_LARGE;
    return out_of_reach ? QS_OK : status;
}

qs_status unsat_check_claim(unsat_check *self, bool is_ours, qs_error *error)
{
    *(is_ours ? &self->picosat_refutes : &self->outside_solver_refutes) = true;
    if (self->options->check == QS_CHECK_NONE)
        return QS_OK;

    qs_status status = QS_OK;
    if (is_open(self) && self->problem && !self->backtracker_asked) {
        self->backtracker_asked = true;
        status = ask(self, QS_ENGINE_BACKTRACK, &self->backtracker_refutes, error);
    }
    if (status == QS_OK && is_open(self) && !self->picosat_refutes && !self->picosat_asked) {
        self->picosat_asked = true;
        status = ask(self, QS_ENGINE_SAT, &self->picosat_refutes, error);
    }
    return status;
}

void unsat_settle_row(const unsat_check *self, table_row *row, qs_pool *notes)
{
    if (row->is_untimed || (row->answer != RUN_UNCHECKED && row->answer != RUN_UNSAT))
        return;
    if (self->has_solution) {
        row->answer = RUN_WRONG;
        row->note = "it says that there is no solution, but one was found";
    } else if (unsat_is_confirmed(self)) {
        row->answer = RUN_UNSAT;
        row->note = NULL;
    } else if (!row->note) {
        row->note = qs_pool_printf(
            notes, "it says after %.3f s that there is no solution, which nothing has confirmed",
            row->least);
    }
}
