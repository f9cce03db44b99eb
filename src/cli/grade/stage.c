#include "cli/grade/stage.h"

#include "base/path.h"
#include "base/words.h"
#include "cli/launch/environment.h"
#include "cli/launch/installations.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define OUT_NAME "formula.cnf"
#define LEAST_BUILD_SECONDS 60.0

/* The path by which we reach what a word of the command names. */
static const char *at_home(const stage *self, const char *name, qs_pool *pool)
{
    return name[0] == '/' || name[0] == '\0' ? name
                                             : qs_pool_printf(pool, "%s%s", self->home, name);
}

static bool is_folder(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

/* A command of an installation, such as venv/bin/python, works only with the rest of that. */
static void add_name(const stage *self, path_list *names, const char *name, qs_pool *pool)
{
    const char *path = at_home(self, name, pool);
    if (access(path, R_OK) != 0 || is_within(name, "/dev")) /* /dev/stdin is the run's, not ours */
        return;
    const char *commands = folder_of(name, pool);
    if (strcmp(qs_base_name(name), "activate") == 0) /* a virtual environment's */
        add_name(self, names, qs_pool_printf(pool, "%s/python", commands), pool);
    const bool needs_more =
        name[0] != '/' && is_executable(path) && is_installed(folder_of(path, pool), pool);
    const char *top = folder_of(commands, pool);
    QS_PUSH(pool, names, name);
    if (needs_more && top[0] != '\0')
        QS_PUSH(pool, names, top);
}

/* In a shell's command, "test" or "/" is more likely anything else than a folder to be read. */
static bool is_bare_folder(const char *part, const char *path)
{
    return is_folder(path) && strcmp(part, ".") != 0 && !strchr(part + strspn(part, "./"), '/');
}

/* A word may also name files in parts, as --with=FILE, lib/a.jar:lib/b.jar and a shell's command
 * do. A last star stands for all in a folder. */
static void add_word(const stage *self, path_list *names, const char *word, qs_pool *pool)
{
    const bool is_command = strpbrk(word, " \t\n");
    add_name(self, names, word, pool);
    if (is_command &&
        access(at_home(self, word, pool), F_OK) == 0) /* or rather a name with a blank */
        return;
    for (qs_word part; qs_next_word(&word, "=:;&|<>\n", &part);) {
        const char *start = part.text + strspn(part.text, "(\"'");
        const char *end = part.text + part.length;
        while (end > start && strchr(")\"'", end[-1]))
            end--;
        const bool has_star = end - start > 2 && strncmp(end - 2, "/*", 2) == 0;
        const char *name = qs_pool_printf(pool, "%.*s", (int)(end - start) - 2 * has_star, start);
        if (!is_command || has_star || !is_bare_folder(name, at_home(self, name, pool)))
            add_name(self, names, name, pool);
    }
}

static int by_length(const void *a, const void *b)
{
    return (int)strlen(*(const char *const *)a) - (int)strlen(*(const char *const *)b);
}

/* What the words name, a folder before what is in it. Neither a number nor a command of the PATH is
 * a name, even if a file is called so. */
static path_list find_names(const stage *self, const command_template *run,
                            const placeholder *numbers, qs_pool *pool)
{
    const char **words = template_fill(run, numbers, pool);
    path_list names = {0};
    for (size_t i = 0; words && words[i]; i++)
        if (strcmp(run->words.items[i], SLOT_N) != 0 && strcmp(run->words.items[i], SLOT_K) != 0 &&
            (i > 0 || strchr(words[i], '/')))
            add_word(self, &names, words[i], pool);
    if (names.count > 1)
        qsort((void *)names.items, names.count, sizeof *names.items, by_length);
    return names;
}

static size_t most_steps_up(const path_list *names)
{
    size_t most = 0;
    for (size_t i = 0; i < names->count; i++) {
        size_t steps = 0;
        for (const char *at = names->items[i]; (at = strstr(at, "..")); at += 2)
            steps++;
        most = steps > most ? steps : most;
    }
    return most;
}

/* Puts a copy of a file in the scratch folder, or a link to anything else. It never goes through an
 * earlier link, which leads to the user's own files. False, with errno set. */
static bool bring_in(stage *self, const char *name, qs_pool *pool)
{
    const char *original = at_home(self, name, pool);
    const char *path = self->place.folder.text;
    for (const char *at = name; *at && !pool->failed;) {
        const int length = (int)strcspn(at, "/");
        path = qs_pool_printf(pool, "%s/%.*s", path, length, at);
        at += length;
        at += strspn(at, "/");
        struct stat facts;
        if (lstat(path, &facts) == 0) {
            if (S_ISLNK(facts.st_mode))
                return true;
        } else if (*at) {
            if (mkdir(path, S_IRWXU) != 0)
                return false;
        } else if (stat(original, &facts) == 0 && S_ISREG(facts.st_mode)) {
            QS_PUSH(pool, &self->files.whole, path); /* ../NAME is beside the run's folder */
            return scratch_lend(original, path);
        } else {
            readable_allow(&self->files, original, pool);
            return symlink(from_root(original, pool), path) == 0;
        }
    }
    return true;
}

static bool provide(stage *self, const path_list *names, qs_pool *pool)
{
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        self->names_dot |= strcmp(name, ".") == 0 || strcmp(name, "./") == 0;
        allow_command(&self->files, at_home(self, name, pool), pool);
        if (name[0] == '/')
            readable_allow(&self->files, name, pool);
        else if (!bring_in(self, name, pool))
            return false;
    }
    return true;
}

