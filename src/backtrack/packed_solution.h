/* A solution that waits to be sorted, in a byte for each row. */
#ifndef QS_BACKTRACK_PACKED_SOLUTION_H
#define QS_BACKTRACK_PACKED_SOLUTION_H

#include <queensat/limits.h>

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct qs_packed_solution {
    uint8_t columns[QS_MAX_BACKTRACK_SIZE];
} qs_packed_solution;

static inline qs_packed_solution qs_pack_solution(const uint32_t *columns, uint32_t size)
{
    qs_packed_solution self = {{0}};
    for (uint32_t row = 0; row < size; row++)
        self.columns[row] = (uint8_t)columns[row];
    return self;
}

static inline void qs_unpack_solution(const qs_packed_solution *self, uint32_t size,
                                      uint32_t *columns)
{
    for (uint32_t row = 0; row < size; row++)
        columns[row] = self->columns[row];
}

static inline int qs_compare_packed(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(qs_packed_solution));
}

/* Into listing order. */
static inline void qs_sort_solutions(qs_packed_solution *solutions, size_t count)
{
    if (count > 1)
        qsort(solutions, count, sizeof *solutions, qs_compare_packed);
}

#endif
