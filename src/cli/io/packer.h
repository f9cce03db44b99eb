/* A FILE that compresses what is written to it into another. */
#ifndef QS_CLI_IO_PACKER_H
#define QS_CLI_IO_PACKER_H

#include "base/callback_file.h"
#include "base/codec.h"

/* Must not move once opened. */
typedef struct packer {
    FILE *file; /* NULL if not open */
    FILE *destination;
    qs_file_callback callback;
    qs_codec *codec;
    qs_pool pool;
} packer;

/* These return false with errno set. Call packer_close even if opening fails. */
bool packer_open(packer *self, qs_compression format, FILE *destination);

/* Ends the stream. Without this, whoever unpacks it finds it cut short. */
bool packer_finish(packer *self);

void packer_close(packer *self);

#endif
