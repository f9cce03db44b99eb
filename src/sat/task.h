/* A task is a stretch of the tree of cubes, in the order of a depth-first walk. */
#ifndef QS_SAT_TASK_H
#define QS_SAT_TASK_H

#include "sat/model.h"

/* Each node of the tree branches on a literal: first it is true, then false. */
typedef struct qs_branch {
    qs_literal literal; /* as taken, so negated on the second side */
    uint32_t choices;   /* the first side is guessed to hold one part in this many of the work */
    bool second;
} qs_branch;

typedef enum qs_task_state {
    QS_TASK_WAITING,
    QS_TASK_RUNNING,
    QS_TASK_DONE
} qs_task_state;

/* Covers the cube of its path, and the second sides still to come below the first `fixed`
 * branches. */
typedef struct qs_task {
    qs_pool pool; /* holds this structure too */
    QS_LIST(qs_branch) path;
    size_t fixed;
    qs_literal leaf_size; /* the open projected variables at which PicoSAT takes over */
    bool is_loose;        /* by some sample so far; see qs_models_are_loose */

    qs_model_list models;
    uint64_t sat_calls;
    struct qs_task *rest; /* what its search left undone, or NULL */

    qs_task_state state;
    struct qs_task *next;
} qs_task;

/* A task with the first `depth` branches of `like`, which may be NULL. NULL without memory. */
qs_task *qs_task_new(const qs_task *like, size_t depth, qs_budget *budget);
void qs_task_free(qs_task *task);

/* The length of the path without the second sides at its end. Once the task is done, the cube of
 * that many branches is. */
size_t qs_task_last_first_side(const qs_task *task);

/* Narrows the task to its cube. Anything else that it covered becomes the next task.
 * False without memory. */
bool qs_task_narrow(qs_task *task);

/* The estimated part of the tree that comes before the task's cube. */
double qs_task_position(const qs_task *task);

#endif
