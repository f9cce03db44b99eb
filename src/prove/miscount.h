/* Soundness for a count: is there a model that the reference counter finds past a bound? */
#ifndef QS_PROVE_MISCOUNT_H
#define QS_PROVE_MISCOUNT_H

#include "prove/refutation.h"
#include "prove/specification.h"

/* As qs_decide_soundness. */
qs_status qs_find_miscount(qs_subject *subject, const qs_goal *goal, qs_record *record,
                           qs_budget *budget, const bool **spurious);

#endif
