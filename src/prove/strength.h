/* What sets exact encodings apart, to be asked after qs_prove: does unit propagation find all that
 * follows (propagation.c), and has any solution two models (uniqueness.c)? QS_OK means decided.
 *
 * Where columns are numbers, no single literal says that a square is empty. A weakness is then two
 * queens that give no conflict, and has no literals to assume if they do give one. */
#ifndef QS_PROVE_STRENGTH_H
#define QS_PROVE_STRENGTH_H

#include "prove/specification.h"

typedef struct qs_weakness {
    bool found;
    qs_literals assumed; /* shown literals, in the subject's pool */
    qs_literal missed;   /* that should follow from them; 0 for a conflict */
} qs_weakness;

qs_status qs_decide_propagation(qs_subject *subject, const qs_specification *specification,
                                qs_budget *budget, qs_weakness *weakness);

typedef struct qs_ambiguity {
    const bool *solution; /* a witness with two models; NULL if there is none */
    qs_literal number;    /* of a variable of the file on which they differ */
    bool is_unused;       /* that is declared, and in no clause */
} qs_ambiguity;

/* It is quicker if the formula `is_sound`, since every model is then a solution. QS_CHECK_FAILED if
 * the two models fail their recheck. */
qs_status qs_decide_uniqueness(qs_subject *subject, const qs_specification *specification,
                               bool is_sound, qs_budget *budget, qs_ambiguity *ambiguity);

#endif
