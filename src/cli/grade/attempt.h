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
    const submission *by;
    trial trial;
    bool is_build; /* it compiles the program, and is exact if that works */

    uint32_t size; /* the trial's or, if that is the program's own, what it turned out to be */
    grade grade;
    double began, ended; /* on the clock of qs_now */
    bool ran_away;       /* so the runs beside it may have suffered */
    bool met_shortage;   /* or it says so */
    launch_result run;
    char *source; /* where the formula was, or NULL */
    doubts skipped;
    finding found; /* its `failure` also tells of a run that failed */
} attempt;

/* Takes the first three members as they are. Whatever the program does is QS_OK. So is a fault of
 * the machine, which makes the attempt inconclusive. Free the attempt in any case. */
qs_status attempt_make(attempt *self, const grading_plan *plan, qs_error *error);

/* In place of a run: the submission's obstacle, or the failure of its `build`. */
qs_status attempt_forgo(attempt *self, const grading_plan *plan, const attempt *build);

void attempt_free(attempt *self);

const char *grade_name(grade which);

/* Whether a trivial formula would pass too, such as any contradiction. */
bool attempt_says_little(const attempt *self);

#endif
