/* The variables that a stranger's program gets. The rest of ours may hold secrets. */
#ifndef QS_CLI_LAUNCH_ENVIRONMENT_H
#define QS_CLI_LAUNCH_ENVIRONMENT_H

#include "cli/launch/search_path.h"

/* Java announces its variable on standard error, with a line that starts so. */
#define JAVA_ANNOUNCEMENT "Picked up JAVA_TOOL_OPTIONS: "

/* As NAME=VALUE, ending in NULL: our variables of the given names, what compilers and interpreters
 * need, and `folder` as the home and the place for temporary files. Check the pool first. */
const char **environment_for(const path_list *names, const char *folder, uint64_t memory,
                             qs_pool *pool);

/* A copy with more NAME=VALUE. Where a search path, such as PATH, is there already, the new folders
 * go before its own. Any other value is replaced. Check the pool first. */
const char **environment_with(const char *const *environment, const path_list *added,
                              qs_pool *pool);

#endif
