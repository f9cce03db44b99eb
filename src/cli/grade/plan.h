/* What the flags of `grade` ask for. */
#ifndef QS_CLI_GRADE_PLAN_H
#define QS_CLI_GRADE_PLAN_H

#include "cli/grade/recorder.h"
#include "cli/launch/template.h"
#include "cli/run/expectation.h"

#include <queensat/limits.h>

#define SLOT_PROGRAM "{program}"
#define SLOT_OUT "{out}"

enum {
    FIRST_TELLING_SIZE = 4 /* below it there is one square, or no solution */
};

typedef struct grading_plan {
    invocation *call;
    qs_pool pool;
    command_template run;
    expectation stated;
    uint32_t sizes[QS_MAX_SIZE]; /* rising */
    size_t size_count;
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
 * grading, and tries the scratch folder. `feedback` may be NULL. Prints why it fails. */
exit_status plan_prepare_runs(grading_plan *self, const char *const *feedback);

void plan_free(grading_plan *self);

#endif
