/* The command that says why a search found nothing. */
#ifndef QS_CLI_RUN_HINT_H
#define QS_CLI_RUN_HINT_H

#include "cli/arguments/flags.h"

/* Shows it on standard error, ready to be pasted into a shell. */
void point_to_explain(const arguments *args);

#endif
