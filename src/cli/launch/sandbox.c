#include "cli/launch/sandbox.h"

#include <errno.h>

#ifdef __linux__
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The kernel may be newer than its headers, so what later versions added is spelt out here. */
enum {
    VERSION_WITH_MOVES = 2,
    VERSION_WITH_TRUNCATION = 3,
    VERSION_WITH_SCOPES = 6,

    MAY_LIST = LANDLOCK_ACCESS_FS_READ_DIR,
    MAY_READ = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE,
    MAY_MOVE = 1 << 13,
    MAY_TRUNCATE = 1 << 14,
    RIGHTS_OF_FIRST_VERSION = MAY_MOVE - 1,
    SCOPE_SIGNALS = 1 << 1
};

typedef struct ruleset {
    uint64_t file_rights;
    uint64_t network_rights; /* none, since the filter allows no socket */
    uint64_t scopes;
} ruleset;

const char *sandbox_prepare(sandbox *self, qs_pool *pool)
{
    self->version =
        (int)syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (self->version < 1)
        return "Landlock, which Linux has from 5.13, is missing or switched off";
    return filter_build(&self->filter, self->version < VERSION_WITH_TRUNCATION, pool)
               ? NULL
               : "no seccomp filter can be made";
}

static handle open_handle(const char *path)
{
    const int descriptor = open(path, O_PATH | O_NOFOLLOW | O_CLOEXEC);
    struct stat facts;
    return (handle){descriptor,
                    descriptor >= 0 && fstat(descriptor, &facts) == 0 && S_ISDIR(facts.st_mode)};
}

void sandbox_hold_files(sandbox *self, qs_pool *pool)
{
    const path_list *paths = &self->files.whole;
    /* Under a tight limit, the runs and their clean-up need every descriptor. */
    enum {
        UNTOUCHED_DESCRIPTORS = 64
    };
    const size_t limit = (size_t)getdtablesize();
    const size_t spare = limit > UNTOUCHED_DESCRIPTORS ? (limit - UNTOUCHED_DESCRIPTORS) / 4 : 0;
    while (self->held.count < paths->count && self->held.count < spare &&
           QS_RESERVE(pool, &self->held, 1)) {
        const handle opened = open_handle(paths->items[self->held.count]);
        if (opened.descriptor < 0)
            return;
        QS_PUSH(pool, &self->held, opened);
    }
}

static bool add_handle(int rules, handle file, uint64_t rights)
{
    const struct landlock_path_beneath_attr rule = {
        .allowed_access = file.is_folder ? rights : rights & ~(uint64_t)MAY_LIST,
        .parent_fd = file.descriptor};
    return syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0 ||
           errno == EBADFD; /* a pipe, which Landlock leaves open anyway */
}

/* What has gone since it was listed, or is closed to us too, needs no rule. */
static bool add_rule(int rules, const char *path, uint64_t rights)
{
    const handle file = open_handle(path);
    if (file.descriptor < 0)
        return errno != EMFILE && errno != ENFILE && errno != ENOMEM;
    const bool added = add_handle(rules, file, rights);
    close(file.descriptor);
    return added;
}

static bool add_rules(int rules, const readable *files, const handle *held, size_t held_count)
{
    bool added = true;
    for (size_t i = 0; added && i < files->whole.count; i++)
        added = i < held_count ? add_handle(rules, held[i], MAY_READ | MAY_LIST)
                               : add_rule(rules, files->whole.items[i], MAY_READ | MAY_LIST);
    for (size_t i = 0; added && i < files->listed.count; i++)
        added = add_rule(rules, files->listed.items[i], MAY_LIST);
    return added;
}

int sandbox_rules(const sandbox *self, const readable *own, const char *folder)
{
    const ruleset denied = {.file_rights =
                                RIGHTS_OF_FIRST_VERSION |
                                (self->version >= VERSION_WITH_MOVES ? MAY_MOVE : 0) |
                                (self->version >= VERSION_WITH_TRUNCATION ? MAY_TRUNCATE : 0),
                            .scopes = self->version >= VERSION_WITH_SCOPES ? SCOPE_SIGNALS : 0};
    const int rules = (int)syscall(SYS_landlock_create_ruleset, &denied, sizeof denied, 0);
    if (rules < 0 || (add_rules(rules, &self->files, self->held.items, self->held.count) &&
                      add_rules(rules, own, NULL, 0) &&
                      add_rule(rules, "/dev/null", MAY_READ | LANDLOCK_ACCESS_FS_WRITE_FILE) &&
                      add_rule(rules, folder, denied.file_rights)))
        return rules;
    close(rules);
    return -1;
}

/* Root keeps one, to open submissions that belong to other users. Landlock bounds it. */
static bool drop_capabilities(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct held[_LINUX_CAPABILITY_U32S_3] = {{0}};
    if (syscall(SYS_capget, &header, held) != 0)
        return false;
    const uint32_t one = held[0].effective & CAP_TO_MASK(CAP_DAC_OVERRIDE);
    const struct __user_cap_data_struct kept[_LINUX_CAPABILITY_U32S_3] = {
        {.effective = one, .permitted = one}};
    return syscall(SYS_capset, &header, kept) == 0;
}

bool sandbox_enter(const sandbox *self, int rules, int *requests)
{
    return prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 && drop_capabilities() &&
           syscall(SYS_landlock_restrict_self, rules, 0) == 0 &&
           filter_load(&self->filter, requests);
}
#else
const char *sandbox_prepare(sandbox *self, qs_pool *pool)
{
    (void)self, (void)pool;
    return "that takes Linux";
}

void sandbox_hold_files(sandbox *self, qs_pool *pool)
{
    (void)self, (void)pool;
}

int sandbox_rules(const sandbox *self, const readable *own, const char *folder)
{
    (void)self, (void)own, (void)folder;
    errno = ENOSYS;
    return -1;
}

bool sandbox_enter(const sandbox *self, int rules, int *requests)
{
    (void)self, (void)rules;
    *requests = -1;
    errno = ENOSYS;
    return false;
}
#endif
