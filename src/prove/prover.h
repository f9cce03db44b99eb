/* Deciding both directions. No one can say which method will settle a formula, so they take turns,
 * counted in steps, so that the outcome is the same on every run. Every witness is rechecked. */
#ifndef QS_PROVE_PROVER_H
#define QS_PROVE_PROVER_H

#include "prove/specification.h"

#include <queensat/validate.h>

typedef struct qs_findings {
    qs_truth sound;
    qs_truth complete;
    const bool *spurious; /* witnesses, or NULL */
    const bool *lost;
    bool rooks_are_placed; /* every model has one queen in each row and column */
    bool counted;
    uint64_t solutions;
    uint64_t kept;
} qs_findings;

static inline bool qs_is_exact(const qs_findings *findings)
{
    return findings->sound == QS_YES && findings->complete == QS_YES;
}

/* What the budget does not allow stays undecided; so does what memory does not, if there is a
 * witness. QS_CHECK_FAILED, with no message, if a witness fails its recheck. */
qs_status qs_prove(qs_subject *subject, qs_goal goal, qs_budget *budget, qs_findings *findings);

#endif
