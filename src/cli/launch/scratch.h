/* A private temporary folder for one run. Nothing here follows a link. */
#ifndef QS_CLI_LAUNCH_SCRATCH_H
#define QS_CLI_LAUNCH_SCRATCH_H

#include "base/error.h"
#include "base/path.h"

#include <sys/stat.h>

typedef struct scratch {
    qs_path root;   /* for the caller's own files; "" if it does not exist */
    qs_path folder; /* inside it: where the program starts, empty at first */
    qs_path output; /* inside it: the program's standard output */
} scratch;

/* Makes it in $TMPDIR, or in /tmp. Call scratch_remove even if this fails. */
qs_status scratch_create(scratch *self, qs_error *error);

/* Visits everything below the program's folder, in the order of the names. */
typedef void scratch_visitor(void *context, const char *path, const struct stat *facts);
void scratch_visit(const scratch *self, scratch_visitor *visit, void *context);

/* What the program's folder holds. An entry counts as a disk block at least. */
uint64_t scratch_bytes(const scratch *self);

/* Warns if something cannot be removed. */
void scratch_remove(scratch *self);

#endif
