/* A file that gets its whole content or none: a draft beside it is renamed over it at the end.
 * What cannot be replaced, such as a pipe, a device or /dev/fd/3, is written in place. */
#ifndef QS_BASE_DRAFT_H
#define QS_BASE_DRAFT_H

#include "base/monitor.h"
#include "base/path.h"

#include <stdio.h>

/* Must not move once opened. */
typedef struct qs_draft {
    FILE *file; /* NULL if not open */
    qs_path target;
    qs_leftover temporary; /* not listed if written in place, or once published */
    bool stranded; /* it is whole but could not be published, so it stays under its own name */
} qs_draft;

/* These return false with errno set. Call qs_draft_close even if opening fails. */
bool qs_draft_open(qs_draft *self, const char *path, qs_monitor *monitor);

/* Puts all that was written on the disk, still under the draft's name. */
bool qs_draft_store(qs_draft *self);

/* Removes or empties the file that the draft will replace, if there is one. */
bool qs_draft_clear_target(const qs_draft *self);

/* Stores it and gives it its name. */
bool qs_draft_publish(qs_draft *self);

/* Removes it unless it was published or stranded. */
void qs_draft_close(qs_draft *self);

#endif
