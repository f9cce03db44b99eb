/* Trying a part of a formula on every way that a solution could fill its inputs. */
#ifndef QS_PROVE_PATTERNS_H
#define QS_PROVE_PATTERNS_H

#include "prove/oracle.h"

typedef struct qs_part {
    qs_specification accepts;  /* a formula, or a count with a formula for the oracle */
    const qs_literal *outside; /* the oracle's input for each of its own, from index 0; NULL if
                                  the two have the same inputs */
} qs_part;

/* Both report each pattern that the part rejects to the oracle. */

/* Quick for few patterns, as where at most one input is true. QS_INCOMPLETE if there are far more
 * patterns than inputs. */
qs_status qs_try_few_patterns(const qs_part *part, qs_oracle *oracle);

/* Merges branches, unless the oracle is a board's. QS_INCOMPLETE past `most` branches. */
qs_status qs_try_patterns(const qs_part *part, qs_oracle *oracle, uint64_t most);

#endif
