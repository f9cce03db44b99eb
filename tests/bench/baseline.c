/* baseline N: the peer for counting. Recursive bitmasks, halved by the mirror image. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t count(uint32_t all, uint32_t straight, uint32_t falling, uint32_t rising)
{
    if (straight == all)
        return 1;
    uint64_t total = 0;
    for (uint32_t open = all & ~(straight | falling | rising); open != 0; open &= open - 1) {
        const uint32_t queen = open & (0 - open);
        total += count(all, straight | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
    return total;
}

int main(int argc, char **argv)
{
    const uint32_t size = argc == 2 ? (uint32_t)strtoul(argv[1], NULL, 10) : 0;
    if (size < 1 || size > 31)
        return 2;
    uint64_t total = 0;
    for (uint32_t column = 0; 2 * column < size; column++) {
        const uint32_t queen = 1U << column;
        total += (2 * column + 1 == size ? 1 : 2) *
                 count((1U << size) - 1, queen, queen << 1, queen >> 1);
    }
    printf("%" PRIu64 "\n", total);
    return 0;
}
