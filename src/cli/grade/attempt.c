#include "cli/grade/attempt.h"

#include "cli/grade/blame.h"
#include "cli/grade/formula_search.h"
#include "cli/grade/stage.h"
#include "cli/launch/ending.h"
#include "cli/launch/environment.h"
#include "cli/launch/usage.h"
#include "render/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define INTERPRETER_HINT "name its interpreter, as in --run 'python3 {program} {n}'"

/* What an attempt needs only while it is made. */
typedef struct workspace {
    const grading_plan *plan;
    const submission *by;
    const command_template *run;
    const launch_request *request;
    qs_pool pool;
    const char *command; /* the first word that was run, with the program's own name */
    found_formula result;
    qs_error shortage; /* what the machine lacked when the run ended; or QS_OK */
} workspace;

static const char *explain_no_start(workspace *work, int cause)
{
    qs_pool *pool = &work->pool;
    const bool is_program = strcmp(work->run->words.items[0], SLOT_PROGRAM) == 0;
    const char *name = is_program ? work->by->program : work->command;
    struct stat facts;
    const bool exists = strchr(work->command, '/') && stat(work->command, &facts) == 0;
    const char *why = strerror(cause);
    if (exists && S_ISDIR(facts.st_mode))
        why = "it is a folder; name the file in it, as in --run 'python3 {program}/main.py {n}'";
    else if (cause == EACCES && exists && !is_executable(work->command))
        why = "it is not executable; use chmod +x, or " INTERPRETER_HINT;
    else if (cause == ENOEXEC)
        why = "it has no #! line and is not built for this machine; " INTERPRETER_HINT;
    else if (cause == ENOENT && exists)
        why = "the interpreter on its #! line is missing, or that line ends in "
              "CRLF; " INTERPRETER_HINT;
    else if (cause == ENOENT)
        why = strstr(work->run->words.items[0], SLOT_PROGRAM)
                  ? "there is no such file; check the path, and for a script " INTERPRETER_HINT
                  : "there is no such command; install it, or correct --run";
    return qs_pool_printf(pool, "cannot start %s: %s", name, why);
}

/* NULL if the run ended well. */
static const char *explain_run(workspace *work, const launch_result *run)
{
    if (exited_well(run) || run->ending == LAUNCH_LEFT_LAST_FILE)
        return NULL;
    if (run->ending == LAUNCH_NOT_STARTED)
        return explain_no_start(work, run->code);
    const char *ending = describe_ending(run, work->request, &work->pool);
    const char *limit = run->ending == LAUNCH_OUT_OF_TIME            ? "run-limit"
                        : run->ending == LAUNCH_WROTE_TOO_MUCH       ? "write-limit"
                        : run->ending == LAUNCH_USED_TOO_MUCH_MEMORY ? "run-memory"
                                                                     : NULL;
    return limit ? qs_pool_printf(&work->pool, "%s; raise --%s to allow more", ending, limit)
                 : ending;
}

/* It comes from a variable of ours, and is nothing that the program said. */
static void drop_announcements(char *errors)
{
    for (char *line; (line = strstr(errors, JAVA_ANNOUNCEMENT));) {
        const char *rest = line + strcspn(line, "\n");
        rest += *rest == '\n';
        memmove(line, rest, strlen(rest) + 1);
    }
}

static qs_status run_program(attempt *self, workspace *work, const stage *set, qs_error *error)
{
    const placeholder own_name[] = {{SLOT_PROGRAM, from_root(work->by->source, &work->pool)},
                                    {NULL, NULL}};
    const char **words = template_fill(work->run, own_name, &work->pool);
    if (!words)
        return QS_OUT_OF_MEMORY;
    work->command = words[0];
    work->request = &set->request;
    const uint64_t kills = memory_kills();
    const qs_status status = launch(&set->request, &set->place, &self->run, error);
    if (status != QS_OK)
        return status;
    drop_announcements(self->run.errors);
    drop_announcements(self->run.first_errors);
    self->ran_away = ran_away(&self->run, &set->request);
    find_shortage(&self->run, &set->request, &set->place, kills, &work->shortage);
    if (explain_run(work, &self->run))
        return QS_OK;
    if (self->is_build)
        return rename(set->place.folder.text, work->by->built) == 0 ? QS_OK : scratch_fail(error);
    const bool is_recorded = self->run.ending == LAUNCH_LEFT_LAST_FILE;
    return find_formula(&work->result, &set->place, is_recorded ? set->request.last_file : set->out,
                        is_recorded ? RECORDED_SOURCE : NULL, set->request.bytes,
                        work->plan->call->options, error);
}

