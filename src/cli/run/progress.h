/* The progress line: how many, how fast, and how long still. */
#ifndef QS_CLI_RUN_PROGRESS_H
#define QS_CLI_RUN_PROGRESS_H

#include <queensat/options.h>

/* A run at one moment. */
typedef struct snapshot {
    double seconds;
    uint64_t found;
    double fraction;
} snapshot;

snapshot take_snapshot(const qs_monitor *monitor);

/* Rates are taken from `first` on, since a resumed count does not start at 0. */
void show_progress(const qs_monitor *monitor, const char *noun, snapshot first);

/* For steps so unlike each other that no rate could tell the time left. */
void show_step(const char *step, double seconds);

#endif
