/* What the flags of `grade` ask for. */
#ifndef QS_CLI_GRADE_PLAN_H
#define QS_CLI_GRADE_PLAN_H

#include "cli/expectation.h"
#include "cli/launch/template.h"

#include <queensat/limits.h>

#define SLOT_PROGRAM "{program}"
#define SLOT_SIZE "{n}"
#define SLOT_OUT "{out}"

enum {
    FIRST_TELLING_SIZE = 4 /* below it there is one square, or no solution */
};

typedef struct grading_plan {
    const invocation *call;
    qs_pool pool;
    command_template run;
    expectation stated;
    uint32_t sizes[QS_MAX_SIZE]; /* rising */
    size_t size_count;
    double run_seconds;
    uint64_t write_mebibytes;
} grading_plan;

/* Prints why it fails. Free it even then. */
exit_status plan_read(grading_plan *self, const invocation *call);
void plan_free(grading_plan *self);

#endif
