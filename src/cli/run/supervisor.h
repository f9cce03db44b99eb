/* A thread beside the work. It shows progress, notices a closed pipe, and ends a run that a signal
 * or the time limit cannot reach because it is stuck. */
#ifndef QS_CLI_RUN_SUPERVISOR_H
#define QS_CLI_RUN_SUPERVISOR_H

#include "base/workers.h"
#include "cli/io/output.h"
#include "cli/run/progress.h"

#include <signal.h>
#include <stdatomic.h>

enum {
    MOST_STREAMS = 3 /* standard error, the result and the report */
};

/* There is one at a time. Must not move once started. */
typedef struct supervisor {
    qs_monitor *monitor;
    double time_limit;          /* for any one wait on a pipe; 0 for none */
    _Atomic(const char *) noun; /* what the monitor counts; NULL shows no progress */
    atomic_int caught;          /* the signal to die of, or 0 */

    atomic_bool has_work_to_save; /* so after a signal it gets longer to wind down */

    pthread_mutex_t step_lock;
    char step[160]; /* as announced; "" for none */
    double step_started;

    struct {
        FILE *file;
        int descriptor;
    } streams[MOST_STREAMS];
    atomic_size_t stream_count;
    atomic_bool opening;
    bool survives_closed_pipe;

    qs_ticker ticker;
    uint64_t ticks;
    uint64_t ticks_since_signal;
    double last_seen_moving;
    snapshot first;
    void (*tidy)(void *context); /* guarded by `step_lock` too */
    void *tidy_context;
} supervisor;

/* Call before anything that a signal must clean up. False if there is no thread for it. */
bool supervisor_start(supervisor *self, const qs_options *options);

/* As output_open, which may have to wait. The result comes first. */
exit_status supervisor_open(supervisor *self, output *opened, const char *path);

/* For work that goes in steps: the progress line names this one and its time so far. "" clears the
 * line, and it stays clear for whatever is printed next. */
void supervisor_announce(supervisor *self, const char *step);

/* Flushes the outputs, which may be closed afterwards. */
/* What to do first if the process is ended without waiting for its work. NULL is nothing. */
void supervisor_on_abandon(supervisor *self, void (*tidy)(void *context), void *context);

void supervisor_stop(supervisor *self);

/* Dies of the signal that was caught, if there is one. */
void supervisor_obey(const supervisor *self);

#endif
