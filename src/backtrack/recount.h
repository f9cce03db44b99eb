/* A second count to hold a total against. It is the plain lister on the whole board, so it shares
 * neither the work items nor the symmetries of the first. */
#ifndef QS_BACKTRACK_RECOUNT_H
#define QS_BACKTRACK_RECOUNT_H

#include "base/budget.h"
#include "board/board.h"

/* Counts the solutions or, if `unique`, their classes. */
qs_status qs_recount(const qs_board *problem, bool unique, uint32_t threads,
                     const qs_budget *budget, uint64_t *count);

#endif
