/* Whether an encoding is one-to-one, and whether it propagates. */
#ifndef QS_VALIDATE_STRENGTH_H
#define QS_VALIDATE_STRENGTH_H

#include "validate/judgement.h"

/* Adds both answers to a judgement that has its verdict. What time or memory does not allow stays
 * undecided. */
qs_status qs_judge_strength(qs_subject *subject, const qs_specification *specification,
                            qs_budget *budget, qs_judgement *judgement);

#endif
