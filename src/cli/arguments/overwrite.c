#include "cli/arguments/overwrite.h"

#include "base/codec.h"
#include "cli/arguments/settings.h"
#include "cli/io/file_kind.h"
#include "cli/launch/search_path.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_WRITTEN = 9 /* the result, the report, a journal and a certificate's files */
};

typedef struct written_files {
    struct {
        file_identity file;
        const char *name;
    } items[MOST_WRITTEN];
    size_t count;
    const char *clash;  /* the name of one that is another file too */
    const char *closed; /* a path that names a descriptor which is not open */
} written_files;

/* The first file that the command opens would take a closed descriptor's number. */
static file_identity identify(written_files *self, const char *path, const char *name, int standard)
{
    const file_identity file =
        strcmp(path, "-") == 0 ? identify_descriptor(standard) : identify_path(path);
    if (file.closed)
        self->closed = name;
    return file;
}

static void check(written_files *self, const file_identity *file, bool is_written)
{
    for (size_t i = 0; i < self->count; i++) {
        const file_identity *other = &self->items[i].file;
        if (file->ordinary && is_same_file(file, other) && !(is_written && take_turns(file, other)))
            self->clash = self->items[i].name;
    }
}

static void add_written(written_files *self, const char *path, const char *name)
{
    if (!path)
        return;
    const file_identity file = identify(self, path, name, STDOUT_FILENO);
    check(self, &file, true);
    self->items[self->count].file = file;
    self->items[self->count++].name = strcmp(name, "-") == 0 ? "standard output" : name;
}

/* The library opens such a file by name, so it takes turns with no descriptor, not even that of the
 * messages. */
static void add_exclusive(written_files *self, const char *path, const char *name)
{
    const file_identity messages = identify_descriptor(STDERR_FILENO);
    const file_identity file = identify_path(path);
    check(self, &file, false);
    if (file.ordinary && is_same_file(&file, &messages))
        self->clash = name;
    add_written(self, path, name);
}

static void add_read(written_files *self, const char *path)
{
    if (!path)
        return;
    const file_identity file = identify(self, path, path, STDIN_FILENO);
    check(self, &file, false);
}

/* A script's #!, or a comment, header or clause of DIMACS. No result starts so. */
static bool heads_input(const char *line)
{
    return strncmp(line, "#!", 2) == 0 || qs_skip_keywords(&line, "c") ||
           qs_skip_keywords(&line, "p") ||
           (line[strspn(line, QS_DIGITS "- \t")] == '\0' &&
            (strstr(line, " 0") || strstr(line, "\t0")));
}

static bool looks_like_input(const arguments *args, const char *path)
{
    const qs_word own = extension_of(path);
    for (size_t i = 0; own.length > 0 && i < args->operand_count; i++) {
        const qs_word other = extension_of(args->operands[i]);
        if (other.length == own.length && strncasecmp(other.text, own.text, own.length) == 0)
            return true;
    }
    return kind_of_file(path) != KIND_UNKNOWN ||
           (strcmp(path, "-") != 0 && first_line_is(path, heads_input));
}

/* With its own file left out, a flag takes the first that a shell's pattern stands for. */
static exit_status spare_inputs(const arguments *args, flag which)
{
    const char *path = args->values[which];
    struct stat facts;
    if (!path || !strstr(args->grammar->operands, "...") || stat(path, &facts) != 0 ||
        !S_ISREG(facts.st_mode) || !looks_like_input(args, path))
        return EXIT_DONE;
    return console_error("writing %s would overwrite what looks like an input; does --%s lack its "
                         "own file name? If not, remove that file first",
                         path, flag_name(which));
}

exit_status refuse_overwrites(const arguments *args, const qs_options *options)
{
    char *const *values = args->values;
    const char *result = result_path(args);
    if (options->journal && *qs_compression_suffix(qs_compression_named(options->journal)) &&
        access(options->journal, F_OK) != 0)
        return console_error("a journal grows line by line, so %s cannot be compressed; drop the "
                             "ending",
                             options->journal);
    written_files files = {.count = 0};
    add_written(&files, result, result);
    add_written(&files, second_path(args), second_path(args));
    if (options->journal && strcmp(options->journal, "-") != 0)
        add_exclusive(&files, options->journal, options->journal);
    static const char *const certificates[2][7] = {
        {"blocked.cnf", "proof.drat"},
        {"claim.txt", "model.aag", "sound.cnf", "sound.drat", "complete.cnf", "complete.drat"}};
    for (const char *const *name = certificates[args->grammar->job == QS_VALIDATE];
         options->certificate && *name; name++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", options->certificate, *name);
        add_exclusive(&files, path, "the certificate");
    }

    add_read(&files, values[FLAG_BOARD]);
    add_read(&files, values[FLAG_MAP]);
    add_read(&files, values[FLAG_MANIFEST]);
    add_read(&files, values[FLAG_AGAINST]);
    add_read(&files, values[FLAG_FORMULA]);
    const size_t first_file = args->grammar->operands[0] == 'N' && has_size_operand(args);
    for (size_t i = first_file; i < args->operand_count; i++)
        add_read(&files, args->operands[i]);
    if (args->grammar->job == QS_DECODE && args->operand_count <= first_file)
        add_read(&files, "-");
    if (files.closed)
        return console_error("%s names a descriptor that is not open", files.closed);
    if (files.clash)
        return console_error("writing %s would overwrite another file of this command; name a "
                             "different one",
                             files.clash);
    const exit_status status = spare_inputs(args, FLAG_OUTPUT);
    return status == EXIT_DONE ? spare_inputs(args, FLAG_REPORT) : status;
}

void add_file(file_list *files, const char *path, qs_pool *pool)
{
    if (path)
        QS_PUSH(pool, files, identify_path(path));
}

void add_command_files(file_list *files, const char *const *words, qs_pool *pool)
{
    if (words && *words && !strchr(*words, '/'))
        add_file(files, find_executable(*words, pool), pool);
    for (; words && *words; words++) {
        const char *equals = **words == '-' ? strchr(*words, '=') : NULL;
        const char *path = equals ? equals + 1 : *words;
        if (access(path, F_OK) == 0)
            add_file(files, path, pool);
    }
}

exit_status claim_file(file_list *files, const char *path, qs_pool *pool)
{
    const file_identity file =
        strcmp(path, "-") == 0 ? identify_descriptor(STDOUT_FILENO) : identify_path(path);
    for (size_t i = 0; file.ordinary && i < files->count; i++)
        if (is_same_file(&file, &files->items[i]))
            return console_error("writing %s would overwrite another file of this command; name a "
                                 "different place",
                                 path);
    QS_PUSH(pool, files, file);
    return EXIT_DONE;
}

void occupy_standard_descriptors(void)
{
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}
