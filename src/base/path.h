/* Where a path really leads, and making a name there last. */
#ifndef QS_BASE_PATH_H
#define QS_BASE_PATH_H

#include <limits.h>
#include <stdbool.h>

typedef struct qs_path {
    char text[PATH_MAX];
} qs_path;

/* The name that writing to `path` would reach, whether or not it exists yet: each link is followed,
 * up to one that names an open descriptor. False, with errno set. */
bool qs_follow_links(const char *path, qs_path *target);

enum {
    QS_NO_DESCRIPTOR = -1,   /* an ordinary name */
    QS_OTHER_DESCRIPTOR = -2 /* one that this process does not share */
};

/* The descriptor that a name such as /dev/fd/3 or /proc/1234/fd/3 stands for, or one of those. */
int qs_descriptor_named(const char *path);

/* What follows the last slash. */
const char *qs_base_name(const char *path);

/* The path of `name` in the directory that holds `path`. False, with errno set, if too long. */
bool qs_path_beside(const char *path, const char *name, qs_path *beside);

/* A new name survives a power cut only once its directory is stored. Not every file system can do
 * that, and the file is no less right without it, so a failure is not reported. */
void qs_sync_name(const char *path);

#endif
