#include "cli/launch/filter.h"

#ifdef __linux__
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/fs.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#define CALLS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    /* Later calls, some of which change a file's attributes, fail as on a kernel without them. */
    FIRST_UNKNOWN_CALL = SYS_landlock_restrict_self + 6,
    UNKNOWN_CALLS = 60,
    SOCKET_TYPE_BITS = 0xF
};

typedef struct builder {
    scmp_filter_ctx rules;
    bool failed;
} builder;

static void answer(builder *self, uint32_t action, const char *const *calls)
{
    for (; *calls; calls++)
        self->failed |=
            seccomp_rule_add(self->rules, action, seccomp_syscall_resolve_name(*calls), 0) != 0;
}

static void refuse_if(builder *self, int call, struct scmp_arg_cmp condition)
{
    self->failed |= seccomp_rule_add(self->rules, SCMP_ACT_ERRNO(EACCES), call, 1, condition) != 0;
}

/* The kernel ignores the upper half of an argument that is an int. */
static struct scmp_arg_cmp is(unsigned argument, uint32_t value)
{
    return SCMP_CMP(argument, SCMP_CMP_MASKED_EQ, UINT32_MAX, value);
}

/* A connected pair is only a pipe, unless it is for datagrams, which can be sent to any name. */
static void guard_network(builder *self)
{
    answer(self, SCMP_ACT_ERRNO(EACCES), CALLS("socket", "connect", "bind"));
    refuse_if(self, SCMP_SYS(socketpair), SCMP_A0(SCMP_CMP_NE, AF_UNIX, 0));
    refuse_if(self, SCMP_SYS(socketpair),
              SCMP_A1(SCMP_CMP_MASKED_EQ, SOCKET_TYPE_BITS, SOCK_DGRAM));
    refuse_if(self, SCMP_SYS(socketpair), SCMP_A1(SCMP_CMP_MASKED_EQ, SOCKET_TYPE_BITS, SOCK_RAW));
}

/* Landlock guards what a file holds, but not its mode, owner, times or attributes. `touch` and `cp
 * -p` only need to hear that they set the times and the owner. */
static void guard_attributes(builder *self)
{
    answer(self, SCMP_ACT_ERRNO(0),
           CALLS("chown", "fchown", "lchown", "fchownat", "chown32", "fchown32", "lchown32",
                 "utime", "utimes", "futimesat", "utimensat", "utimensat_time64"));
    answer(
        self, SCMP_ACT_ERRNO(EOPNOTSUPP),
        CALLS("setxattr", "lsetxattr", "fsetxattr", "removexattr", "lremovexattr", "fremovexattr"));
    refuse_if(self, SCMP_SYS(ioctl), is(1, FS_IOC_SETFLAGS));
    refuse_if(self, SCMP_SYS(ioctl), is(1, FS_IOC_FSSETXATTR));
}

/* A linker needs chmod. The others are how sem_open and shm_open reach /dev/shm. */
static void call_on_proxy(builder *self)
{
    answer(self, SCMP_ACT_NOTIFY,
           CALLS("chmod", "fchmod", "fchmodat", "link", "linkat", "unlink", "unlinkat"));
    const uint64_t marks[] = {O_EXCL, O_NOFOLLOW};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        self->failed |= seccomp_rule_add(self->rules, SCMP_ACT_NOTIFY, SCMP_SYS(openat), 1,
                                         SCMP_A2(SCMP_CMP_MASKED_EQ, O_ACCMODE | marks[i],
                                                 O_RDWR | marks[i])) != 0;
}

/* O_TRUNC empties a file even if it is not opened for writing. */
static void guard_truncation(builder *self)
{
    answer(self, SCMP_ACT_ERRNO(EACCES), CALLS("truncate", "truncate64"));
    answer(self, SCMP_ACT_ERRNO(ENOSYS), CALLS("openat2"));
    const uint64_t bits = O_ACCMODE | O_TRUNC;
    for (uint64_t mode = O_RDONLY; mode <= O_ACCMODE; mode += O_ACCMODE) {
        refuse_if(self, SCMP_SYS(open), SCMP_A1(SCMP_CMP_MASKED_EQ, bits, mode | O_TRUNC));
        refuse_if(self, SCMP_SYS(openat), SCMP_A2(SCMP_CMP_MASKED_EQ, bits, mode | O_TRUNC));
    }
}

