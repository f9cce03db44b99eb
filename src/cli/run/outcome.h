/* The end of a search: its output, its summary, its report and its exit status. */
#ifndef QS_CLI_RUN_OUTCOME_H
#define QS_CLI_RUN_OUTCOME_H

#include "cli/run/command.h"

typedef struct outcome {
    qs_status status;
    qs_result *result; /* may be NULL after a failure */
    qs_error error;
    const char *noun; /* "solution" or "model" */
    char scope[96];   /* what the summary says of those, such as " in shard 1/8" */
} outcome;

/* An outcome whose noun and scope fit the flags of `solve` and `count`. */
outcome outcome_of_search(const invocation *call);

/* Prints the number alone, if it is final. */
void write_count(const invocation *call, const outcome *self);

/* Frees the result. */
exit_status conclude(invocation *call, outcome *self);

/* Shows the command that says why a search found nothing, ready to be pasted into a shell. */
void point_to_explain(const arguments *args);

#endif
