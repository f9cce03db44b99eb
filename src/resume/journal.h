/* The journal of a running count: locking it, resuming from it and appending to it. */
#ifndef QS_RESUME_JOURNAL_H
#define QS_RESUME_JOURNAL_H

#include "resume/journal_format.h"

#include <pthread.h>

typedef struct qs_journal {
    const char *path;
    qs_error *error;
    int descriptor;
    qs_journal_header header;
    char pending[1 << 13];
    size_t pending_bytes;
    double written_at;
    double synced_at;
    pthread_t syncer; /* waits for the disk, so that the count need not */
    bool syncing;
    int sync_failure;      /* an errno, or 0 */
    const char *directory; /* until it has been synced */
    bool broken;           /* a write failed, so no more may follow it */
} qs_journal;

/* Opens or creates the run's journal, and fills in the records that it has. A refused file is left
 * as it was. Call qs_journal_close even if this fails. */
qs_status qs_journal_open(qs_journal *self, const qs_options *options,
                          const qs_partition *partition, qs_record *records, qs_pool *pool,
                          qs_error *error);

/* On one thread at a time. */
qs_status qs_journal_append(qs_journal *self, size_t item, qs_record record);

/* Stores what is pending. Returns the run's `status`, unless that is QS_OK and this fails. */
qs_status qs_journal_close(qs_journal *self, qs_status status);

#endif
