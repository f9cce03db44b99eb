/* Random blocked boards. Users keep a size, a seed and a number of blocks in place of a file, so
 * nothing here may ever change what those give. docs/generate.md states the method. */
#include "base/error.h"
#include "board/board.h"

#include <inttypes.h>

/* SplitMix64, by Steele, Lea and Flood. */
static uint64_t next_random(uint64_t *state)
{
    uint64_t bits = *state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

/* The lowest 2^64 mod `bound` numbers are drawn again, which leaves each remainder equally many. */
static uint64_t random_below(uint64_t *state, uint64_t bound)
{
    const uint64_t surplus = (0 - bound) % bound;
    uint64_t bits = next_random(state);
    while (bits < surplus)
        bits = next_random(state);
    return bits % bound;
}

qs_status qs_board_generate(uint32_t size, uint64_t seed, uint64_t blocks, qs_board **board,
                            qs_error *error)
{
    *board = NULL;
    qs_status status = qs_check_size(size, error);
    const uint64_t area = (uint64_t)size * size;
    if (status == QS_OK && blocks > area)
        status = qs_fail(error, QS_BAD_ARGUMENT,
                         "cannot block %" PRIu64 " squares of a board of size %" PRIu32
                         "; give from 0 to %" PRIu64,
                         blocks, size, area);
    if (status == QS_OK)
        status = qs_board_new(size, board, error);
    if (status != QS_OK)
        return status;

    /* Few squares stay free on a hard board, so those are the ones drawn. */
    for (size_t index = 0; index < area; index++)
        qs_board_set(*board, qs_square_at(size, index), QS_BLOCKED);
    for (uint64_t state = seed; (*board)->blocked_count > blocks;)
        qs_board_set(*board, qs_square_at(size, (size_t)random_below(&state, area)), QS_FREE);
    return QS_OK;
}
