/* Does the formula reject a solution? */
#ifndef QS_PROVE_COMPLETENESS_H
#define QS_PROVE_COMPLETENESS_H

#include "prove/subject.h"

/* By the structure of the formula, at any size. A solution is lost only if all its images under
 * `group` are rejected. QS_OK means decided, and `lost` is then the caller's, or NULL.
 * QS_INCOMPLETE if the method does not settle it. */
qs_status qs_prove_completeness(const qs_subject *subject, qs_group group, qs_budget *budget,
                                qs_board **lost);

#endif
