#include "reading/columns.h"

#include <stdio.h>

qs_literal qs_code_literal(const qs_column_code *code, qs_square square, uint32_t index)
{
    const uint32_t place = code->first + square.row * code->row_stride + index * code->step;
    if (code->names && place > code->names->literals.count)
        return 0;
    const qs_literal variable =
        code->names ? code->names->literals.items[place - 1] : (qs_literal)place;
    if (code->kind == QS_READ_ORDER)
        return (square.column <= index) != code->reversed ? variable : -variable;
    const uint32_t bit = code->reversed ? code->width - 1 - index : index;
    return (square.column + code->first_value) >> bit & 1 ? variable : -variable;
}

static void list_binary_codes(qs_column_code code, qs_column_codes *codes, qs_pool *pool)
{
    uint32_t fewest = 1;
    while (1U << fewest < code.size)
        fewest++;
    /* A difference needs a bit or two more than a column does, and some take a whole byte. */
    const uint32_t widths[] = {fewest, fewest + 1, fewest + 2, fewest + 2 < 8 ? 8 : 16};
    for (size_t choice = 0; choice < sizeof widths / sizeof *widths; choice++) {
        code.width = widths[choice];
        const uint32_t spare = (1U << code.width) - code.size;
        /* Negated bits count down from the top, which is the mirror image of counting up to it. */
        const uint32_t first_values[] = {0, 1, spare, spare - 1};
        const uint32_t values = choice > 0 ? 2 : spare < 3 ? spare + 1 : 4;
        for (uint32_t i = 0; i < 4 * values; i++) {
            code.first_value = first_values[i / 4];
            code.reversed = i % 2 == 1;
            code.row_stride = i / 2 % 2 == 0 ? code.width : 1;
            code.step = i / 2 % 2 == 0 ? 1 : code.size;
            QS_PUSH(pool, codes, code);
        }
    }
}

/* A row may also have a variable for a bound that always holds, or never does, at either end. */
static void list_order_codes(qs_column_code code, qs_column_codes *codes, qs_pool *pool)
{
    const uint32_t first = code.first;
    code.width = code.size - 1;
    for (uint32_t i = 0; i < 12; i++) {
        const bool by_bounds = i >= 8; /* the rows' first variables come first */
        code.reversed = i % 2 == 1;
        code.first = first + (by_bounds ? i / 2 % 2 * code.size : i / 4);
        code.row_stride = by_bounds ? 1 : code.width + i / 2 % 2 + i / 4;
        code.step = by_bounds ? code.size : 1;
        QS_PUSH(pool, codes, code);
    }
}

void qs_list_column_codes(qs_reading_kind kind, uint32_t size, uint32_t first,
                          qs_column_codes *codes, qs_pool *pool)
{
    if (size < 2 || size > QS_MAX_NUMBERED_SIZE || first > INT32_MAX - 2 * (size + 2) * (size + 2))
        return;
    const qs_column_code code = {.kind = kind, .size = size, .first = first};
    (kind == QS_READ_BINARY ? list_binary_codes : list_order_codes)(code, codes, pool);
}

static void describe(const qs_column_code *code, qs_numbering *reading)
{
    const qs_literal last =
        qs_variable(qs_code_literal(code, (qs_square){code->size - 1, 0}, code->width - 1));
    char detail[40];
    if (code->kind == QS_READ_BINARY)
        snprintf(detail, sizeof detail, "from %u, %s bit first", code->first_value,
                 code->reversed ? "highest" : "lowest");
    else
        snprintf(detail, sizeof detail, "true for \"%s k\"",
                 code->reversed ? "more than" : "at most");
    char variables[36];
    if (code->names && code->names->first_name)
        snprintf(variables, sizeof variables, "named like %.24s", code->names->first_name);
    else
        snprintf(variables, sizeof variables, "%d-%d",
                 qs_variable(qs_code_literal(code, (qs_square){0, 0}, 0)), last);
    snprintf(reading->words, sizeof reading->words, "variables %s give each row's column in %s, %s",
             variables, code->kind == QS_READ_BINARY ? "binary" : "the order encoding", detail);
}

qs_numbering *qs_numbering_of_code(const qs_column_code *code)
{
    qs_numbering *reading = qs_numbering_allocate(code->size, code->width);
    if (!reading)
        return NULL;
    reading->kind = code->kind;
    reading->orientation = QS_REGULAR_ORDER;
    reading->source = code->names && code->names->first_name ? QS_FROM_NAMES : QS_FROM_CLAUSES;
    for (size_t i = 0; i < (size_t)code->size * code->size * code->width; i++)
        reading->literals[i] = qs_code_literal(code, qs_square_at(code->size, i / code->width),
                                               (uint32_t)(i % code->width));
    describe(code, reading);
    return reading;
}

qs_numbering *qs_numbering_in_order(uint32_t size, const qs_literal *first_variables)
{
    const uint32_t width = size - 1;
    qs_numbering *reading = qs_numbering_allocate(size, width);
    if (!reading)
        return NULL;
    reading->kind = QS_READ_ORDER;
    snprintf(reading->words, sizeof reading->words,
             "a map gives each row's column in the order encoding");
    for (size_t i = 0; i < (size_t)size * size * width; i++) {
        const qs_square square = qs_square_at(size, i / width);
        const qs_column_code row = {
            .kind = QS_READ_ORDER, .first = (uint32_t)first_variables[square.row], .step = 1};
        reading->literals[i] = qs_code_literal(&row, square, (uint32_t)(i % width));
    }
    return reading;
}
