#include "base/monitor.h"

#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

struct qs_monitor {
    qs_monitor *outer;
    atomic_bool cancelled;
    _Atomic uint64_t solutions;
    _Atomic double fraction;
    pthread_mutex_t lock;   /* guards the list */
    qs_leftover *leftovers; /* newest first, so a directory comes after its files */
};

qs_monitor *qs_monitor_within(qs_monitor *outer)
{
    qs_monitor *monitor = malloc(sizeof *monitor);
    if (monitor)
        *monitor = (qs_monitor){.outer = outer, .lock = PTHREAD_MUTEX_INITIALIZER};
    return monitor;
}

qs_monitor *qs_monitor_new(void)
{
    return qs_monitor_within(NULL);
}

void qs_monitor_free(qs_monitor *monitor)
{
    assert(!monitor || !monitor->leftovers);
    free(monitor);
}

void qs_monitor_cancel(qs_monitor *monitor)
{
    atomic_store(&monitor->cancelled, true);
}

bool qs_monitor_is_cancelled(const qs_monitor *monitor)
{
    return monitor && (atomic_load(&monitor->cancelled) || qs_monitor_is_cancelled(monitor->outer));
}

void qs_monitor_report(qs_monitor *monitor, uint64_t solutions, double fraction)
{
    if (!monitor)
        return;
    atomic_store_explicit(&monitor->solutions, solutions, memory_order_relaxed);
    atomic_store_explicit(&monitor->fraction, fraction, memory_order_relaxed);
    qs_monitor_report(monitor->outer, solutions, fraction);
}

uint64_t qs_monitor_solutions(const qs_monitor *monitor)
{
    return atomic_load(&monitor->solutions);
}

double qs_monitor_fraction(const qs_monitor *monitor)
{
    return atomic_load(&monitor->fraction);
}

int qs_leftover_create(qs_leftover *self, int (*create)(const char *path), qs_monitor *monitor)
{
    assert(!self->listed);
    if (monitor)
        pthread_mutex_lock(&monitor->lock);
    const int created = create(self->path.text);
    self->listed = created >= 0;
    self->monitor = monitor;
    if (monitor && self->listed) {
        self->older = monitor->leftovers;
        monitor->leftovers = self;
    }
    if (monitor)
        pthread_mutex_unlock(&monitor->lock);
    return created;
}

void qs_leftover_forget(qs_leftover *self)
{
    qs_monitor *monitor = self->listed ? self->monitor : NULL;
    self->listed = false;
    if (!monitor)
        return;
    pthread_mutex_lock(&monitor->lock);
    qs_leftover **link = &monitor->leftovers;
    while (*link != self)
        link = &(*link)->older;
    *link = self->older;
    pthread_mutex_unlock(&monitor->lock);
}

void qs_leftover_remove(qs_leftover *self)
{
    if (self->listed)
        remove(self->path.text);
    qs_leftover_forget(self);
}

void qs_monitor_abandon(qs_monitor *monitor)
{
    if (!monitor)
        return;
    pthread_mutex_lock(&monitor->lock); /* for good */
    for (const qs_leftover *each = monitor->leftovers; each; each = each->older)
        remove(each->path.text);
}
