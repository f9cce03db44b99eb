#include "base/reader.h"

#include <queensat/limits.h>

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    CHUNK_BYTES = 1 << 16
};

void qs_reader_open_descriptor(qs_reader *reader, const char *name, int descriptor,
                               qs_budget *budget, qs_error *error)
{
    *reader = (qs_reader){.name = name, .error = error, .pool = {.budget = budget}};
    qs_source_open_descriptor(&reader->source, descriptor, budget);
}

void qs_reader_open(qs_reader *reader, const char *path, qs_budget *budget, qs_error *error)
{
    if (strcmp(path, "-") == 0) {
        qs_reader_open_descriptor(reader, "standard input", STDIN_FILENO, budget, error);
        return;
    }
    *reader = (qs_reader){.name = path, .error = error, .pool = {.budget = budget}};
    qs_source_open(&reader->source, path, budget);
    if (reader->source.state == QS_SOURCE_UNREADABLE)
        reader->status = qs_fail_io(error, "open", path);
}

void qs_reader_open_bytes(qs_reader *reader, const char *name, const char *bytes, size_t count,
                          qs_budget *budget, qs_error *error)
{
    *reader = (qs_reader){.name = name, .error = error, .pool = {.budget = budget}};
    qs_source_open_bytes(&reader->source, bytes, count, budget);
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

static void check_source(qs_reader *reader)
{
    const qs_source_state state = reader->source.state;
    const char *end = reader->buffer.items + reader->buffer.count;
    const char *format = qs_compression_name(reader->source.format);
    switch (state) {
    case QS_SOURCE_OPEN:
    case QS_SOURCE_ENDED:
        break;
    case QS_SOURCE_HALTED:
        reader->status = reader->source.halt;
        break;
    case QS_SOURCE_UNREADABLE:
        reader->status = qs_fail_io(reader->error, "read", reader->name);
        break;
    case QS_SOURCE_TOO_LONG:
        qs_reader_exceed(reader, "bytes", QS_MAX_INPUT_BYTES);
        break;
    case QS_SOURCE_CUT_SHORT:
    case QS_SOURCE_DAMAGED:
        qs_reader_fail(reader, line_of(reader, end),
                       "the %s data is %s; copy or compress the file again", format,
                       state == QS_SOURCE_CUT_SHORT ? "cut short" : "damaged");
        break;
    case QS_SOURCE_FOLLOWED:
        qs_reader_fail(reader, line_of(reader, end),
                       "there is other data after the %s stream; was text appended to the file? "
                       "Unpack it, add the text, and compress it again",
                       format);
        break;
    case QS_SOURCE_BOMB:
        qs_reader_exceed(reader, "times its compressed size; if that is meant, unpack it first",
                         QS_MAX_EXPANSION);
        break;
    }
}

/* Lines are C strings, so a NUL inside one would hide the rest of it. */
static void check_for_nul(qs_reader *reader, char *chunk, size_t bytes)
{
    for (size_t i = 0; reader->keeps_nul && i < bytes; i++)
        if (chunk[i] == '\0')
            chunk[i] = '?';
    const char *nul = memchr(chunk, '\0', bytes);
    if (nul)
        qs_reader_fail(reader, line_of(reader, nul),
                       "this is not plain text, but UTF-16 or binary; save it as UTF-8 or ASCII "
                       "(PowerShell's > writes UTF-16: use | Set-Content -Encoding ascii), or "
                       "unpack it if it is compressed other than by gzip, xz or bzip2");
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
    if (!QS_RESERVE(&reader->pool, &reader->buffer, CHUNK_BYTES + 1)) {
        reader->status = QS_OUT_OF_MEMORY;
        return;
    }
    char *chunk = reader->buffer.items + reader->buffer.count;
    const size_t bytes = qs_source_read(&reader->source, chunk, CHUNK_BYTES);
    assert(bytes > 0 || reader->source.state != QS_SOURCE_OPEN);
    chunk[bytes] = '\0';
    reader->buffer.count += bytes;
    reader->bytes_read += bytes;
    check_source(reader);
    check_for_nul(reader, chunk, bytes);
}

/* Whether a whole line ending stands here. A CR at the buffer's end may be half of a CRLF. */
static bool is_line_ending(const char *at)
{
    return at[0] == '\n' || (at[0] == '\r' && at[1] != '\0');
}

const char *qs_reader_next(qs_reader *reader)
{
    size_t length = 0;
    for (;; refill(reader)) {
        const bool ended = reader->source.state == QS_SOURCE_ENDED;
        const bool empty = reader->position == reader->buffer.count;
        if (reader->status != QS_OK || (ended && empty))
            return NULL;
        if (empty)
            continue;
        const char *start = reader->buffer.items + reader->position;
        length += strcspn(start + length, "\r\n");
        if (reader->longest_line > 0 && length > reader->longest_line) {
            qs_reader_fail(reader, reader->line + 1,
                           "this line has over %zu bytes, far more than any in the kind of file "
                           "that is expected here; name another file",
                           reader->longest_line);
            return NULL;
        }
        if (ended || is_line_ending(start + length))
            break;
    }
    char *line = reader->buffer.items + reader->position;
    reader->line_ended = line[length] != '\0';
    const size_t bytes =
        length + reader->line_ended + (line[length] == '\r' && line[length + 1] == '\n');
    reader->position += bytes;
    reader->offset += bytes;
    reader->line++;
    reader->ended_in_cr =
        line[length] == '\r' && line[length + 1] != '\n' && line[length + 1] != '\0';
    line[length] = '\0';
    reader->had_mark = strncmp(line, "\xEF\xBB\xBF", 3) == 0;
    return reader->had_mark ? line + 3 : line;
}

qs_status qs_reader_close(qs_reader *reader)
{
    qs_source_close(&reader->source);
    qs_pool_release(&reader->pool);
    return reader->status;
}
