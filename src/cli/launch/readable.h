/* What a confined program may read. The kernel can only allow a folder with all that is below it.
 * So a folder that holds something hidden is allowed entry by entry. */
#ifndef QS_CLI_LAUNCH_READABLE_H
#define QS_CLI_LAUNCH_READABLE_H

#include "cli/launch/search_path.h"

typedef struct readable {
    path_list whole;  /* files, and folders with all that is below them */
    path_list listed; /* folders in which it may see the names */
    path_list hidden; /* a last "*" stands for the rest of any name */
} readable;

/* Keeps a file or folder out of the folders above it that are allowed from now on. */
void readable_hide(readable *self, const char *path, qs_pool *pool);

/* Likewise for each name in `folder` that starts with `prefix`. */
void readable_hide_names(readable *self, const char *folder, const char *prefix, qs_pool *pool);

/* Likewise for all below `folder` that not every user may read, such as /etc/shadow. */
void readable_hide_private(readable *self, const char *folder, qs_pool *pool);

/* For a path without links. */
bool readable_covers(const readable *self, const char *real);

/* A path that leads nowhere is ignored. */
void readable_allow(readable *self, const char *path, qs_pool *pool);

/* The path without links, or NULL if it leads nowhere. */
const char *resolved(const char *path, qs_pool *pool);

/* For paths from the root. */
const char *folder_of(const char *path, qs_pool *pool);
bool is_within(const char *path, const char *folder); /* or the same */

#endif
