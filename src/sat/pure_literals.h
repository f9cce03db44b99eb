/* A literal is pure if no open clause has its negation. Making a hidden one true loses no model of
 * the projected variables, and takes its clauses out of the way. */
#ifndef QS_SAT_PURE_LITERALS_H
#define QS_SAT_PURE_LITERALS_H

#include "cnf/propagator.h"

/* Assumes hidden pure literals until there are none. */
void qs_assume_pure_literals(qs_propagator *propagator, qs_literal projected);

/* Likewise, where there were none when the trail had `assigned` literals. */
void qs_assume_pure_literals_since(qs_propagator *propagator, qs_literal projected,
                                   size_t assigned);

#endif
