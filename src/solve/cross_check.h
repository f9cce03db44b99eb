/* Holding the SAT path's solutions against the backtracker's. Both come in listing order, so this
 * is a merge, in constant memory. A difference is QS_CHECK_FAILED, with the board in the result. */
#ifndef QS_SOLVE_CROSS_CHECK_H
#define QS_SOLVE_CROSS_CHECK_H

#include "backtrack/lister.h"
#include "base/budget.h"
#include "board/symmetry.h"

#include <queensat/solve.h>

typedef struct qs_cross_check {
    qs_result *result; /* whose `check` is QS_AGREES for as long as the check goes on */
    qs_error *error;
    const qs_budget *budget;
    qs_group group; /* only the first solution of each class is expected */
    bool patient;

    qs_lister lister;
    uint64_t listed; /* by the backtracker, whole classes included */
    double started;
    double seconds_waited;
    double estimated_seconds; /* of the backtracker's whole search; 0 until needed */
} qs_cross_check;

/* Fill in `result`, `error`, `budget` and `group` first. */
void qs_cross_check_begin(qs_cross_check *self, const qs_board *problem, qs_check mode);

/* The SAT path's next solution, which must be the backtracker's next too. */
qs_status qs_cross_check_next(qs_cross_check *self, const uint32_t *columns);

/* A solution of a listing that skips some, which the backtracker must accept. */
qs_status qs_cross_check_member(qs_cross_check *self, const uint32_t *columns);

/* The SAT path has no more. Its classes add up to `total` solutions, if that is not NULL. */
qs_status qs_cross_check_end(qs_cross_check *self, const uint64_t *total);

#endif
