/* Faults that a formula has however it is read, so that they can be stated without knowing how. */
#ifndef QS_VALIDATE_ANY_READING_H
#define QS_VALIDATE_ANY_READING_H

#include "validate/judge.h"

/* For a judgement that is `wrong` under a reading which too little speaks for. Sets
 * `fault` to a sentence from its pool, or to NULL. */
qs_status qs_find_fault_under_any_reading(const qs_case *self, const qs_numbering *reading,
                                          qs_judgement *judgement, const char **fault);

#endif
