/* Choosing the literal that splits a cube. The scope must have an open projected variable. */
#ifndef QS_SAT_BRANCHING_H
#define QS_SAT_BRANCHING_H

#include "sat/scope.h"
#include "sat/task.h"

/* The lowest open variable, true first, which visits models in sorted order. */
qs_branch qs_branch_in_order(const qs_scope *scope);

/* A literal of the shortest open clause, which makes the smallest tree. If `known_model` is a model
 * of the cube, the first side holds it. */
qs_branch qs_branch_on_shortest(const qs_scope *scope, const qs_model_word *known_model);

#endif
