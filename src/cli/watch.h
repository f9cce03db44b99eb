/* A thread beside the work that takes signals, notices a closed pipe and shows progress. */
#ifndef QS_CLI_WATCH_H
#define QS_CLI_WATCH_H

#include "cli/output.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>

typedef struct watch {
    qs_monitor *monitor;
    const output *outputs[2];   /* the result first */
    _Atomic(const char *) noun; /* what the monitor counts; NULL shows no progress */

    sigset_t signals;
    pthread_t thread;
    atomic_int caught; /* the signal to die of, or 0 */
    atomic_bool finished;
} watch;

/* Call before anything that a signal must clean up, and before any other thread starts. */
void watch_block_signals(watch *self);

/* Fill in `monitor` and `outputs` first. */
bool watch_start(watch *self);
void watch_stop(watch *self);

/* Dies of the signal that was caught, if there is one. */
void watch_obey(const watch *self);

#endif
