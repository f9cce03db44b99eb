/* gzip, xz and bzip2 behind one interface, for packing and unpacking a piece at a time. */
#ifndef QS_BASE_CODEC_H
#define QS_BASE_CODEC_H

#include "base/pool.h"

typedef enum qs_compression {
    QS_PLAIN,
    QS_GZIP,
    QS_XZ,
    QS_BZIP2,
    QS_COMPRESSIONS
} qs_compression;

/* "gzip", ".gz", and the bytes that its data starts with. All are "" for QS_PLAIN. */
const char *qs_compression_name(qs_compression format);
const char *qs_compression_suffix(qs_compression format);
const char *qs_compression_magic(qs_compression format);

/* The format that a file's name asks for. */
qs_compression qs_compression_named(const char *path);

typedef struct qs_codec qs_codec;

typedef enum qs_codec_direction {
    QS_PACK,
    QS_UNPACK
} qs_codec_direction;

/* For one stream. The pool holds all of its memory, so it needs no ending. NULL without memory. */
qs_codec *qs_codec_new(qs_compression format, qs_codec_direction direction, qs_pool *pool);

/* A step moves each pointer past the bytes that it has used or made. */
typedef struct qs_flow {
    const unsigned char *input;
    size_t input_bytes;
    unsigned char *output;
    size_t output_room;
} qs_flow;

typedef enum qs_codec_state {
    QS_CODEC_GOES_ON, /* given more input or more room */
    QS_CODEC_ENDED,
    QS_CODEC_DAMAGED,
    QS_CODEC_OUT_OF_MEMORY
} qs_codec_state;

/* A step of packing that has no input ends the stream; repeat it until that has ENDED. */
qs_codec_state qs_codec_step(qs_codec *codec, qs_flow *flow);

#endif
