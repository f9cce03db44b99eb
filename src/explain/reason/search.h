/* From a problem to a solution, or to a minimal reason why it has none.
 *
 * Two given queens that attack each other are a reason with no lines, unless less is enough: on the
 * 4x4 board, a1 alone leaves no solution. */
#ifndef QS_EXPLAIN_REASON_SEARCH_H
#define QS_EXPLAIN_REASON_SEARCH_H

#include "explain/reason/question.h"
#include "explain/reason/walk.h"

/* Must not move once opened. */
typedef struct qs_reason_search {
    qs_premises reason; /* at all times after the verdict, no queens meet these */
    bool *every_line;
    bool *is_mark;    /* by premise */
    bool *needed;     /* by premise: every smaller reason has it too */
    uint64_t effort;  /* that the next question may take */
    uint64_t trials;  /* of a premise so far, which the monitor is told */
    bool is_violator; /* so marks are, for now, tried against the reason's own lines */
    qs_monitor *monitor;

    qs_pool pool;
    qs_walk walk;
    qs_solver solver; /* its status is the search's */
    qs_reply reply;
} qs_reason_search;

/* Close it even if this fails. */
qs_status qs_reason_search_open(qs_reason_search *self, const qs_board *problem, qs_budget *budget,
                                qs_monitor *monitor);
void qs_reason_search_close(qs_reason_search *self);

/* Leaves a solution in `reply.queens`, or else a first reason. */
qs_status qs_reason_search_decide(qs_reason_search *self, bool *solvable);

/* Makes the reason minimal. If that fails, what is left is still a reason. Unless it `is_patient`,
 * this may bring the budget's deadline forward. */
qs_status qs_reason_search_shrink(qs_reason_search *self, bool is_patient);

#endif
