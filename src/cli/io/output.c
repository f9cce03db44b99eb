#include "cli/io/output.h"

#include "base/words.h"
#include "cli/io/file_identity.h"
#include "cli/io/file_kind.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_pipe_closed(void)
{
    struct pollfd pipe = {.fd = STDOUT_FILENO};
    return poll(&pipe, 1, 0) > 0 && (pipe.revents & (POLLERR | POLLHUP)) != 0;
}

static exit_status fail(const output *self)
{
    if (self->destination == stdout && is_pipe_closed())
        return EXIT_BAD_REQUEST;
    if (self->draft.stranded)
        return console_error("cannot write %s: %s; the whole result is kept as %s", self->name,
                             strerror(errno), self->draft.temporary.path.text);
    return console_error("cannot write %s: %s", self->name, strerror(errno));
}

static bool writes_to(int descriptor, const file_identity *file)
{
    const file_identity own = identify_descriptor(descriptor);
    return is_same_file(file, &own) && (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

/* Replacing a file that a standard stream is writing would lose what the stream has put there. */
static FILE *stream_for(const char *path)
{
    if (!path || strcmp(path, "-") == 0)
        return stdout;
    const file_identity file = identify_path(path);
    if (file.descriptor == STDOUT_FILENO || file.descriptor == STDERR_FILENO)
        return file.descriptor == STDOUT_FILENO ? stdout : stderr;
    return writes_to(STDOUT_FILENO, &file)   ? stdout
           : writes_to(STDERR_FILENO, &file) ? stderr
                                             : NULL;
}

static bool heads_journal(const char *line)
{
    return qs_skip_keywords(&line, "queensat journal");
}

bool output_would_replace(const output *self)
{
    struct stat facts;
    return self->draft.temporary.listed && stat(self->draft.target.text, &facts) == 0 &&
           facts.st_size > 0;
}

/* A journal may hold weeks of work. */
static exit_status spare_journal(const output *self)
{
    return output_would_replace(self) && first_line_is(self->draft.target.text, heads_journal)
               ? console_error("%s is a journal, so it is not replaced; name another file for the "
                               "output",
                               self->name)
               : EXIT_DONE;
}

/* Plain text under such a name would fool every tool that goes by it. */
static bool names_other_packing(const char *path)
{
    static const char suffixes[][6] = {".zip", ".zst", ".lzma", ".lz4", ".7z"};
    const char *suffix = strrchr(path, '.');
    for (size_t i = 0; suffix && i < sizeof suffixes / sizeof *suffixes; i++)
        if (strcasecmp(suffix, suffixes[i]) == 0)
            return true;
    return false;
}

exit_status output_open(output *self, const char *path, qs_monitor *monitor)
{
    self->destination = stream_for(path);
    self->name = self->destination == stdout ? "standard output" : path;
    if (path && names_other_packing(path))
        return console_error("cannot write %s in that format; end its name in .gz, .xz or .bz2",
                             path);
    if (!self->destination && qs_draft_open(&self->draft, path, monitor))
        self->destination = self->draft.file;
    const qs_compression format = path ? qs_compression_named(path) : QS_PLAIN;
    if (format == QS_PLAIN)
        self->file = self->destination;
    else if (self->destination && packer_open(&self->packer, format, self->destination))
        self->file = self->packer.file;
    return self->file ? spare_journal(self) : fail(self);
}

exit_status output_commit(output *self)
{
    if (ferror(self->file)) { /* errno is long gone, so meet the failure again */
        FILE *failed = ferror(self->destination) ? self->destination : self->file;
        errno = EIO;
        fputc('\n', failed);
        fflush(failed);
        return fail(self);
    }
    if (spare_journal(self) != EXIT_DONE) /* one was begun meanwhile */
        return EXIT_BAD_REQUEST;
    const bool stored =
        (!self->packer.file || packer_finish(&self->packer)) &&
        (self->draft.file ? qs_draft_publish(&self->draft) : fflush(self->destination) == 0);
    return stored ? EXIT_DONE : fail(self);
}

void output_close(output *self)
{
    packer_close(&self->packer);
    qs_draft_close(&self->draft);
}
