/* A destination that gets its whole content or none: a draft is renamed over it at the end. */
#ifndef QS_CLI_OUTPUT_H
#define QS_CLI_OUTPUT_H

#include "cli/console.h"

typedef struct output {
    FILE *file;       /* NULL if not open */
    const char *name; /* for messages */
    char *path;       /* these two are NULL for standard output, a pipe or a device */
    char *draft;
} output;

/* NULL and "-" are standard output. */
exit_status output_open(output *self, const char *path);

/* Flushes and publishes. A closed pipe fails without a message. */
exit_status output_commit(output *self);

/* Removes the draft, if there still is one. Safe beside a thread that is writing. */
void output_remove_draft(const output *self);

void output_close(output *self);

/* Whether standard output is a pipe that nobody reads any more. */
bool is_pipe_closed(void);

/* Whether the two paths are known to name one ordinary file. Either may be NULL. */
bool is_same_file(const char *a, const char *b);

#endif
