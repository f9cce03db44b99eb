#include "cli/grade/gradebook.h"

#include "base/workers.h"

#include <stdlib.h>
#include <string.h>

typedef QS_LIST(attempt *) attempt_list;

/* The lock guards the members below it. */
typedef struct run_queue {
    const grading_plan *plan;
    attempt *const *attempts;
    size_t count;

    pthread_mutex_t lock;
    size_t taken;
    size_t done;
    qs_error failure; /* the first; its status is QS_OK until then */
} run_queue;

static void *work(void *context)
{
    run_queue *self = context;
    qs_monitor *monitor = self->plan->call->options->monitor;
    pthread_mutex_lock(&self->lock);
    while (self->taken < self->count && !qs_monitor_is_cancelled(monitor)) {
        const size_t index = self->taken++;
        pthread_mutex_unlock(&self->lock);
        qs_error error;
        const qs_status status = attempt_make(self->attempts[index], self->plan, &error);
        pthread_mutex_lock(&self->lock);
        if (qs_monitor_is_cancelled(monitor))
            break;
        if (status != QS_OK) {
            self->failure = error;
            qs_monitor_cancel(monitor);
            break;
        }
        self->done++;
        qs_monitor_report(monitor, self->done, (double)self->done / (double)self->count);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

static bool overlaps_any(const attempt *made, const attempt_list *others)
{
    for (size_t i = 0; i < others->count; i++)
        if (others->items[i]->began <= made->ended && made->began <= others->items[i]->ended)
            return true;
    return false;
}

/* The attempts that failed while the machine was under strain, and did not cause that. */
static attempt_list find_victims(const run_queue *self, qs_pool *pool)
{
    attempt_list strained = {0};
    for (size_t i = 0; i < self->count; i++)
        if (self->attempts[i]->ran_away || self->attempts[i]->met_shortage)
            QS_PUSH(pool, &strained, self->attempts[i]);
    attempt_list victims = {0};
    for (size_t i = 0; i < self->count; i++) {
        attempt *made = self->attempts[i];
        if (made->grade != GRADE_EXACT && !made->ran_away && overlaps_any(made, &strained))
            QS_PUSH(pool, &victims, made);
    }
    return victims;
}

/* Gives each of those the machine to itself. */
static void repeat_alone(run_queue *self)
{
    qs_pool pool = {0};
    const attempt_list chosen = find_victims(self, &pool);
    self->done -= chosen.count;
    qs_error error;
    qs_status status = qs_with_message(&error, qs_pool_status(&pool));
    for (size_t i = 0; status == QS_OK && i < chosen.count; i++) {
        attempt_free(chosen.items[i]);
        status = attempt_make(chosen.items[i], self->plan, &error);
        if (qs_monitor_is_cancelled(self->plan->call->options->monitor))
            status = QS_CANCELLED;
        self->done += status == QS_OK;
    }
    if (status != QS_OK && status != QS_CANCELLED)
        self->failure = error;
    qs_pool_release(&pool);
}

static exit_status make_all(const grading_plan *plan, const attempt_list *list, const char *noun)
{
    if (list->count == 0)
        return EXIT_DONE;
    invocation *call = plan->call;
    run_queue queue = {.plan = plan,
                       .attempts = list->items,
                       .count = list->count,
                       .lock = PTHREAD_MUTEX_INITIALIZER};
    call->supervisor.noun = noun;
    qs_run_workers(threads_for(call, queue.count), work, &queue);
    if (queue.done == queue.count)
        repeat_alone(&queue);
    call->supervisor.noun = NULL;
    if (queue.failure.status != QS_OK)
        return console_status(queue.failure.status, &queue.failure);
    if (queue.done == queue.count)
        return EXIT_DONE;
    if (call->supervisor.caught != SIGPIPE)
        console_error(
            "interrupted after %zu of %zu %.*s; the result is incomplete, so none is written",
            queue.done, queue.count, (int)strlen(noun) - (queue.count == 1), noun);
    return EXIT_UNFINISHED;
}

static exit_status compile_all(const grading_plan *plan, attempt *builds, qs_pool *pool)
{
    attempt_list list = {0};
    for (size_t i = 0; i < plan->submissions.count; i++) {
        builds[i] = (attempt){.by = &plan->submissions.items[i], .is_build = true};
        if (builds[i].by->built && !builds[i].by->obstacle)
            QS_PUSH(pool, &list, &builds[i]);
    }
    return pool->failed ? console_out_of_memory() : make_all(plan, &list, "builds");
}

/* Runs are taken size by size, so that the threads seldom all wait for the same slow program. */
static exit_status run_all(const gradebook *self, const grading_plan *plan, const attempt *builds,
                           qs_pool *pool)
{
    attempt_list list = {0};
    for (size_t column = 0; column < plan->trials.count; column++)
        for (size_t i = 0; i < self->count; i++) {
            attempt *each = &self->records[i].attempts[column];
            each->by = self->records[i].by;
            each->trial = plan->trials.items[column];
            if (!each->by->obstacle && builds[i].grade == GRADE_EXACT)
                QS_PUSH(pool, &list, each);
            else
                pool->failed |= attempt_forgo(each, plan, &builds[i]) != QS_OK;
        }
    return pool->failed ? console_out_of_memory() : make_all(plan, &list, "runs");
}

exit_status gradebook_fill(gradebook *self, const grading_plan *plan)
{
    const submission_list *all = &plan->submissions;
    *self = (gradebook){.records = calloc(all->count, sizeof *self->records)};
    for (; self->count < all->count; self->count++) {
        attempt *attempts = self->records ? calloc(plan->trials.count, sizeof *attempts) : NULL;
        if (!attempts)
            return console_out_of_memory();
        self->records[self->count] =
            (record){&all->items[self->count], attempts, plan->trials.count};
    }
    qs_pool pool = {0};
    attempt *builds = qs_pool_alloc(&pool, all->count, sizeof *builds);
    exit_status status = builds ? compile_all(plan, builds, &pool) : console_out_of_memory();
    if (builds && status == EXIT_DONE)
        status = run_all(self, plan, builds, &pool);
    for (size_t i = 0; builds && i < all->count; i++)
        attempt_free(&builds[i]);
    qs_pool_release(&pool);
    return status;
}

void gradebook_free(gradebook *self)
{
    for (const record *row = self->records; row && row < self->records + self->count; row++) {
        for (size_t i = 0; i < row->count; i++)
            attempt_free(&row->attempts[i]);
        free(row->attempts);
    }
    free(self->records);
}
