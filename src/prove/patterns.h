/* Trying a component on every way that a solution could fill its squares. */
#ifndef QS_PROVE_PATTERNS_H
#define QS_PROVE_PATTERNS_H

#include "prove/components.h"
#include "prove/oracle.h"

/* Reports each pattern that the component rejects to the oracle. QS_INCOMPLETE if there are more
 * than `most` patterns. Squares that all share a line have one more pattern than squares. */
qs_status qs_try_patterns(const qs_component *component, qs_oracle *oracle, uint64_t most);

#endif
