#include "sat/arena.h"

#include <string.h>

enum {
    CHUNK_BYTES = 1 << 15,
    LARGEST_SMALL = QS_ARENA_GRAIN * QS_ARENA_CLASSES
};

static size_t class_of(size_t bytes)
{
    return bytes == 0 ? 1 : (bytes + QS_ARENA_GRAIN - 1) / QS_ARENA_GRAIN;
}

void *qs_arena_alloc(qs_arena *arena, size_t bytes)
{
    if (bytes > LARGEST_SMALL)
        return qs_pool_resize(&arena->pool, NULL, bytes);
    const size_t size_class = class_of(bytes);
    void *block = arena->spare[size_class];
    if (block) {
        arena->spare[size_class] = *(void **)block;
        return block;
    }
    const size_t rounded = size_class * QS_ARENA_GRAIN;
    if (arena->left < rounded) {
        char *chunk = qs_pool_resize(&arena->pool, NULL, CHUNK_BYTES);
        if (!chunk)
            return NULL;
        arena->next = chunk;
        arena->left = CHUNK_BYTES;
    }
    block = arena->next;
    arena->next += rounded;
    arena->left -= rounded;
    return block;
}

void qs_arena_free(qs_arena *arena, void *block, size_t bytes)
{
    if (bytes > LARGEST_SMALL) {
        qs_pool_free(&arena->pool, block);
    } else if (block) {
        *(void **)block = arena->spare[class_of(bytes)];
        arena->spare[class_of(bytes)] = block;
    }
}

void *qs_arena_resize(qs_arena *arena, void *block, size_t old_bytes, size_t bytes)
{
    if (!block)
        return qs_arena_alloc(arena, bytes);
    if (old_bytes > LARGEST_SMALL && bytes > LARGEST_SMALL)
        return qs_pool_resize(&arena->pool, block, bytes);
    if (class_of(old_bytes) == class_of(bytes))
        return block;
    void *moved = qs_arena_alloc(arena, bytes);
    if (moved) {
        memcpy(moved, block, old_bytes < bytes ? old_bytes : bytes);
        qs_arena_free(arena, block, old_bytes);
    }
    return moved;
}

void qs_arena_reset(qs_arena *arena)
{
    qs_pool_release(&arena->pool);
    *arena = (qs_arena){.pool = {.budget = arena->pool.budget}};
}
