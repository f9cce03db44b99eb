/* A private temporary folder for one run. Nothing here follows a link. */
#ifndef QS_CLI_LAUNCH_SCRATCH_H
#define QS_CLI_LAUNCH_SCRATCH_H

#include "base/error.h"
#include "base/path.h"

#include <sys/stat.h>

#define SCRATCH_PREFIX "queensat-"

typedef struct scratch {
    qs_path root;   /* for the caller's own files; "" if it does not exist */
    qs_path folder; /* inside it: for the program's files, empty at first */
    qs_path output; /* inside it: the program's standard output */
    dev_t disk;
} scratch;

/* $TMPDIR, or /tmp. */
const char *scratch_parent(void);

/* `depth` folders lie between the root and the program's, so that a path may start with as many
 * "..". Call scratch_remove even if this fails. */
qs_status scratch_create(scratch *self, size_t depth, qs_error *error);

/* QS_IO_ERROR, with the text of errno and the mend. */
qs_status scratch_fail(qs_error *error);

/* Whether a little more can be written; if not, errno says why. */
bool scratch_has_room(const scratch *self);

/* Copies a file to a new one, which counts as the program's only once that writes to it. False,
 * with errno set. */
bool scratch_lend(const char *original, const char *copy);
bool scratch_is_lent(const struct stat *facts);

/* Visits all that the program made or changed below its folder, in the order of the names. */
typedef void scratch_visitor(void *context, const char *path, const struct stat *facts);
void scratch_visit(const scratch *self, scratch_visitor *visit, void *context);

/* The disk space that this takes. An entry counts as a block at least. */
uint64_t scratch_bytes(const scratch *self);

/* Warns if something cannot be removed. */
void scratch_remove(scratch *self);

#endif
