/* The few solutions that are their own image, which a count of classes needs one by one. No two
 * queens can mirror each other, so all of them look the same after a half turn. */
#ifndef QS_BACKTRACK_QUARTERS_HALF_TURN_H
#define QS_BACKTRACK_QUARTERS_HALF_TURN_H

#include "backtrack/quarters/keys.h"
#include "base/budget.h"

/* Takes the solutions whose pattern and key are `key`. Adds the share of each, once for each
 * symmetry but the identity that leaves it as it is. */
qs_status qs_add_symmetric_solutions(const qs_quartered *problem, qs_line_set key,
                                     const qs_budget *budget, uint64_t *shares);

#endif
