/* The counts of components, for all threads. It keeps to its memory by forgetting. */
#ifndef QS_SAT_COUNT_CACHE_H
#define QS_SAT_COUNT_CACHE_H

#include "cnf/clause_set.h"

#include <pthread.h>

enum {
    QS_CACHE_SHELVES = 32, /* so that threads seldom wait, and little is forgotten at a time */
    QS_USUAL_CACHE_BYTES = 1 << 30
};

typedef struct qs_cache_shelf {
    pthread_mutex_t lock;
    qs_budget budget;
    qs_pool pool;
    qs_clause_set keys;
    QS_LIST(uint64_t) counts;
} qs_cache_shelf;

/* Must not move once opened. */
typedef struct qs_count_cache {
    qs_cache_shelf shelves[QS_CACHE_SHELVES];
    qs_budget *budget;
    size_t bytes; /* taken from that */
} qs_count_cache;

/* It grows to `bytes`, or to half of what the budget has left if that is less. */
void qs_count_cache_open(qs_count_cache *self, size_t bytes, qs_budget *budget);
void qs_count_cache_close(qs_count_cache *self);

bool qs_recall_count(qs_count_cache *self, qs_clause key, uint64_t *count);
void qs_remember_count(qs_count_cache *self, qs_clause key, uint64_t count);

#endif
