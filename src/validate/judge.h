/* The verdict on a formula whose inputs are settled: prove, and explain the witnesses. */
#ifndef QS_VALIDATE_JUDGE_H
#define QS_VALIDATE_JUDGE_H

#include "prove/prover.h"

#include <queensat/validate.h>

typedef struct qs_case {
    const qs_cnf *cnf;
    qs_options options; /* checked, and with a time limit */
    qs_error *error;
} qs_case;

typedef struct qs_judgement {
    qs_validation shown;
    qs_pool pool; /* holds this structure too */
} qs_judgement;

/* Checks the options, and gives them a time limit. */
qs_status qs_case_open(qs_case *self, const qs_cnf *cnf, const qs_options *options,
                       qs_error *error);

/* Hands the judgement to the caller, or frees it if `status` is a failure. */
qs_status qs_case_close(const qs_case *self, qs_status status, qs_judgement *judgement,
                        qs_validation **validation);

/* A judgement with no verdict yet, or NULL. Free it through qs_validation_free. Without a board,
 * both arguments are NULL. */
qs_judgement *qs_judgement_new(const qs_numbering *reading, const qs_board *problem);

/* Fills in a new judgement. The subject's budget must have no deadline: each stage has its own. */
qs_status qs_hold_against(const qs_case *self, qs_subject *subject,
                          const qs_specification *specification, qs_judgement *judgement);

/* The two halves of that, for a caller that decides between them. `whole` has no deadline, and
 * `proving` has most of the time that is left. */
void qs_case_start(const qs_case *self, double seconds_used, qs_budget *whole, qs_budget *proving);
qs_status qs_prove_case(const qs_case *self, qs_subject *subject,
                        const qs_specification *specification, qs_budget *budget,
                        qs_findings *findings);
qs_status qs_report_case(const qs_case *self, qs_subject *subject,
                         const qs_specification *specification, const qs_findings *findings,
                         const qs_budget *proving, qs_judgement *judgement);

#endif
