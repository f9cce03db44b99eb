/* Every program's attempts. The builds, and then the attempts, are shared among the threads. Those
 * that failed beside a runaway are repeated alone. Nothing is printed until all are made. */
#ifndef QS_CLI_GRADE_GRADEBOOK_H
#define QS_CLI_GRADE_GRADEBOOK_H

#include "cli/grade/attempt.h"

/* One program's row. */
typedef struct record {
    const submission *by;
    attempt *attempts; /* one for each trial */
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

/* The rest is in marks.c. */

/* "size 5", or "size 5, bound 3". */
typedef struct label {
    char text[48];
} label;

label label_of(const attempt *made);

/* The student's, or else the program's. */
const char *name_of(const record *row);

/* The attempts from this one on that have its size, as a row of their own. */
record part_at_size(const record *row, size_t first);

bool says_little(const record *row);

/* The share of the sizes that say something at which it is exact; NAN if none does. */
double score_of(const record *row);

/* The exact attempt with the most clauses, or NULL. */
const attempt *largest_exact(const record *row);

/* NULL if all are exact. */
const attempt *first_failure(const record *row);

/* The failure from which most can be learnt. NULL if all are exact. */
const attempt *telling_failure(const record *row);

grade verdict_of(const record *row);

#endif
