#include "base/source.h"

#include <queensat/limits.h>

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    INPUT_BYTES = 1 << 16,
    HARMLESS_BYTES = 1 << 24, /* up to here, any expansion is allowed */
    WAIT_MILLISECONDS = 50
};

void qs_source_open_descriptor(qs_source *source, int descriptor, qs_budget *budget)
{
    *source = (qs_source){.descriptor = descriptor, .pool = {.budget = budget}};
    struct stat facts;
    if (descriptor < 0)
        source->state = QS_SOURCE_UNREADABLE;
    else if (fstat(descriptor, &facts) == 0 && facts.st_size > QS_MAX_INPUT_BYTES)
        source->state = QS_SOURCE_TOO_LONG;
}

void qs_source_open(qs_source *source, const char *path, qs_budget *budget)
{
    /* Without O_NONBLOCK, opening a named pipe waits for a writer, and no budget can end that. */
    qs_source_open_descriptor(source, open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY),
                              budget);
    source->owns_descriptor = source->descriptor >= 0;
}

void qs_source_open_bytes(qs_source *source, const char *bytes, size_t count, qs_budget *budget)
{
    *source = (qs_source){
        .buffer = bytes, .buffer_bytes = count, .descriptor = -1, .pool = {.budget = budget}};
}

static ssize_t read_raw(qs_source *source, void *bytes, size_t room)
{
    if (source->descriptor >= 0)
        return read(source->descriptor, bytes, room);
    const size_t left = source->buffer_bytes - (size_t)source->bytes_in;
    const size_t count = left < room ? left : room;
    if (count > 0)
        memcpy(bytes, source->buffer + source->bytes_in, count);
    return (ssize_t)count;
}

static void halt(qs_source *source, qs_status status)
{
    source->state = QS_SOURCE_HALTED;
    source->halt = status;
}

static bool may_go_on(qs_source *source)
{
    if (source->state != QS_SOURCE_OPEN)
        return false;
    const qs_status status = qs_budget_check(source->pool.budget);
    if (status != QS_OK)
        halt(source, status);
    return status == QS_OK;
}

/* As read, but in short waits with a look at the budget between them. 0 at the end or a failure. */
static size_t receive(qs_source *source, void *bytes, size_t room)
{
    while (!source->input_ended && may_go_on(source)) {
        struct pollfd request = {.fd = source->descriptor, .events = POLLIN};
        const int ready = source->descriptor < 0 ? 1 : poll(&request, 1, WAIT_MILLISECONDS);
        if (ready == 0)
            continue;
        const ssize_t count = ready < 0 ? -1 : read_raw(source, bytes, room);
        if (count >= 0) {
            source->input_ended = count == 0;
            source->bytes_in += (size_t)count;
            if (source->bytes_in > QS_MAX_INPUT_BYTES)
                source->state = QS_SOURCE_TOO_LONG;
            return (size_t)count;
        }
        if (errno != EINTR && errno != EAGAIN)
            source->state = QS_SOURCE_UNREADABLE;
    }
    return 0;
}

static size_t unused(const qs_source *source)
{
    assert(source->next <= source->end && source->end <= INPUT_BYTES);
    return source->end - source->next;
}

/* Whether the input holds that many unused bytes, after reading more if need be. */
static bool has_input(qs_source *source, size_t wanted)
{
    while (unused(source) < wanted) {
        memmove(source->input, source->input + source->next, unused(source));
        source->end -= source->next;
        source->next = 0;
        const size_t count =
            receive(source, source->input + source->end, INPUT_BYTES - source->end);
        if (count == 0)
            return false;
        source->end += count;
    }
    return true;
}

/* Waits for no more bytes than it takes to tell. */
static bool is_at_stream(qs_source *source, qs_compression format)
{
    const char *magic = qs_compression_magic(format);
    for (size_t i = 0; magic[i] != '\0'; i++)
        if (!has_input(source, i + 1) || source->input[source->next + i] != (unsigned char)magic[i])
            return false;
    return true;
}

