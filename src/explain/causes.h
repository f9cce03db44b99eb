/* Explaining a lost solution: the culprits in the board's terms, and the slip that they suggest. */
#ifndef QS_EXPLAIN_CAUSES_H
#define QS_EXPLAIN_CAUSES_H

#include "prove/subject.h"

#include <queensat/validate.h>

#define QS_SYMMETRY_FLAG "--up-to-symmetry"

/* Sets `culprits`, `minimal` and `cause` from the witness `lost`, with memory from `pool`. */
qs_status qs_explain_lost(qs_subject *subject, const bool *lost, bool up_to_symmetry,
                          qs_budget *budget, qs_validation *validation, qs_pool *pool);

#endif
