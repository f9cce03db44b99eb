/* Sixteen lanes, for any processor. The compiler uses what vectors it has, such as SSE2 or NEON. */
#include <stdbool.h>
#include <stdint.h>

enum {
    LANES = 16
};
typedef uint8_t bytes __attribute__((vector_size(LANES)));
typedef uint64_t words __attribute__((vector_size(LANES)));
#define TARGET

/* Adds neighbouring bits, then pairs, then nibbles. */
static inline bytes bits_in_each(bytes v)
{
    const uint64_t each_byte = UINT64_MAX / 0xFF;
    words sums = (words)v;
    sums -= sums >> 1 & 0x55 * each_byte;
    sums = (sums & 0x33 * each_byte) + (sums >> 2 & 0x33 * each_byte);
    return (bytes)((sums + (sums >> 4)) & 0x0F * each_byte);
}

static inline bool any_top_bit(bytes v)
{
    const words top = (words)(v & 0x80);
    return (top[0] | top[1]) != 0;
}

#include "backtrack/quarters/match_loop.h"

const qs_matcher qs_matcher_portable = {"portable", LANES, match};
