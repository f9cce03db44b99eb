/* Does every solution satisfy a clause on inputs? It is asked of clauses that the formula implies,
 * so a solution that does not is lost. Most are settled at sight, and the rest by a solver that has
 * the premise. */
#ifndef QS_PROVE_IMPLICATION_H
#define QS_PROVE_IMPLICATION_H

#include "prove/refutation.h"
#include "prove/specification.h"

/* Must not move once opened. */
typedef struct qs_implication {
    qs_subject *subject;
    const qs_goal *goal;
    qs_pool *pool;
    const bool *lost;
    qs_formula premise; /* built when first needed */
    qs_refuter refuter; /* that has it */
    qs_formula pending; /* clauses that wait for the end */

    struct qs_places *falsifying; /* by literal of a row's variable */
    qs_literal held;              /* that the other formula's propagator has assumed, or 0 */
    bool held_conflicts;
    size_t units; /* the length of its trail before that */
} qs_implication;

/* False without memory. Even then, bring it to rest and release its solver. */
bool qs_implication_open(qs_implication *self, qs_subject *subject, const qs_goal *goal,
                         qs_record *record, qs_pool *pool);

/* Leaves the other formula's propagator as it was. */
void qs_implication_rest(qs_implication *self);

/* Whether unit propagation on the premise, and on the formula's units, would show that every
 * solution satisfies the clause. Literals that are not of inputs are left out. For a count, any
 * other clause fails on some solution unless it is a tautology. */
bool qs_plainly_implies(qs_implication *self, qs_clause clause);

/* These set `lost` and return QS_STOPPED, which unwinds the proof, once a solution is lost. A
 * demand is proved only when all are settled. */
qs_status qs_demand(qs_implication *self, qs_clause clause);
qs_status qs_settle_demands(qs_implication *self);
qs_status qs_lose(qs_implication *self, const bool *witness);

#endif
