/* The reasons that need no search: propagation (steps.c) and counting (hall.c). In each call, the
 * given queens must not attack each other. */
#ifndef QS_EXPLAIN_REASON_DEDUCTION_H
#define QS_EXPLAIN_REASON_DEDUCTION_H

#include "explain/reason/premises.h"

typedef QS_LIST(qs_deduction) qs_deductions;

/* Fills an empty list with the steps that matter, if propagation refutes the premises. */
void qs_tell_steps(const qs_premises *premises, qs_deductions *steps, qs_pool *pool);

/* Keeps the demands on only those lines where a local reason would lie: the ones that refute the
 * premises by propagation, or else the ones that it fills or leaves little room. True in the
 * first case. */
bool qs_keep_tight_lines(qs_premises *premises, qs_pool *pool);

/* If the marks leave a Hall violator, cuts the premises down to its lines, the given queens and the
 * blocks that confine it, and is true. It heeds the pool's budget. */
bool qs_keep_violator(qs_premises *premises, qs_pool *pool);

#endif
