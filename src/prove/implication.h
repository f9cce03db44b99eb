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

/* Once a solution is lost, the first three set `lost` and return QS_STOPPED, which unwinds the
 * proof. Opening demands the formula's units and its clauses on inputs alone. Close it even if that
 * fails. */
qs_status qs_implication_open(qs_implication *self, qs_subject *subject, const qs_goal *goal,
                              qs_record *record, qs_pool *pool);
qs_status qs_demand(qs_implication *self, qs_clause clause);
qs_status qs_lose(qs_implication *self, const bool *witness);

/* Settles the demands that were put off, if `status` is QS_OK. QS_OK means decided. */
qs_status qs_implication_close(qs_implication *self, qs_status status);

#endif
