#include "sat/count_cache.h"

static void empty(qs_cache_shelf *shelf)
{
    qs_pool_release(&shelf->pool);
    shelf->pool = (qs_pool){.budget = &shelf->budget};
    shelf->keys = (qs_clause_set){.clauses.pool = &shelf->pool};
    shelf->counts.items = NULL;
    shelf->counts.count = shelf->counts.capacity = 0;
}

/* Its share is set aside at once, so that a full cache can never starve the search. */
void qs_count_cache_open(qs_count_cache *self, size_t bytes, qs_budget *budget)
{
    const size_t half = qs_budget_spare_memory(budget) / 2;
    bytes = bytes < half ? bytes : half;
    self->budget = budget;
    self->bytes = qs_budget_take_memory(budget, bytes) ? bytes : 0;
    const size_t share = self->bytes / QS_CACHE_SHELVES;
    for (size_t i = 0; i < QS_CACHE_SHELVES; i++) {
        self->shelves[i] = (qs_cache_shelf){.lock = PTHREAD_MUTEX_INITIALIZER,
                                            .budget.memory_limit = share > 0 ? share : 1};
        empty(&self->shelves[i]);
    }
}

void qs_count_cache_close(qs_count_cache *self)
{
    for (size_t i = 0; i < QS_CACHE_SHELVES; i++) {
        qs_pool_release(&self->shelves[i].pool);
        pthread_mutex_destroy(&self->shelves[i].lock);
    }
    qs_budget_return_memory(self->budget, self->bytes);
}

static qs_cache_shelf *lock_shelf(qs_count_cache *self, qs_clause key)
{
    qs_cache_shelf *shelf =
        &self->shelves[qs_clause_hash(key) / (UINT32_MAX / QS_CACHE_SHELVES + 1)];
    pthread_mutex_lock(&shelf->lock);
    return shelf;
}

bool qs_recall_count(qs_count_cache *self, qs_clause key, uint64_t *count)
{
    qs_cache_shelf *shelf = lock_shelf(self, key);
    const size_t index = qs_clause_set_find(&shelf->keys, key);
    const bool is_known = index < shelf->counts.count;
    if (is_known)
        *count = shelf->counts.items[index];
    pthread_mutex_unlock(&shelf->lock);
    return is_known;
}

void qs_remember_count(qs_count_cache *self, qs_clause key, uint64_t count)
{
    qs_cache_shelf *shelf = lock_shelf(self, key);
    if (qs_clause_set_add(&shelf->keys, key) == shelf->counts.count)
        QS_PUSH(&shelf->pool, &shelf->counts, count);
    if (shelf->pool.failed)
        empty(shelf);
    pthread_mutex_unlock(&shelf->lock);
}