/* A student may have made a link to a file, so that opens nothing. A link to a folder is taken for
 * the teacher's way of gathering a class. */
static void allow_program(stage *self, const grading_plan *plan, const char *program, qs_pool *pool)
{
    const char *real = resolved(program, pool);
    struct stat facts;
    if (!real || lstat(program, &facts) != 0)
        return;
    if (!is_folder(real))
        readable_allow(&self->files, folder_of(from_root(program, pool), pool), pool);
    if (is_folder(real) || !S_ISLNK(facts.st_mode))
        readable_allow(&self->files, real, pool);
    self->is_closed_link = plan->is_confined && !readable_covers(&self->files, real) &&
                           !readable_covers(&plan->sandbox.files, real) && !is_folder(real);
}

qs_status stage_set(stage *self, const grading_plan *plan, const submission *own,
                    const trial *asked, qs_pool *pool, qs_error *error)
{
    *self = (stage){.files.hidden = plan->sandbox.files.hidden, .home = own->home};
    const command_template *run = asked ? &own->run : &own->build;
    const char *size =
        asked && asked->size != OWN_SIZE ? qs_pool_printf(pool, "%u", asked->size) : "";
    placeholder values[5] = {{SLOT_N, size},
                             {SLOT_K, qs_pool_printf(pool, "%u", asked ? asked->bound : 0)}};
    const path_list names = own->built ? (path_list){0} : find_names(self, run, values, pool);
    const qs_status status = scratch_create(&self->place, most_steps_up(&names), error);
    if (status != QS_OK)
        return status;
    const char *folder = self->place.folder.text;
    const char *plain_folder = is_plain(folder) ? folder : ".";
    allow_program(self, plan, own->source, pool);
    if (own->built)
        readable_allow(&self->files, own->built, pool);
    const placeholder own_name[] = {{SLOT_PROGRAM, own->source}, {NULL, NULL}};
    allow_interpreter(&self->files, own->source, pool);
    allow_interpreter(&self->files, fill_placeholders(run->words.items[0], own_name, pool), pool);
    const char *alias = alias_of(own->source, folder, plain_folder, pool);
    if (!alias || !provide(self, &names, pool))
        return scratch_fail(error);

    if (template_mentions(run, SLOT_OUT))
        self->out = qs_pool_printf(pool, "%s/" OUT_NAME, folder);
    values[2] = (placeholder){SLOT_PROGRAM, alias};
    values[3] = (placeholder){SLOT_OUT, qs_pool_printf(pool, "%s/" OUT_NAME, plain_folder)};
    const bool has_bound = plan->stated.constraint.is_count && !plan->stated.constraint.is_range;
    const uint64_t memory = plan->memory_mebibytes << 20;
    self->request = (launch_request){
        .arguments = template_fill(run, values, pool),
        .environment = environment_for(&plan->variables, folder, memory, pool),
        .folder = folder,
        .sandbox = plan->is_confined ? &plan->sandbox : NULL,
        .own_files = &self->files,
        .input = *size
                     ? qs_pool_printf(pool, has_bound ? "%s\n%s\n" : "%s\n", size, values[1].value)
                     : "",
        .seconds = asked ? plan->run_seconds : fmax(plan->run_seconds, LEAST_BUILD_SECONDS),
        .bytes = plan->write_mebibytes << 20,
        .memory = memory,
        .monitor = plan->call->options->monitor};
    if (asked)
        recorder_attach(&plan->recorder, &self->request, &self->files, alias, own->shared,
                        asked->size, pool);
    return qs_pool_status(pool);
}
