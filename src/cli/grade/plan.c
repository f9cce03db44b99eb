#include "cli/grade/plan.h"

#include "cli/launch/installations.h"
#include "cli/launch/scratch.h"
#include "cli/launch/usage.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DEFAULT_WRITE_MEBIBYTES = 100,
    DEFAULT_MEMORY_MEBIBYTES = 2048 /* for a run, and for a validation */
};

/* What is wrong with a command, as it follows the command's name; or NULL. */
static const char *fault_of_command(grading_plan *self, const command_template *run)
{
    static const placeholder known[] = {
        {SLOT_PROGRAM, NULL}, {SLOT_N, NULL}, {SLOT_K, NULL}, {SLOT_OUT, NULL}, {NULL, NULL}};
    const constraint *demand = &self->stated.constraint;
    const char *unknown = template_find_unknown(run, known, &self->pool);
    if (unknown)
        return qs_pool_printf(&self->pool,
                              "has the unknown placeholder %s; use {program}, {n}, {k} or {out}, "
                              "or put a blank inside braces that are meant as they are",
                              unknown);
    if (template_mentions(run, SLOT_K) && (!demand->is_count || demand->is_range))
        return "has {k}, which is the bound; give one of --at-most, --at-least and --exactly";
    if (template_mentions(run, SLOT_N) && self->trials.items->size == OWN_SIZE)
        return "has {n}, but with --sizes own there is no size to give; drop one";
    const char *first = run->words.items[0];
    const char *file = find_executable(first, &self->pool);
    return strchr(first, '{') || (file && is_executable(file))
               ? NULL
               : qs_pool_printf(&self->pool,
                                "starts with \"%s\", which is no command or executable file; "
                                "install it, or correct that",
                                first);
}

/* A fault of --run must not come out as every program's crash. */
static exit_status read_run(grading_plan *self, const char *text, command_template *run)
{
    qs_error error;
    const qs_status status = template_parse(run, text, &self->pool, &error);
    if (status != QS_OK)
        return console_status(status, &error);
    const char *fault = fault_of_command(self, run);
    if (fault)
        return self->pool.failed ? console_out_of_memory() : console_error("--run %s", fault);
    if (self->submissions.count > 1 && !template_mentions(run, SLOT_PROGRAM))
        return console_error("--run lacks {program}, so every program would get the same grade; "
                             "try --run 'python3 {program} {n}'");
    if (!template_mentions(run, SLOT_K) && self->stated.constraint.is_sweep)
        console_warning("--run lacks {k}, so a program has its bound only as the second line of "
                        "standard input");
    const char *stray = template_find_operator(run);
    if (stray)
        console_warning(
            "no shell sees --run, so %s is an ordinary argument; for a shell, use sh -c", stray);
    return EXIT_DONE;
}

/* A row's own command comes first, then --run, and then that of its language. */
static void choose_command(grading_plan *self, submission *each, const command_template *run)
{
    qs_pool *pool = &self->pool;
    if (each->run.words.count > 0) {
        const char **first = each->run.words.items;
        if (**first != '/' && **first != '{' && strchr(*first, '/'))
            *first = from_root(qs_pool_printf(pool, "%s%s", each->home, *first), pool);
        const char *fault = fault_of_command(self, &each->run);
        each->obstacle =
            fault ? qs_pool_printf(pool, "its command in the manifest %s", fault) : NULL;
    } else if (run->words.count > 0) {
        each->run = *run;
    } else {
        command_template last_words = {0};
        if (self->trials.items->size != OWN_SIZE)
            QS_PUSH(pool, &last_words.words, SLOT_N);
        if (self->stated.constraint.is_sweep)
            QS_PUSH(pool, &last_words.words, SLOT_K);
        choose_language(
            each, &last_words,
            qs_pool_printf(pool, "%s/%td", self->shelf.folder.text, each - self->submissions.items),
            pool);
    }
}

static int by_folder(const void *left, const void *right)
{
    return strcmp((*(submission *const *)left)->shared, (*(submission *const *)right)->shared);
}

/* Returns whether there are any. */
static bool find_shared_folders(grading_plan *self)
{
    QS_LIST(submission *) files = {0};
    for (size_t i = 0; i < self->submissions.count; i++) {
        submission *each = &self->submissions.items[i];
        const char *real = resolved(each->program, &self->pool);
        struct stat facts;
        if (real && stat(real, &facts) == 0 && S_ISREG(facts.st_mode)) {
            each->shared = folder_of(real, &self->pool);
            QS_PUSH(&self->pool, &files, each);
        }
    }
    if (files.count > 0)
        qsort((void *)files.items, files.count, sizeof(submission *), by_folder);
    bool is_any = false;
    for (size_t i = 0, end = 0; i < files.count; i = end) {
        while (end < files.count && by_folder(&files.items[i], &files.items[end]) == 0)
            end++;
        is_any |= end > i + 1;
        if (end == i + 1)
            files.items[i]->shared = NULL;
    }
    return is_any;
}

