/* Every program's attempts. */
#ifndef QS_CLI_GRADE_GRADEBOOK_H
#define QS_CLI_GRADE_GRADEBOOK_H

#include "cli/grade/attempt.h"

/* One program's row. */
typedef struct record {
    const char *program;
    attempt *attempts; /* by rising size */
    size_t count;
} record;

typedef struct gradebook {
    record *records; /* in the order of the arguments */
    size_t count;
} gradebook;

/* Makes every attempt, on all threads. Prints why it fails, and then the book is incomplete. Free
 * it in any case. */
exit_status gradebook_fill(gradebook *self, const grading_plan *plan);
void gradebook_free(gradebook *self);

/* NULL if all are exact. */
const attempt *first_failure(const record *row);

/* The failure from which most can be learnt. NULL if all are exact. */
const attempt *telling_failure(const record *row);

grade verdict_of(const record *row);

#endif