/* The first reason to stop is the one that is reported. */
static void end_as(qs_source *source, qs_source_state state)
{
    if (source->state == QS_SOURCE_OPEN)
        source->state = state;
}

static void start(qs_source *source)
{
    source->codec_pool.budget = source->pool.budget;
    source->input = qs_pool_resize(&source->pool, NULL, INPUT_BYTES);
    if (!source->input)
        halt(source, QS_OUT_OF_MEMORY);
    for (qs_compression format = QS_GZIP; source->input && format < QS_COMPRESSIONS; format++)
        if (is_at_stream(source, format))
            source->format = format;
}

/* Archivers pad a file with NULs, and editors add a newline. */
static bool is_padding(unsigned char byte)
{
    return byte == '\0' || byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

/* Packed files that are joined end to end make one. */
static void start_next_stream(qs_source *source)
{
    while (has_input(source, 1) && is_padding(source->input[source->next]))
        source->next++;
    if (!is_at_stream(source, source->format))
        end_as(source, unused(source) == 0 ? QS_SOURCE_ENDED : QS_SOURCE_FOLLOWED);
    else if (!(source->codec = qs_codec_new(source->format, QS_UNPACK, &source->codec_pool)))
        halt(source, QS_OUT_OF_MEMORY);
}

static void end_stream(qs_source *source)
{
    qs_pool_release(&source->codec_pool);
    source->codec_pool = (qs_pool){.budget = source->pool.budget};
    source->codec = NULL;
}

/* Unpacks what the input holds, which may come to nothing yet. */
static size_t unpack_input(qs_source *source, char *bytes, size_t room)
{
    qs_flow flow = {source->input + source->next, unused(source), (unsigned char *)bytes, room};
    const qs_codec_state state = qs_codec_step(source->codec, &flow);
    source->next = source->end - flow.input_bytes;
    if (state == QS_CODEC_ENDED)
        end_stream(source);
    else if (state == QS_CODEC_OUT_OF_MEMORY)
        halt(source, QS_OUT_OF_MEMORY);
    else if (state == QS_CODEC_DAMAGED)
        end_as(source, QS_SOURCE_DAMAGED);
    else if (flow.output_room == room && !has_input(source, 1))
        end_as(source, QS_SOURCE_CUT_SHORT);
    return room - flow.output_room;
}

static size_t read_packed(qs_source *source, char *bytes, size_t room)
{
    size_t count = 0;
    while (count == 0 && may_go_on(source)) {
        if (source->codec)
            count = unpack_input(source, bytes, room);
        else
            start_next_stream(source);
    }
    source->bytes_out += count;
    if (source->bytes_out > QS_MAX_INPUT_BYTES)
        end_as(source, QS_SOURCE_TOO_LONG);
    if (source->bytes_out > HARMLESS_BYTES &&
        source->bytes_out / QS_MAX_EXPANSION > source->bytes_in - unused(source))
        end_as(source, QS_SOURCE_BOMB);
    return count;
}

static size_t read_plain(qs_source *source, char *bytes, size_t room)
{
    size_t count = unused(source) < room ? unused(source) : room;
    memcpy(bytes, source->input + source->next, count);
    source->next += count;
    if (count == 0)
        count = receive(source, bytes, room);
    if (count == 0)
        end_as(source, QS_SOURCE_ENDED);
    return count;
}

size_t qs_source_read(qs_source *source, char *bytes, size_t room)
{
    assert(room > 0 && room <= UINT_MAX);
    if (source->state == QS_SOURCE_OPEN && !source->input)
        start(source);
    if (source->state != QS_SOURCE_OPEN)
        return 0;
    return source->format == QS_PLAIN ? read_plain(source, bytes, room)
                                      : read_packed(source, bytes, room);
}

void qs_source_close(qs_source *source)
{
    if (source->owns_descriptor)
        close(source->descriptor);
    end_stream(source);
    qs_pool_release(&source->pool);
}
