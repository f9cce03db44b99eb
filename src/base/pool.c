#include "base/pool.h"

#include <assert.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Stands before each allocation. */
typedef struct qs_block {
    alignas(max_align_t) struct qs_block *previous;
    struct qs_block *next;
    size_t bytes;
} qs_block;

static void link_block(qs_pool *pool, qs_block *block)
{
    block->previous = NULL;
    block->next = pool->blocks;
    if (block->next)
        block->next->previous = block;
    pool->blocks = block;
}

static void unlink_block(qs_pool *pool, const qs_block *block)
{
    assert(block->previous ? block->previous->next == block : pool->blocks == block);
    if (block->previous)
        block->previous->next = block->next;
    else
        pool->blocks = block->next;
    if (block->next)
        block->next->previous = block->previous;
}

static void *fail(qs_pool *pool)
{
    pool->failed = true;
    return NULL;
}

void *qs_pool_resize(qs_pool *pool, void *memory, size_t bytes)
{
    if (bytes > PTRDIFF_MAX - sizeof(qs_block) || !qs_budget_take_memory(pool->budget, bytes))
        return fail(pool);
    qs_block *old = memory ? (qs_block *)memory - 1 : NULL;
    const size_t old_bytes = old ? old->bytes : 0;
    if (old)
        unlink_block(pool, old);
    qs_block *block = realloc(old, sizeof(qs_block) + bytes);
    qs_budget_return_memory(pool->budget, block ? old_bytes : bytes);
    if (!block) {
        if (old)
            link_block(pool, old);
        return fail(pool);
    }
    block->bytes = bytes;
    link_block(pool, block);
    return block + 1;
}

void *qs_pool_alloc(qs_pool *pool, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes))
        return fail(pool);
    void *memory = qs_pool_resize(pool, NULL, bytes);
    return memory ? memset(memory, 0, bytes) : NULL;
}

void qs_pool_free(qs_pool *pool, void *memory)
{
    if (!memory)
        return;
    qs_block *block = (qs_block *)memory - 1;
    unlink_block(pool, block);
    qs_budget_return_memory(pool->budget, block->bytes);
    free(block);
}

void qs_pool_release(const qs_pool *pool)
{
    qs_budget *budget = pool->budget;
    qs_block *block = pool->blocks;
    while (block) {
        qs_block *next = block->next;
        qs_budget_return_memory(budget, block->bytes);
        free(block);
        block = next;
    }
}

qs_status qs_pool_finish(const qs_pool *pool, qs_status status)
{
    const bool failed = pool->failed;
    qs_pool_release(pool);
    return failed ? QS_OUT_OF_MEMORY : status;
}

void qs_pool_detach(qs_pool *pool)
{
    pool->budget = NULL;
}

void *qs_pool_grow(qs_pool *pool, void *items, size_t *capacity, size_t needed, size_t item_size)
{
    assert(needed > *capacity);
    const size_t roomy = *capacity + *capacity / 2 + 16;
    const size_t wanted = needed > roomy ? needed : roomy;
    /* After one failure the work is lost anyway; trying again for each append would be slow. */
    void *grown = pool->failed || wanted > SIZE_MAX / item_size
                      ? fail(pool)
                      : qs_pool_resize(pool, items, wanted * item_size);
    if (!grown)
        return items;
    *capacity = wanted;
    return grown;
}

const char *qs_pool_printf(qs_pool *pool, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t bytes = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = qs_pool_resize(pool, NULL, bytes);
    if (!text)
        return "";
    va_start(arguments, format);
    vsnprintf(text, bytes, format, arguments);
    va_end(arguments);
    return text;
}
