/* The verdict under one reading, taken as fact: prove, and explain the witnesses. */
#ifndef QS_VALIDATE_JUDGE_H
#define QS_VALIDATE_JUDGE_H

#include "cnf/cnf.h"
#include "reading/numbering.h"

#include <queensat/validate.h>

typedef struct qs_case {
    const qs_cnf *cnf;
    qs_options options; /* checked, and with a time limit */
    qs_error *error;
} qs_case;

typedef struct qs_judgement {
    qs_validation shown;
    qs_pool pool;  /* holds this structure too */
    bool has_slip; /* its root cause is a slip in the whole file */
    /* Where it is both unsound and incomplete: whether some other order of the same literals could
     * be right, since it has as many boards as there are solutions. */
    qs_truth fits_another_order;
} qs_judgement;

/* A judgement with no verdict yet, or NULL. Free it through qs_validation_free. */
qs_judgement *qs_judgement_new(const qs_numbering *reading, const qs_board *problem);

/* The reading is first turned to suit the problem. `judgement` is NULL after a failure. */
qs_status qs_judge(const qs_case *self, const qs_numbering *reading, const qs_board *problem,
                   qs_judgement **judgement);

#endif
