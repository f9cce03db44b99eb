/* How many blocked squares leave half of the random boards with a solution. Users' scripts depend
 * on these numbers, so they are fixed, and are worked out in integers. */
#include "board/board.h"

#include <queensat/limits.h>

/* The free squares at some sizes. They grow evenly from one to the next. */
static const struct {
    uint32_t size;
    uint32_t free;
} known[] = {
    /* clang-format off */
    /* Too small to have a threshold, so nothing is blocked. */
    {1, 1}, {2, 4}, {3, 9},
    /* Measured by tests/bench/threshold.py. */
    {4, 12}, {5, 15}, {6, 27}, {7, 29}, {8, 38}, {9, 43}, {10, 54}, {11, 61}, {12, 67}, {16, 97},
    {20, 126}, {28, 187}, {36, 248}, {48, 341}, {64, 465},
    /* Guessed: the same trend, bent so that most boards keep a free square in every line. */
    {256, 2000}, {1000, 8700}, {2000, 18400},
    /* clang-format on */
};

static_assert(QS_MAX_SIZE == 2000, "the table must reach the largest size");

uint64_t qs_threshold_blocks(uint32_t size)
{
    if (size == 0 || size > QS_MAX_SIZE)
        return 0;
    size_t above = 1;
    while (known[above].size < size)
        above++;
    const uint32_t run = known[above].size - known[above - 1].size;
    const uint32_t rise = known[above].free - known[above - 1].free;
    const uint32_t gained = (rise * (size - known[above - 1].size) + run / 2) / run;
    return (uint64_t)size * size - known[above - 1].free - gained;
}
