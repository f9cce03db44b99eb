/* The files of a certificate, which get their names only when all are whole. They replace an
 * earlier certificate and nothing else, and one run at a time may write them.
 *
 * The first file vouches for the others. The lines at its top hold a mark, and a comment with the
 * size of each. */
#ifndef QS_BASE_CERTIFICATE_FOLDER_H
#define QS_BASE_CERTIFICATE_FOLDER_H

#include "base/draft.h"
#include "base/options.h"

enum {
    QS_MOST_CERTIFICATE_FILES = 6
};

typedef struct qs_certificate_file {
    const char *name; /* NULL after the last */
    qs_draft *draft;  /* the caller's, all zero at first */
} qs_certificate_file;

/* Set the first two members. Must not move once opened. */
typedef struct qs_certificate_folder {
    const char *mark;
    qs_certificate_file files[QS_MOST_CERTIFICATE_FILES + 1];

    const char *path;
    qs_leftover created; /* listed if this run made the folder */
    int lock;            /* a descriptor of the folder, or -1 */
    qs_error *error;
} qs_certificate_folder;

/* Opens the drafts in the folder that the options name. Close it even if this fails. */
qs_status qs_certificate_folder_open(qs_certificate_folder *self, const qs_options *options,
                                     qs_error *error);

/* Writes the comments with the sizes so far to the first file. They have a fixed width. */
void qs_certificate_folder_vouch(const qs_certificate_folder *self);

/* Reports the failed write that errno describes. */
qs_status qs_certificate_folder_fail(const qs_certificate_folder *self);

/* Publishes the files if `status` is QS_OK, and otherwise removes them. */
qs_status qs_certificate_folder_close(qs_certificate_folder *self, qs_status status);

#endif
