/* One run of an outside solver: write the formula, launch the command, decode its answer. */
#include "cli/compare/sweep.h"

#include "base/budget.h"
#include "cli/launch/ending.h"

#include <errno.h>
#include <string.h>

enum {
    EXIT_INTERRUPTED = 1, /* clasp adds it to the others */
    EXIT_SATISFIABLE = 10,
    EXIT_INDETERMINATE = 15, /* CryptoMiniSat's */
    EXIT_UNSATISFIABLE = 20
};

typedef struct outside_run {
    const command_template *command;
    const qs_instance *instance;
    qs_options untimed; /* for our own work before and after it */
    solver_run *outcome;
    qs_pool pool;
    scratch place;
    const char *formula;
    const char *result_file;
    bool says_satisfiable;
} outside_run;

static void mark(outside_run *self, run_status status, const char *note)
{
    self->outcome->status = status;
    self->outcome->note = note;
}

/* Each run gets a fresh copy, since a solver may change or remove its input. */
static qs_status write_formula(const outside_run *self, qs_error *error)
{
    FILE *file = fopen(self->formula, "w");
    if (file)
        qs_instance_write(self->instance, file);
    const bool is_written = file && !ferror(file);
    return file && fclose(file) == 0 && is_written ? QS_OK : scratch_fail(error);
}

/* The reader's message, without the scratch file's name. */
static const char *explain_unreadable(outside_run *self, const char *path, const char *message)
{
    const char *cause =
        strncmp(message, path, strlen(path)) == 0 ? message + strlen(path) : message;
    cause += strspn(cause, ":0123456789 ");
    return qs_pool_printf(&self->pool, "%s%s", cause,
                          template_mentions(self->command, SLOT_OUT)
                              ? ""
                              : "; a result file is named as in 'minisat {file} {out}'");
}

/* A solver that lists all models rightly ends with status 20. picosat --all then counts them.
 * cryptominisat5 --maxsol gives a verdict with each, and then the verdict that no other is left. */
static const char *find_contradiction(const qs_answer_claims *claims, bool has_model, int code)
{
    const bool ends_listing = claims->satisfiable && claims->unsatisfiable &&
                              !claims->model_after_unsat && code == EXIT_UNSATISFIABLE;
    if (has_model && ends_listing)
        return NULL;
    if (has_model && claims->unsatisfiable)
        return "it gives a model, and also says that there is no solution";
    if (has_model && code == EXIT_UNSATISFIABLE && !claims->counts_models)
        return "it gives a model, but its exit status of 20 says that there is no solution";
    if (!has_model && (code == EXIT_SATISFIABLE || code == EXIT_SATISFIABLE + EXIT_UNSATISFIABLE))
        return "it says that there is no solution, but its exit status says that there is one";
    return NULL;
}

static qs_status read_answer(outside_run *self, int code, qs_error *error)
{
    struct stat facts;
    const bool has_file = stat(self->result_file, &facts) == 0 && S_ISREG(facts.st_mode);
    const char *path = has_file ? self->result_file : self->place.output.text;
    qs_answer_claims claims;
    bool has_model = false;
    const qs_status status =
        qs_instance_check_answer(self->instance, path, &self->untimed, &claims, &has_model, error);
    mark(self, has_model ? RUN_SAT : RUN_UNCHECKED, NULL);
    self->says_satisfiable = claims.satisfiable;
    const char *contradiction = find_contradiction(&claims, has_model, code);
    if (status == QS_OK && contradiction)
        mark(self, RUN_WRONG, contradiction);
    else if (status == QS_CHECK_FAILED)
        mark(self, RUN_WRONG, qs_pool_printf(&self->pool, "%s", error->message));
    else if (status == QS_INCOMPLETE)
        mark(self, RUN_UNKNOWN, "it stopped before it reached a verdict");
    else if (status != QS_OK)
        mark(self, RUN_UNREADABLE, explain_unreadable(self, path, error->message));
    return status == QS_CANCELLED ? status : QS_OK;
}

