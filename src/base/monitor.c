#include "base/monitor.h"

#include <stdatomic.h>
#include <stdlib.h>

struct qs_monitor {
    atomic_bool cancelled;
    _Atomic uint64_t solutions;
    _Atomic double fraction;
};

qs_monitor *qs_monitor_new(void)
{
    return calloc(1, sizeof(qs_monitor));
}

void qs_monitor_free(qs_monitor *monitor)
{
    free(monitor);
}

void qs_monitor_cancel(qs_monitor *monitor)
{
    atomic_store(&monitor->cancelled, true);
}

bool qs_monitor_is_cancelled(const qs_monitor *monitor)
{
    return monitor && atomic_load(&monitor->cancelled);
}

void qs_monitor_report(qs_monitor *monitor, uint64_t solutions, double fraction)
{
    if (!monitor)
        return;
    atomic_store_explicit(&monitor->solutions, solutions, memory_order_relaxed);
    atomic_store_explicit(&monitor->fraction, fraction, memory_order_relaxed);
}

uint64_t qs_monitor_solutions(const qs_monitor *monitor)
{
    return atomic_load(&monitor->solutions);
}

double qs_monitor_fraction(const qs_monitor *monitor)
{
    return atomic_load(&monitor->fraction);
}
