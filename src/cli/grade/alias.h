/* A student chooses the name of a submission, and --run may put it into a shell's command. So a
 * submission goes by a plain path, which has no character that a shell would act on. */
#ifndef QS_CLI_GRADE_ALIAS_H
#define QS_CLI_GRADE_ALIAS_H

#include "base/pool.h"

bool is_plain(const char *path);

/* The program's own path if that is plain, or else one through links that are made beside `folder`.
 * The run knows that folder as `plain_folder`. NULL, with errno set. */
const char *alias_of(const char *program, const char *folder, const char *plain_folder,
                     qs_pool *pool);

#endif
