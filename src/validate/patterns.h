/* Trying a part on every way that a solution could fill its squares. */
#ifndef QS_VALIDATE_PATTERNS_H
#define QS_VALIDATE_PATTERNS_H

#include "validate/oracle.h"
#include "validate/parts.h"

/* Reports each pattern that the part rejects to the oracle. QS_INCOMPLETE if there are more than
 * `most` patterns. Squares that all share a line have one more pattern than squares. */
qs_status qs_try_patterns(const qs_part *part, qs_oracle *oracle, uint64_t most);

#endif
