/* Eight boards a step. */
#include <immintrin.h>
#include <stdint.h>

enum {
    LANES = 8
};
typedef uint32_t lanes __attribute__((vector_size(4 * LANES)));

static inline uint32_t lanes_nonzero(lanes v)
{
    return (uint32_t)_mm256_movemask_ps((__m256)(v == 0)) ^ 0xFF;
}

static inline lanes lanes_least(lanes a, lanes b)
{
    return (lanes)_mm256_min_epu32((__m256i)a, (__m256i)b);
}

/* AVX2 cannot compress, so a table gives the lanes that each mask keeps, four bits to a lane. A
 * kept lane goes to the place numbered by the kept lanes before it. */
#define PLACE(mask, lane)                                                                          \
    ((((mask) >> (lane)) & 1U) * (lane) << 4 * __builtin_popcount((mask) & ((1U << (lane)) - 1)))
#define ORDER(m)                                                                                   \
    (PLACE(m, 1) | PLACE(m, 2) | PLACE(m, 3) | PLACE(m, 4) | PLACE(m, 5) | PLACE(m, 6) |           \
     PLACE(m, 7))
#define ORDERS_4(m) ORDER(m), ORDER((m) + 1), ORDER((m) + 2), ORDER((m) + 3)
#define ORDERS_16(m) ORDERS_4(m), ORDERS_4((m) + 4), ORDERS_4((m) + 8), ORDERS_4((m) + 12)
#define ORDERS_64(m) ORDERS_16(m), ORDERS_16((m) + 16), ORDERS_16((m) + 32), ORDERS_16((m) + 48)
static const uint32_t orders[1 << LANES] = {ORDERS_64(0U), ORDERS_64(64U), ORDERS_64(128U),
                                            ORDERS_64(192U)};

static inline void lanes_store_kept(uint32_t *to, lanes v, uint32_t kept)
{
    const lanes order = orders[kept] >> (lanes){0, 4, 8, 12, 16, 20, 24, 28};
    _mm256_storeu_si256((__m256i *)to, _mm256_permutevar8x32_epi32((__m256i)v, (__m256i)order));
}

#include "backtrack/sweep.h"

const qs_kernel qs_kernel_avx2 = {"avx2", sweep};
