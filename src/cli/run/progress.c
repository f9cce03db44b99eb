#include "cli/run/progress.h"

#include "base/budget.h"
#include "cli/io/console.h"

#include <inttypes.h>

static void describe_duration(double seconds, char *text, size_t room)
{
    static const struct {
        double seconds;
        const char *name;
    } units[] = {{31557600, "years"}, {86400, "days"}, {3600, "hours"}, {60, "min"}, {1, "s"}};
    size_t unit = 0;
    while (units[unit].seconds > 1 && seconds < 2 * units[unit].seconds)
        unit++;
    const double amount = seconds / units[unit].seconds;
    snprintf(text, room, amount < 1e6 ? "about %.0f %s left" : "about %.0e %s left", amount,
             units[unit].name);
}

snapshot take_snapshot(const qs_monitor *monitor)
{
    return (snapshot){qs_now(), qs_monitor_solutions(monitor), qs_monitor_fraction(monitor)};
}

void show_progress(const qs_monitor *monitor, const char *noun, snapshot first)
{
    const snapshot now = take_snapshot(monitor);
    const double seconds = now.seconds - first.seconds;
    char left[48] = "time left unknown";
    if (now.fraction > first.fraction)
        describe_duration(seconds * (1 - now.fraction) / (now.fraction - first.fraction), left,
                          sizeof left);
    char line[160];
    snprintf(line, sizeof line, "%" PRIu64 " %s, %.0f/s, %.1f%%, %s", now.found, noun,
             now.found > first.found ? (double)(now.found - first.found) / seconds : 0,
             100 * now.fraction, left);
    console_progress(line);
}

void show_step(const char *step, double seconds)
{
    char line[200];
    snprintf(line, sizeof line, "%s (%.0f s)", step, seconds);
    console_progress(line);
}
