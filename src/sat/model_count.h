/* A number of models, which knows when it has passed 64 bits. */
#ifndef QS_SAT_MODEL_COUNT_H
#define QS_SAT_MODEL_COUNT_H

#include "cnf/formula.h"

typedef struct qs_model_count {
    uint64_t value; /* UINT64_MAX if it overflows */
    bool overflows;
} qs_model_count;

#define QS_COUNTLESS ((qs_model_count){UINT64_MAX, true})

static inline qs_model_count qs_count_of(uint64_t value)
{
    return (qs_model_count){value, false};
}

static inline qs_model_count qs_count_sum(qs_model_count a, qs_model_count b)
{
    return a.overflows || b.overflows || __builtin_add_overflow(a.value, b.value, &a.value)
               ? QS_COUNTLESS
               : a;
}

static inline qs_model_count qs_count_product(qs_model_count a, qs_model_count b)
{
    if (a.value == 0 || b.value == 0)
        return qs_count_of(0);
    return a.overflows || b.overflows || __builtin_mul_overflow(a.value, b.value, &a.value)
               ? QS_COUNTLESS
               : a;
}

/* The ways to set variables that nothing constrains. */
static inline qs_model_count qs_count_free(size_t variables)
{
    return variables < 64 ? qs_count_of(UINT64_C(1) << variables) : QS_COUNTLESS;
}

#endif
