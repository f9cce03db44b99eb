/* The library's side of a monitor. Every function accepts a NULL one. */
#ifndef QS_BASE_MONITOR_H
#define QS_BASE_MONITOR_H

#include "base/path.h"

#include <queensat/options.h>

/* A monitor that can be cancelled alone, and that obeys and informs `outer`. NULL without memory.
 */
qs_monitor *qs_monitor_within(qs_monitor *outer);

bool qs_monitor_is_cancelled(const qs_monitor *monitor);
void qs_monitor_report(qs_monitor *monitor, uint64_t solutions, double fraction);

/* A file or directory that must not outlive an unfinished run. The monitor lists them, so that a
 * program that cannot wait for the run can still remove them. Must not move while listed. */
typedef struct qs_leftover {
    qs_path path;
    bool listed;
    qs_monitor *monitor;
    struct qs_leftover *older;
} qs_leftover;

/* Returns what `create` does for its path, and lists it unless that is negative. */
int qs_leftover_create(qs_leftover *self, int (*create)(const char *path), qs_monitor *monitor);

/* Both do nothing unless it is listed. */
void qs_leftover_forget(qs_leftover *self);
void qs_leftover_remove(qs_leftover *self);

/* For a process that is about to die: its runs can make no leftover afterwards, nor finish. */
void qs_monitor_abandon(qs_monitor *monitor);

#endif
