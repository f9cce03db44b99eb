/* The library's side of a monitor. Both functions accept NULL. */
#ifndef QS_BASE_MONITOR_H
#define QS_BASE_MONITOR_H

#include <queensat/options.h>

bool qs_monitor_is_cancelled(const qs_monitor *monitor);
void qs_monitor_report(qs_monitor *monitor, uint64_t solutions, double fraction);

#endif
