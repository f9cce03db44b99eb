/* Sixteen boards a step. */
#include <immintrin.h>
#include <stdint.h>

enum {
    LANES = 16
};
typedef uint32_t lanes __attribute__((vector_size(4 * LANES)));

static inline uint32_t lanes_nonzero(lanes v)
{
    return _mm512_test_epi32_mask((__m512i)v, (__m512i)v);
}

static inline lanes lanes_least(lanes a, lanes b)
{
    return (lanes)_mm512_min_epu32((__m512i)a, (__m512i)b);
}

/* Compressing straight to memory is very slow on some processors. */
static inline void lanes_store_kept(uint32_t *to, lanes v, uint32_t kept)
{
    _mm512_storeu_si512(to, _mm512_mask_compress_epi32((__m512i)v, (__mmask16)kept, (__m512i)v));
}

#include "backtrack/sweep.h"

const qs_kernel qs_kernel_avx512 = {"avx512", sweep};
