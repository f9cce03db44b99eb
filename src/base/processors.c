/* How many threads can run at once. */
#include "base/cpu_quota.h"

#include <queensat/limits.h>
#include <queensat/options.h>

#include <sched.h>
#include <unistd.h>

enum {
    AFFINITY_SETS = 64 /* of 1024 processors each */
};

static uint64_t allowed_processors(void)
{
#ifdef QS_HAVE_AFFINITY
    /* The kernel refuses a mask with fewer bits than the machine has processors. */
    cpu_set_t mask[AFFINITY_SETS];
    if (sched_getaffinity(0, sizeof mask, mask) == 0)
        return (uint64_t)CPU_COUNT_S(sizeof mask, mask);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (uint64_t)online : 1;
}

uint32_t qs_processor_count(void)
{
    const uint64_t allowed = allowed_processors();
    const uint64_t quota = qs_cpu_quota("");
    const uint64_t count = allowed < quota ? allowed : quota;
    return count < QS_MAX_THREADS ? (uint32_t)count : QS_MAX_THREADS;
}
