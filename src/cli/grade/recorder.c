#include "cli/grade/recorder.h"

#include "base/words.h"
#include "cli/arguments/constraint.h"
#include "cli/launch/environment.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define REFUSAL "queensat recorder: "
#define STAND_IN "stand_in.sh"
#define FORMULA_NAME ".queensat-recorded" /* hidden from a program that tidies up with rm * */

/* The files of recorder/, as the build embeds them. */
static const struct {
    const char *name;
    const char *text;
} embedded[] = {
#include "cli/grade/recorder_files.inc"
};

static const char *const solvers[] = {"cadical",        "clasp",          "cryptominisat",
                                      "cryptominisat4", "cryptominisat5", "glucose",
                                      "glucose-simp",   "glucose-syrup",  "glucose_static",
                                      "kissat",         "lingeling",      "maplesat",
                                      "mergesat",       "minisat",        "minisat2",
                                      "minisat_static", "picosat",        "plingeling",
                                      "sat4j",          "treengeling",    "z3",
                                      "zchaff"};

/* Python also takes the letters of other scripts, whose bytes are all above ASCII. */
static bool is_list_of_names(const char *list)
{
    bool is_first = true;
    for (const char *at = list; *at; is_first = *at++ == ',')
        if ((unsigned char)*at < 0x80 &&
            !strchr(is_first ? QS_LETTERS "_" : QS_LETTERS QS_DIGITS "_,", *at))
            return false;
    return !is_first;
}

static bool write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    const bool written = fputs(text, file) != EOF;
    return fclose(file) == 0 && written;
}

/* False, with errno set. The last step fails on a disk that is mounted noexec. */
static bool write_folder(const recorder *self, qs_pool *pool)
{
    const char *folder = self->folder;
    bool done = mkdir(folder, S_IRWXU) == 0 &&
                mkdir(qs_pool_printf(pool, "%s/lib", folder), S_IRWXU) == 0 &&
                mkdir(qs_pool_printf(pool, "%s/bin", folder), S_IRWXU) == 0;
    for (size_t i = 0; done && i < sizeof embedded / sizeof *embedded; i++)
        done =
            write_file(qs_pool_printf(pool, "%s/%s", folder, embedded[i].name), embedded[i].text);
    if (!self->records)
        return done;
    for (size_t i = 0; done && i < sizeof solvers / sizeof *solvers; i++)
        done = symlink("../" STAND_IN, qs_pool_printf(pool, "%s/bin/%s", folder, solvers[i])) == 0;
    const char *stand_in = qs_pool_printf(pool, "%s/" STAND_IN, folder);
    return done && chmod(stand_in, S_IRWXU) == 0 && access(stand_in, X_OK) == 0;
}

exit_status recorder_install(recorder *self, const arguments *args, bool has_shared_folder,
                             const char *shelf, qs_pool *pool)
{
    *self = (recorder){.records = args->values[FLAG_RECORD] != NULL,
                       .needs_numbers = states_constraint(args),
                       .size_variables = args->values[FLAG_SIZE_VARIABLE]};
    if (!self->records && !self->size_variables && !has_shared_folder)
        return EXIT_DONE;
    if (self->size_variables && !is_list_of_names(self->size_variables))
        return console_error("--size-variable takes Python names with commas between them, such as "
                             "n,N, not \"%s\"",
                             self->size_variables);
    if (strchr(shelf, ':'))
        return console_error("%s has a colon, so it cannot be put on a PATH; set TMPDIR to another "
                             "folder",
                             shelf);
    self->folder = qs_pool_printf(pool, "%s/recorder", shelf);
    if (write_folder(self, pool))
        return EXIT_DONE;
    qs_error error;
    return pool->failed ? console_out_of_memory() : console_status(scratch_fail(&error), &error);
}

void recorder_attach(const recorder *self, launch_request *request, readable *files,
                     const char *program, const char *shared_folder, uint32_t size, qs_pool *pool)
{
    if (!(self->records || self->size_variables || shared_folder) || pool->failed)
        return;
    readable_allow(files, self->folder, pool);
    path_list added = {0};
    QS_PUSH(pool, &added, qs_pool_printf(pool, "PYTHONPATH=%s", self->folder));
    if (shared_folder)
        QS_PUSH(pool, &added, qs_pool_printf(pool, "QUEENSAT_SHARED=%s", shared_folder));
    if (self->needs_numbers)
        QS_PUSH(pool, &added, "QUEENSAT_NEEDS_NUMBERS=yes");
    if (self->records) {
        request->last_file = qs_pool_printf(pool, "%s/" FORMULA_NAME, request->folder);
        QS_PUSH(pool, &added, qs_pool_printf(pool, "PATH=%s/bin", self->folder));
        QS_PUSH(pool, &added, qs_pool_printf(pool, "QUEENSAT_FORMULA=%s", request->last_file));
    }
    if (self->size_variables) {
        const char *path =
            program[0] == '/' ? program : qs_pool_printf(pool, "%s/%s", request->folder, program);
        QS_PUSH(pool, &added, qs_pool_printf(pool, "QUEENSAT_PROGRAM=%s", path));
        QS_PUSH(pool, &added, qs_pool_printf(pool, "QUEENSAT_SIZE=%u", size));
        QS_PUSH(pool, &added,
                qs_pool_printf(pool, "QUEENSAT_SIZE_VARIABLES=%s", self->size_variables));
    }
    request->environment = environment_with(request->environment, &added, pool);
}

const char *recorder_refusal(const recorder *self, const launch_result *run, qs_pool *pool)
{
    const char *line = self->folder ? strstr(run->errors, REFUSAL) : NULL;
    return line ? qs_pool_printf(pool, "%.*s", (int)(strcspn(line, "\n") - strlen(REFUSAL)),
                                 line + strlen(REFUSAL))
                : NULL;
}
