/* Does the formula reject a solution? */
#ifndef QS_PROVE_COMPLETENESS_H
#define QS_PROVE_COMPLETENESS_H

#include "prove/specification.h"

/* By the structure of the formula, at any size. A solution is lost only if all its images under
 * `group` are rejected. QS_OK means decided, and `lost` is then a witness, or NULL.
 * QS_INCOMPLETE if the method does not settle it. */
qs_status qs_prove_completeness(qs_subject *subject, const qs_specification *specification,
                                qs_group group, qs_budget *budget, const bool **lost);

/* The same with the sides exchanged: does the count reject a model of the formula? That makes it
 * soundness. The witness is from the pool. */
qs_status qs_prove_count_kept(const qs_specification *formula, const qs_specification *count,
                              qs_budget *budget, qs_pool *pool, const bool **spurious);

#endif
