#include "backtrack/quarters/match.h"

#include <string.h>

static bool is_wanted(const qs_matcher *matcher, const char *name)
{
    return !name || strcmp(matcher->name, name) == 0;
}

const qs_matcher *qs_matcher_named(const char *name)
{
#ifdef QS_X86_KERNELS
    if (is_wanted(&qs_matcher_avx512, name) && __builtin_cpu_supports("avx512f") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512bitalg"))
        return &qs_matcher_avx512;
    if (is_wanted(&qs_matcher_avx2, name) && __builtin_cpu_supports("avx2"))
        return &qs_matcher_avx2;
#endif
    return is_wanted(&qs_matcher_portable, name) ? &qs_matcher_portable : NULL;
}

uint8_t *qs_alloc_vectors(qs_pool *pool, size_t bytes)
{
    uint8_t *memory = qs_pool_alloc(pool, bytes + QS_WIDEST_VECTOR, 1);
    return memory ? memory + -(uintptr_t)memory % QS_WIDEST_VECTOR : NULL;
}

void qs_matrix_carry(qs_matrix *self, size_t first, size_t count)
{
    for (size_t cell = first; cell < first + count; cell++)
        self->carried[cell] += self->low[cell];
    memset(self->low + first, 0, count);
    self->has_carried = true;
}