static qs_status fail_attempt(attempt *self, qs_status status, const char *message)
{
    self->found.status = status;
    self->found.failure = strdup(message);
    return self->found.failure ? QS_OK : QS_OUT_OF_MEMORY;
}

static qs_status add_warning(finding *found, const char *text)
{
    size_t count = 0;
    while (found->warnings && found->warnings[count])
        count++;
    char **warnings = realloc(found->warnings, (count + 2) * sizeof *warnings);
    if (!warnings)
        return QS_OUT_OF_MEMORY;
    found->warnings = warnings;
    warnings[count + 1] = NULL;
    warnings[count] = strdup(text);
    return warnings[count] ? QS_OK : QS_OUT_OF_MEMORY;
}

static qs_status warn_of_doubts(finding *found, const doubts *skipped, qs_pool *pool)
{
    const uint64_t others = skipped->count - 1;
    return add_warning(
        found,
        qs_pool_printf(pool, "line %" PRIu64 ": \"%s\" is taken for chatter, not for a clause%s",
                       skipped->first_line, skipped->first_text,
                       others == 0 ? ""
                                   : qs_pool_printf(pool, "; likewise %" PRIu64 " more line%s",
                                                    others, plural(others))));
}

static qs_status validate_formula(attempt *self, workspace *work, const expectation *expected,
                                  qs_error *error)
{
    const found_formula *result = &work->result;
    if (result->is_silent && constraint_allows_all(&expected->constraint)) {
        fputs("p cnf 0 0\n", result->formula); /* no clause is needed, so none is a formula */
        rewind(result->formula);
    } else if (result->status != QS_OK) {
        return fail_attempt(self, result->status, result->error.message);
    }
    self->skipped = result->skipped;
    const char *path = qs_pool_printf(&work->pool, "/dev/fd/%d", fileno(result->formula));
    self->found = validate_file(work->plan->call, expected, path);
    self->found.file = work->by->program;
    self->found.failure = name_source(result, path, self->found.failure);
    if (!self->found.validation && !self->found.failure)
        return QS_OUT_OF_MEMORY;
    if (self->found.status == QS_IO_ERROR) /* the copy is ours */
        return qs_fail(error, QS_IO_ERROR, "%s", self->found.failure);
    return result->skipped.count > 0 ? warn_of_doubts(&self->found, &result->skipped, &work->pool)
                                     : QS_OK;
}

static qs_status validate_output(attempt *self, workspace *work, qs_error *error)
{
    if (work->result.source[0] != '\0' && !(self->source = strdup(work->result.source)))
        return QS_OUT_OF_MEMORY;
    expectation expected;
    qs_status status =
        expectation_for(work->plan->call, &work->plan->stated, self->trial, &expected, error);
    if (status == QS_OK)
        status = validate_formula(self, work, &expected, error);
    if (self->size == OWN_SIZE && self->found.validation)
        self->size = qs_board_size(self->found.validation->problem);
    sized_expectation_free(&expected);
    return status;
}

static grade grade_of(const finding *found)
{
    const qs_verdict verdict = qs_finding_verdict(found);
    if (verdict == QS_WRONG)
        return GRADE_WRONG;
    if (qs_finding_is_unreadable(found) || (found->strict && found->form_fault))
        return GRADE_UNREADABLE;
    return verdict == QS_EXACT && !qs_finding_is_unfinished(found) ? GRADE_EXACT
                                                                   : GRADE_INCONCLUSIVE;
}

/* Takes back whatever was found. */
static qs_status overrule(attempt *self, grade instead, qs_status status, const char *reason)
{
    const finding blank = {.file = self->found.file, .wants_strength = self->found.wants_strength};
    finding_free(&self->found);
    self->found = blank;
    self->grade = instead;
    return fail_attempt(self, status, reason);
}

static qs_status grade_run(attempt *self, workspace *work, qs_error *error)
{
    const char *mishap = explain_run(work, &self->run);
    const char *refusal =
        mishap ? recorder_refusal(&work->plan->recorder, &self->run, &work->pool) : NULL;
    if (refusal) {
        self->run.errors[0] = '\0'; /* which would only say it again */
        return overrule(self, GRADE_UNREADABLE, QS_BAD_INPUT, refusal);
    }
    if (mishap)
        return overrule(self,
                        self->run.ending == LAUNCH_OUT_OF_TIME ? GRADE_TIMEOUT : GRADE_CRASHED,
                        QS_INCOMPLETE,
                        !self->is_build ? mishap
                        : self->run.ending == LAUNCH_EXITED
                            ? "it does not compile"
                            : qs_pool_printf(&work->pool, "its compiler failed: %s", mishap));
    if (self->is_build)
        return QS_OK;
    const qs_status status = validate_output(self, work, error);
    self->grade = grade_of(&self->found);
    if (self->grade == GRADE_WRONG) /* how well it propagates the wrong rules is beside the point */
        self->found.validation->strength = NULL;
    return status == QS_OK && work->result.skipped.disputed_line != 0 && self->found.validation &&
                   !(self->grade == GRADE_EXACT && attempt_says_little(self))
               ? overrule(self, GRADE_UNREADABLE, QS_BAD_INPUT,
                          describe_dispute(&work->result, &work->pool))
               : status;
}

