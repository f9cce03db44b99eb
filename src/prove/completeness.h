/* Does the formula reject a solution? */
#ifndef QS_PROVE_COMPLETENESS_H
#define QS_PROVE_COMPLETENESS_H

#include "prove/refutation.h"
#include "prove/specification.h"

/* QS_OK means decided, and `lost` is then a witness in the subject's pool, or NULL. QS_INCOMPLETE
 * if the proof would be too large. `record` may be NULL. */
qs_status qs_decide_completeness(qs_subject *subject, const qs_goal *goal, qs_record *record,
                                 qs_budget *budget, const bool **lost);

#endif
