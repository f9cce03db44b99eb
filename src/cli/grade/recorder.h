/* --record and --size-variable: a module that Python loads at its start, and stand-ins for the
 * solvers' commands. */
#ifndef QS_CLI_GRADE_RECORDER_H
#define QS_CLI_GRADE_RECORDER_H

#include "cli/arguments/flags.h"
#include "cli/launch/launch.h"

#define RECORDED_SOURCE "its first solver call"

typedef struct recorder {
    const char *folder; /* NULL without either flag */
    bool records;
    const char *size_variables; /* "n,N", or NULL */
} recorder;

/* Checks the flags, and writes what they need into a new folder in `shelf`. Prints why it fails. */
exit_status recorder_install(recorder *self, const arguments *args, const char *shelf,
                             qs_pool *pool);

/* Adds to a run's environment and to the `files` that it may read. With --record, it sets the
 * request's `last_file`, in which the formula is left. `program` is what {program} stands for. */
void recorder_attach(const recorder *self, launch_request *request, readable *files,
                     const char *program, uint32_t size, qs_pool *pool);

/* Why the recorder ended the run with no formula, or NULL. */
const char *recorder_refusal(const recorder *self, const launch_result *run, qs_pool *pool);

#endif
