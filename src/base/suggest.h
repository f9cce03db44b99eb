/* Finding what a mistyped word was meant to be. */
#ifndef QS_BASE_SUGGEST_H
#define QS_BASE_SUGGEST_H

#include <stddef.h>

typedef struct qs_suggestion {
    const char *typed;
    const char *best; /* NULL while nothing offered is near */
    size_t distance;
} qs_suggestion;

void qs_suggestion_offer(qs_suggestion *self, const char *candidate);

#endif
