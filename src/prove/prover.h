/* Deciding both directions. No one can say which method will settle a formula, so they take turns,
 * counted in steps, so that the outcome is the same on every run. Every witness is rechecked.
 *
 * Completeness has a general method (completeness.c), and shortcuts that give the same verdict
 * sooner. The tests force each in turn.
 * - Try every solution, if they are few (replay.h). Up to size 10 this also counts those kept.
 * - Try an at-most-one constraint by propagation, once for each shape (line_constraints.h).
 * - Prove one of the components that are alike, and none that the other formula has too.
 * - Find lemmas for the partial sums of a count (induction.h).
 *
 * A formula is sound against another just when that one is complete for it. Up to symmetry, the
 * clauses that a solution may falsify are collected, and one call asks for a solution whose every
 * image falsifies one (implication.c). Symmetry breaking through long chains needs the replay. */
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
