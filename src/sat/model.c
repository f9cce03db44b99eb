#include "sat/model.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

qs_literal qs_model_next(const qs_model_word *model, size_t width, qs_literal after)
{
    qs_model_word unseen = UINT64_MAX >> (after % 64);
    for (size_t i = (size_t)after / 64; i < width; i++, unseen = UINT64_MAX)
        if (model[i] & unseen)
            return (qs_literal)(i * 64) + __builtin_clzll(model[i] & unseen) + 1;
    return 0;
}

bool qs_model_append(qs_pool *pool, qs_model_list *list, const qs_model_word *model, size_t width)
{
    if (!QS_RESERVE(pool, list, width))
        return false;
    memcpy(list->items + list->count, model, width * sizeof *model);
    list->count += width;
    return true;
}

static int compare_models(const void *left, const void *right, void *width)
{
    const qs_model_word *a = left;
    const qs_model_word *b = right;
    for (size_t i = 0; i < *(const size_t *)width; i++)
        if (a[i] != b[i])
            return a[i] > b[i] ? -1 : 1;
    return 0;
}

void qs_model_sort(qs_model_list *list, size_t width)
{
    assert(list->count % width == 0);
    if (list->count > 0)
        qsort_r(list->items, list->count / width, width * sizeof *list->items, compare_models,
                &width);
}

bool qs_model_drop_repeats(qs_model_list *list, size_t width)
{
    const size_t count = list->count;
    list->count = 0;
    for (size_t i = 0; i < count; i += width) {
        qs_model_word *end = list->items + list->count;
        if (i == 0 || compare_models(list->items + i, end - width, &width) != 0) {
            memmove(end, list->items + i, width * sizeof *end);
            list->count += width;
        }
    }
    return list->count < count;
}

bool qs_model_is_listed(const qs_model_list *list, const qs_model_word *model, size_t width)
{
    size_t low = 0;
    size_t high = list->count / width;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const int order = compare_models(model, list->items + middle * width, &width);
        if (order == 0)
            return true;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return false;
}
