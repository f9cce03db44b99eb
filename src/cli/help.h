/* What `queensat COMMAND --help` prints. */
#ifndef QS_CLI_HELP_H
#define QS_CLI_HELP_H

#include "cli/flags.h"

void print_help(const grammar *rules);

#endif
