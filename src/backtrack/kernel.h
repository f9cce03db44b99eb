/* What the counter and its kernels share. */
#ifndef QS_BACKTRACK_KERNEL_H
#define QS_BACKTRACK_KERNEL_H

#include "base/budget.h"

enum {
    QS_KERNEL_MAX_SIZE = 32, /* a row fits a 32-bit lane */
    QS_MAX_LANES = 16,
    QS_BATCH = 256, /* partial boards in one sweep: enough to hide latency, few enough for the L1
                          cache */
    QS_LEVEL_ROOM = 2 * QS_BATCH + QS_MAX_LANES
};

/* The partial boards that wait to place a queen in one row, with an array for each of their masks.
 * A mask has the columns of this row that are attacked, or still to try. */
typedef struct qs_level {
    uint32_t straight[QS_LEVEL_ROOM];
    uint32_t falling[QS_LEVEL_ROOM];
    uint32_t rising[QS_LEVEL_ROOM];
    uint32_t untried[QS_LEVEL_ROOM];
    size_t count;
} qs_level;

/* There is a level for each row without a given queen. */
typedef struct qs_search {
    uint32_t depth;
    uint32_t row[QS_KERNEL_MAX_SIZE];
    uint32_t open[QS_KERNEL_MAX_SIZE];
    uint32_t columns; /* that need a queen */
    qs_level levels[QS_KERNEL_MAX_SIZE];
} qs_search;

typedef struct qs_kernel {
    const char *name;
    /* Tries one square on each of the last `count` boards of a level. Those with squares left stay,
     * and children that may lead to a solution join the next level. */
    void (*sweep)(qs_search *search, uint32_t level, size_t count);
} qs_kernel;

extern const qs_kernel qs_kernel_avx512;
extern const qs_kernel qs_kernel_avx2;
extern const qs_kernel qs_kernel_portable;

#endif
