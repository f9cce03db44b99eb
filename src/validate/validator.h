/* One call of the validator: what it works on, its time, and the result that it builds. */
#ifndef QS_VALIDATE_VALIDATOR_H
#define QS_VALIDATE_VALIDATOR_H

#include "prove/prover.h"

#include <queensat/validate.h>

typedef struct qs_owned_validation {
    qs_validation shown;
    qs_numbering *reading; /* that the verdict is about, or NULL */
    qs_pool pool;          /* holds this structure too */
} qs_owned_validation;

/* Must not move once opened. */
typedef struct qs_validator {
    const qs_cnf *cnf;
    qs_options options; /* checked, and with a time limit */
    qs_error *error;
    qs_budget whole;   /* for memory and cancelling */
    qs_budget proving; /* and for most of the time limit, once the clock is started */
    qs_owned_validation *result;
} qs_validator;

qs_status qs_validator_open(qs_validator *self, const qs_cnf *cnf, const qs_options *options,
                            qs_error *error);
void qs_start_clock(qs_validator *self, double seconds_used);

/* With no verdict yet. Without a board, both arguments are NULL. */
qs_status qs_begin_result(qs_validator *self, const qs_numbering *reading, const qs_board *problem);

/* What is proved, and so what a diagnosis or a certificate must be about. */
qs_goal qs_goal_of(const qs_validator *self, const qs_subject *subject,
                   qs_specification specification);

/* In report.c: adds the verdict, and then a certificate or a diagnosis, and strength. What the time
 * does not allow is left out. */
qs_status qs_report(qs_validator *self, qs_subject *subject, qs_goal goal,
                    const qs_findings *findings, bool advises);

/* In strength.c: whether the encoding is one-to-one, and whether it propagates. */
qs_status qs_report_strength(qs_subject *subject, const qs_specification *specification,
                             qs_budget *budget, qs_owned_validation *result);

/* Hands the result to the caller, or frees it if `status` is a failure. */
qs_status qs_validator_close(const qs_validator *self, qs_status status,
                             qs_validation **validation);

/* Of the time limit; the rest is for the report. */
#define QS_PROOF_SHARE 0.9

#endif
