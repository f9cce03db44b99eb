/* A keeper is a process that starts one program and outlives all that the program starts.
 *
 *     queensat <-- link --> keeper --> program --> its children
 *
 * When the program ends, or the link closes, the keeper kills whatever is left and reports on the
 * link. The link also closes if queensat dies, however it does. On Linux, orphans become the
 * keeper's children, so even one in a new session is found. Elsewhere it has only the program's
 * process group to go by. */
#ifndef QS_CLI_LAUNCH_KEEPER_H
#define QS_CLI_LAUNCH_KEEPER_H

#include <stdint.h>
#include <sys/types.h>

/* The keeper's descriptors. The first three are the program's too. */
enum {
    CHANNEL_INPUT,
    CHANNEL_OUTPUT,
    CHANNEL_ERRORS,
    CHANNEL_LINK,
    CHANNELS
};

typedef struct keeper_orders {
    const char *const *arguments;
    const char *folder;
    uint64_t largest_file;
    int channels[CHANNELS]; /* none is a standard descriptor */
} keeper_orders;

typedef struct keeper_report {
    int start_error; /* an errno, or 0 if the program ran */
    int wait_status;
    double cpu_seconds; /* of the program and all that it started */
} keeper_report;

/* The keeper's process id, or -1 with errno set. */
pid_t keeper_start(const keeper_orders *orders);

#endif
