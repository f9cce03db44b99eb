/* The second opinion on a reason: counting and plain backtracking, which know nothing of clauses.
 */
#ifndef QS_EXPLAIN_REASON_RECHECK_H
#define QS_EXPLAIN_REASON_RECHECK_H

#include "explain/reason/premises.h"

/* QS_OK if no queens meet the premises. QS_CHECK_FAILED, with no message, if some do. */
qs_status qs_recheck_reason(const qs_premises *reason, qs_budget *budget);

#endif
