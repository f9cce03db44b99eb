/* Memory that is charged to a budget and released together.
 *
 * A pool remembers that an allocation failed, so a run of appends needs one check at its end, and
 * no error path has more than the pool to release. A pool belongs to one thread at a time.
 */
#ifndef QS_BASE_POOL_H
#define QS_BASE_POOL_H

#include "base/budget.h"
#include "base/error.h"

typedef struct qs_pool {
    qs_budget *budget; /* may be NULL */
    struct qs_block *blocks;
    bool failed;
} qs_pool;

/* Zeroed memory, or NULL. */
void *qs_pool_alloc(qs_pool *pool, size_t count, size_t size);

/* As realloc. */
void *qs_pool_resize(qs_pool *pool, void *memory, size_t bytes);
void qs_pool_free(qs_pool *pool, void *memory);

/* Frees everything. The pool may lie in its own memory, so it is not written to: assign it a new
 * value to use it again. */
void qs_pool_release(const qs_pool *pool);

/* Releases the pool and returns `status`, or QS_OUT_OF_MEMORY if an allocation had failed. */
qs_status qs_pool_finish(const qs_pool *pool, qs_status status);

/* Takes the pool off its budget, so that it can outlive the run. */
void qs_pool_detach(qs_pool *pool);

/* A formatted string; "" on failure. */
QS_PRINTF(2) const char *qs_pool_printf(qs_pool *pool, const char *format, ...);

static inline qs_status qs_pool_status(const qs_pool *pool)
{
    return pool->failed ? QS_OUT_OF_MEMORY : QS_OK;
}

/* A growing array, empty when zeroed. */
#define QS_LIST(type)                                                                              \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Whether the list has, or now has, room for `extra` more items. */
/* NOLINTBEGIN(bugprone-sizeof-expression): the items may be pointers. */
#define QS_RESERVE(pool, list, extra)                                                              \
    ((list)->count + (extra) <= (list)->capacity ||                                                \
     ((list)->items = qs_pool_grow(pool, (list)->items, &(list)->capacity,                         \
                                   (list)->count + (extra), sizeof *(list)->items),                \
      (list)->count + (extra) <= (list)->capacity))
/* NOLINTEND(bugprone-sizeof-expression) */

/* Appends an item, or marks the pool as failed. */
#define QS_PUSH(pool, list, ...)                                                                   \
    (QS_RESERVE(pool, list, 1) ? (void)((list)->items[(list)->count++] = (__VA_ARGS__)) : (void)0)

/* For QS_RESERVE: the larger array, or else `items` with `capacity` unchanged. */
void *qs_pool_grow(qs_pool *pool, void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
