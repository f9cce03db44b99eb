#include "sat/schedule.h"

#include "base/workers.h"

#include <assert.h>
#include <pthread.h>

/* Bounds the memory of results that wait for an earlier task. */
enum {
    UNRELEASED_PER_THREAD = 32
};

/* The lock guards the members below it, and every task's `state` and `next`. */
typedef struct queue {
    const qs_schedule *schedule;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    qs_task *head;
    size_t unreleased;
    bool releasing;
    qs_status status;
} queue;

static void record(queue *self, qs_status status)
{
    if (self->status == QS_OK && status != QS_OK) {
        self->status = status;
        qs_budget_halt(self->schedule->budget);
    }
    pthread_cond_broadcast(&self->changed);
}

static void release_head(queue *self, void *worker)
{
    assert(self->head->state == QS_TASK_DONE && !self->releasing);
    qs_task *task = self->head;
    self->head = task->next;
    self->releasing = true;
    pthread_mutex_unlock(&self->lock);
    const qs_status status = self->schedule->release(worker, task);
    qs_task_free(task);
    pthread_mutex_lock(&self->lock);
    self->releasing = false;
    self->unreleased--;
    record(self, status);
}

static qs_task *earliest_waiting(const queue *self)
{
    qs_task *task = self->head;
    while (task && task->state != QS_TASK_WAITING)
        task = task->next;
    const bool room = self->unreleased < (size_t)UNRELEASED_PER_THREAD * self->schedule->threads;
    return room || task == self->head ? task : NULL;
}

static void search(queue *self, void *worker, qs_task *task)
{
    assert(task->state == QS_TASK_WAITING);
    task->state = QS_TASK_RUNNING;
    self->unreleased++;
    record(self, qs_task_narrow(task) ? QS_OK : QS_OUT_OF_MEMORY);
    if (self->status != QS_OK)
        return;
    pthread_mutex_unlock(&self->lock);
    const qs_status status = self->schedule->search(worker, task);
    pthread_mutex_lock(&self->lock);
    if (task->rest) {
        task->rest->next = task->next;
        task->next = task->rest;
    }
    task->state = QS_TASK_DONE;
    record(self, status);
}

static void *work(void *context)
{
    queue *self = context;
    void *worker = self->schedule->open(self->schedule->context);
    pthread_mutex_lock(&self->lock);
    record(self, worker ? QS_OK : QS_OUT_OF_MEMORY);
    while (self->head && self->status == QS_OK) {
        qs_task *task = earliest_waiting(self);
        if (self->head->state == QS_TASK_DONE && !self->releasing)
            release_head(self, worker);
        else if (task)
            search(self, worker, task);
        else
            pthread_cond_wait(&self->changed, &self->lock);
    }
    pthread_mutex_unlock(&self->lock);
    if (worker)
        self->schedule->close(worker);
    return NULL;
}

qs_status qs_run_schedule(const qs_schedule *schedule, qs_task *first)
{
    queue self = {.schedule = schedule,
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .changed = PTHREAD_COND_INITIALIZER,
                  .head = first};
    qs_run_workers(schedule->threads, work, &self);
    while (self.head) {
        qs_task *next = self.head->next;
        qs_task_free(self.head);
        self.head = next;
    }
    pthread_cond_destroy(&self.changed);
    pthread_mutex_destroy(&self.lock);
    return self.status;
}
