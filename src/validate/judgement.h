/* What one call of the validator works on, and the result that it owns. */
#ifndef QS_VALIDATE_JUDGEMENT_H
#define QS_VALIDATE_JUDGEMENT_H

#include "prove/prover.h"

#include <queensat/validate.h>

typedef struct qs_case {
    const qs_cnf *cnf;
    qs_options options; /* checked, and with a time limit */
    bool withholds_advice;
    qs_error *error;
} qs_case;

typedef struct qs_judgement {
    qs_validation shown;
    qs_pool pool; /* holds this structure too */
} qs_judgement;

/* Checks the options, and gives them a time limit. */
qs_status qs_case_open(qs_case *self, const qs_cnf *cnf, const qs_options *options,
                       qs_error *error);

/* What is proved, and so what a diagnosis or a certificate must be about. */
qs_goal qs_case_goal(const qs_case *self, const qs_subject *subject,
                     const qs_specification *specification);

/* Hands the judgement to the caller, or frees it if `status` is a failure. */
qs_status qs_case_close(const qs_case *self, qs_status status, qs_judgement *judgement,
                        qs_validation **validation);

/* A judgement with no verdict yet, or NULL. Free it through qs_validation_free. Without a board,
 * both arguments are NULL. */
qs_judgement *qs_judgement_new(const qs_numbering *reading, const qs_board *problem);

#endif
