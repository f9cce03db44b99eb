/* A model is a bit for each projected variable. Variable 1 is the top bit of the first word, so
 * that comparing words orders models by their lowest variables, true first. */
#ifndef QS_SAT_MODEL_H
#define QS_SAT_MODEL_H

#include "cnf/formula.h"

typedef uint64_t qs_model_word;

/* Models of one width, end to end. */
typedef QS_LIST(qs_model_word) qs_model_list;

static inline size_t qs_model_width(qs_literal projected)
{
    return (size_t)projected / 64 + 1;
}

static inline qs_model_word qs_model_bit(qs_literal variable)
{
    return UINT64_C(1) << (63 - (variable - 1) % 64);
}

static inline void qs_model_set(qs_model_word *model, qs_literal variable)
{
    model[(variable - 1) / 64] |= qs_model_bit(variable);
}

static inline bool qs_model_has(const qs_model_word *model, qs_literal variable)
{
    return (model[(variable - 1) / 64] & qs_model_bit(variable)) != 0;
}

/* The lowest true variable above `after`, or 0. */
qs_literal qs_model_next(const qs_model_word *model, size_t width, qs_literal after);

bool qs_model_append(qs_pool *pool, qs_model_list *list, const qs_model_word *model, size_t width);
void qs_model_sort(qs_model_list *list, size_t width);

/* Drops the repeats of a sorted list, and returns whether there were any. */
bool qs_model_drop_repeats(qs_model_list *list, size_t width);

/* Whether most of `count` models, end to end, are within two variables of another. That holds where
 * a choice in one place needs no change elsewhere. It never holds for the squares of queens. */
bool qs_models_are_loose(const qs_model_word *models, size_t count, size_t width);

/* Whether a sorted list holds the model. */
bool qs_model_is_listed(const qs_model_list *list, const qs_model_word *model, size_t width);

#endif
