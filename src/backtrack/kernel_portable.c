/* One board a step, for any processor. It still gains from having no branch to mispredict. */
#include <stdint.h>

enum {
    LANES = 1
};
typedef uint32_t lanes;

static inline uint32_t lanes_nonzero(lanes v)
{
    return v != 0;
}

static inline lanes lanes_least(lanes a, lanes b)
{
    return a < b ? a : b;
}

static inline void lanes_store_kept(uint32_t *to, lanes v, uint32_t kept)
{
    (void)kept;
    *to = v;
}

#include "backtrack/sweep.h"

const qs_kernel qs_kernel_portable = {"portable", sweep};
