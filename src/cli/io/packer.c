#include "cli/io/packer.h"

#include <errno.h>

enum {
    CHUNK_BYTES = 1 << 15
};

/* No bytes end the stream. */
static bool pack(packer *self, const char *bytes, size_t count)
{
    qs_flow flow = {.input = (const unsigned char *)bytes, .input_bytes = count};
    qs_codec_state state = QS_CODEC_GOES_ON;
    while (state == QS_CODEC_GOES_ON && (flow.input_bytes > 0 || count == 0)) {
        unsigned char packed[CHUNK_BYTES];
        flow.output = packed;
        flow.output_room = sizeof packed;
        state = qs_codec_step(self->codec, &flow);
        const size_t made = sizeof packed - flow.output_room;
        if (fwrite(packed, 1, made, self->destination) != made || ferror(self->destination))
            return false;
    }
    errno = ENOMEM; /* the one way for a codec to fail in packing */
    return state == QS_CODEC_GOES_ON || state == QS_CODEC_ENDED;
}

static bool receive(void *self, const char *bytes, size_t count)
{
    return count == 0 || pack(self, bytes, count);
}

bool packer_open(packer *self, qs_compression format, FILE *destination)
{
    *self = (packer){.destination = destination, .callback = {receive, self}};
    self->codec = qs_codec_new(format, QS_PACK, &self->pool);
    self->file = self->codec ? qs_callback_file_open(&self->callback) : NULL;
    errno = ENOMEM;
    return self->file != NULL;
}

bool packer_finish(packer *self)
{
    return fflush(self->file) == 0 && pack(self, "", 0);
}

void packer_close(packer *self)
{
    if (self->file)
        fclose(self->file);
    qs_pool_release(&self->pool);
    *self = (packer){.file = NULL};
}
