/* The folders of $PATH. */
#ifndef QS_CLI_LAUNCH_SEARCH_PATH_H
#define QS_CLI_LAUNCH_SEARCH_PATH_H

#include "base/pool.h"

typedef QS_LIST(const char *) path_list;

/* A path that means the same from any folder. Its links are kept. */
const char *from_root(const char *path, qs_pool *pool);

/* Each from the root, since a program may start in another folder than ours. */
path_list search_path(qs_pool *pool);

bool is_executable(const char *path);

/* The file that a command's first word stands for: the word itself if it has a slash, else the
 * first of that name on the PATH, else NULL. */
const char *find_executable(const char *word, qs_pool *pool);

#endif
