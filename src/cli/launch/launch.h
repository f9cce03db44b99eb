/* Running someone else's program: with no terminal, within limits, confined if that is asked for,
 * and leaving no process behind. Safe on any thread. */
#ifndef QS_CLI_LAUNCH_LAUNCH_H
#define QS_CLI_LAUNCH_LAUNCH_H

#include "base/monitor.h"
#include "cli/launch/sandbox.h"
#include "cli/launch/scratch.h"

enum {
    LAUNCH_TAIL_BYTES = 2000
};

typedef struct launch_request {
    const char *const *arguments;   /* ending in NULL */
    const char *const *environment; /* likewise; NULL for ours */
    const char *folder;             /* where it starts */
    const sandbox *sandbox;         /* NULL leaves it unconfined */
    const readable *own_files;      /* what it may read beside the sandbox's files */
    const char *input;              /* all of its standard input: a line or so */
    const char *input_file;         /* unless NULL, its standard input is this file instead */
    const char *last_file;          /* unless NULL, the run is ended once this exists */
    double seconds;                 /* by the clock */
    uint64_t bytes;                 /* for its two output streams and its scratch folder together */
    uint64_t memory; /* for all its processes together; 0 bounds neither that nor their number */
    const qs_monitor *monitor;
} launch_request;

typedef enum launch_ending {
    LAUNCH_EXITED,      /* `code` is its exit status */
    LAUNCH_KILLED,      /* `code` is the signal */
    LAUNCH_NOT_STARTED, /* `code` is an errno */
    LAUNCH_LEFT_LAST_FILE,
    LAUNCH_OUT_OF_TIME,
    LAUNCH_WROTE_TOO_MUCH,
    LAUNCH_USED_TOO_MUCH_MEMORY,
    LAUNCH_STARTED_TOO_MANY /* more than MOST_THREADS */
} launch_ending;

typedef struct launch_result {
    launch_ending ending;
    int code;
    double cpu_seconds;                       /* its own and its children's */
    char errors[LAUNCH_TAIL_BYTES + 1];       /* the end of its standard error */
    char first_errors[LAUNCH_TAIL_BYTES + 1]; /* and the start */
    char printed[LAUNCH_TAIL_BYTES + 1];      /* the end of its standard output */
} launch_result;

/* With 0, or with 10 or 20, by which solvers say whether there is a model. */
static inline bool exited_well(const launch_result *run)
{
    return run->ending == LAUNCH_EXITED && (run->code == 0 || run->code == 10 || run->code == 20);
}

/* Runs the program, and leaves its files and standard output in `place`. Whatever the program does
 * is QS_OK. Otherwise QS_CANCELLED, or QS_IO_ERROR if the system lacks the means. */
qs_status launch(const launch_request *request, const scratch *place, launch_result *result,
                 qs_error *error);

#endif
