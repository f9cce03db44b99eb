#include "cli/output.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_pipe_closed(void)
{
    struct pollfd pipe = {.fd = STDOUT_FILENO};
    return poll(&pipe, 1, 0) > 0 && (pipe.revents & (POLLERR | POLLHUP)) != 0;
}

/* Identifies a file or, if there is none yet, its directory; `name` is then its name in that. */
static bool identify(const char *path, struct stat *facts, const char **name)
{
    *name = "";
    if (stat(path, facts) == 0)
        return S_ISREG(facts->st_mode);
    const char *slash = strrchr(path, '/');
    *name = slash ? slash + 1 : path;
    char directory[PATH_MAX];
    snprintf(directory, sizeof directory, "%.*s.", (int)(*name - path), path);
    return stat(directory, facts) == 0;
}

bool is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    const char *names[2];
    return a && b && strcmp(a, "-") != 0 && identify(a, &first, &names[0]) &&
           identify(b, &second, &names[1]) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino && strcmp(names[0], names[1]) == 0;
}

static exit_status fail(const output *self)
{
    if (self->file == stdout && is_pipe_closed())
        return EXIT_BAD_REQUEST;
    return console_error("cannot write %s: %s", self->name, strerror(errno));
}

static mode_t usual_mode(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* The draft lies beside the real target of any link, since a rename cannot cross file systems. */
static FILE *open_draft(output *self, const struct stat *existing)
{
    self->path = existing ? realpath(self->name, NULL) : strdup(self->name);
    if (!self->path || (existing && access(self->path, W_OK) != 0))
        return NULL;
    const char *slash = strrchr(self->path, '/');
    char *draft = NULL;
    if (asprintf(&draft, "%.*s.unfinished-XXXXXX", slash ? (int)(slash + 1 - self->path) : 0,
                 self->path) < 0)
        return NULL;
    const int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        free(draft);
        return NULL;
    }
    self->draft = draft;
    fchmod(descriptor, existing ? existing->st_mode & 0777 : usual_mode());
    return fdopen(descriptor, "w");
}

exit_status output_open(output *self, const char *path)
{
    if (!path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0) {
        *self = (output){.file = stdout, .name = "standard output"};
        return EXIT_DONE;
    }
    *self = (output){.name = path};
    struct stat facts;
    const bool exists = stat(path, &facts) == 0;
    if (strcmp(path, "/dev/stderr") == 0)
        self->file = stderr;
    else
        self->file = exists && !S_ISREG(facts.st_mode) ? fopen(path, "w")
                                                       : open_draft(self, exists ? &facts : NULL);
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
    const bool stored =
        fflush(self->file) == 0 &&
        (!self->draft || (fsync(fileno(self->file)) == 0 && rename(self->draft, self->path) == 0));
    return stored ? EXIT_DONE : fail(self);
}

void output_remove_draft(const output *self)
{
    if (self->draft)
        unlink(self->draft);
}

void output_close(output *self)
{
    output_remove_draft(self);
    if (self->file == stdout)
        fflush(stdout);
    else if (self->file && self->file != stderr)
        fclose(self->file);
    free(self->path);
    free(self->draft);
}
