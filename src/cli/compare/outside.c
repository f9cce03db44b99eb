/* One run of an outside solver: write the formula, launch the command, decode its answer. */
#include "cli/compare/sweep.h"

#include "cli/launch/launch.h"

#include <errno.h>
#include <string.h>

enum {
    WRITE_MEBIBYTES = 2000, /* room for a proof, but not for a full disk */
    EXIT_INTERRUPTED = 1,   /* clasp adds it to the others */
    EXIT_SATISFIABLE = 10,
    EXIT_INDETERMINATE = 15, /* CryptoMiniSat's */
    EXIT_UNSATISFIABLE = 20,
    COMMAND_NOT_FOUND = 127 /* how a shell or env exits then */
};

typedef struct outside_run {
    const command_template *command;
    const qs_board *problem;
    qs_options untimed; /* for our own work before and after it */
    table_row *row;
    qs_pool pool;
    scratch place;
    const char *formula;
    const char *result_file;
    bool says_satisfiable;
    qs_fault fault; /* of the last model */
} outside_run;

static void mark(outside_run *self, run_status status, const char *note)
{
    self->row->status = status;
    self->row->note = note;
}

/* Each run gets a fresh copy, since a solver may change or remove its input. */
static qs_status write_formula(const outside_run *self, qs_error *error)
{
    FILE *file = fopen(self->formula, "w");
    qs_status status =
        file ? qs_encode_as(self->problem, &self->untimed, QS_EXPORT_DIMACS, file, error)
             : QS_IO_ERROR;
    if (file && fclose(file) != 0 && status == QS_OK)
        status = QS_IO_ERROR;
    return status != QS_IO_ERROR
               ? status
               : qs_fail(error, status, "cannot write %s: %s; set TMPDIR to another place",
                         self->formula, strerror(errno));
}

static bool check_board(void *context, const qs_board *board, const qs_fault *fault)
{
    (void)board;
    outside_run *self = context;
    self->fault = *fault;
    self->row->status = RUN_SAT;
    return fault->kind == QS_FAULT_NONE;
}

/* The reader's message, without the scratch file's name. */
static const char *explain_unreadable(outside_run *self, const char *path, const char *message)
{
    const char *cause =
        strncmp(message, path, strlen(path)) == 0 ? message + strlen(path) : message;
    cause += strspn(cause, ":0123456789 ");
    return qs_pool_printf(&self->pool, "%s%s", cause,
                          template_mentions(self->command, SLOT_ANSWER)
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
    self->row->status = RUN_UNCHECKED; /* unless a model comes */
    qs_answer_claims claims;
    const qs_status status =
        qs_decode(path, &self->untimed, self->problem, NULL, check_board, self, &claims, error);
    self->says_satisfiable = claims.satisfiable;
    const char *contradiction = find_contradiction(&claims, self->row->status == RUN_SAT, code);
    if (status == QS_OK && contradiction)
        mark(self, RUN_WRONG, contradiction);
    else if (status == QS_STOPPED)
        mark(self, RUN_WRONG,
             qs_pool_printf(&self->pool, "its model is no solution: %s", self->fault.reason));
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

static const char *explain_exit(outside_run *self, launch_result *run)
{
    size_t length = strlen(run->errors);
    while (length > 0 && strchr(" \t\r\n", run->errors[length - 1]))
        run->errors[--length] = '\0';
    const char *last_break = strrchr(run->errors, '\n');
    return qs_pool_printf(&self->pool, "it exited with status %d%s%s", run->code,
                          length > 0 ? ": " : "", last_break ? last_break + 1 : run->errors);
}

static qs_status classify_run(outside_run *self, launch_result *run, qs_error *error)
{
    qs_pool *pool = &self->pool;
    self->row->seconds = run->cpu_seconds;
    if (run->ending == LAUNCH_EXITED && is_solver_exit(run->code))
        return read_answer(self, run->code, error);
    if (run->ending == LAUNCH_EXITED && may_have_given_up(run->code)) {
        const qs_status status = read_answer(self, run->code, error);
        const bool has_answered = self->row->status == RUN_SAT || self->says_satisfiable;
        if (status != QS_OK || self->row->status == RUN_UNKNOWN ||
            (has_answered && run->code != EXIT_INTERRUPTED))
            return status;
    }
    if (run->ending == LAUNCH_EXITED)
        mark(self, run->code == COMMAND_NOT_FOUND ? RUN_MISSING : RUN_CRASHED,
             explain_exit(self, run));
    else if (run->ending == LAUNCH_KILLED)
        mark(self, RUN_CRASHED,
             qs_pool_printf(pool, "it died of signal %d (%s)", run->code, strsignal(run->code)));
    else if (run->ending == LAUNCH_WROTE_TOO_MUCH)
        mark(self, RUN_CRASHED, qs_pool_printf(pool, "it wrote more than %d MiB", WRITE_MEBIBYTES));
    else if (run->ending == LAUNCH_NOT_STARTED)
        mark(self, RUN_MISSING,
             qs_pool_printf(pool, "cannot start %s: %s; %s", self->command->words.items[0],
                            strerror(run->code),
                            run->code == ENOENT
                                ? "install it, or correct --solver"
                                : "name what runs it, as in 'java -jar solver.jar {file}'"));
    else
        mark(self, RUN_TIMEOUT, NULL);
    return QS_OK;
}

static qs_status launch_solver(outside_run *self, double seconds, qs_error *error)
{
    qs_pool *pool = &self->pool;
    self->formula = qs_pool_printf(pool, "%s/formula.cnf", self->place.root.text);
    self->result_file = qs_pool_printf(pool, "%s/answer", self->place.folder.text);
    const placeholder values[] = {{SLOT_FILE, self->formula},
                                  {SLOT_ANSWER, self->result_file},
                                  {SLOT_N, qs_pool_printf(pool, "%u", self->row->size)},
                                  {NULL, NULL}};
    const launch_request request = {
        .arguments = template_fill(self->command, values, pool),
        .folder = ".",
        .input = "",
        .input_file = template_mentions(self->command, SLOT_FILE) ? NULL : self->formula,
        .seconds = seconds,
        .bytes = (uint64_t)WRITE_MEBIBYTES << 20,
        .monitor = self->untimed.monitor};
    launch_result run;
    qs_status status = pool->failed ? QS_OUT_OF_MEMORY : write_formula(self, error);
    if (status == QS_OK)
        status = launch(&request, &self->place, &run, error);
    if (status == QS_OK && run.ending != LAUNCH_WROTE_TOO_MUCH && !scratch_has_room(&self->place))
        status = scratch_fail(error); /* its answer may be cut short */
    return status == QS_OK ? classify_run(self, &run, error) : status;
}

qs_status run_outside_solver(const compared_solver *solver, const qs_board *problem,
                             const qs_options *options, table_row *row, qs_pool *notes,
                             qs_error *error)
{
    outside_run self = {
        .command = &solver->command, .problem = problem, .untimed = *options, .row = row};
    self.untimed.time_limit = 0;
    qs_status status = scratch_create(&self.place, 0, error);
    if (status == QS_OK)
        status = launch_solver(&self, options->time_limit, error);
    scratch_remove(&self.place);
    if (row->note)
        row->note = printable(row->note, notes);
    return qs_with_message(error, qs_pool_finish(&self.pool, status));
}
