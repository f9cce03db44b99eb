#include "cli/output.h"

#include "cli/file_identity.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

bool is_pipe_closed(void)
{
    struct pollfd pipe = {.fd = STDOUT_FILENO};
    return poll(&pipe, 1, 0) > 0 && (pipe.revents & (POLLERR | POLLHUP)) != 0;
}

static exit_status fail(const output *self)
{
    if (self->file == stdout && is_pipe_closed())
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

exit_status output_open(output *self, const char *path, qs_monitor *monitor)
{
    self->file = stream_for(path);
    self->name = self->file == stdout ? "standard output" : path;
    if (!self->file && qs_draft_open(&self->draft, path, monitor))
        self->file = self->draft.file;
    return self->file ? EXIT_DONE : fail(self);
}

exit_status output_commit(output *self)
{
    if (ferror(self->file)) { /* errno is long gone, so meet the failure again */
        errno = EIO;
        fputc('\n', self->file);
        fflush(self->file);
        return fail(self);
    }
    const bool stored = self->draft.file ? qs_draft_publish(&self->draft) : fflush(self->file) == 0;
    return stored ? EXIT_DONE : fail(self);
}

void output_close(output *self)
{
    qs_draft_close(&self->draft);
}
