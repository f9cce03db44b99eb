/* Where a result or a report goes: a standard stream, or a draft of a file. */
#ifndef QS_CLI_IO_OUTPUT_H
#define QS_CLI_IO_OUTPUT_H

#include "base/draft.h"
#include "cli/io/console.h"
#include "cli/io/packer.h"

/* Must not move once opened. */
typedef struct output {
    FILE *file;        /* NULL if not open */
    const char *name;  /* for messages */
    FILE *destination; /* the same, unless the name asks for compression */
    packer packer;
    qs_draft draft;
} output;

/* NULL and "-" are standard output. Waits for the reader of a named pipe, and refuses a journal. */
exit_status output_open(output *self, const char *path, qs_monitor *monitor);

/* Whether publishing would take the place of a file that holds something. */
bool output_would_replace(const output *self);

/* Flushes and publishes. A closed pipe fails without a message. */
exit_status output_commit(output *self);

void output_close(output *self);

/* Whether standard output is a pipe that nobody reads any more. */
bool is_pipe_closed(void);

#endif
