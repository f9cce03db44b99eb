/* Sixty-four lanes, with the extensions BW and BITALG. A test defines TARGET and the intrinsics
 * itself, to run this file on any processor. */
#ifndef TARGET
#include <immintrin.h>
#define TARGET __attribute__((target("avx512bw,avx512bitalg")))
#endif

#include <stdbool.h>
#include <stdint.h>

enum {
    LANES = 64
};
typedef uint8_t bytes __attribute__((vector_size(LANES)));

TARGET static inline bytes bits_in_each(bytes v)
{
    return (bytes)_mm512_popcnt_epi8((__m512i)v);
}

TARGET static inline bool any_top_bit(bytes v)
{
    return _mm512_movepi8_mask((__m512i)v) != 0;
}

#include "backtrack/quarters/match_loop.h"

const qs_matcher qs_matcher_avx512 = {"avx512", LANES, match};
