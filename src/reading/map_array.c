/* A reading that is stated as an array of literals. */
#include "board/names.h"
#include "reading/numbering.h"

#include <stdlib.h>
#include <string.h>

static int compare_keys(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static qs_name name_at(uint32_t size, size_t square)
{
    return qs_plain_name_of(qs_square_at(size, square));
}

static qs_status check_literals(uint32_t size, const qs_literal *literals, qs_error *error)
{
    const size_t area = (size_t)size * size;
    assert(area > 0);
    for (size_t i = 0; i < area; i++)
        if (!qs_is_literal(literals[i]))
            return qs_fail(error, QS_BAD_ARGUMENT,
                           "square %s has the literal %d, but variables run from 1 to %d",
                           name_at(size, i).text, literals[i], INT32_MAX);
    /* A variable above its square, so that sorting brings together the squares that share one. */
    uint64_t *keys = calloc(area, sizeof *keys);
    if (!keys)
        return QS_OUT_OF_MEMORY;
    for (size_t i = 0; i < area; i++)
        keys[i] = (uint64_t)qs_variable(literals[i]) << 32 | i;
    qsort(keys, area, sizeof *keys, compare_keys);
    qs_status status = QS_OK;
    for (size_t i = 1; status == QS_OK && i < area; i++)
        if (keys[i] >> 32 == keys[i - 1] >> 32)
            status = qs_fail(error, QS_BAD_ARGUMENT,
                             "squares %s and %s share variable %u; give each its own",
                             name_at(size, (uint32_t)keys[i - 1]).text,
                             name_at(size, (uint32_t)keys[i]).text, (uint32_t)(keys[i] >> 32));
    free(keys);
    return status;
}

qs_status qs_numbering_from_literals(uint32_t size, const int32_t *literals,
                                     qs_numbering **numbering, qs_error *error)
{
    *numbering = NULL;
    qs_status status = qs_check_size(size, error);
    if (status == QS_OK)
        status = check_literals(size, literals, error);
    if (status != QS_OK)
        return qs_with_message(error, status);
    *numbering = qs_numbering_allocate(size, 1);
    if (!*numbering)
        return qs_with_message(error, QS_OUT_OF_MEMORY);
    memcpy((*numbering)->literals, literals, (size_t)size * size * sizeof *literals);
    return QS_OK;
}
