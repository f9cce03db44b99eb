#include "resume/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* What a killed process, and a power partition, may lose besides the items in flight. */
#define WRITE_SECONDS 0.02
#define SYNC_SECONDS 2.0

enum {
    LOCK_TRIES = 25,
    LOCK_PAUSE_MICROSECONDS = 10000
};

static qs_status fail(qs_journal *self)
{
    self->broken = true;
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

static void *sync_to_disk(void *context)
{
    qs_journal *self = context;
    self->sync_failure = fdatasync(self->descriptor) == 0 ? 0 : errno;
    /* A new file survives a power partition only once its directory is stored. Not every file
     * system can do that, and the count is no less right without it. */
    const int directory = self->directory ? open(self->directory, O_RDONLY | O_CLOEXEC) : -1;
    if (directory >= 0) {
        fsync(directory);
        close(directory);
    }
    self->directory = NULL;
    return NULL;
}

static bool finish_sync(qs_journal *self)
{
    if (self->syncing)
        pthread_join(self->syncer, NULL);
    self->syncing = false;
    errno = self->sync_failure;
    return self->sync_failure == 0;
}

static bool start_sync(qs_journal *self)
{
    if (!finish_sync(self))
        return false;
    self->syncing = pthread_create(&self->syncer, NULL, sync_to_disk, self) == 0;
    if (!self->syncing)
        sync_to_disk(self);
    return true;
}

static qs_status start_afresh(qs_journal *self, qs_pool *pool)
{
    const char *text = "";
    for (size_t i = 0; i < QS_JOURNAL_FIELDS; i++)
        text = qs_pool_printf(pool, "%s%s\n", text, self->header.lines[i]);
    char *path = (char *)qs_pool_printf(pool, "%s", self->path);
    if (pool->failed)
        return QS_OUT_OF_MEMORY;
    self->directory = dirname(path);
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
    qs_reader_open(&reader, self->path, pool->budget, self->error);
    qs_journal_read_header(&reader, &found, pool);
    qs_journal_expect(&reader, &found, &self->header, QS_JOURNAL_FIELDS, "this run");
    if (reader.compressed)
        qs_reader_fail(&reader, 0, "a compressed journal cannot be continued; gunzip it first");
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
        usleep(LOCK_PAUSE_MICROSECONDS);
    }
    return true;
}

qs_status qs_journal_open(qs_journal *self, const qs_options *options,
                          const qs_partition *partition, qs_record *records, qs_pool *pool,
                          qs_error *error)
{
    const char *path = options->journal;
    *self = (qs_journal){.path = path, .error = error, .descriptor = -1, .synced_at = qs_now()};
    qs_journal_make_header(&self->header, partition, options, pool);
    if (pool->failed)
        return QS_OUT_OF_MEMORY;
    struct stat facts;
    if (strcmp(path, "-") == 0 || (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode)))
        return qs_fail_at(self->error, path, 0, "a journal must be an ordinary file");
    self->descriptor = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (self->descriptor < 0)
        return qs_fail_io(self->error, "open the journal", path);
    if (lock(self->descriptor))
        return resume(self, records, pool);
    if (errno == EWOULDBLOCK)
        return qs_fail_at(
            self->error, path, 0,
            "the journal is in use by another process; wait for it, or give each shard its own");
    return qs_fail_io(self->error, "lock the journal", path);
}

static bool write_pending(qs_journal *self)
{
    const size_t bytes = self->pending_bytes;
    self->pending_bytes = 0;
    return write_all(self, self->pending, bytes);
}

qs_status qs_journal_append(qs_journal *self, size_t item, qs_record record)
{
    if (self->broken)
        return QS_IO_ERROR;
    self->pending_bytes +=
        qs_journal_format_record(self->pending + self->pending_bytes, &self->header, item, record);
    const double now = qs_now();
    if (now - self->written_at < WRITE_SECONDS &&
        self->pending_bytes + QS_RECORD_WIDTH <= sizeof self->pending)
        return QS_OK;
    const bool sync = now - self->synced_at > SYNC_SECONDS;
    self->written_at = now;
    if (sync)
        self->synced_at = now;
    return write_pending(self) && (!sync || start_sync(self)) ? QS_OK : fail(self);
}

qs_status qs_journal_close(qs_journal *self, qs_status status)
{
    if (self->descriptor < 0)
        return status;
    const bool written = finish_sync(self) && (self->broken || write_pending(self));
    const bool closed = close(self->descriptor) == 0;
    return status == QS_OK && !(written && closed) ? fail(self) : status;
}
