#include "reading/numbering.h"

#include <stdlib.h>

qs_layout qs_layout_complete(qs_layout layout)
{
    if (layout.first_variable == 0)
        layout.first_variable = 1;
    if (layout.column_stride == 0)
        layout.column_stride = layout.row_stride == 1 ? layout.size : 1;
    if (layout.row_stride == 0)
        layout.row_stride =
            layout.column_stride >= layout.size ? 1 : layout.size * layout.column_stride;
    return layout;
}

qs_numbering *qs_numbering_allocate(uint32_t size)
{
    qs_numbering *numbering =
        calloc(1, sizeof *numbering + (size_t)size * size * sizeof *numbering->variables);
    if (numbering) {
        numbering->size = size;
        numbering->source = "as stated";
    }
    return numbering;
}

qs_numbering *qs_numbering_in_order(uint32_t size, const qs_literal *first_variables)
{
    qs_numbering *numbering = qs_numbering_allocate(size);
    for (size_t i = 0; numbering && i < (size_t)size * size; i++)
        numbering->variables[i] = first_variables[i / size];
    return numbering;
}

/* Two squares collide if some number of rows spans as many variables as some number of columns. */
static bool has_collision(qs_layout layout)
{
    for (uint64_t rows = 1; rows < layout.size; rows++) {
        const uint64_t span = rows * layout.row_stride;
        if (span % layout.column_stride == 0 && span / layout.column_stride < layout.size)
            return true;
    }
    return false;
}

qs_status qs_layout_check(qs_layout layout, qs_error *error)
{
    const uint32_t size = layout.size;
    if (qs_layout_variable(layout, (qs_square){size - 1, size - 1}) > INT32_MAX)
        return qs_fail(error, QS_BAD_ARGUMENT, "this numbering runs past variable %d", INT32_MAX);
    if (has_collision(layout))
        return qs_fail(error, QS_BAD_ARGUMENT,
                       "with a row stride of %u and a column stride of %u, two squares of a %ux%u "
                       "board share a variable",
                       layout.row_stride, layout.column_stride, size, size);
    return QS_OK;
}

qs_status qs_numbering_new(qs_layout layout, qs_numbering **numbering, qs_error *error)
{
    *numbering = NULL;
    const uint32_t size = layout.size;
    layout = qs_layout_complete(layout);
    qs_status status = qs_check_size(size, error);
    if (status == QS_OK)
        status = qs_layout_check(layout, error);
    if (status != QS_OK)
        return status;
    *numbering = qs_numbering_allocate(size);
    if (!*numbering)
        return qs_explain(error, QS_OUT_OF_MEMORY);
    (*numbering)->layout = layout;
    for (size_t i = 0; i < (size_t)size * size; i++)
        (*numbering)->variables[i] = (qs_literal)qs_layout_variable(layout, qs_square_at(size, i));
    return QS_OK;
}

void qs_numbering_free(qs_numbering *numbering)
{
    free(numbering);
}

uint32_t qs_numbering_size(const qs_numbering *numbering)
{
    return numbering->size;
}

int32_t qs_numbering_variable(const qs_numbering *numbering, qs_square square)
{
    const uint32_t size = numbering->size;
    return square.row < size && square.column < size
               ? numbering->variables[qs_square_index(size, square)]
               : 0;
}

const char *qs_numbering_describe(const qs_numbering *numbering, qs_pool *pool)
{
    const qs_layout layout = numbering->layout;
    const uint32_t size = numbering->size;
    const qs_literal last = numbering->variables[(size_t)size * size - 1];
    const bool by_rows = layout.row_stride == size && layout.column_stride == 1;
    if (layout.size == 0)
        return qs_pool_printf(pool, "%ux%u, squares are numbered by a map", size, size);
    if (by_rows || (layout.row_stride == 1 && layout.column_stride == size))
        return qs_pool_printf(pool, "%ux%u, squares are variables %u-%d by %s", size, size,
                              layout.first_variable, last, by_rows ? "rows" : "columns");
    return qs_pool_printf(
        pool, "%ux%u, square (r, c) from 0 is variable %u + %u*r + %sc", size, size,
        layout.first_variable, layout.row_stride,
        layout.column_stride == 1 ? "" : qs_pool_printf(pool, "%u*", layout.column_stride));
}

qs_status qs_numbering_check_size(const qs_numbering *numbering, const qs_board *problem,
                                  qs_error *error)
{
    if (numbering->size == problem->size)
        return QS_OK;
    return qs_fail(error, QS_BAD_ARGUMENT,
                   "the numbering is for size %u, but the problem has size %u", numbering->size,
                   problem->size);
}
