/* The bytes of a file, pipe or buffer, unpacked if need be. No wait outlasts the budget. */
#ifndef QS_BASE_SOURCE_H
#define QS_BASE_SOURCE_H

#include "base/codec.h"

typedef enum qs_source_state {
    QS_SOURCE_OPEN,
    QS_SOURCE_ENDED,
    QS_SOURCE_HALTED,     /* by the budget or a lack of memory: see `halt` */
    QS_SOURCE_UNREADABLE, /* see errno */
    QS_SOURCE_TOO_LONG,   /* past QS_MAX_INPUT_BYTES, packed or unpacked */
    QS_SOURCE_CUT_SHORT,  /* this and the rest are of packed data */
    QS_SOURCE_DAMAGED,
    QS_SOURCE_FOLLOWED, /* by data of another kind */
    QS_SOURCE_BOMB      /* past QS_MAX_EXPANSION */
} qs_source_state;

/* Must not move while it is open. */
typedef struct qs_source {
    qs_source_state state;
    qs_status halt;
    qs_compression format; /* known from the first read on */

    const char *buffer; /* read in place of the descriptor, if that is negative */
    size_t buffer_bytes;
    int descriptor;
    bool owns_descriptor;
    qs_pool pool;
    unsigned char *input; /* what was read from the descriptor, */
    size_t next, end;     /* and the part of it that is not yet used */
    bool input_ended;
    uint64_t bytes_in;
    uint64_t bytes_out;
    qs_codec *codec; /* NULL between streams */
    qs_pool codec_pool;
} qs_source;

/* A failure shows in the state, here and below. A descriptor is borrowed. */
void qs_source_open(qs_source *source, const char *path, qs_budget *budget);
void qs_source_open_descriptor(qs_source *source, int descriptor, qs_budget *budget);
void qs_source_open_bytes(qs_source *source, const char *bytes, size_t count, qs_budget *budget);

/* Waits for some bytes, not for `room` of them. Returns 0 only if the source is no longer open. */
size_t qs_source_read(qs_source *source, char *bytes, size_t room);

void qs_source_close(qs_source *source);

#endif
