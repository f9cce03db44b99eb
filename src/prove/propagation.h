/* Does unit propagation enforce the specification?
 *
 * For a board: each queen must make the squares that it attacks false, or give a conflict.
 *
 * For a count: any values of some inputs must give each conflict and set each forced input. More
 * assumptions never propagate less, so it is enough to try those that just reach a bound: each K
 * true inputs must make the others false. These are also the smallest that can show a weakness. */
#ifndef QS_PROVE_PROPAGATION_H
#define QS_PROVE_PROPAGATION_H

#include "prove/specification.h"

typedef struct qs_weakness {
    bool found;
    qs_literals assumed; /* shown literals, in the subject's pool */
    qs_literal missed;   /* that should follow from them; 0 for a conflict */
} qs_weakness;

/* After qs_prove. QS_OK means decided. */
qs_status qs_decide_propagation(qs_subject *subject, const qs_specification *specification,
                                qs_budget *budget, qs_weakness *weakness);

#endif
