#include "base/draft.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    COPY_BYTES = 1 << 16
};

static int create_file(const char *path)
{
    return open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

/* Beside the target, since a rename cannot cross file systems. */
static int create_temporary(qs_draft *self, qs_monitor *monitor)
{
    int descriptor = -1;
    errno = EEXIST;
    for (unsigned attempt = 0; descriptor < 0 && errno == EEXIST; attempt++) {
        char name[48];
        snprintf(name, sizeof name, ".unfinished-%ld-%u", (long)getpid(), attempt);
        if (qs_path_beside(self->target.text, name, &self->temporary.path))
            descriptor = qs_leftover_create(&self->temporary, create_file, monitor);
    }
    return descriptor;
}

static int open_descriptor(qs_draft *self, qs_monitor *monitor)
{
    const char *target = self->target.text;
    const int named = qs_descriptor_named(target);
    if (named >= 0)
        return fcntl(named, F_DUPFD_CLOEXEC, 0);
    if (named == QS_OTHER_DESCRIPTOR) /* its offset is out of reach, and the end is safe */
        return open(target, O_WRONLY | O_APPEND | O_CLOEXEC);
    struct stat old;
    if (stat(target, &old) != 0)
        return create_temporary(self, monitor);
    if (!S_ISREG(old.st_mode))
        return open(target, O_WRONLY | O_CLOEXEC);
    const int descriptor = access(target, W_OK) == 0 ? create_temporary(self, monitor) : -1;
    if (descriptor >= 0)
        fchmod(descriptor, old.st_mode & 0777);
    return descriptor;
}

bool qs_draft_open(qs_draft *self, const char *path, qs_monitor *monitor)
{
    *self = (qs_draft){.file = NULL};
    const int descriptor =
        qs_follow_links(path, &self->target) ? open_descriptor(self, monitor) : -1;
    self->file = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;
    if (descriptor >= 0 && !self->file) {
        const int cause = errno;
        close(descriptor);
        errno = cause;
    }
    return self->file != NULL;
}

bool qs_draft_store(qs_draft *self)
{
    assert(self->file);
    return fflush(self->file) == 0 && !ferror(self->file) &&
           (!self->temporary.listed || fsync(fileno(self->file)) == 0);
}

bool qs_draft_clear_target(const qs_draft *self)
{
    return !self->temporary.listed || unlink(self->target.text) == 0 || errno == ENOENT ||
           truncate(self->target.text, 0) == 0;
}

static bool copy_to_target(const qs_draft *self)
{
    FILE *target = fopen(self->target.text, "w");
    if (!target)
        return false;
    char bytes[COPY_BYTES];
    ssize_t count = 0;
    for (off_t at = 0; (count = pread(fileno(self->file), bytes, sizeof bytes, at)) > 0 &&
                       fwrite(bytes, (size_t)count, 1, target) == 1;)
        at += count;
    const bool copied = count == 0 && fflush(target) == 0 && fsync(fileno(target)) == 0;
    const int cause = errno;
    fclose(target);
    errno = cause;
    return copied;
}

/* A file that is a mount point, as docker -v makes it, can be written but not replaced. The draft
 * is then the only whole copy until the target is, so it outlives a failure or a signal. */
bool qs_draft_publish(qs_draft *self)
{
    if (!qs_draft_store(self))
        return false;
    if (!self->temporary.listed)
        return true;
    const bool renamed = rename(self->temporary.path.text, self->target.text) == 0;
    qs_leftover_forget(&self->temporary);
    self->stranded = !renamed && !copy_to_target(self);
    if (self->stranded)
        return false;
    if (!renamed)
        unlink(self->temporary.path.text);
    qs_sync_name(self->target.text);
    return true;
}

void qs_draft_close(qs_draft *self)
{
    if (self->file)
        fclose(self->file);
    self->file = NULL;
    qs_leftover_remove(&self->temporary);
}
