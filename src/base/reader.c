#include "base/reader.h"

#include <queensat/limits.h>

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum {
    CHUNK_BYTES = 1 << 16,
    LARGE_FILE_BYTES = 1 << 24 /* below this, any expansion is harmless */
};

static gzFile open_standard_input(void)
{
    const int copy = dup(STDIN_FILENO);
    gzFile file = copy < 0 ? NULL : gzdopen(copy, "rb");
    if (!file && copy >= 0)
        close(copy);
    return file;
}

void qs_reader_open(qs_reader *reader, const char *path, qs_budget *budget, qs_error *error)
{
    const bool standard = strcmp(path, "-") == 0;
    *reader = (qs_reader){
        .name = standard ? "standard input" : path, .error = error, .pool = {.budget = budget}};
    reader->file = standard ? open_standard_input() : gzopen(path, "rbe");
    struct stat facts;
    if (!reader->file)
        reader->status = qs_fail_io(error, "open", reader->name);
    else if (!standard && stat(path, &facts) == 0 && facts.st_size > QS_MAX_INPUT_BYTES)
        qs_reader_exceed(reader, "bytes", QS_MAX_INPUT_BYTES);
}

void qs_reader_fail(qs_reader *reader, uint64_t line, const char *format, ...)
{
    if (reader->status != QS_OK)
        return;
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    reader->status = qs_fail_at(reader->error, reader->name, line, "%s", cause);
}

void qs_reader_exceed(qs_reader *reader, const char *what, uint64_t limit)
{
    if (reader->status != QS_OK)
        return;
    qs_reader_fail(reader, reader->line, "it is past the limit of %" PRIu64 " %s", limit, what);
    reader->status = QS_TOO_LARGE;
    if (reader->error)
        reader->error->status = QS_TOO_LARGE;
}

/* The number of the line that holds a byte not yet returned. */
static uint64_t line_of(const qs_reader *reader, const char *byte)
{
    uint64_t line = reader->line + 1;
    for (const char *at = reader->buffer.items + reader->position; at < byte; at++)
        line += *at == '\n';
    return line;
}

static void check_chunk(qs_reader *reader, const char *chunk, size_t bytes)
{
    int code = Z_OK;
    gzerror(reader->file, &code);
    const char *nul = memchr(chunk, '\0', bytes);
    const z_off_t compressed = reader->bytes_read > LARGE_FILE_BYTES ? gzoffset(reader->file) : 0;
    if (code == Z_ERRNO)
        reader->status = qs_fail_io(reader->error, "read", reader->name);
    else if (code == Z_MEM_ERROR)
        reader->status = QS_OUT_OF_MEMORY;
    else if (code != Z_OK)
        qs_reader_fail(reader, line_of(reader, chunk + bytes),
                       "the gzip data is %s; copy or compress the file again",
                       code == Z_BUF_ERROR ? "cut short" : "damaged");
    else if (nul)
        qs_reader_fail(reader, line_of(reader, nul),
                       "this is not plain text, but UTF-16 or binary; save it as UTF-8 or ASCII "
                       "(PowerShell's > writes UTF-16: use | Set-Content -Encoding ascii), or "
                       "unpack it if it is compressed other than by gzip");
    else if (reader->bytes_read > QS_MAX_INPUT_BYTES)
        qs_reader_exceed(reader, "bytes", QS_MAX_INPUT_BYTES);
    else if (compressed > 0 && reader->bytes_read / QS_MAX_EXPANSION > (uint64_t)compressed)
        qs_reader_exceed(reader, "times its compressed size; if that is meant, gunzip it first",
                         QS_MAX_EXPANSION);
}

/* Drops the lines already returned and appends a chunk. The buffer always ends in a NUL. */
static void refill(qs_reader *reader)
{
    if (reader->position > 0) {
        reader->buffer.count -= reader->position;
        memmove(reader->buffer.items, reader->buffer.items + reader->position,
                reader->buffer.count);
        reader->position = 0;
    }
    reader->status = QS_RESERVE(&reader->pool, &reader->buffer, CHUNK_BYTES + 1)
                         ? qs_budget_check(reader->pool.budget)
                         : QS_OUT_OF_MEMORY;
    if (reader->status != QS_OK)
        return;
    char *chunk = reader->buffer.items + reader->buffer.count;
    const size_t bytes = gzfread(chunk, 1, CHUNK_BYTES, reader->file);
    chunk[bytes] = '\0';
    reader->buffer.count += bytes;
    reader->bytes_read += bytes;
    reader->drained = bytes < CHUNK_BYTES;
    reader->compressed = bytes > 0 && !gzdirect(reader->file);
    for (size_t i = 0; reader->keeps_nul && i < bytes; i++)
        if (chunk[i] == '\0')
            chunk[i] = '?';
    check_chunk(reader, chunk, bytes);
}

const char *qs_reader_next(qs_reader *reader)
{
    size_t length = 0;
    for (;; refill(reader)) {
        if (reader->status != QS_OK)
            return NULL;
        const size_t available = reader->buffer.count - reader->position;
        if (available > 0)
            length += strcspn(reader->buffer.items + reader->position + length, "\r\n");
        if (reader->drained && available == 0)
            return NULL;
        if (reader->drained || length + 1 < available) /* one more, to see the LF of a CRLF */
            break;
    }
    char *line = reader->buffer.items + reader->position;
    reader->line_ended = line[length] != '\0';
    const size_t bytes =
        length + reader->line_ended + (line[length] == '\r' && line[length + 1] == '\n');
    reader->position += bytes;
    reader->offset += bytes;
    reader->line++;
    line[length] = '\0';
    return strncmp(line, "\xEF\xBB\xBF", 3) == 0 ? line + 3 : line;
}

qs_status qs_reader_close(qs_reader *reader)
{
    if (reader->file)
        gzclose(reader->file);
    qs_pool_release(&reader->pool);
    return reader->status;
}
