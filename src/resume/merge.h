/* Adding up journals. Records are kept by work item, so none can count twice. */
#ifndef QS_RESUME_MERGE_H
#define QS_RESUME_MERGE_H

#include "base/budget.h"

#include <queensat/solve.h>

/* Fills in a zeroed result, and says what was counted; the problem is the caller's.
 * Fails as qs_merge does. */
qs_status qs_add_journals(const char *const *journals, size_t count, qs_budget *budget,
                          qs_result *result, qs_board **problem, qs_error *error);

#endif
