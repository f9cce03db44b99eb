/* A Hall violator is a set of rows that have their open squares in too few columns, or the reverse.
 * A SAT solver needs exponential time to refute one, but a matching finds it at once. */
#ifndef QS_EXPLAIN_REASON_HALL_H
#define QS_EXPLAIN_REASON_HALL_H

#include "explain/reason/premises.h"

/* If the marks leave one, cuts the premises down to its lines, the given queens and the blocks that
 * confine it, and is true. The given queens must not clash. It heeds the pool's budget. */
bool qs_keep_violator(qs_premises *premises, qs_pool *pool);

#endif
