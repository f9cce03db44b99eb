/* The body of every kernel of the join. A kernel's file includes it after it defines:
 *
 *   LANES, bytes        the width, and a vector of that many uint8_t
 *   TARGET              the attribute, if any, that lets a function use its instructions
 *   bits_in_each(v)     the number of bits set in each byte
 *   any_top_bit(v)      whether some byte is 128 or more
 */
#ifndef QS_BACKTRACK_QUARTERS_MATCH_LOOP_H
#define QS_BACKTRACK_QUARTERS_MATCH_LOOP_H

#include "backtrack/quarters/match.h"

#include <string.h>

TARGET static inline bytes load(const uint8_t *from)
{
    bytes loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

/* `queens` is a constant in most copies, so that the innermost loop unrolls. */
TARGET static inline __attribute__((always_inline)) void
match_queens(const qs_batch *batch, const qs_slab *slab, qs_matrix *matrix, uint32_t queens)
{
    const size_t layer_bytes = batch->layer_bytes;
    const uint8_t *const first = slab->vectors;
    const uint8_t *const end = first + slab->layers * layer_bytes;
    const size_t stride = matrix->stride;
    uint8_t *const low = matrix->low + slab->first_lane;
    const qs_queens *const last = batch->placements + batch->count;

    for (const qs_queens *placement = batch->placements; placement < last; placement++) {
        uint8_t *const counts = low + placement->tag * stride;
        bytes sum = load(counts);
        const uint8_t *layer = first;
        do {
            bytes matches = load(layer + (size_t)placement->squares[0] * LANES);
#pragma GCC unroll 8
            for (uint32_t i = 1; i < queens; i++)
                matches &= load(layer + (size_t)placement->squares[i] * LANES);
            sum += bits_in_each(matches);
        } while ((layer += layer_bytes) < end);
        memcpy(counts, &sum, sizeof sum);
        if (__builtin_expect(any_top_bit(sum), false))
            qs_matrix_carry(matrix, (size_t)(counts - matrix->low), LANES);
    }
}

TARGET static void match(const qs_batch *batch, const qs_slab *slab, qs_matrix *matrix)
{
    if (batch->queens == 4)
        match_queens(batch, slab, matrix, 4);
    else if (batch->queens == 5)
        match_queens(batch, slab, matrix, 5);
    else if (batch->queens == 6)
        match_queens(batch, slab, matrix, 6);
    else if (batch->queens == 7)
        match_queens(batch, slab, matrix, 7);
    else if (batch->queens == 8)
        match_queens(batch, slab, matrix, 8);
    else
        match_queens(batch, slab, matrix, batch->queens);
}

#endif
