#include "base/workers.h"

#include <queensat/limits.h>

#include <assert.h>
#include <pthread.h>
#include <time.h>

/* No search recurses deeply, and the usual 8 MB a thread would use up a capped address space. */
enum {
    STACK_BYTES = 1 << 20
};

bool qs_start_thread(pthread_t *thread, void *(*work)(void *context), void *context)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const bool started = pthread_create(thread, &attributes, work, context) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void qs_run_workers(uint32_t threads, void *(*work)(void *context), void *context)
{
    assert(threads <= QS_MAX_THREADS);
    pthread_t helpers[QS_MAX_THREADS];
    uint32_t started = 0;
    while (started + 1 < threads && qs_start_thread(&helpers[started], work, context))
        started++;
    work(context);
    for (uint32_t i = 0; i < started; i++)
        pthread_join(helpers[i], NULL);
}

struct timespec qs_time_in(int64_t milliseconds)
{
    struct timespec due;
    clock_gettime(CLOCK_REALTIME, &due);
    const int64_t nanoseconds = due.tv_nsec + milliseconds % 1000 * 1000000;
    due.tv_sec += (time_t)(milliseconds / 1000 + nanoseconds / 1000000000);
    due.tv_nsec = (long)(nanoseconds % 1000000000);
    return due;
}

/* False once the ticker is stopped. */
static bool await_tick(qs_ticker *self)
{
    const struct timespec due = qs_time_in(self->milliseconds);
    pthread_mutex_lock(&self->lock);
    while (self->running && pthread_cond_timedwait(&self->stopped, &self->lock, &due) == 0)
        continue;
    const bool running = self->running;
    pthread_mutex_unlock(&self->lock);
    return running;
}

static void *keep_ticking(void *context)
{
    qs_ticker *self = context;
    while (await_tick(self))
        self->tick(self->context);
    return NULL;
}

bool qs_ticker_start(qs_ticker *self, long milliseconds, void (*tick)(void *context), void *context)
{
    *self = (qs_ticker){.tick = tick,
                        .context = context,
                        .milliseconds = milliseconds,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .stopped = PTHREAD_COND_INITIALIZER,
                        .running = true};
    if (!qs_start_thread(&self->thread, keep_ticking, self))
        self->running = false;
    return self->running;
}

void qs_ticker_stop(qs_ticker *self)
{
    if (!self->running)
        return;
    pthread_mutex_lock(&self->lock);
    self->running = false;
    pthread_cond_signal(&self->stopped);
    pthread_mutex_unlock(&self->lock);
    pthread_join(self->thread, NULL);
    pthread_cond_destroy(&self->stopped);
    pthread_mutex_destroy(&self->lock);
}
