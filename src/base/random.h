/* Seeded random numbers: SplitMix64, by Steele, Lea and Flood. Generated boards are stored as their
 * seeds, so nothing here may ever change what a seed gives. */
#ifndef QS_BASE_RANDOM_H
#define QS_BASE_RANDOM_H

#include <stdint.h>

/* The state starts as any seed. The lowest 2^64 mod `bound` numbers are drawn again, which leaves
 * each remainder equally many. */
static inline uint64_t qs_random_below(uint64_t *state, uint64_t bound)
{
    for (;;) {
        uint64_t bits = *state += UINT64_C(0x9e3779b97f4a7c15);
        bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
        bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
        bits ^= bits >> 31;
        if (bits >= (0 - bound) % bound)
            return bits % bound;
    }
}

#endif
