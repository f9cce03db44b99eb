/* Refuting an empty cube without the cost of a solver. */
#ifndef QS_SAT_LOOK_AHEAD_H
#define QS_SAT_LOOK_AHEAD_H

#include "sat/scope.h"

/* Tries each open projected variable as true, once, and rules out those that conflict. Returns
 * whether that refutes the cube; if so, `lemmas` has the negated variables, in the order of their
 * proof. The cube is left as it was: what look-ahead learns is never passed to PicoSAT. */
bool qs_look_ahead_refutes(qs_scope *scope, qs_pool *pool, qs_literals *lemmas);

#endif
