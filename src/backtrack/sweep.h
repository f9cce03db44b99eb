/* The body of every kernel, written once on vectors of any width. A kernel's file includes it
 * after it defines:
 *
 *   LANES, lanes           the width, and a vector of that many uint32_t
 *   lanes_nonzero(v)       a bit for each lane that is not 0
 *   lanes_store_kept(...)  stores the lanes whose bit is set, side by side, and may spoil the rest
 *   lanes_least(a, b)      the lower of each pair, or anything that is 0 just when one of them is
 */
#ifndef QS_BACKTRACK_SWEEP_H
#define QS_BACKTRACK_SWEEP_H

#include "backtrack/kernel.h"

#include <string.h>

/* Rows that must still have a square for a child to be kept. Storing a child costs more than
 * looking this far. */
enum {
    ROWS_AHEAD = 4
};

typedef struct boards {
    lanes straight, falling, rising, untried;
} boards;

static inline lanes load(const uint32_t *from)
{
    lanes loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

static inline size_t store_kept(qs_level *level, size_t at, boards batch, uint32_t kept)
{
    lanes_store_kept(level->straight + at, batch.straight, kept);
    lanes_store_kept(level->falling + at, batch.falling, kept);
    lanes_store_kept(level->rising + at, batch.rising, kept);
    lanes_store_kept(level->untried + at, batch.untried, kept);
    return at + (size_t)__builtin_popcount(kept);
}

/* `ahead` and `sees_all` are constants in each copy, so that the inner loop unrolls. */
static inline __attribute__((always_inline)) void
sweep_looking(qs_search *search, uint32_t level, size_t count, uint32_t ahead, bool sees_all)
{
    const lanes zero = {0};
    const lanes columns = zero + search->columns;
    const lanes gap = zero + (search->row[level + 1] - search->row[level]);
    lanes open[ROWS_AHEAD];
    lanes distance[ROWS_AHEAD];
    for (uint32_t k = 0; k < ahead; k++) {
        open[k] = zero + search->open[level + 1 + k];
        distance[k] = zero + (search->row[level + 1 + k] - search->row[level + 1]);
    }

    qs_level *parents = &search->levels[level];
    qs_level *children = parents + 1;
    const size_t end = parents->count;
    size_t parents_end = end - count;
    size_t children_end = children->count;
    memset(parents->untried + end, 0, sizeof(lanes)); /* so that spare lanes place no queen */

    for (size_t i = end - count; i < end; i += LANES) {
        boards parent = {load(parents->straight + i), load(parents->falling + i),
                         load(parents->rising + i), load(parents->untried + i)};
        const lanes queen = parent.untried & -parent.untried;
        parent.untried ^= queen;
        boards child = {parent.straight | queen, (parent.falling | queen) << gap,
                        (parent.rising | queen) >> gap, zero};
        child.untried = open[0] & ~(child.straight | child.falling | child.rising);

        lanes alive = lanes_least(queen, child.untried);
        lanes reachable = child.straight | child.untried;
#pragma GCC unroll 4
        for (uint32_t k = 1; k < ahead; k++) {
            const lanes squares = open[k] & ~(child.straight | child.falling << distance[k] |
                                              child.rising >> distance[k]);
            alive = lanes_least(alive, squares);
            reachable |= squares;
        }
        /* With every row left in sight, each column must be taken or still reachable too. */
        const uint32_t kept =
            lanes_nonzero(alive) & ~(sees_all ? lanes_nonzero(reachable ^ columns) : 0);
        parents_end = store_kept(parents, parents_end, parent, lanes_nonzero(parent.untried));
        children_end = store_kept(children, children_end, child, kept);
    }
    parents->count = parents_end;
    children->count = children_end;
}

static void sweep(qs_search *search, uint32_t level, size_t count)
{
    const uint32_t rows_left = search->depth - 1 - level;
    if (rows_left == 1)
        sweep_looking(search, level, count, 1, true);
    else if (rows_left == 2)
        sweep_looking(search, level, count, 2, true);
    else if (rows_left == 3)
        sweep_looking(search, level, count, 3, true);
    else if (rows_left == ROWS_AHEAD)
        sweep_looking(search, level, count, ROWS_AHEAD, true);
    else
        sweep_looking(search, level, count, ROWS_AHEAD, false);
}

#endif
