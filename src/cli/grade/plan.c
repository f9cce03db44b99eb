#include "cli/grade/plan.h"

#include "cli/launch/installations.h"
#include "cli/launch/scratch.h"
#include "cli/launch/usage.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DEFAULT_RUN SLOT_PROGRAM " " SLOT_N
#define DEFAULT_SIZES "1-12"

enum {
    DEFAULT_RUN_SECONDS = 10,
    DEFAULT_WRITE_MEBIBYTES = 100,
    DEFAULT_MEMORY_MEBIBYTES = 2048 /* for a run, and for a validation */
};

/* A fault of the command must not come out as every program's crash. */
static exit_status check_command(grading_plan *self)
{
    static const placeholder known[] = {
        {SLOT_PROGRAM, NULL}, {SLOT_N, NULL}, {SLOT_OUT, NULL}, {NULL, NULL}};
    const char *unknown = template_find_unknown(&self->run, known, &self->pool);
    if (unknown)
        return console_error("--run has the unknown placeholder %s; use {program}, {n} or {out}, "
                             "or put a blank inside braces that are meant as they are",
                             unknown);
    const char *first = self->run.words.items[0];
    const char *file = find_executable(first, &self->pool);
    if (strchr(first, '{') || (file && is_executable(file)))
        return EXIT_DONE;
    return self->pool.failed
               ? console_out_of_memory()
               : console_error("--run starts with \"%s\", which is no command or executable file; "
                               "install it, or correct --run",
                               first);
}

static exit_status read_run(grading_plan *self)
{
    const arguments *args = &self->call->args;
    const char *text = args->values[FLAG_RUN] ? args->values[FLAG_RUN] : DEFAULT_RUN;
    qs_error error;
    const qs_status status = template_parse(&self->run, text, &self->pool, &error);
    if (status != QS_OK)
        return console_status(status, &error);
    const exit_status checked = check_command(self);
    if (checked != EXIT_DONE)
        return checked;
    if (args->operand_count > 1 && !template_mentions(&self->run, SLOT_PROGRAM))
        return console_error("--run lacks {program}, so every program would get the same grade; "
                             "try --run 'python3 {program} {n}'");
    const char *stray = template_find_operator(&self->run);
    if (stray)
        console_warning(
            "no shell sees --run, so %s is an ordinary argument; for a shell, use sh -c", stray);
    return EXIT_DONE;
}

static exit_status read_variables(grading_plan *self)
{
    const char *name;
    for (size_t i = 0; (name = flag_value(&self->call->args, FLAG_ENV, i)); i++) {
        if (name[0] == '\0' || strchr(name, '='))
            return console_error("--env takes a name alone; set the variable first, as in "
                                 "SEED=1 queensat grade --env SEED");
        if (!getenv(name))
            console_warning("--env names %s, which is not set", name);
        QS_PUSH(&self->pool, &self->variables, name);
    }
    return EXIT_DONE;
}

/* A board, a map and --size each allow one size only. */
static exit_status choose_sizes(grading_plan *self)
{
    char *const *values = self->call->args.values;
    const uint32_t fixed =
        self->stated.map ? qs_numbering_size(self->stated.map) : self->stated.layout.size;
    if (fixed != 0 && !values[FLAG_SIZES]) {
        self->sizes[self->size_count++] = fixed;
        return EXIT_DONE;
    }
    const exit_status status = read_sizes(values[FLAG_SIZES] ? values[FLAG_SIZES] : DEFAULT_SIZES,
                                          self->sizes, &self->size_count);
    if (status == EXIT_DONE && fixed != 0 && (self->size_count > 1 || self->sizes[0] != fixed))
        return console_error("--%s is for size %u alone; drop it, or drop --sizes",
                             values[FLAG_BOARD] ? "board"
                             : values[FLAG_MAP] ? "map"
                                                : "size",
                             fixed);
    if (status == EXIT_DONE && self->stated.constraint.other && self->size_count > 1)
        return console_error("one formula fits one size; give that in --sizes, or put {n} in the "
                             "name, as in --against 'old/{n}.cnf'");
    return status;
}

