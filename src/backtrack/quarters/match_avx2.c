/* Thirty-two lanes. */
#include <immintrin.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    LANES = 32
};
typedef uint8_t bytes __attribute__((vector_size(LANES)));
#define TARGET

/* AVX2 cannot count bits, so each nibble is looked up. */
static inline bytes bits_in_each(bytes v)
{
    const __m256i table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    return (bytes)_mm256_shuffle_epi8(table, (__m256i)(v & 0x0F)) +
           (bytes)_mm256_shuffle_epi8(table, (__m256i)(v >> 4));
}

static inline bool any_top_bit(bytes v)
{
    return _mm256_movemask_epi8((__m256i)v) != 0;
}

#include "backtrack/quarters/match_loop.h"

const qs_matcher qs_matcher_avx2 = {"avx2", LANES, match};
