/* Every thread starts here. */
#ifndef QS_BASE_WORKERS_H
#define QS_BASE_WORKERS_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

/* Runs `work` on up to `threads` threads, the caller's among them, and waits for all. Workers
 * must draw their jobs from a common queue, since the system may grant fewer threads. */
void qs_run_workers(uint32_t threads, void *(*work)(void *context), void *context);

/* A thread that does something at intervals. Must not move while it runs. */
typedef struct qs_ticker {
    void (*tick)(void *context);
    void *context;
    long milliseconds;

    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t stopped;
    bool running;
} qs_ticker;

/* False if the system grants no thread. */
bool qs_ticker_start(qs_ticker *self, long milliseconds, void (*tick)(void *context),
                     void *context);

/* Waits for a tick that is under way. Does nothing to a zeroed ticker. */
void qs_ticker_stop(qs_ticker *self);

/* False if the system has no thread to give. */
bool qs_start_thread(pthread_t *thread, void *(*work)(void *context), void *context);

/* The deadline for a timed wait of this length. */
struct timespec qs_time_in(int64_t milliseconds);

#endif
