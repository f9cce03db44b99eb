/* One program at one size: run it, find its formula and validate that. It prints no result, so
 * attempts can be made side by side. */
#ifndef QS_CLI_GRADE_ATTEMPT_H
#define QS_CLI_GRADE_ATTEMPT_H

#include "cli/grade/plan.h"
#include "cli/grade/sieve.h"
#include "cli/launch/launch.h"

typedef enum grade {
    GRADE_EXACT,
    GRADE_WRONG,
    GRADE_INCONCLUSIVE,
    GRADE_UNREADABLE,
    GRADE_CRASHED,
    GRADE_TIMEOUT,
    GRADES
} grade;

typedef struct attempt {
    uint32_t size;
    grade grade;
    bool is_trivial;     /* it is held against a count that allows everything, or nothing */
    double began, ended; /* on the clock of qs_now */
    bool ran_away;       /* so the runs beside it may have suffered */
    bool met_shortage;   /* or it says so */
    launch_result run;
    char *source; /* where the formula was, or NULL */
    doubts skipped;
    finding found; /* its `failure` also tells of a run that failed */
} attempt;

/* Whatever the program does is QS_OK. So is a fault of the machine, which makes the attempt
 * inconclusive. Free the attempt in any case. */
qs_status attempt_make(attempt *self, const grading_plan *plan, const char *program, uint32_t size,
                       qs_error *error);
void attempt_free(attempt *self);

const char *grade_name(grade which);

/* Whether it passed where a trivial formula passes too, such as any contradiction. */
bool attempt_says_little(const attempt *self);

#endif
