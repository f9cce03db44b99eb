/* Does any solution have two models? */
#ifndef QS_PROVE_UNIQUENESS_H
#define QS_PROVE_UNIQUENESS_H

#include "prove/specification.h"

typedef struct qs_ambiguity {
    const bool *solution; /* a witness with two models; NULL if there is none */
    qs_literal number;    /* of a variable of the file on which they differ */
    bool is_unused;       /* that is declared, and in no clause */
} qs_ambiguity;

/* After qs_prove. QS_OK means decided. It is quicker if the formula `is_sound`, since every model
 * is then a solution. QS_CHECK_FAILED if the two models fail their recheck. */
qs_status qs_decide_uniqueness(qs_subject *subject, const qs_specification *specification,
                               bool is_sound, qs_budget *budget, qs_ambiguity *ambiguity);

#endif
