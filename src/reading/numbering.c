#include "reading/numbering.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static size_t bytes_of(uint32_t size, uint32_t width)
{
    return sizeof(qs_numbering) + (size_t)size * size * width * sizeof(qs_literal);
}

qs_numbering *qs_numbering_allocate(uint32_t size, uint32_t width)
{
    qs_numbering *self = calloc(1, bytes_of(size, width));
    if (self)
        *self =
            (qs_numbering){.size = size, .width = width, .words = "squares are numbered by a map"};
    return self;
}

static void describe_layout(qs_numbering *self, int sign)
{
    const qs_layout layout = self->layout;
    const char *negated = sign < 0 ? ", false for a queen" : "";
    const bool by_rows = layout.row_stride == layout.size && layout.column_stride == 1;
    char column_factor[16] = "";
    if (layout.column_stride != 1)
        snprintf(column_factor, sizeof column_factor, "%u*", layout.column_stride);
    if (by_rows || (layout.row_stride == 1 && layout.column_stride == layout.size))
        snprintf(self->words, sizeof self->words, "squares are variables %u-%u by %s%s",
                 layout.first_variable, layout.first_variable + layout.size * layout.size - 1,
                 by_rows ? "rows" : "columns", negated);
    else
        snprintf(self->words, sizeof self->words,
                 "square (r, c) from 0 is variable %u + %u*r + %sc%s", layout.first_variable,
                 layout.row_stride, column_factor, negated);
}

qs_numbering *qs_numbering_of_layout(qs_layout layout, int sign)
{
    qs_numbering *self = qs_numbering_allocate(layout.size, 1);
    if (!self)
        return NULL;
    self->layout = layout;
    qs_literal *literal = self->literals;
    for (qs_square at = {0, 0}; at.row < layout.size; at.row++)
        for (at.column = 0; at.column < layout.size; at.column++)
            *literal++ = sign * (qs_literal)qs_layout_variable(layout, at);
    describe_layout(self, sign);
    return self;
}

static size_t image_index(uint32_t size, uint32_t symmetry, size_t square)
{
    return qs_square_index(size, qs_image_of_square(symmetry, size, qs_square_at(size, square)));
}

qs_numbering *qs_numbering_turned(const qs_numbering *self, uint32_t symmetry)
{
    qs_numbering *image = malloc(bytes_of(self->size, self->width));
    if (!image)
        return NULL;
    memcpy(image, self, bytes_of(self->size, self->width));
    image->next = NULL;
    if (symmetry == 0)
        return image;
    assert(self->symmetry == 0);
    image->symmetry = symmetry;
    image->layout = (qs_layout){0};
    for (size_t i = 0; i < (size_t)self->size * self->size; i++)
        memcpy(image->literals + image_index(self->size, symmetry, i) * self->width,
               qs_conjunction_of(self, i).literals, self->width * sizeof(qs_literal));
    return image;
}

static bool is_turned(const qs_numbering *self, uint32_t symmetry, const qs_numbering *image)
{
    bool same = self->size == image->size && self->width == image->width;
    for (size_t i = 0; same && i < (size_t)self->size * self->size; i++)
        same = memcmp(qs_conjunction_of(image, image_index(self->size, symmetry, i)).literals,
                      qs_conjunction_of(self, i).literals, self->width * sizeof(qs_literal)) == 0;
    return same;
}

bool qs_numbering_is_any_turn(const qs_numbering *self, const qs_numbering *image)
{
    for (uint32_t symmetry = 0; symmetry < QS_SYMMETRIES; symmetry++)
        if (is_turned(self, symmetry, image))
            return true;
    return false;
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
    *numbering = qs_numbering_of_layout(layout, 1);
    return qs_with_message(error, *numbering ? QS_OK : QS_OUT_OF_MEMORY);
}

void qs_numbering_free(qs_numbering *numbering)
{
    while (numbering) {
        qs_numbering *next = numbering->next;
        free(numbering);
        numbering = next;
    }
}

uint32_t qs_numbering_size(const qs_numbering *numbering)
{
    return numbering->size;
}

int32_t qs_numbering_variable(const qs_numbering *numbering, qs_square square)
{
    const uint32_t size = numbering->size;
    return square.row < size && square.column < size && numbering->width == 1
               ? numbering->literals[qs_square_index(size, square)]
               : 0;
}

const char *qs_numbering_describe(const qs_numbering *numbering, qs_pool *pool)
{
    static const char *const sources[] = {[QS_FROM_CALLER] = "as stated",
                                          [QS_FROM_COMMENTS] = "from the file's comments",
                                          [QS_FROM_NAMES] = "from the variables' names",
                                          [QS_FROM_CLAUSES] = "inferred from the clauses"};
    const char *source = numbering->basis != QS_ASSUMED || numbering->source == QS_FROM_NAMES
                             ? sources[numbering->source]
                         : numbering->source == QS_FROM_CALLER
                             ? "assumed from the stated size"
                             : "assumed from the number of variables";
    return qs_pool_printf(pool, "%ux%u, %s, %s%s", numbering->size, numbering->size,
                          numbering->words,
                          numbering->symmetry != 0 ? "turned to fit the problem, " : "", source);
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
