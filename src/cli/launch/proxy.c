/* Calls that we make on a confined program's behalf, since they depend on a path and a filter
 * cannot read one:
 * - chmod, if the file is in the program's folder;
 * - those on /dev/shm, where the C library keeps semaphores. All programs of the machine share that
 *   folder, so these files go to the program's own instead. */
#include "cli/launch/filter.h"

#ifdef __linux__
#include "base/path.h"
#include "cli/launch/readable.h"

#include <errno.h>
#include <fcntl.h>
#include <seccomp.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#define OWN_PROCESS "/proc/self/"
#define SHARED_MEMORY "/dev/shm/"

typedef struct request {
    int channel;
    const char *folder;
    struct seccomp_notif call;
    qs_pool pool;
} request;

/* The text that an argument points to; "" if it cannot be read. */
static const char *text_of(request *self, int argument)
{
    const char *path = qs_pool_printf(&self->pool, "/proc/%u/mem", self->call.pid);
    const int memory = open(path, O_RDONLY | O_CLOEXEC);
    if (memory < 0)
        return "";
    qs_path name;
    const ssize_t length =
        pread(memory, name.text, sizeof name.text, (off_t)self->call.data.args[argument]);
    close(memory);
    return qs_pool_printf(&self->pool, "%.*s", length > 0 ? (int)length : 0, name.text);
}

/* A path that leads from our process to where `name` leads from one of the program's descriptors.
 * A NULL name means that descriptor's own file. */
static const char *our_path(request *self, int descriptor, const char *name)
{
    qs_pool *pool = &self->pool;
    const uint32_t process = self->call.pid;
    const char *start = descriptor == AT_FDCWD
                            ? qs_pool_printf(pool, "/proc/%u/cwd", process)
                            : qs_pool_printf(pool, "/proc/%u/fd/%d", process, descriptor);
    if (!name)
        return start;
    if (strncmp(name, OWN_PROCESS, strlen(OWN_PROCESS)) == 0)
        return qs_pool_printf(pool, "/proc/%u/%s", process, name + strlen(OWN_PROCESS));
    return name[0] == '/' || name[0] == '\0' ? name : qs_pool_printf(pool, "%s/%s", start, name);
}

static struct seccomp_notif_resp reply_with(int result)
{
    return result < 0 ? (struct seccomp_notif_resp){.error = -errno}
                      : (struct seccomp_notif_resp){.val = result};
}

/* The file is held open, so that the one checked is the one changed. */
static struct seccomp_notif_resp change_mode(request *self, int descriptor, const char *name,
                                             uint64_t mode)
{
    const int file = open(our_path(self, descriptor, name), O_PATH | O_CLOEXEC);
    if (file < 0)
        return reply_with(file);
    const char *held = qs_pool_printf(&self->pool, OWN_PROCESS "fd/%d", file);
    qs_path real = {{0}};
    struct seccomp_notif_resp reply = {.error = -EACCES};
    if (readlink(held, real.text, sizeof real.text - 1) > 0 && is_within(real.text, self->folder))
        reply = reply_with(chmod(held, mode & ACCESSPERMS));
    close(file);
    return reply;
}

/* What stands in for the file in /dev/shm that an argument names; NULL for any other file. */
static const char *stand_in(request *self, int argument)
{
    const char *path = text_of(self, argument);
    const char *name = qs_base_name(path);
    return name == path + strlen(SHARED_MEMORY) &&
                   strncmp(path, SHARED_MEMORY, strlen(SHARED_MEMORY)) == 0
               ? qs_pool_printf(&self->pool, "%s/.shm-%s", self->folder, name)
               : NULL;
}

/* The program may have put a link there, which we must not follow. */
static struct seccomp_notif_resp open_for_it(const request *self, const char *path, int flags)
{
    const int file =
        open(path, (flags & (O_CREAT | O_EXCL | O_TRUNC)) | O_RDWR | O_NOFOLLOW, S_IRUSR | S_IWUSR);
    if (file < 0)
        return reply_with(file);
    struct seccomp_notif_addfd gift = {
        .id = self->call.id, .srcfd = (uint32_t)file, .newfd_flags = (uint32_t)flags & O_CLOEXEC};
    const struct seccomp_notif_resp reply =
        reply_with(ioctl(self->channel, SECCOMP_IOCTL_NOTIF_ADDFD, &gift));
    close(file);
    return reply;
}

/* A call on any other file goes on as the program's own, and Landlock judges it. */
static struct seccomp_notif_resp redirect(request *self)
{
    const int call = self->call.data.nr;
    const bool starts_with_path = call == SCMP_SYS(link) || call == SCMP_SYS(unlink);
    const char *path = stand_in(self, starts_with_path ? 0 : 1);
    if (path && call == SCMP_SYS(openat))
        return open_for_it(self, path, (int)self->call.data.args[2]);
    if (path && (call == SCMP_SYS(unlink) || call == SCMP_SYS(unlinkat)))
        return reply_with(unlink(path));
    const char *second = path ? stand_in(self, starts_with_path ? 1 : 3) : NULL;
    return second ? reply_with(linkat(AT_FDCWD, path, AT_FDCWD, second, 0))
                  : (struct seccomp_notif_resp){.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
}

static struct seccomp_notif_resp carry_out(request *self)
{
    const struct seccomp_data *call = &self->call.data;
    if (call->nr == SCMP_SYS(chmod))
        return change_mode(self, AT_FDCWD, text_of(self, 0), call->args[1]);
    if (call->nr == SCMP_SYS(fchmod))
        return change_mode(self, (int)call->args[0], NULL, call->args[1]);
    if (call->nr == SCMP_SYS(fchmodat))
        return change_mode(self, (int)call->args[0], text_of(self, 1), call->args[2]);
    return redirect(self);
}

void proxy_answer(int requests, const char *folder)
{
    request self = {.channel = requests, .folder = folder};
    if (ioctl(requests, SECCOMP_IOCTL_NOTIF_RECV, &self.call) != 0)
        return;
    struct seccomp_notif_resp reply = carry_out(&self);
    reply.id = self.call.id;
    ioctl(requests, SECCOMP_IOCTL_NOTIF_SEND, &reply);
    qs_pool_release(&self.pool);
}
#else
void proxy_answer(int requests, const char *folder)
{
    (void)requests, (void)folder;
}
#endif
