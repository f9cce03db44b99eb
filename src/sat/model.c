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

static int compare_models(const qs_model_word *a, const qs_model_word *b, size_t width)
{
    for (size_t i = 0; i < width; i++)
        if (a[i] != b[i])
            return a[i] > b[i] ? -1 : 1;
    return 0;
}

/* POSIX passes qsort_r's context last, and macOS passes it first. */
#ifdef QS_HAVE_POSIX_QSORT_R
static int compare_for_sort(const void *left, const void *right, void *width)
{
    return compare_models(left, right, *(const size_t *)width);
}

static void sort_models(qs_model_word *models, size_t count, size_t width)
{
    qsort_r(models, count, width * sizeof *models, compare_for_sort, &width);
}
#else
static int compare_for_sort(void *width, const void *left, const void *right)
{
    return compare_models(left, right, *(const size_t *)width);
}

static void sort_models(qs_model_word *models, size_t count, size_t width)
{
    qsort_r(models, count, width * sizeof *models, &width, compare_for_sort);
}
#endif

void qs_model_sort(qs_model_list *list, size_t width)
{
    assert(list->count % width == 0);
    if (list->count > 0)
        sort_models(list->items, list->count / width, width);
}

bool qs_model_drop_repeats(qs_model_list *list, size_t width)
{
    const size_t count = list->count;
    list->count = 0;
    for (size_t i = 0; i < count; i += width) {
        qs_model_word *end = list->items + list->count;
        if (i == 0 || compare_models(list->items + i, end - width, width) != 0) {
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
        const int order = compare_models(model, list->items + middle * width, width);
        if (order == 0)
            return true;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return false;
}

static bool are_neighbours(const qs_model_word *a, const qs_model_word *b, size_t width)
{
    int distance = 0;
    for (size_t i = 0; i < width; i++)
        for (qs_model_word different = a[i] ^ b[i]; different != 0; different &= different - 1)
            if (++distance > 2)
                return false;
    return true;
}

static bool has_neighbour(const qs_model_word *models, size_t count, size_t width, size_t own)
{
    for (size_t other = 0; other < count; other++)
        if (other != own && are_neighbours(models + own * width, models + other * width, width))
            return true;
    return false;
}

bool qs_models_are_loose(const qs_model_word *models, size_t count, size_t width)
{
    size_t lonely = 0;
    for (size_t i = 0; i < count && 2 * lonely < count; i++)
        lonely += !has_neighbour(models, count, width, i);
    return 2 * lonely < count;
}