/* These would hold memory or disk that is not measured, or hide a process from the measuring. The C
 * library then writes what fallocate would have taken at one stroke. */
static void guard_limits(builder *self)
{
    answer(self, SCMP_ACT_ERRNO(EACCES),
           CALLS("shmget", "shmat", "shmctl", "msgget", "msgsnd", "msgrcv", "msgctl", "semget",
                 "semop", "semtimedop", "semctl", "mq_open", "mq_unlink"));
    answer(self, SCMP_ACT_ERRNO(EOPNOTSUPP), CALLS("fallocate"));
    self->failed |= seccomp_rule_add(self->rules, SCMP_ACT_ERRNO(EACCES), SCMP_SYS(prctl), 2,
                                     is(0, PR_SET_DUMPABLE), is(1, 0)) != 0;
}

/* Before Linux 6.12 Landlock lets signals out. These are the ones that would end the grading. */
static void guard_processes(builder *self)
{
    refuse_if(self, SCMP_SYS(kill), is(0, (uint32_t)-1));
    refuse_if(self, SCMP_SYS(kill), is(0, (uint32_t)getpid()));
    if (getpgrp() > 1)
        refuse_if(self, SCMP_SYS(kill), is(0, (uint32_t)-getpgrp()));
    refuse_if(self, SCMP_SYS(prlimit64), SCMP_A0(SCMP_CMP_NE, 0, 0));
}

/* io_uring makes calls that no filter sees, and the keyrings hold the user's secrets. */
static void guard_kernel(builder *self)
{
    answer(self, SCMP_ACT_ERRNO(ENOSYS),
           CALLS("io_uring_setup", "add_key", "request_key", "keyctl", "bpf", "perf_event_open",
                 "memfd_secret", "syslog"));
    for (int call = FIRST_UNKNOWN_CALL; call < FIRST_UNKNOWN_CALL + UNKNOWN_CALLS; call++)
        self->failed |= seccomp_rule_add(self->rules, SCMP_ACT_ERRNO(ENOSYS), call, 0) != 0;
}

/* libseccomp allocates as it loads a filter, which the child of a fork must not. */
static bool compile(scmp_filter_ctx rules, filter_code *code, qs_pool *pool)
{
    const int file = memfd_create("filter", MFD_CLOEXEC);
    if (file < 0)
        return false;
    const off_t bytes = seccomp_export_bpf(rules, file) == 0 ? lseek(file, 0, SEEK_CUR) : 0;
    *code = (filter_code){qs_pool_alloc(pool, (size_t)bytes, 1), (size_t)bytes};
    const bool made =
        bytes > 0 && code->instructions && pread(file, code->instructions, code->bytes, 0) == bytes;
    close(file);
    return made;
}

static bool build(filter_code *code, bool guards_truncation, bool has_proxy, qs_pool *pool)
{
    builder made = {.rules = seccomp_init(SCMP_ACT_ALLOW)};
    if (!made.rules)
        return false;
    made.failed = seccomp_attr_set(made.rules, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS) != 0;
    guard_network(&made);
    guard_attributes(&made);
    if (has_proxy)
        call_on_proxy(&made);
    else
        answer(&made, SCMP_ACT_ERRNO(EACCES), CALLS("chmod", "fchmod", "fchmodat"));
    if (guards_truncation)
        guard_truncation(&made);
    guard_limits(&made);
    guard_processes(&made);
    guard_kernel(&made);
    const bool built = !made.failed && compile(made.rules, code, pool);
    seccomp_release(made.rules);
    return built;
}

bool filter_build(call_filter *self, bool guards_truncation, qs_pool *pool)
{
    return build(&self->with_proxy, guards_truncation, true, pool) &&
           build(&self->without, guards_truncation, false, pool);
}

static int load(const filter_code *code, unsigned long flags)
{
    const struct sock_fprog program = {(unsigned short)(code->bytes / sizeof(struct sock_filter)),
                                       code->instructions};
    return (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program);
}

bool filter_load(const call_filter *self, int *requests)
{
    *requests = load(&self->with_proxy, SECCOMP_FILTER_FLAG_NEW_LISTENER);
    return *requests >= 0 || (errno == EBUSY && load(&self->without, 0) == 0);
}
#endif
