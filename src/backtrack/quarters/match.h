/* The inner loop of the join, which has a kernel for each kind of vector.
 *
 * Stored placements are grouped by their columns, and each group has a byte **lane** of a vector. A
 * **layer** holds eight placements of each lane, as one vector for each square of the other
 * quarter, with a bit set where the placement does not attack that square. The AND of the vectors
 * of some queens leaves the placements that **match** them, and each byte's bits are counted. */
#ifndef QS_BACKTRACK_QUARTERS_MATCH_H
#define QS_BACKTRACK_QUARTERS_MATCH_H

#include "backtrack/quarters/placer.h"
#include "base/pool.h"

enum {
    QS_WIDEST_VECTOR = 64,
    QS_SLAB_LAYERS = 8 /* so that a slab stays in the L1 cache, and adds under 128 to a lane */
};

/* Layers of the same lanes, one after another. */
typedef struct qs_slab {
    const uint8_t *vectors;
    uint32_t layers;
    uint32_t first_lane;
} qs_slab;

/* Counts of matches, with a row for each tag and a column for each lane. A count is the sum of its
 * two parts. The byte is below 128, and the other part is seldom touched. */
typedef struct qs_matrix {
    uint8_t *low;
    uint32_t *carried;
    size_t stride;
    bool has_carried;
} qs_matrix;

typedef struct qs_batch {
    const qs_queens *placements;
    size_t count;
    uint32_t queens;    /* in each; QS_NO_SQUARE counts as one */
    size_t layer_bytes; /* of the slabs that it meets */
} qs_batch;

typedef struct qs_matcher {
    const char *name;
    uint32_t lanes;
    /* Adds the matches of each placement to the row of its tag. */
    void (*match)(const qs_batch *batch, const qs_slab *slab, qs_matrix *matrix);
} qs_matcher;

extern const qs_matcher qs_matcher_avx512;
extern const qs_matcher qs_matcher_avx2;
extern const qs_matcher qs_matcher_portable;

/* The kernel with this name, or the fastest for NULL. NULL if the processor cannot run it. */
const qs_matcher *qs_matcher_named(const char *name);

/* Zeroed bytes that start a cache line, or NULL. They are freed only with the pool. */
uint8_t *qs_alloc_vectors(qs_pool *pool, size_t bytes);

/* For the kernels: empties some bytes into the other part of their counts. */
void qs_matrix_carry(qs_matrix *self, size_t first, size_t count);

#endif
