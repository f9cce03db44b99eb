/* What the flags of `grade` ask for. */
#ifndef QS_CLI_GRADE_PLAN_H
#define QS_CLI_GRADE_PLAN_H

#include "cli/grade/recorder.h"
#include "cli/grade/submission.h"
#include "cli/grade/trials.h"

typedef struct grading_plan {
    invocation *call;
    qs_pool pool;
    submission_list submissions;
    expectation stated;
    trial_list trials;
    double run_seconds;
    uint64_t write_mebibytes;
    uint64_t memory_mebibytes;
    path_list variables; /* the names of --env */
    bool is_confined;
    sandbox sandbox;
    scratch shelf; /* holds what outlasts a run */
    recorder recorder;
} grading_plan;

/* Prints why it fails. Free it even then. */
exit_status plan_read(grading_plan *self, invocation *call);

/* Settles what every run may read, which is never the marks or the `feedback` files of an earlier
 * grading, nor the manifest. `feedback` may be NULL. Prints why it fails. */
exit_status plan_prepare_runs(grading_plan *self, const char *const *feedback);

void plan_free(grading_plan *self);

#endif
