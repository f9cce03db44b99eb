/* How a run ended, in words. */
#ifndef QS_CLI_LAUNCH_ENDING_H
#define QS_CLI_LAUNCH_ENDING_H

#include "cli/launch/launch.h"

/* As "it exited with status 1", whatever the status. */
const char *describe_ending(const launch_result *run, const launch_request *request, qs_pool *pool);

/* Up to `most` lines of its standard error, which this cuts short: those from a compiler's first
 * error on, since its later ones mostly follow from that, or else the last. */
char *telling_errors(launch_result *run, size_t most, bool *are_first);

/* As "; it last said: ...", or "" if that tells nothing of why it ended. */
const char *last_words(launch_result run, qs_pool *pool);

#endif
