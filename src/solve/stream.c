/* The search fills one batch while the reader empties the other. They meet only to swap them. */
#include "base/monitor.h"
#include "base/pool.h"
#include "base/workers.h"

#include <queensat/stream.h>

#include <stdlib.h>
#include <string.h>

enum {
    BATCH_VALUES = 1 << 14
};

typedef struct batch {
    int32_t *values;
    size_t items;
} batch;

struct qs_stream {
    const qs_board *problem; /* or else the formula */
    const qs_cnf *cnf;
    qs_options options; /* with the stream's own monitor */
    size_t width;       /* the values of an item */
    pthread_t thread;

    batch ready; /* the reader's */
    size_t taken;
    bool drained; /* the reader has met the end, so `outcome` and `result` are now its own */

    pthread_mutex_t lock; /* guards the members below it */
    pthread_cond_t changed;
    qs_pool pool;
    batch filling;
    bool abandoned;
    bool ended;
    qs_error outcome;
    qs_result *result;
};

static bool deliver(void *context, const int32_t *values, size_t count)
{
    qs_stream *self = context;
    const size_t room = BATCH_VALUES / (count + 1) + 1;
    pthread_mutex_lock(&self->lock);
    while (self->filling.items == room && !self->abandoned)
        pthread_cond_wait(&self->changed, &self->lock);
    if (!self->filling.values)
        self->filling.values = qs_pool_alloc(&self->pool, room * count, sizeof *values);
    const bool accepted = self->filling.values && !self->abandoned;
    if (accepted && count > 0)
        memcpy(self->filling.values + self->filling.items * count, values, count * sizeof *values);
    if (accepted && self->filling.items++ == 0)
        pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
    return accepted;
}

static bool deliver_solution(void *context, const uint32_t *columns, uint32_t size)
{
    return deliver(context, (const int32_t *)columns, size);
}

static void *search(void *context)
{
    qs_stream *self = context;
    qs_result *result = NULL;
    qs_error error;
    qs_status status =
        self->problem
            ? qs_solve(self->problem, &self->options, deliver_solution, self, &result, &error)
            : qs_models(self->cnf, &self->options, deliver, self, &result, &error);
    pthread_mutex_lock(&self->lock);
    if (self->pool.failed)
        status = qs_with_message(&error, QS_OUT_OF_MEMORY);
    if (status != QS_OK)
        self->outcome = error;
    self->result = result;
    self->ended = true;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

static void release(qs_stream *self)
{
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    qs_monitor_free(self->options.monitor);
    qs_result_free(self->result);
    qs_pool_release(&self->pool);
    free(self);
}

static qs_status start(const qs_board *problem, const qs_cnf *cnf, const qs_options *options,
                       qs_stream **stream, qs_error *error)
{
    *stream = NULL;
    qs_stream *self = malloc(sizeof *self);
    if (!self)
        return qs_with_message(error, QS_OUT_OF_MEMORY);
    *self = (qs_stream){.problem = problem,
                        .cnf = cnf,
                        .width = problem ? qs_board_size(problem) : qs_cnf_shown_variables(cnf),
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .changed = PTHREAD_COND_INITIALIZER};
    if (options)
        self->options = *options;
    self->options.is_pulled = true;
    self->options.monitor = qs_monitor_within(self->options.monitor);
    if (!self->options.monitor || !qs_start_thread(&self->thread, search, self)) {
        release(self);
        return qs_with_message(error, QS_OUT_OF_MEMORY);
    }
    *stream = self;
    return QS_OK;
}

qs_status qs_stream_solutions(const qs_board *problem, const qs_options *options,
                              qs_stream **stream, qs_error *error)
{
    return start(problem, NULL, options, stream, error);
}

qs_status qs_stream_models(const qs_cnf *cnf, const qs_options *options, qs_stream **stream,
                           qs_error *error)
{
    return start(NULL, cnf, options, stream, error);
}

static bool has_news(const qs_stream *self)
{
    return self->filling.items > 0 || self->ended;
}

bool qs_stream_wait(qs_stream *stream, uint32_t milliseconds)
{
    if (stream->taken < stream->ready.items)
        return true;
    const struct timespec due = qs_time_in(milliseconds);
    pthread_mutex_lock(&stream->lock);
    while (!has_news(stream) && pthread_cond_timedwait(&stream->changed, &stream->lock, &due) == 0)
        continue;
    const bool ready = has_news(stream);
    pthread_mutex_unlock(&stream->lock);
    return ready;
}

static void swap_batches(qs_stream *self)
{
    pthread_mutex_lock(&self->lock);
    while (!has_news(self))
        pthread_cond_wait(&self->changed, &self->lock);
    const batch emptied = {self->ready.values, 0};
    self->ready = self->filling;
    self->filling = emptied;
    self->taken = 0;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
}

qs_status qs_stream_next(qs_stream *stream, const int32_t **values, size_t *count, qs_error *error)
{
    if (stream->taken == stream->ready.items)
        swap_batches(stream);
    if (stream->ready.items > 0) {
        *values = stream->ready.values + stream->taken++ * stream->width;
        *count = stream->width;
        return QS_OK;
    }
    stream->drained = true;
    *values = NULL;
    *count = 0;
    if (error && stream->outcome.status != QS_OK)
        *error = stream->outcome;
    return stream->outcome.status;
}

const qs_result *qs_stream_result(const qs_stream *stream)
{
    return stream->drained ? stream->result : NULL;
}

void qs_stream_free(qs_stream *stream)
{
    if (!stream)
        return;
    qs_monitor_cancel(stream->options.monitor);
    pthread_mutex_lock(&stream->lock);
    stream->abandoned = true;
    pthread_cond_broadcast(&stream->changed);
    pthread_mutex_unlock(&stream->lock);
    pthread_join(stream->thread, NULL);
    release(stream);
}
