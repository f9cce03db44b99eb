/* Cutting a task's cube into pieces that PicoSAT lists quickly. */
#ifndef QS_SAT_SPLITTER_H
#define QS_SAT_SPLITTER_H

#include "sat/cube.h"
#include "sat/task.h"

/* The open projected variables at which PicoSAT takes over, unless even such a cube is dense.
 * Smaller leaves would be faster still, but would leave PicoSAT nothing to search or block; and a
 * larger formula has more dead ends above its leaves. */
static inline qs_literal qs_usual_leaf_size(qs_literal projected)
{
    const qs_literal size = 13 + projected / 24;
    return size < 20 ? 20 : size > 28 ? 28 : size;
}

/* Searches a narrowed task for a bounded effort. Leaves its models, sorted if `ordered`, and its
 * rest. `whole` is the entire formula with nothing assumed. `known_model` is NULL, or a model of
 * the cube to head for. Nothing here depends on time or threads, so every run does the same. */
qs_status qs_search_task(qs_task *task, qs_scope *whole, qs_cube_solver *cubes, bool ordered,
                         const qs_model_word *known_model);

#endif
