/* From a problem to a solution, or to a minimal reason why it has none. */
#ifndef QS_EXPLAIN_REASON_INQUIRY_H
#define QS_EXPLAIN_REASON_INQUIRY_H

#include "explain/reason/question.h"
#include "explain/reason/walk.h"

/* Must not move once opened. */
typedef struct qs_inquiry {
    qs_premises reason; /* at all times after the verdict, no queens meet these */
    bool *every_line;
    bool *is_mark;   /* by premise */
    bool *needed;    /* by premise: every smaller reason has it too */
    uint64_t effort; /* that the next question may take */
    uint64_t trials; /* of a premise so far, which the monitor is told */
    bool is_crowd;   /* so marks are, for now, tried against the reason's own lines */
    qs_monitor *monitor;

    qs_pool pool;
    qs_walk walk;
    qs_solver solver; /* its status is the inquiry's */
    qs_reply reply;
} qs_inquiry;

/* Close it even if this fails. */
qs_status qs_inquiry_open(qs_inquiry *self, const qs_board *problem, qs_budget *budget,
                          qs_monitor *monitor);
void qs_inquiry_close(qs_inquiry *self);

/* Leaves a solution in `reply.queens`, or else a first reason. */
qs_status qs_inquiry_decide(qs_inquiry *self, bool *solvable);

/* Makes the reason minimal. If that fails, what is left is still a reason. Unless it `is_patient`,
 * this may bring the budget's deadline forward. */
qs_status qs_inquiry_shrink(qs_inquiry *self, bool is_patient);

#endif