/* clasp adds the two statuses once it has seen every model. */
static bool is_solver_exit(int code)
{
    return code == 0 || code == EXIT_SATISFIABLE || code == EXIT_UNSATISFIABLE ||
           code == EXIT_SATISFIABLE + EXIT_UNSATISFIABLE;
}

/* Status 1 is also that of any error, so the answer must bear these out. */
static bool may_have_given_up(int code)
{
    return code == EXIT_INTERRUPTED || code == EXIT_INTERRUPTED + EXIT_SATISFIABLE ||
           code == EXIT_INDETERMINATE;
}

static qs_status classify_run(outside_run *self, const launch_result *run,
                              const launch_request *request, qs_error *error)
{
    qs_pool *pool = &self->pool;
    self->outcome->measures[SECONDS] = run->cpu_seconds;
    if (run->ending == LAUNCH_EXITED && is_solver_exit(run->code))
        return read_answer(self, run->code, error);
    if (run->ending == LAUNCH_EXITED && may_have_given_up(run->code)) {
        const qs_status status = read_answer(self, run->code, error);
        const bool has_answered = self->outcome->status == RUN_SAT || self->says_satisfiable;
        if (status != QS_OK || self->outcome->status == RUN_UNKNOWN ||
            (has_answered && run->code != EXIT_INTERRUPTED))
            return status;
    }
    const char *more = run->ending != LAUNCH_NOT_STARTED ? last_words(*run, pool)
                       : run->code == ENOENT
                           ? "; install it, or correct --solver"
                           : "; name what runs it, as in 'java -jar solver.jar {file}'";
    mark(self, status_of_ending(run),
         qs_pool_printf(pool, "%s%s", describe_ending(run, request, pool), more));
    return QS_OK;
}

static qs_status launch_solver(outside_run *self, double seconds, qs_error *error)
{
    qs_pool *pool = &self->pool;
    self->formula = qs_pool_printf(pool, "%s/formula.cnf", self->place.root.text);
    self->result_file = qs_pool_printf(pool, "%s/answer", self->place.folder.text);
    const placeholder values[] = {
        {SLOT_FILE, self->formula},
        {SLOT_OUT, self->result_file},
        {SLOT_N,
         qs_pool_printf(pool, "%u",
                        self->instance->problem ? qs_board_size(self->instance->problem) : 0)},
        {NULL, NULL}};
    const launch_request request = {
        .arguments = template_fill(self->command, values, pool),
        .folder = ".",
        .input = "",
        .input_file = template_mentions(self->command, SLOT_FILE) ? NULL : self->formula,
        .seconds = seconds,
        .bytes = COMPARE_WRITE_BYTES,
        .monitor = self->untimed.monitor};
    launch_result run;
    qs_status status = pool->failed ? QS_OUT_OF_MEMORY : write_formula(self, error);
    const double started = qs_now();
    if (status == QS_OK)
        status = launch(&request, &self->place, &run, error);
    /* A run is watched only now and then, and an answer that came late is none. */
    if (status == QS_OK && run.ending == LAUNCH_EXITED &&
        fmin(run.cpu_seconds, qs_now() - started) > seconds)
        run.ending = LAUNCH_OUT_OF_TIME;
    if (status == QS_OK && run.ending != LAUNCH_WROTE_TOO_MUCH && !scratch_has_room(&self->place))
        status = scratch_fail(error); /* its answer may be cut short */
    return status == QS_OK ? classify_run(self, &run, &request, error) : status;
}

qs_status run_outside_solver(const command_template *words, const qs_instance *instance,
                             const qs_options *options, solver_run *run, qs_pool *notes,
                             qs_error *error)
{
    *run = (solver_run){.note = NULL};
    outside_run self = {
        .command = words, .instance = instance, .untimed = *options, .outcome = run};
    self.untimed.time_limit = 0;
    qs_status status = scratch_create(&self.place, 0, error);
    if (status == QS_OK)
        status = launch_solver(&self, options->time_limit, error);
    scratch_remove(&self.place);
    if (run->note)
        run->note = printable(run->note, notes);
    return qs_with_message(error, qs_pool_finish(&self.pool, status));
}
