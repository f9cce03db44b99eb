/* What `queensat COMMAND --help` prints. */
#ifndef QS_CLI_ARGUMENTS_HELP_H
#define QS_CLI_ARGUMENTS_HELP_H

#include "cli/arguments/flags.h"

void print_help(const grammar *rules);

#endif
