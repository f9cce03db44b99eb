/* An encoding's strength, in words. */
#ifndef QS_RENDER_STRENGTH_H
#define QS_RENDER_STRENGTH_H

#include <queensat/validate.h>

typedef struct strength_summary {
    char text[64];
} strength_summary;

/* "not one-to-one; propagates". */
strength_summary qs_strength_summary(const qs_strength *strength);

/* A sentence for each of the two questions. */
void qs_write_strength(const qs_validation *validation, FILE *out);

#endif