static qs_status mention_denial(attempt *self, workspace *work, const stage *set)
{
    /* A file that is not executable has its own explanation. */
    if (self->run.ending == LAUNCH_NOT_STARTED && !is_executable(work->command) &&
        !set->is_closed_link)
        return QS_OK;
    const char *denial = find_denial(&self->run, work->plan->is_confined);
    if (set->is_closed_link)
        denial = "it is a link that leads out of what a run may read; if you made it, give its "
                 "target's folder to --allow";
    else if (set->names_dot && find_denial(&self->run, true))
        denial = qs_pool_printf(&work->pool,
                                "a . in --run is the run's scratch folder, so for yours write the "
                                "full path, as $PWD gives it%s%s",
                                denial ? "; or " : "", denial ? denial : "");
    if (!denial || self->found.validation)
        return denial ? add_warning(&self->found, denial) : QS_OK;
    const char *reason = qs_pool_printf(&work->pool, "%s; %s", self->found.failure, denial);
    free(self->found.failure);
    return fail_attempt(self, self->found.status, reason);
}

static qs_status blame_machine(attempt *self, workspace *work, const qs_error *fault)
{
    self->met_shortage = true;
    return overrule(self, GRADE_INCONCLUSIVE, QS_INCOMPLETE,
                    qs_pool_printf(&work->pool, "the machine is at fault: %s", fault->message));
}

static void begin(attempt *self, const grading_plan *plan)
{
    *self = (attempt){
        .by = self->by,
        .trial = self->trial,
        .is_build = self->is_build,
        .size = self->trial.size,
        .began = qs_now(),
        .run.ending = LAUNCH_NOT_STARTED,
        .found = {.file = self->by->program, .wants_strength = plan->call->options->strength}};
}

qs_status attempt_forgo(attempt *self, const grading_plan *plan, const attempt *build)
{
    begin(self, plan);
    if (self->by->obstacle)
        return overrule(self, self->by->lacks_tool ? GRADE_INCONCLUSIVE : GRADE_CRASHED,
                        QS_INCOMPLETE, self->by->obstacle);
    self->run = build->run;
    return overrule(self, build->grade, QS_INCOMPLETE, build->found.failure);
}

qs_status attempt_make(attempt *self, const grading_plan *plan, qs_error *error)
{
    begin(self, plan);
    workspace work = {
        .plan = plan, .by = self->by, .run = self->is_build ? &self->by->build : &self->by->run};
    stage set;
    qs_status status =
        stage_set(&set, plan, self->by, self->is_build ? NULL : &self->trial, &work.pool, error);
    if (status == QS_OK)
        status = run_program(self, &work, &set, error);
    /* Now, since an interruption does not wait for a validation to end. */
    scratch_remove(&set.place);
    self->ended = qs_now();
    if (status == QS_OK)
        status = grade_run(self, &work, error);
    if (work.result.formula)
        fclose(work.result.formula);

    if (status == QS_IO_ERROR || qs_with_message(error, status) == QS_OUT_OF_MEMORY) {
        status = blame_machine(self, &work, error);
    } else if (status == QS_OK && self->grade != GRADE_EXACT) {
        self->met_shortage = complains_of_shortage(&self->run);
        status = work.shortage.status != QS_OK ? blame_machine(self, &work, &work.shortage)
                                               : mention_denial(self, &work, &set);
    }
    return qs_with_message(error, qs_pool_finish(&work.pool, status));
}

void attempt_free(attempt *self)
{
    finding_free(&self->found);
    free(self->source);
}

const char *grade_name(grade which)
{
    return (const char *[]){
        "exact", "wrong", "inconclusive", "unreadable", "crashed", "timeout"}[which];
}

bool attempt_says_little(const attempt *self)
{
    const qs_validation *validation = self->found.validation;
    return self->trial.says_little || (self->trial.size == OWN_SIZE && validation &&
                                       (self->size < FIRST_TELLING_SIZE ||
                                        (validation->counted && validation->solutions == 0)));
}
