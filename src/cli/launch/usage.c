#include "cli/launch/usage.h"

#include "base/pool.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct census {
    qs_pool pool;
    dev_t disk;
    QS_LIST(long) processes;
    QS_LIST(const char *) folders; /* in /proc: that of one live thread of each process */
    QS_LIST(ino_t) nameless;       /* the files that have been counted */
    usage total;
} census;

bool usage_is_known(void)
{
    return access("/proc/thread-self/children", R_OK) == 0;
}

/* Adds up the numbers on the lines that start with either key. */
static uint64_t sum_of(const char *path, const char *key, const char *other_key)
{
    FILE *file = fopen(path, "r");
    uint64_t sum = 0;
    for (char line[256]; file && fgets(line, sizeof line, file);)
        if (strncmp(line, key, strlen(key)) == 0 ||
            strncmp(line, other_key, strlen(other_key)) == 0)
            sum += strtoull(line + strcspn(line, " \t"), NULL, 10);
    if (file)
        fclose(file);
    return sum;
}

uint64_t memory_kills(void)
{
    return sum_of("/proc/vmstat", "oom_kill ", "oom_kill ");
}

static void add_children(census *self, const char *thread)
{
    FILE *file = fopen(qs_pool_printf(&self->pool, "%s/children", thread), "r");
    for (char id[16]; file && fscanf(file, "%15s", id) == 1;)
        QS_PUSH(&self->pool, &self->processes, strtol(id, NULL, 10));
    if (file)
        fclose(file);
}

/* The last thread stands for the process, since the first may have ended and shows no memory. */
static void add_process(census *self, long process)
{
    const char *path = qs_pool_printf(&self->pool, "/proc/%ld/task", process);
    DIR *threads = opendir(path);
    if (!threads)
        return;
    const char *thread = NULL;
    for (const struct dirent *entry;
         self->total.threads <= MOST_THREADS && (entry = readdir(threads));) {
        if (entry->d_name[0] == '.')
            continue;
        thread = qs_pool_printf(&self->pool, "%s/%s", path, entry->d_name);
        self->total.threads++;
        add_children(self, thread);
    }
    closedir(threads);
    if (thread)
        QS_PUSH(&self->pool, &self->folders, thread);
}

static bool is_counted(const census *self, ino_t file)
{
    for (size_t i = 0; i < self->nameless.count; i++)
        if (self->nameless.items[i] == file)
            return true;
    return false;
}

/* A file without a name was removed from the disk while open, or else lives in memory. */
static void add_nameless_files(census *self, const char *thread)
{
    DIR *files = opendir(qs_pool_printf(&self->pool, "%s/fd", thread));
    for (const struct dirent *entry; files && (entry = readdir(files));) {
        struct stat facts;
        if (fstatat(dirfd(files), entry->d_name, &facts, 0) != 0 || !S_ISREG(facts.st_mode) ||
            facts.st_nlink > 0 || facts.st_blocks == 0 || is_counted(self, facts.st_ino))
            continue;
        QS_PUSH(&self->pool, &self->nameless, facts.st_ino);
        *(facts.st_dev == self->disk ? &self->total.nameless : &self->total.memory) +=
            (uint64_t)facts.st_blocks * S_BLKSIZE;
    }
    if (files)
        closedir(files);
}

static uint64_t add_up_memory(census *self, const char *name, const char *present,
                              const char *swapped)
{
    uint64_t kibibytes = 0;
    for (size_t i = 0; i < self->folders.count; i++)
        kibibytes += sum_of(qs_pool_printf(&self->pool, "%s/%s", self->folders.items[i], name),
                            present, swapped);
    return kibibytes * 1024;
}

usage usage_below(pid_t ancestor, dev_t disk, uint64_t memory_limit)
{
    census self = {.disk = disk};
    add_children(&self, qs_pool_printf(&self.pool, "/proc/%d/task/%d", ancestor, ancestor));
    for (size_t i = 0; i < self.processes.count && self.total.threads <= MOST_THREADS; i++)
        add_process(&self, self.processes.items[i]);
    for (size_t i = 0; i < self.folders.count; i++)
        add_nameless_files(&self, self.folders.items[i]);
    /* Dividing each page among those that share it is exact, but takes a walk over all pages. */
    const uint64_t at_most = add_up_memory(&self, "status", "VmRSS:", "VmSwap:");
    self.total.memory += self.total.memory + at_most <= memory_limit
                             ? at_most
                             : add_up_memory(&self, "smaps_rollup", "Pss:", "SwapPss:");
    qs_pool_release(&self.pool);
    return self.total;
}
