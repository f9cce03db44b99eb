/* A container usually sees every processor of its host, but Linux stops its threads once their
 * control group (cgroup) has used a quota of time in each period.
 *
 *   /proc/self/cgroup                names our group    0::/jobs/7
 *   /sys/fs/cgroup/jobs/7/cpu.max    holds its quota    150000 100000
 *
 * Version 1 of cgroups has the two numbers in two files, below /sys/fs/cgroup/cpu. */
#include "base/cpu_quota.h"

#include "base/words.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static FILE *open_in(const char *folder, const char *name)
{
    char path[PATH_MAX];
    return snprintf(path, sizeof path, "%s/%s", folder, name) < PATH_MAX ? fopen(path, "re") : NULL;
}

/* Reads the numbers that a file starts with. "max" and "-1", which mean no quota, are none. */
static void read_numbers(const char *folder, const char *name, uint64_t *numbers, size_t count)
{
    FILE *file = open_in(folder, name);
    if (!file)
        return;
    char line[64];
    const char *cursor = fgets(line, sizeof line, file);
    for (size_t i = 0; cursor && i < count && qs_next_number(&cursor, "\n", &numbers[i]);)
        i++;
    fclose(file);
}

static uint64_t quota_of_folder(const char *folder)
{
    uint64_t share[2] = {0, 0}; /* the time, and the period */
    read_numbers(folder, "cpu.max", share, 2);
    read_numbers(folder, "cpu.cfs_quota_us", &share[0], 1);
    read_numbers(folder, "cpu.cfs_period_us", &share[1], 1);
    return share[0] == 0 || share[1] == 0 ? QS_NO_QUOTA : (share[0] - 1) / share[1] + 1;
}

/* Takes "ID:CONTROLLERS:PATH", and lowers the quota to that of the group and of each above it. A
 * container may see its own group as the top one, so a folder on the way may be missing. */
static void apply_group(const char *root, char *line, uint64_t *quota)
{
    char *controllers = strchr(line, ':');
    char *path = controllers ? strchr(++controllers, ':') : NULL;
    if (!path || strncmp(path, ":/../", 5) == 0) /* a group outside the container's view */
        return;
    *path++ = '\0';
    const bool is_version_1 = *controllers != '\0';
    if (is_version_1 && !qs_word_is_among((qs_word){"cpu", 3}, controllers))
        return;
    for (char *end = path + strcspn(path, "\n"); end; end = strrchr(path, '/')) {
        *end = '\0';
        char folder[2 * PATH_MAX];
        snprintf(folder, sizeof folder, "%s/sys/fs/cgroup%s%s", root, is_version_1 ? "/cpu" : "",
                 path);
        const uint64_t own = quota_of_folder(folder);
        *quota = own < *quota ? own : *quota;
    }
}

uint64_t qs_cpu_quota(const char *root)
{
    uint64_t quota = QS_NO_QUOTA;
    FILE *groups = open_in(root, "proc/self/cgroup");
    if (!groups)
        return quota;
    for (char line[PATH_MAX]; fgets(line, sizeof line, groups);)
        apply_group(root, line, &quota);
    fclose(groups);
    return quota;
}
