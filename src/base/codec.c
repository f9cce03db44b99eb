#include "base/codec.h"

#include <assert.h>
#include <bzlib.h>
#include <limits.h>
#include <lzma.h>
#include <string.h>
#include <strings.h>
#include <zlib.h>

enum {
    GZIP_WINDOW = MAX_WBITS + 16, /* the 16 asks for gzip's wrapper, not zlib's */
    GZIP_MEMORY_LEVEL = 8,
    XZ_PRESET = 1,
    BZIP2_BLOCK = 9
};

static const struct {
    char name[6], suffix[5], magic[6];
} formats[QS_COMPRESSIONS] = {[QS_GZIP] = {"gzip", ".gz", "\x1F\x8B"},
                              [QS_XZ] = {"xz", ".xz",
                                         "\xFD"
                                         "7zXZ"},
                              [QS_BZIP2] = {"bzip2", ".bz2", "BZh"}};

struct qs_codec {
    qs_compression format;
    qs_codec_direction direction;
    z_stream gzip;
    lzma_stream xz;
    lzma_allocator xz_allocator;
    bz_stream bzip2;
};

const char *qs_compression_name(qs_compression format)
{
    return formats[format].name;
}

const char *qs_compression_suffix(qs_compression format)
{
    return formats[format].suffix;
}

const char *qs_compression_magic(qs_compression format)
{
    return formats[format].magic;
}

qs_compression qs_compression_named(const char *path)
{
    const char *suffix = strrchr(path, '.');
    for (qs_compression format = QS_GZIP; suffix && format < QS_COMPRESSIONS; format++)
        if (strcasecmp(suffix, formats[format].suffix) == 0)
            return format;
    return QS_PLAIN;
}

static void *allocate_for_gzip(void *pool, unsigned count, unsigned size)
{
    return qs_pool_alloc(pool, count, size);
}

static void *allocate_for_xz(void *pool, size_t count, size_t size)
{
    return qs_pool_alloc(pool, count, size);
}

static void *allocate_for_bzip2(void *pool, int count, int size)
{
    return qs_pool_alloc(pool, (size_t)count, (size_t)size);
}

static void release(void *pool, void *memory)
{
    qs_pool_free(pool, memory);
}

static bool start(qs_codec *self, qs_pool *pool)
{
    const bool packs = self->direction == QS_PACK;
    switch (self->format) {
    case QS_GZIP:
        self->gzip = (z_stream){.zalloc = allocate_for_gzip, .zfree = release, .opaque = pool};
        return (packs ? deflateInit2(&self->gzip, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW,
                                     GZIP_MEMORY_LEVEL, Z_DEFAULT_STRATEGY)
                      : inflateInit2(&self->gzip, GZIP_WINDOW)) == Z_OK;
    case QS_XZ:
        self->xz_allocator = (lzma_allocator){allocate_for_xz, release, pool};
        self->xz.allocator = &self->xz_allocator;
        return (packs ? lzma_easy_encoder(&self->xz, XZ_PRESET, LZMA_CHECK_CRC64)
                      : lzma_stream_decoder(&self->xz, UINT64_MAX, 0)) == LZMA_OK;
    default:
        self->bzip2 = (bz_stream){.bzalloc = allocate_for_bzip2, .bzfree = release, .opaque = pool};
        return (packs ? BZ2_bzCompressInit(&self->bzip2, BZIP2_BLOCK, 0, 0)
                      : BZ2_bzDecompressInit(&self->bzip2, 0, 0)) == BZ_OK;
    }
}

qs_codec *qs_codec_new(qs_compression format, qs_codec_direction direction, qs_pool *pool)
{
    assert(format != QS_PLAIN);
    qs_codec *self = qs_pool_alloc(pool, 1, sizeof *self);
    if (!self)
        return NULL;
    self->format = format;
    self->direction = direction;
    return start(self, pool) ? self : NULL;
}

static void advance(qs_flow *flow, size_t input_left, size_t room_left)
{
    *flow = (qs_flow){flow->input + (flow->input_bytes - input_left), input_left,
                      flow->output + (flow->output_room - room_left), room_left};
}

static qs_codec_state step_gzip(z_stream *stream, bool packs, qs_flow *flow)
{
    stream->next_in = (unsigned char *)flow->input;
    stream->avail_in = (unsigned)flow->input_bytes;
    stream->next_out = flow->output;
    stream->avail_out = (unsigned)flow->output_room;
    const int code = packs ? deflate(stream, flow->input_bytes > 0 ? Z_NO_FLUSH : Z_FINISH)
                           : inflate(stream, Z_NO_FLUSH);
    advance(flow, stream->avail_in, stream->avail_out);
    return code == Z_OK || code == Z_BUF_ERROR ? QS_CODEC_GOES_ON
           : code == Z_STREAM_END              ? QS_CODEC_ENDED
           : code == Z_MEM_ERROR               ? QS_CODEC_OUT_OF_MEMORY
                                               : QS_CODEC_DAMAGED;
}

static qs_codec_state step_xz(lzma_stream *stream, bool packs, qs_flow *flow)
{
    stream->next_in = flow->input;
    stream->avail_in = flow->input_bytes;
    stream->next_out = flow->output;
    stream->avail_out = flow->output_room;
    const lzma_ret code =
        lzma_code(stream, packs && flow->input_bytes == 0 ? LZMA_FINISH : LZMA_RUN);
    advance(flow, stream->avail_in, stream->avail_out);
    return code == LZMA_OK || code == LZMA_BUF_ERROR ? QS_CODEC_GOES_ON
           : code == LZMA_STREAM_END                 ? QS_CODEC_ENDED
           : code == LZMA_MEM_ERROR                  ? QS_CODEC_OUT_OF_MEMORY
                                                     : QS_CODEC_DAMAGED;
}

static qs_codec_state step_bzip2(bz_stream *stream, bool packs, qs_flow *flow)
{
    stream->next_in = (char *)flow->input;
    stream->avail_in = (unsigned)flow->input_bytes;
    stream->next_out = (char *)flow->output;
    stream->avail_out = (unsigned)flow->output_room;
    const int code = packs ? BZ2_bzCompress(stream, flow->input_bytes > 0 ? BZ_RUN : BZ_FINISH)
                           : BZ2_bzDecompress(stream);
    advance(flow, stream->avail_in, stream->avail_out);
    return code == BZ_STREAM_END  ? QS_CODEC_ENDED
           : code >= BZ_OK        ? QS_CODEC_GOES_ON
           : code == BZ_MEM_ERROR ? QS_CODEC_OUT_OF_MEMORY
                                  : QS_CODEC_DAMAGED;
}

qs_codec_state qs_codec_step(qs_codec *codec, qs_flow *flow)
{
    assert(flow->input_bytes <= UINT_MAX && flow->output_room <= UINT_MAX);
    const bool packs = codec->direction == QS_PACK;
    return codec->format == QS_GZIP ? step_gzip(&codec->gzip, packs, flow)
           : codec->format == QS_XZ ? step_xz(&codec->xz, packs, flow)
                                    : step_bzip2(&codec->bzip2, packs, flow);
}