static exit_status read_submissions(grading_plan *self)
{
    const arguments *args = &self->call->args;
    submission_list *list = &self->submissions;
    for (const char *const *path = args->operands; path < args->operands + args->operand_count;
         path++)
        QS_PUSH(&self->pool, list, (submission){.program = *path, .source = *path, .home = ""});
    exit_status status = args->values[FLAG_MANIFEST]
                             ? manifest_read(args->values[FLAG_MANIFEST], list, &self->pool)
                             : EXIT_DONE;
    if (status == EXIT_DONE)
        status = recorder_install(&self->recorder, args, find_shared_folders(self),
                                  self->shelf.folder.text, &self->pool);
    command_template run = {0};
    if (status == EXIT_DONE && args->values[FLAG_RUN])
        status = read_run(self, args->values[FLAG_RUN], &run);
    for (size_t i = 0; status == EXIT_DONE && i < list->count; i++)
        if (!list->items[i].obstacle)
            choose_command(self, &list->items[i], &run);
    return status == EXIT_DONE && self->pool.failed ? console_out_of_memory() : status;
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
    return console_status(status, &error);
}

exit_status plan_read(grading_plan *self, invocation *call)
{
    *self = (grading_plan){.call = call,
                           .run_seconds = DEFAULT_RUN_SECONDS,
                           .write_mebibytes = DEFAULT_WRITE_MEBIBYTES,
                           .memory_mebibytes = DEFAULT_MEMORY_MEBIBYTES,
                           .is_confined = !call->args.values[FLAG_NO_SANDBOX]};
    const arguments *args = &call->args;
    if (args->operand_count == 0 && !args->values[FLAG_MANIFEST])
        return console_error("grade needs programs, as in: %s", args->grammar->example);
    if (args->operand_count > 0 && args->values[FLAG_MANIFEST])
        return console_error("--manifest lists the programs; add %s to it, or drop the flag",
                             args->operands[0]);
    if (!flag_seconds(args, FLAG_RUN_LIMIT, &self->run_seconds) ||
        !flag_count(args, FLAG_WRITE_LIMIT, INT32_MAX, &self->write_mebibytes) ||
        !flag_count(args, FLAG_RUN_MEMORY, INT32_MAX, &self->memory_mebibytes))
        return EXIT_BAD_REQUEST;
    if (call->options->memory_limit == 0) /* or one formula could take all memory */
        call->options->memory_limit = (size_t)DEFAULT_MEMORY_MEBIBYTES << 20;
    exit_status status = read_variables(self);
    if (status == EXIT_DONE)
        status = expectation_read(&self->stated, args, call->options);
    if (status == EXIT_DONE)
        status = trials_read(&self->trials, call, &self->stated, &self->pool);
    if (status == EXIT_DONE)
        status = make_shelf(self);
    return status == EXIT_DONE ? read_submissions(self) : status;
}

/* Those of the PATH, which may be links into another installation. A run gets any other itself. */
static void allow_commands(grading_plan *self)
{
    path_list seen = {0};
    for (size_t i = 0; i < self->submissions.count; i++) {
        const submission *each = &self->submissions.items[i];
        if (each->obstacle)
            continue;
        const char *word = (each->built ? each->build : each->run).words.items[0];
        size_t index = 0;
        while (index < seen.count && strcmp(seen.items[index], word) != 0)
            index++;
        const char *file =
            index < seen.count || strchr(word, '/') ? NULL : find_executable(word, &self->pool);
        if (file) {
            allow_command(&self->sandbox.files, file, &self->pool);
            QS_PUSH(&self->pool, &seen, word);
        }
    }
}

static exit_status choose_files(grading_plan *self, const char *const *feedback)
{
    const arguments *args = &self->call->args;
    readable *files = &self->sandbox.files;
    qs_pool *pool = &self->pool;
    readable_hide(files, args->values[FLAG_OUTPUT], pool);
    readable_hide(files, "/dev/stdout", pool);
    readable_hide(files, args->values[FLAG_MANIFEST], pool);
    readable_hide(files, args->values[FLAG_FEEDBACK], pool);
    for (size_t i = 0; feedback && i < self->submissions.count; i++)
        readable_hide(files, feedback[i], pool);
    readable_hide_names(files, scratch_parent(), SCRATCH_PREFIX, pool);
    const char *path;
    for (size_t i = 0; (path = flag_value(args, FLAG_ALLOW, i)); i++) {
        if (access(path, F_OK) != 0)
            return console_error("--allow names %s: %s", path, strerror(errno));
        readable_allow(files, path, pool);
    }
    allow_installations(files, pool);
    allow_commands(self);
    if (self->is_confined)
        sandbox_hold_files(&self->sandbox, pool);
    return pool->failed ? console_out_of_memory() : EXIT_DONE;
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
    return choose_files(self, feedback);
}

void plan_free(grading_plan *self)
{
    supervisor_on_abandon(&self->call->supervisor, NULL, NULL);
    scratch_remove(&self->shelf);
    expectation_free(&self->stated);
    qs_pool_release(&self->pool);
}
