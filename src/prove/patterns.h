/* Trying a part of a formula on every way that a solution could fill its inputs. */
#ifndef QS_PROVE_PATTERNS_H
#define QS_PROVE_PATTERNS_H

#include "prove/oracle.h"

typedef struct qs_part {
    qs_specification accepts;  /* a formula or a count */
    const qs_literal *outside; /* the oracle's input for each of its own, from index 0 */
} qs_part;

/* Reports each pattern that the part rejects to the oracle. QS_INCOMPLETE if there are more than
 * `most` patterns. Inputs of which at most one is true have one more pattern than inputs. */
qs_status qs_try_patterns(const qs_part *part, qs_oracle *oracle, uint64_t most);

#endif
