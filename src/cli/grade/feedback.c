#include "cli/grade/feedback.h"

#include "cli/arguments/overwrite.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    LONGEST_STEM = 200 /* leaves room for a number and for a draft's suffix */
};

/* Case is ignored, as it is by the file systems that the files may be copied to. */
static bool is_among(const char *name, const char *const *names, size_t count, size_t except)
{
    for (size_t i = 0; i < count; i++)
        if (i != except && strcasecmp(name, names[i]) == 0)
            return true;
    return false;
}

/* A path as the name of one visible file: "../first/queens.py" gives "first_queens.py". */
static const char *flatten(const char *path, qs_pool *pool)
{
    size_t length = strlen(path);
    while (length > 0 && path[length - 1] == '/')
        length--;
    size_t start = length > LONGEST_STEM ? length - LONGEST_STEM : 0;
    while (start < length && (strchr("./", path[start]) || (path[start] & 0xC0) == 0x80))
        start++;
    char *stem = qs_pool_alloc(pool, length + 1, 1);
    for (size_t i = start; stem && i < length; i++)
        stem[i - start] = path[i] == '/' || (unsigned char)path[i] < ' ' ? '_' : path[i];
    return stem && *stem ? stem : "program";
}

static const char **name_files(const char *folder, const submission_list *all, qs_pool *pool)
{
    const size_t count = all->count;
    const char **bases = qs_pool_alloc(pool, count, sizeof *bases);
    const char **paths = qs_pool_alloc(pool, count, sizeof *paths);
    if (!bases || !paths)
        return NULL;
    for (size_t i = 0; i < count; i++)
        bases[i] = qs_base_name(all->items[i].program);
    for (size_t i = 0; i < count; i++) {
        const char *student = all->items[i].student;
        const bool needs_folders = bases[i][0] == '\0' || is_among(bases[i], bases, count, i);
        const char *stem = qs_pool_printf(pool, "%s/%s", folder,
                                          flatten(student && *student ? student
                                                  : needs_folders     ? all->items[i].program
                                                                      : bases[i],
                                                  pool));
        paths[i] = qs_pool_printf(pool, "%s.txt", stem);
        for (size_t copy = 2; !pool->failed && is_among(paths[i], paths, i, i); copy++)
            paths[i] = qs_pool_printf(pool, "%s-%zu.txt", stem, copy);
    }
    return pool->failed ? NULL : paths;
}

/* The programs, and the files that --run names beside each. */
static void list_inputs(const grading_plan *plan, file_list *files, qs_pool *pool)
{
    const arguments *args = &plan->call->args;
    add_file(files, args->values[FLAG_BOARD], pool);
    add_file(files, args->values[FLAG_MAP], pool);
    add_file(files, args->values[FLAG_AGAINST], pool);
    add_file(files, args->values[FLAG_MANIFEST], pool);
    for (size_t i = 0; i < plan->submissions.count; i++) {
        const submission *each = &plan->submissions.items[i];
        add_file(files, each->source, pool);
        const placeholder values[] = {{SLOT_PROGRAM, each->source}, {NULL, NULL}};
        const char **words = template_fill(&each->run, values, pool);
        add_command_files(files, words, pool);
        for (; *each->home && words && *words; words++)
            add_file(files, qs_pool_printf(pool, "%s%s", each->home, *words), pool);
    }
}

static exit_status check_replaceable(const char *path, const char *program)
{
    const char *obstacle = feedback_file_obstacle(path, program);
    return obstacle
               ? console_error(
                     "writing %s would overwrite %s; move it, or give --feedback another folder",
                     path, obstacle)
               : EXIT_DONE;
}

exit_status feedback_prepare(grading_plan *plan, const char ***paths)
{
    const arguments *args = &plan->call->args;
    const char *folder = args->values[FLAG_FEEDBACK];
    *paths = NULL;
    if (folder && ((mkdir(folder, S_IRWXU | S_IRWXG | S_IRWXO) != 0 && errno != EEXIST) ||
                   access(qs_pool_printf(&plan->pool, "%s/.", folder), W_OK) != 0))
        return console_error("cannot write in %s: %s; give --feedback another folder", folder,
                             strerror(errno));
    if (folder && !(*paths = name_files(folder, &plan->submissions, &plan->pool)))
        return console_out_of_memory();

    qs_pool pool = {0};
    file_list files = {0};
    list_inputs(plan, &files, &pool);
    exit_status status = claim_file(&files, result_path(args), &pool);
    for (size_t i = 0; folder && status == EXIT_DONE && i < plan->submissions.count; i++) {
        status = claim_file(&files, (*paths)[i], &pool);
        if (status == EXIT_DONE)
            status = check_replaceable((*paths)[i], plan->submissions.items[i].program);
    }
    return qs_pool_finish(&pool, QS_OK) == QS_OK ? status : console_out_of_memory();
}

static exit_status write_file(const record *row, const char *path, qs_monitor *monitor)
{
    output file = {0};
    exit_status status =
        check_replaceable(path, row->by->program); /* grading may have taken long */
    if (status == EXIT_DONE)
        status = output_open(&file, path, monitor);
    if (status == EXIT_DONE)
        status =
            feedback_file_write(row, file.file) ? output_commit(&file) : console_out_of_memory();
    output_close(&file);
    return status;
}

exit_status feedback_write(const gradebook *book, const char *const *paths, qs_monitor *monitor)
{
    exit_status status = EXIT_DONE;
    for (size_t i = 0; paths && i < book->count; i++) {
        if (qs_monitor_is_cancelled(monitor)) {
            console_error("interrupted after %zu of %zu feedback files; the result is incomplete",
                          i, book->count);
            return EXIT_UNFINISHED;
        }
        status = worse(status, write_file(&book->records[i], paths[i], monitor));
    }
    return status;
}
