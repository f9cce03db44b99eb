/* What every search sets up and winds down: checked options, a budget and a result. */
#ifndef QS_SOLVE_RUN_H
#define QS_SOLVE_RUN_H

#include "base/budget.h"
#include "resume/record.h"

/* Must not move once begun. */
typedef struct qs_run {
    qs_options options;
    qs_budget budget;
    qs_result *result;
    qs_error *error;
    double started;
} qs_run;

/* Call qs_run_end even if this fails. */
qs_status qs_run_begin(qs_run *run, const qs_options *options, qs_error *error);

/* Hands the result to the caller, if wanted, and returns the status with its message. */
qs_status qs_run_end(qs_run *run, qs_status status, qs_result **result);

/* Settles the engine, and refuses options that do not fit it, the board or each other. */
qs_status qs_run_check_problem(qs_run *run, const qs_board *problem, bool counts);

#endif
