/* What a family of processes holds just now. It comes from /proc, so without that all is 0. */
#ifndef QS_CLI_LAUNCH_USAGE_H
#define QS_CLI_LAUNCH_USAGE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

enum {
    MOST_THREADS = 1000 /* a process has one at least */
};

typedef struct usage {
    uint64_t threads;  /* the count ends soon after MOST_THREADS */
    uint64_t memory;   /* in use, not merely reserved */
    uint64_t nameless; /* in open files on `disk` that have been removed */
} usage;

bool usage_is_known(void);

/* Of all descendants. A page that they share may count for each, as long as the sum stays within
 * `memory_limit`. */
usage usage_below(pid_t ancestor, dev_t disk, uint64_t memory_limit);

/* How many processes the kernel has killed for lack of memory since it started. */
uint64_t memory_kills(void);

#endif
