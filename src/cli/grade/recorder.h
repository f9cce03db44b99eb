/* A module that Python loads at its start, and stand-ins for the solvers' commands. They serve
 * --record and
 * --size-variable, and keep one student's pysat.py from being what another's program imports. */
#ifndef QS_CLI_GRADE_RECORDER_H
#define QS_CLI_GRADE_RECORDER_H

#include "cli/arguments/flags.h"
#include "cli/launch/launch.h"

#define RECORDED_SOURCE "its first solver call"

typedef struct recorder {
    const char *folder; /* NULL if there is nothing to do */
    bool records;
    bool needs_numbers;         /* of the variables, since there is no board to find */
    const char *size_variables; /* "n,N", or NULL */
} recorder;

/* Checks the flags, and writes what they need into a new folder in `shelf`. Prints why it fails. */
exit_status recorder_install(recorder *self, const arguments *args, bool has_shared_folder,
                             const char *shelf, qs_pool *pool);

/* Adds to a run's environment and to the `files` that it may read. With --record, it sets the
 * request's `last_file`, in which the formula is left. `program` is what {program} stands for, and
 * `shared_folder` may be NULL. */
void recorder_attach(const recorder *self, launch_request *request, readable *files,
                     const char *program, const char *shared_folder, uint32_t size, qs_pool *pool);

/* Why the recorder ended the run with no formula, or NULL. */
const char *recorder_refusal(const recorder *self, const launch_result *run, qs_pool *pool);

#endif
