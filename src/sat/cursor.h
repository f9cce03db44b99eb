/* A place in a task's tree of cubes, and the moves of a depth-first walk. */
#ifndef QS_SAT_CURSOR_H
#define QS_SAT_CURSOR_H

#include "sat/proof.h"
#include "sat/scope.h"
#include "sat/task.h"

typedef struct qs_decision {
    qs_branch branch; /* in the variables of `scope` */
    bool in_order;    /* the models of its first side all sort before those of its second */
    qs_scope *scope;  /* these three as they were before the step */
    qs_checkpoint checkpoint;
    qs_literal open;
} qs_decision;

/* Must not move once opened. */
typedef struct qs_cursor {
    qs_task *task;
    qs_proof *proof;
    qs_pool *pool;

    qs_scope *scope; /* holds the present cube */
    qs_literal open; /* its projected variables */
    QS_LIST(qs_decision) steps;
    uint64_t effort; /* in literals touched */

    /* The task's cube, and within it the highest node on the path that is small. */
    qs_scope outer, inner;
    qs_excerpt outer_excerpt, inner_excerpt;
    qs_literals cube;
} qs_cursor;

/* Starts at the task's cube. `whole` is the entire formula with nothing assumed, and is left so.
 * False if the cube is refuted. Here and below, a lack of memory shows on the pool. */
bool qs_cursor_open(qs_cursor *self, qs_task *task, qs_scope *whole, qs_proof *proof,
                    qs_pool *pool);

/* Takes the first side of a new branch. False on a conflict. */
bool qs_cursor_descend(qs_cursor *self, qs_branch branch, bool in_order);

/* Leaves a finished node for the next second side that has no conflict. Returns its depth, or 0
 * when the task's cube is done. */
size_t qs_cursor_advance(qs_cursor *self);

/* Returns to the node on the path that has this depth. */
void qs_cursor_climb(qs_cursor *self, size_t depth);

/* Tells the proof, if there is one, that the lemmas to come hold in the present cube. */
void qs_cursor_enter_proof(qs_cursor *self);

/* Makes the present cube and all that comes after it the rest of the task. */
qs_status qs_cursor_leave_rest(const qs_cursor *self);

#endif
