/* Finding what a mistyped word was meant to be. */
#ifndef QS_CLI_SUGGEST_H
#define QS_CLI_SUGGEST_H

#include <stddef.h>

typedef struct suggestion {
    const char *typed;
    const char *best; /* NULL while nothing offered is near */
    size_t distance;
} suggestion;

void suggestion_offer(suggestion *self, const char *candidate);

#endif
