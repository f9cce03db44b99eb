/* A keeper is a process that starts one program and outlives all that the program starts.
 *
 *     queensat <-- link --> keeper --> program --> its children
 *
 * When the program ends, or the link closes, the keeper kills whatever is left, reports and exits.
 * The link also closes if queensat dies, however it does. On Linux, orphans become the keeper's
 * children, so even one in a new session is found. Elsewhere it has only the program's process
 * group to go by.
 *
 * queensat measures the program, and sends a byte on the link each time. While none comes, as after
 * Ctrl-Z, the keeper holds the program still. */
#ifndef QS_CLI_LAUNCH_KEEPER_H
#define QS_CLI_LAUNCH_KEEPER_H

#include "cli/launch/sandbox.h"

#include <sys/types.h>

/* The keeper's descriptors. The first three are the program's too. */
enum {
    CHANNEL_INPUT,
    CHANNEL_OUTPUT,
    CHANNEL_ERRORS,
    CHANNEL_LINK,
    CHANNEL_SANDBOX, /* the rules on the keeper's side, and the filter's requests on ours */
    CHANNELS
};

enum {
    KEEPER_PATIENCE_MILLISECONDS = 500
};

/* It lies in memory that queensat shares with the keeper, and with its child up to the exec. */
typedef struct keeper_report {
    pid_t program;
    int setup_error; /* an errno, if no process could be made ready for the program */
    int start_error; /* an errno, if the program's file could not be started */
    bool is_complete;
    int wait_status;
    double cpu_seconds;   /* of the program and all that it started */
    uint64_t most_memory; /* that any one of them used; 0 if unknown */
} keeper_report;

typedef struct keeper_orders {
    const char *file;
    const char *const *arguments;
    const char *const *environment; /* NULL for ours */
    const char *folder;
    const sandbox *sandbox; /* may be NULL */
    int channels[CHANNELS]; /* none is a standard descriptor, and the rules are not CHANNEL_LINK */
    keeper_report *report;
} keeper_orders;

/* The keeper's process id, or -1 with errno set. */
pid_t keeper_start(const keeper_orders *orders);

/* Reads the link: the descriptor of the filter's requests, or -1 if the keeper has exited. */
int keeper_receive(int link);

#endif
