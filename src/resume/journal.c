#include "resume/journal.h"

#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* What a killed process, and a power cut, may lose besides the work items in flight. */
#define WRITE_SECONDS 0.02
enum {
    SYNC_MILLISECONDS = 1000
};

enum {
    LOCK_TRIES = 25,
    LOCK_PAUSE_NANOSECONDS = 10000000
};

static qs_status fail(const qs_journal *self)
{
    return qs_fail_io(self->error, "write the journal", self->path);
}

static bool write_all(const qs_journal *self, const char *bytes, size_t count)
{
    for (ssize_t written = 0; count > 0; bytes += written, count -= (size_t)written) {
        written = write(self->descriptor, bytes, count);
        if (written < 0)
            return false;
    }
    return true;
}

/* Needs the lock. */
static void write_pending(qs_journal *self)
{
    if (self->failure == 0 && !write_all(self, self->pending, self->pending_bytes))
        self->failure = errno;
    self->unsynced |= self->pending_bytes > 0;
    self->pending_bytes = 0;
}

static void sync_to_disk(void *context)
{
    qs_journal *self = context;
    pthread_mutex_lock(&self->lock);
    write_pending(self);
    const bool needed = self->unsynced;
    self->unsynced = false;
    pthread_mutex_unlock(&self->lock);

    if (needed && fsync(self->descriptor) != 0) {
        const int cause = errno;
        pthread_mutex_lock(&self->lock);
        self->failure = cause;
        pthread_mutex_unlock(&self->lock);
    }
    if (needed && !self->name_synced)
        qs_sync_name(self->path);
    self->name_synced |= needed;
}

static qs_status start_afresh(qs_journal *self, qs_pool *pool)
{
    const char *text = "";
    for (size_t i = 0; i < QS_JOURNAL_FIELDS; i++)
        text = qs_pool_printf(pool, "%s%s\n", text, self->header.lines[i]);
    if (pool->failed)
        return QS_OUT_OF_MEMORY;
    self->unsynced = true;
    const bool empty =
        lseek(self->descriptor, 0, SEEK_END) == 0 || ftruncate(self->descriptor, 0) == 0;
    return empty && write_all(self, text, strlen(text)) ? QS_OK : fail(self);
}

/* Cuts off a torn record, and ends the last line if it is open. */
static qs_status continue_at(qs_journal *self, off_t sound_bytes)
{
    char last = '\0';
    const bool ready = ftruncate(self->descriptor, sound_bytes) == 0 &&
                       pread(self->descriptor, &last, 1, sound_bytes - 1) == 1 &&
                       (last == '\n' || write_all(self, "\n", 1));
    return ready ? QS_OK : fail(self);
}

static qs_status resume(qs_journal *self, qs_record *records, qs_pool *pool)
{
    qs_reader reader;
    qs_journal_header found;
    /* On an SMB mount the lock is mandatory, and shuts out every other descriptor. */
    qs_reader_open_descriptor(&reader, self->path, self->descriptor, pool->budget, self->error);
    qs_journal_read_header(&reader, &found, pool);
    qs_journal_expect(&reader, &found, &self->header, QS_JOURNAL_FIELDS, "this run");
    if (reader.source.format != QS_PLAIN)
        qs_reader_fail(&reader, 0, "a compressed journal cannot be continued; unpack it first");
    const bool whole_header = found.line_count == QS_JOURNAL_FIELDS;
    const uint64_t sound_bytes =
        whole_header ? qs_journal_read_records(&reader, &self->header, records) : 0;
    const qs_status status = qs_reader_close(&reader);
    if (status != QS_OK)
        return status;
    return whole_header ? continue_at(self, (off_t)sound_bytes) : start_afresh(self, pool);
}

/* A process that was just killed holds its lock for a moment longer. */
static bool lock(int descriptor)
{
    for (int tries = 1; flock(descriptor, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (errno != EWOULDBLOCK || tries == LOCK_TRIES)
            return false;
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NANOSECONDS}, NULL);
    }
    return true;
}

static bool is_special(const char *path)
{
    struct stat facts;
    return strcmp(path, "-") == 0 || (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode));
}

qs_status qs_journal_find_cut(const char *path, qs_budget *budget, uint32_t *cut)
{
    *cut = 0;
    if (is_special(path))
        return QS_OK;
    qs_pool pool = {.budget = budget};
    qs_reader reader;
    qs_journal_header header;
    qs_reader_open(&reader, path, budget, NULL);
    qs_journal_read_header(&reader, &header, &pool);
    *cut = header.cut;
    const qs_status status = qs_reader_close(&reader);
    return qs_pool_finish(&pool, status == QS_BAD_INPUT || status == QS_IO_ERROR ? QS_OK : status);
}

qs_status qs_journal_open(qs_journal *self, const qs_options *options, const qs_division *division,
                          qs_record *records, qs_pool *pool, qs_error *error)
{
    const char *path = options->journal;
    *self = (qs_journal){
        .path = path, .error = error, .descriptor = -1, .lock = PTHREAD_MUTEX_INITIALIZER};
    qs_journal_make_header(&self->header, division, options, pool);
    if (pool->failed)
        return QS_OUT_OF_MEMORY;
    if (is_special(path))
        return qs_fail_at(self->error, path, 0, "a journal must be an ordinary file");
    self->descriptor = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (self->descriptor < 0)
        return qs_fail_io(self->error, "open the journal", path);
    if (!lock(self->descriptor))
        return errno == EWOULDBLOCK ? qs_fail_at(self->error, path, 0,
                                                 "the journal is in use by another process; wait "
                                                 "for it, or give each shard its own")
                                    : qs_fail_io(self->error, "lock the journal", path);
    const qs_status status = resume(self, records, pool);
    return status != QS_OK || qs_ticker_start(&self->syncer, SYNC_MILLISECONDS, sync_to_disk, self)
               ? status
               : QS_OUT_OF_MEMORY;
}

qs_status qs_journal_append(qs_journal *self, size_t item, qs_record record)
{
    pthread_mutex_lock(&self->lock);
    self->pending_bytes +=
        qs_journal_format_record(self->pending + self->pending_bytes, &self->header, item, record);
    const double now = qs_now();
    if (now - self->written_at >= WRITE_SECONDS ||
        self->pending_bytes + QS_RECORD_WIDTH > sizeof self->pending) {
        self->written_at = now;
        write_pending(self);
    }
    const int failure = self->failure;
    pthread_mutex_unlock(&self->lock);
    errno = failure;
    return failure == 0 ? QS_OK : fail(self);
}

qs_status qs_journal_close(qs_journal *self, qs_status status)
{
    if (self->descriptor < 0)
        return status;
    qs_ticker_stop(&self->syncer);
    sync_to_disk(self);
    if (close(self->descriptor) != 0 && self->failure == 0)
        self->failure = errno;
    errno = self->failure;
    return status == QS_OK && self->failure != 0 ? fail(self) : status;
}
