/* Propagation as a person would do it: a line with one square left gets its queen there, until a
 * line has none. These are the deductions that unit propagation makes in the pairwise encoding. */
#ifndef QS_EXPLAIN_REASON_STEPS_H
#define QS_EXPLAIN_REASON_STEPS_H

#include "explain/reason/premises.h"

typedef QS_LIST(qs_deduction) qs_deductions;

/* The given queens must not attack each other, in either call. */

/* Fills an empty list with the steps that matter, if propagation refutes the premises. */
void qs_tell_steps(const qs_premises *premises, qs_deductions *steps, qs_pool *pool);

/* Keeps the demands on only those lines where a local reason would lie: the ones that refute the
 * premises by propagation, or else the ones that it fills or leaves little room. True in the
 * first case. */
bool qs_keep_tight_lines(qs_premises *premises, qs_pool *pool);

#endif
