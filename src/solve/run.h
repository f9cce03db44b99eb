/* What every search sets up and winds down: checked options, a budget and a result. */
#ifndef QS_SOLVE_RUN_H
#define QS_SOLVE_RUN_H

#include "base/budget.h"

#include <queensat/solve.h>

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

/* The outcome of the cross-checks of two parts of a run. */
qs_agreement qs_both_agreements(qs_agreement a, qs_agreement b);

/* Adds to a count. QS_TOO_LARGE if it passes 64 bits. */
qs_status qs_add_count(uint64_t *total, uint64_t more, qs_error *error);

#endif
