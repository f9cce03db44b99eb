/* Running tasks on several threads, and releasing their results in the order of the tree. */
#ifndef QS_SAT_SCHEDULE_H
#define QS_SAT_SCHEDULE_H

#include "sat/task.h"

typedef struct qs_schedule {
    uint32_t threads;
    qs_budget *budget; /* halted at the first failure */
    void *context;

    /* Each thread's own state. `open` returns NULL without memory. */
    void *(*open)(void *context);
    void (*close)(void *worker);

    qs_status (*search)(void *worker, qs_task *task);
    /* Called in order, and on one thread at a time. */
    qs_status (*release)(void *worker, const qs_task *task);
} qs_schedule;

/* Runs `first` and all that it leaves, and frees them. Returns the first failure. */
qs_status qs_run_schedule(const qs_schedule *schedule, qs_task *first);

#endif
