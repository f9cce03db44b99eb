#include "sat/arena.h"

#include <assert.h>
#include <string.h>

enum {
    CHUNK_BYTES = 1 << 15,
    LARGEST_SMALL = QS_ARENA_GRAIN * QS_ARENA_CLASSES
};

typedef struct qs_arena_image {
    qs_pool pool; /* holds the first chunk, and this structure too */
    qs_arena_room room;
    char bytes[]; /* the used part of that chunk */
} qs_arena_image;

static void *take_piece(qs_arena *arena, size_t bytes)
{
    arena->pieces++;
    return qs_pool_resize(&arena->pool, NULL, bytes);
}

static size_t class_of(size_t bytes)
{
    return bytes == 0 ? 1 : (bytes + QS_ARENA_GRAIN - 1) / QS_ARENA_GRAIN;
}

void *qs_arena_alloc(qs_arena *arena, size_t bytes)
{
    if (bytes > LARGEST_SMALL)
        return take_piece(arena, bytes);
    const size_t size_class = class_of(bytes);
    void *block = arena->room.spare[size_class];
    if (block) {
        arena->room.spare[size_class] = *(void **)block;
        return block;
    }
    const size_t rounded = size_class * QS_ARENA_GRAIN;
    if (arena->room.left < rounded) {
        char *chunk = take_piece(arena, CHUNK_BYTES);
        if (!chunk)
            return NULL;
        arena->room.next = chunk;
        arena->room.left = CHUNK_BYTES;
    }
    block = arena->room.next;
    arena->room.next += rounded;
    arena->room.left -= rounded;
    return block;
}

void qs_arena_free(qs_arena *arena, void *block, size_t bytes)
{
    if (bytes > LARGEST_SMALL) {
        qs_pool_free(&arena->pool, block);
    } else if (block) {
        *(void **)block = arena->room.spare[class_of(bytes)];
        arena->room.spare[class_of(bytes)] = block;
    }
}

/* Out of line, so that the many resizes that move nothing stay cheap. */
__attribute__((noinline)) static void *move(qs_arena *arena, void *block, size_t old_bytes,
                                            size_t bytes)
{
    void *moved = qs_arena_alloc(arena, bytes);
    if (moved) {
        memcpy(moved, block, old_bytes < bytes ? old_bytes : bytes);
        qs_arena_free(arena, block, old_bytes);
    }
    return moved;
}

void *qs_arena_resize(qs_arena *arena, void *block, size_t old_bytes, size_t bytes)
{
    if (!block)
        return qs_arena_alloc(arena, bytes);
    if (old_bytes > LARGEST_SMALL && bytes > LARGEST_SMALL)
        return qs_pool_resize(&arena->pool, block, bytes);
    return class_of(old_bytes) == class_of(bytes) ? block : move(arena, block, old_bytes, bytes);
}

bool qs_arena_save(qs_arena *arena)
{
    assert(!arena->saved);
    if (arena->pieces != 1 || !arena->room.next)
        return true;
    const size_t used = CHUNK_BYTES - arena->room.left;
    qs_arena_image *image = qs_pool_resize(&arena->pool, NULL, sizeof *image + used);
    if (!image)
        return false;
    image->pool = arena->pool;
    image->room = arena->room;
    memcpy(image->bytes, arena->room.next - used, used);
    arena->pool.blocks = NULL;
    arena->saved = image;
    return true;
}

bool qs_arena_restore(qs_arena *arena)
{
    const qs_arena_image *image = arena->saved;
    if (!image) {
        qs_arena_reset(arena);
        return false;
    }
    qs_pool_release(&arena->pool);
    arena->pool = (qs_pool){.budget = arena->pool.budget};
    arena->room = image->room;
    const size_t used = CHUNK_BYTES - image->room.left;
    memcpy(image->room.next - used, image->bytes, used);
    return true;
}

void qs_arena_reset(qs_arena *arena)
{
    qs_pool_release(&arena->pool);
    if (arena->saved)
        qs_pool_release(&arena->saved->pool);
    *arena = (qs_arena){.pool = {.budget = arena->pool.budget}};
}
