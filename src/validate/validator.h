/* One call of qs_validate, as its steps share it. */
#ifndef QS_VALIDATE_VALIDATOR_H
#define QS_VALIDATE_VALIDATOR_H

#include "validate/judge.h"

#include <math.h>

typedef struct qs_validator {
    qs_case file;
    const qs_numbering *reading;
    qs_board *problem;
    bool size_is_stated;
    double deadline;
    double least_seconds;
    qs_judgement *judgement;
} qs_validator;

/* Call before each long step, since they share one time limit. */
static inline void qs_deduct_time(qs_validator *self)
{
    self->file.options.time_limit = fmax(self->deadline - qs_now(), self->least_seconds);
}

static inline bool qs_has_no_model(const qs_validation *validation)
{
    return validation->sound == QS_YES && validation->counted && validation->kept == 0;
}

#endif
