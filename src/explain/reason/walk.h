/* A local search for queens that meet some premises. It proves nothing when it fails.
 *
 * A minimal reason needs a witness for each of its premises: queens that meet all the others.
 * Those witnesses are near one another, so a few moves lead from each to the next, where PicoSAT
 * would need seconds for each on a large board. */
#ifndef QS_EXPLAIN_REASON_WALK_H
#define QS_EXPLAIN_REASON_WALK_H

#include "explain/reason/position.h"

/* Ready once the position is set up empty. */
typedef struct qs_walk {
    qs_position position; /* where the last search ended, and the next begins */
    uint64_t random;
} qs_walk;

/* If it succeeds, `queens` is set to the witness. It heeds the pool's budget. */
bool qs_walk_to_witness(qs_walk *self, const qs_premises *premises, qs_squares *queens,
                        qs_pool *pool);

#endif