/* A fault of the flags must not come out as every program's. */
static exit_status check_problem(const grading_plan *self, uint32_t size)
{
    expectation sized;
    qs_numbering *numbering = NULL;
    qs_error error;
    qs_status status = expectation_at_size(self->call, &self->stated, size, &sized, &error);
    if (status == QS_OK && size == self->sizes[0] && sized.problem)
        warn_of_clash(sized.problem);
    if (status == QS_OK && (sized.layout.row_stride != 0 || sized.layout.column_stride != 0))
        status = qs_numbering_new(sized.layout, &numbering, &error);
    qs_numbering_free(numbering);
    sized_expectation_free(&sized);
    if (status != QS_OK)
        console_error("at size %u: %s (--sizes chooses the sizes)", size, error.message);
    return exit_status_of(status);
}

exit_status plan_read(grading_plan *self, invocation *call)
{
    *self = (grading_plan){.call = call,
                           .run_seconds = DEFAULT_RUN_SECONDS,
                           .write_mebibytes = DEFAULT_WRITE_MEBIBYTES,
                           .memory_mebibytes = DEFAULT_MEMORY_MEBIBYTES,
                           .is_confined = !call->args.values[FLAG_NO_SANDBOX]};
    const arguments *args = &call->args;
    if (args->operand_count == 0)
        return console_error("grade needs programs, as in: %s", args->grammar->example);
    if (!flag_seconds(args, FLAG_RUN_LIMIT, &self->run_seconds) ||
        !flag_count(args, FLAG_WRITE_LIMIT, INT32_MAX, &self->write_mebibytes) ||
        !flag_count(args, FLAG_RUN_MEMORY, INT32_MAX, &self->memory_mebibytes))
        return EXIT_BAD_REQUEST;
    if (call->options->memory_limit == 0) /* or one formula could take all memory */
        call->options->memory_limit = (size_t)DEFAULT_MEMORY_MEBIBYTES << 20;
    exit_status status = read_run(self);
    if (status == EXIT_DONE)
        status = read_variables(self);
    if (status == EXIT_DONE)
        status = expectation_read(&self->stated, args, call->options);
    if (status == EXIT_DONE)
        status = choose_sizes(self);
    for (size_t i = 0; status == EXIT_DONE && i < self->size_count; i++)
        status = check_problem(self, self->sizes[i]);
    return status;
}

static exit_status choose_files(grading_plan *self, const char *const *feedback)
{
    const arguments *args = &self->call->args;
    readable *files = &self->sandbox.files;
    qs_pool *pool = &self->pool;
    readable_hide(files, args->values[FLAG_OUTPUT], pool);
    readable_hide(files, "/dev/stdout", pool);
    readable_hide(files, args->values[FLAG_FEEDBACK], pool);
    for (size_t i = 0; feedback && i < args->operand_count; i++)
        readable_hide(files, feedback[i], pool);
    readable_hide_names(files, scratch_parent(), SCRATCH_PREFIX, pool);
    const char *path;
    for (size_t i = 0; (path = flag_value(args, FLAG_ALLOW, i)); i++) {
        if (access(path, F_OK) != 0)
            return console_error("--allow names %s: %s", path, strerror(errno));
        readable_allow(files, path, pool);
    }
    allow_installations(files, pool);
    const char *first = find_executable(self->run.words.items[0], pool);
    if (first)
        allow_command(files, first, pool);
    return pool->failed ? console_out_of_memory() : EXIT_DONE;
}

static void remove_shelf(void *shelf)
{
    scratch_remove(shelf);
}

static exit_status make_shelf(grading_plan *self)
{
    qs_error error;
    qs_status status = scratch_create(&self->shelf, 0, &error);
    supervisor_on_abandon(&self->call->supervisor, remove_shelf, &self->shelf);
    if (status == QS_OK && !scratch_has_room(&self->shelf))
        status = scratch_fail(&error);
    return status == QS_OK ? recorder_install(&self->recorder, &self->call->args,
                                              self->shelf.folder.text, &self->pool)
                           : console_status(status, &error);
}

exit_status plan_prepare_runs(grading_plan *self, const char *const *feedback)
{
    const char *lack = self->is_confined ? sandbox_prepare(&self->sandbox, &self->pool) : NULL;
    if (lack)
        return console_error("the programs cannot be confined here: %s; --no-sandbox runs them "
                             "with all your rights",
                             lack);
    if (!usage_is_known())
        console_warning("this system does not show what a run uses, so --run-memory is checked "
                        "only when a run has ended");
    const exit_status status = choose_files(self, feedback);
    return status == EXIT_DONE ? make_shelf(self) : status;
}

void plan_free(grading_plan *self)
{
    supervisor_on_abandon(&self->call->supervisor, NULL, NULL);
    scratch_remove(&self->shelf);
    expectation_free(&self->stated);
    qs_pool_release(&self->pool);
}
