/* An encoding's strength, in words. */
#ifndef QS_RENDER_STRENGTH_H
#define QS_RENDER_STRENGTH_H

#include "prove/strength.h"

typedef struct strength_summary {
    char text[64];
} strength_summary;

/* "from 1 2, unit propagation does not set -3". `assumed` is in the file's numbers. */
const char *qs_word_weakness(const qs_subject *subject, const qs_weakness *weakness,
                             qs_clause assumed, qs_pool *pool);

/* Why a formula is not one-to-one. If no solution has two models, then one has none. */
const char *qs_word_ambiguity(const qs_subject *subject, const qs_ambiguity *ambiguity,
                              qs_pool *pool);

/* "not one-to-one; propagates". */
strength_summary qs_strength_summary(const qs_strength *strength);

/* A sentence for each of the two questions. */
void qs_write_strength(const qs_validation *validation, FILE *out);

#endif
