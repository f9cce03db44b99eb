/* A container usually sees every processor of its host, but Linux stops its threads once their
 * control group (cgroup) has used a quota of time in each period. Three steps lead to that quota:
 *
 *   /proc/self/cgroup      names our group        0::/jobs/7
 *   /proc/self/mountinfo   says where groups are  ... / /sys/fs/cgroup rw - cgroup2 none rw
 *   the group's folder     holds the quota        /sys/fs/cgroup/jobs/7/cpu.max: 150000 100000
 *
 * Other systems lack these files, and so have no quota. */
#include "base/cpu_quota.h"

#include "base/words.h"

#include <stdio.h>
#include <string.h>

enum {
    TEXT_BYTES = 4096 /* of a path or a line */
};

/* Version 1 has a hierarchy of groups for each controller, and version 2 has one for all. */
typedef struct cgroup {
    int version;
    const char *path;
} cgroup;

/* Shows the part of a hierarchy below the group `top` at `folder`. */
typedef struct cgroup_mount {
    int version;
    char *top;
    char *folder;
} cgroup_mount;

static uint64_t lower(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static FILE *open_in(const char *folder, const char *name)
{
    char path[TEXT_BYTES];
    return snprintf(path, sizeof path, "%s/%s", folder, name) < TEXT_BYTES ? fopen(path, "re")
                                                                           : NULL;
}

/* Passes over lines that do not fit, such as the mount of an image with many layers. */
static bool read_line(FILE *file, char line[TEXT_BYTES])
{
    for (bool at_start = true; fgets(line, TEXT_BYTES, file);) {
        char *end = strchr(line, '\n');
        if (end && at_start) {
            *end = '\0';
            return true;
        }
        at_start = end != NULL;
    }
    return false;
}

/* The file's word at `index`, as a number. 0 for anything else: "max" and "-1" mean no quota. */
static uint64_t read_number(const char *folder, const char *name, unsigned index)
{
    FILE *file = open_in(folder, name);
    if (!file)
        return 0;
    char line[TEXT_BYTES];
    bool found = read_line(file, line);
    fclose(file);

    const char *cursor = line;
    qs_word word;
    for (unsigned i = 0; found && i <= index; i++)
        found = qs_next_word(&cursor, "", &word);
    uint64_t number = 0;
    return found && qs_word_number(word, &number) ? number : 0;
}

static uint64_t quota_of_folder(const char *folder, int version)
{
    const uint64_t time = read_number(folder, version == 1 ? "cpu.cfs_quota_us" : "cpu.max", 0);
    if (time == 0)
        return QS_NO_QUOTA;
    const uint64_t period = version == 1 ? read_number(folder, "cpu.cfs_period_us", 0)
                                         : read_number(folder, "cpu.max", 1);
    return period == 0 ? QS_NO_QUOTA : (time - 1) / period + 1;
}

/* The rest of `path` after `top`, such as "/7" or ""; NULL if it lies elsewhere. The kernel starts
 * a path with "/.." for a group outside the container's view. */
static const char *path_below(const char *top, const char *path)
{
    const size_t length = strcmp(top, "/") == 0 ? 0 : strlen(top);
    if (strncmp(path, top, length) != 0)
        return NULL;
    const char *rest = path + length;
    const bool leaves = strcmp(rest, "/..") == 0 || strncmp(rest, "/../", 4) == 0;
    return (*rest == '\0' || *rest == '/') && !leaves ? rest : NULL;
}

/* The lowest quota from the group up to the top of the mount. */
static uint64_t quota_in_mount(const char *root, cgroup_mount mount, cgroup group)
{
    const char *rest = mount.version == group.version ? path_below(mount.top, group.path) : NULL;
    char folder[TEXT_BYTES];
    if (!rest || snprintf(folder, sizeof folder, "%s%s%s", root, mount.folder, rest) >= TEXT_BYTES)
        return QS_NO_QUOTA;

    char *below_top = folder + strlen(folder) - strlen(rest);
    uint64_t quota = quota_of_folder(folder, group.version);
    for (char *slash; (slash = strrchr(below_top, '/'));) {
        *slash = '\0';
        quota = lower(quota, quota_of_folder(folder, group.version));
    }
    return quota;
}

/* Whether a list such as "cpu,cpuacct" names the controller that keeps quotas. */
static bool lists_cpu(const char *list)
{
    for (qs_word word; qs_next_word(&list, ",", &word);)
        if (qs_word_is(word, "cpu"))
            return true;
    return false;
}

/* In place. A mount's paths have blanks and backslashes in octal, as in "\040". */
static char *unescape(char *path)
{
    char *to = path;
    for (const char *from = path; *from; from++) {
        if (*from == '\\' && strspn(from + 1, "01234567") >= 3) {
            *to++ = (char)((from[1] - '0') * 64 + (from[2] - '0') * 8 + (from[3] - '0'));
            from += 3;
        } else {
            *to++ = *from;
        }
    }
    *to = '\0';
    return path;
}

/* Reads "ID PARENT DEVICE TOP FOLDER ... - TYPE SOURCE OPTIONS", if that mount can hold quotas. */
static bool parse_mount(char *line, cgroup_mount *mount)
{
    const char *type = strstr(line, " - ");
    if (!type)
        return false;
    if (qs_skip_keywords(&type, "- cgroup2"))
        mount->version = 2;
    else if (qs_skip_keywords(&type, "- cgroup") && lists_cpu(type))
        mount->version = 1;
    else
        return false;

    char *fields[5];
    char *rest = NULL;
    for (size_t i = 0; i < 5; i++) {
        fields[i] = strtok_r(i == 0 ? line : NULL, " ", &rest);
        if (!fields[i])
            return false;
    }
    mount->top = unescape(fields[3]);
    mount->folder = unescape(fields[4]);
    return true;
}

static uint64_t quota_of_group(const char *root, cgroup group)
{
    FILE *mounts = open_in(root, "proc/self/mountinfo");
    if (!mounts)
        return QS_NO_QUOTA;
    uint64_t quota = QS_NO_QUOTA;
    cgroup_mount mount;
    for (char line[TEXT_BYTES]; read_line(mounts, line);)
        if (parse_mount(line, &mount))
            quota = lower(quota, quota_in_mount(root, mount, group));
    fclose(mounts);
    return quota;
}

/* Reads "ID:CONTROLLERS:PATH", if that group can have a quota. Version 2 lists no controllers. */
static bool parse_group(char *line, cgroup *group)
{
    char *controllers = strchr(line, ':');
    char *path = controllers ? strchr(++controllers, ':') : NULL;
    if (!path)
        return false;
    *path++ = '\0';
    *group = (cgroup){.version = *controllers ? 1 : 2, .path = path};
    return group->version == 2 || lists_cpu(controllers);
}

uint64_t qs_cpu_quota(const char *root)
{
    FILE *groups = open_in(root, "proc/self/cgroup");
    if (!groups)
        return QS_NO_QUOTA;
    uint64_t quota = QS_NO_QUOTA;
    cgroup group;
    for (char line[TEXT_BYTES]; read_line(groups, line);)
        if (parse_group(line, &group))
            quota = lower(quota, quota_of_group(root, group));
    fclose(groups);
    return quota;
}
