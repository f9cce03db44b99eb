/* Deciding both directions. No one can say which method will settle a formula, so they take turns,
 * and each turn shares out the time that is left. Every witness is rechecked. */
#ifndef QS_PROVE_PROVER_H
#define QS_PROVE_PROVER_H

#include "prove/subject.h"

#include <queensat/validate.h>

typedef struct qs_goal {
    qs_group group; /* a solution is lost only if all these images of it are rejected */
    bool completeness_only;
    bool never_replay;
    double seconds;
} qs_goal;

typedef struct qs_findings {
    qs_truth sound;
    qs_truth complete;
    qs_board *spurious; /* these two are the caller's, even after a failure */
    qs_board *lost;
    qs_fault fault;
    bool rooks_are_placed; /* every model has one queen in each row and column */
    bool counted;
    uint64_t solutions;
    uint64_t kept;
} qs_findings;

/* What time does not allow stays undecided; so does what memory does not, if there is a witness.
 * QS_CHECK_FAILED, with no message, if a witness fails its recheck. */
qs_status qs_prove(qs_subject *subject, qs_goal goal, qs_budget *budget, qs_findings *findings);

#endif
