/* PicoSAT's memory. A search makes thousands of solvers a second, each of many small blocks, so
 * blocks are cut from chunks and a solver is discarded by forgetting them. */
#ifndef QS_SAT_ARENA_H
#define QS_SAT_ARENA_H

#include "base/pool.h"

enum {
    QS_ARENA_GRAIN = 64, /* coarse, so that a growing list seldom has to move */
    QS_ARENA_CLASSES = 64
};

typedef struct qs_arena_room {
    char *next; /* the unused part of the newest chunk */
    size_t left;
    void *spare[QS_ARENA_CLASSES + 1]; /* a list of freed blocks for each size */
} qs_arena_room;

/* Empty when only `pool.budget` is set. */
typedef struct qs_arena {
    qs_pool pool;
    size_t pieces; /* chunks and large blocks taken from the pool */
    qs_arena_room room;
    struct qs_arena_image *saved;
} qs_arena;

/* Both return NULL without memory. */
void *qs_arena_alloc(qs_arena *arena, size_t bytes);
void *qs_arena_resize(qs_arena *arena, void *block, size_t old_bytes, size_t bytes);

void qs_arena_free(qs_arena *arena, void *block, size_t bytes);

/* Remembers the blocks and all that they hold, if they lie in one chunk. False without memory. */
bool qs_arena_save(qs_arena *arena);

/* Returns to what was saved, at the same addresses. If nothing was, resets and returns false. */
bool qs_arena_restore(qs_arena *arena);

/* Frees every block, and forgets what was saved. */
void qs_arena_reset(qs_arena *arena);

#endif
