/* Holding the SAT path's solutions against the backtracker's. Both come in listing order, so this
 * is a merge, in constant memory. A difference is QS_CHECK_FAILED, with the board in the result. */
#ifndef QS_SOLVE_CROSS_CHECK_H
#define QS_SOLVE_CROSS_CHECK_H

#include "backtrack/classes.h"
#include "backtrack/lister.h"
#include "backtrack/sorted_search.h"
#include "solve/run.h"

typedef struct qs_cross_check {
    qs_result *result; /* whose `check` is QS_AGREES for as long as the check goes on */
    qs_error *error;
    qs_budget *budget;
    const qs_board
        *symmetric; /* if set, only the first solution of each of its classes is expected */
    bool patient;

    qs_lister lister;
    bool is_sparse; /* then `sorted` searches, and the lister only judges single boards */
    qs_sorted_search sorted;
    uint32_t queens[QS_MAX_BACKTRACK_SIZE]; /* the backtracker's latest solution */
    qs_classes classes;
    uint64_t listed;  /* by the backtracker, whole classes included */
    uint64_t leaders; /* of those, the first of each class */
    double started;
    double seconds_waited;
    double estimated_seconds; /* of the backtracker's whole search; 0 until needed */
} qs_cross_check;

/* Fill in `result`, `error`, `budget` and `symmetric` first. */
void qs_cross_check_begin(qs_cross_check *self, const qs_board *problem, qs_check mode);

/* The SAT path's next solution, which must be the backtracker's next too. */
qs_status qs_cross_check_next(qs_cross_check *self, const uint32_t *columns);

/* A solution of a listing that skips some, which the backtracker must accept. */
qs_status qs_cross_check_member(qs_cross_check *self, const uint32_t *columns);

/* The SAT path has no more. It counted `total`, with each board as its whole class if `weighed`. */
qs_status qs_cross_check_end(qs_cross_check *self, uint64_t total, bool weighed);

/* Holds the total of a whole run of work items against a count that does without them. That is left
 * unfinished, unless the check is to be full, if it would take far longer than the run did. */
qs_status qs_cross_check_total(qs_run *run, const qs_board *problem);

/* Fails the run unless the two counts are equal. */
qs_status qs_compare_counts(uint64_t count, uint64_t recount, qs_result *result, qs_error *error);

#endif
