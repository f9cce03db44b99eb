/* The journal of a running count: locking it, resuming from it and appending to it. */
#ifndef QS_RESUME_JOURNAL_H
#define QS_RESUME_JOURNAL_H

#include "base/workers.h"
#include "resume/journal_format.h"

/* Must not move once opened. */
typedef struct qs_journal {
    const char *path;
    qs_error *error;
    int descriptor;
    qs_journal_header header;
    qs_ticker syncer; /* waits for the disk, so that the count need not */
    bool name_synced;

    pthread_mutex_t lock; /* guards the members below it */
    char pending[1 << 13];
    size_t pending_bytes;
    double written_at;
    bool unsynced;
    int failure; /* the errno of a failed write, which no other may follow; or 0 */
} qs_journal;

/* The cut that the file at `path` names, or 0. Whatever is wrong with it, opening it will say. */
qs_status qs_journal_find_cut(const char *path, qs_budget *budget, uint32_t *cut);

/* Opens or creates the run's journal, and fills in the records that it has. A refused file is left
 * as it was. Call qs_journal_close even if this fails. */
qs_status qs_journal_open(qs_journal *self, const qs_options *options, const qs_division *division,
                          qs_record *records, qs_pool *pool, qs_error *error);

qs_status qs_journal_append(qs_journal *self, size_t item, qs_record record);

/* Puts every record on the disk. Returns the run's `status`, unless that is QS_OK and this fails.
 */
qs_status qs_journal_close(qs_journal *self, qs_status status);

#endif
