/* How many blocked squares leave half of the random boards with a solution. Users' scripts depend
 * on these numbers, so they are fixed, and are worked out in integers.
 *
 * tests/bench/threshold.py measured them, and its docstring gives the method. Every board was
 * decided. Below are the free squares at the threshold, with the fit's 95% confidence interval. The
 * spread is how many more free squares take the solvable share from 25% to 75%, and is rough for
 * the largest sizes. Sizes 4 to 9 were measured on 400 boards each.
 *
 *     size  boards  free squares  spread
 *       10    1000   53.6 +- 0.5       8
 *       11    1000   61.1 +- 0.5       8
 *       12    1000   67.4 +- 0.5       8
 *       14    1000   82.3 +- 0.7      11
 *       16    1000   97.2 +- 0.7      10
 *       20    1000  126.2 +- 0.7      11
 *       24    1000  156.6 +- 0.9      15
 *       28    1000  187.3 +- 0.9      14
 *       32    1000  217.9 +- 1.1      17
 *       36    1000  248.2 +- 1.2      18
 *       40    1000  279.9 +- 1.2      18
 *       44     600  310.1 +- 1.7      21
 *       48     600  340.9 +- 1.8      22
 *       52     300  372.2 +- 2.6      22
 *       56     200  405.7 +- 3.6      24
 *       60     100  433.0 +- 4.0      18
 *       64     100  464.1 +- 5.6      27
 *
 * With --default, the script tries the table on seeds that the measurement did not use:
 *
 *     size       10   13   19   28   35   48   57   64
 *     boards    400  400  400  400  400  400  100  100
 *     solvable  59%  54%  49%  48%  47%  48%  46%  49%
 *
 * Chance alone moves these by up to 5 points with 400 boards, and 10 with 100. At size 10, one
 * square is worth about 7 points. The boards of CSPLib problem 80 have 595 blocks at size 28 and
 * 1962 at size 48, where ours have 597 and 1963. */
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
