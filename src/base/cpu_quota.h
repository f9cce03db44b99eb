/* The processor time that a container grants. */
#ifndef QS_BASE_CPU_QUOTA_H
#define QS_BASE_CPU_QUOTA_H

#include <stdint.h>

#define QS_NO_QUOTA UINT64_MAX

/* The lowest CPU quota of this process's control groups and their ancestors, rounded up to whole
 * processors; QS_NO_QUOTA if none can be read. `root` goes before every path: "" for the system's
 * own files. */
uint64_t qs_cpu_quota(const char *root);

#endif
