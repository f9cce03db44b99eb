/* A thread beside the work that takes signals, notices a closed pipe and shows progress. */
#ifndef QS_CLI_SUPERVISOR_H
#define QS_CLI_SUPERVISOR_H

#include "cli/output.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>

typedef struct supervisor {
    qs_monitor *monitor;
    const output *outputs[2];   /* the result first */
    _Atomic(const char *) noun; /* what the monitor counts; NULL shows no progress */

    sigset_t signals;
    pthread_t thread;
    atomic_int caught; /* the signal to die of, or 0 */
    atomic_bool finished;
} supervisor;

/* Call before anything that a signal must clean up, and before any other thread starts. */
void supervisor_block_signals(supervisor *self);

/* Fill in `monitor` and `outputs` first. */
bool supervisor_start(supervisor *self);
void supervisor_stop(supervisor *self);

/* Dies of the signal that was caught, if there is one. */
void supervisor_obey(const supervisor *self);

#endif
