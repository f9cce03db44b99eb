/* A formula that is wrong under one reading may be right under another, its rival. */
#ifndef QS_VALIDATE_RIVALS_H
#define QS_VALIDATE_RIVALS_H

#include "validate/validator.h"

/* Judges under the reading that the file itself suggests, if that is another. Where it does
 * better, the judgement is set, replaced or given a new root cause. */
qs_status qs_consider_rival(qs_validator *self);

/* After `wrong` under a stated reading: says so if the statement may be at fault. */
qs_status qs_doubt_statement(qs_validator *self);

/* After `wrong`: QS_UNSURE if the reading may be transposed, and the formula is exact that way. */
qs_status qs_doubt_orientation(qs_validator *self);

#endif
