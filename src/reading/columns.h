/* Readings in which each row's column is a number, held in a block of variables. */
#ifndef QS_READING_COLUMNS_H
#define QS_READING_COLUMNS_H

#include "reading/named_grids.h"
#include "reading/numbering.h"

typedef struct qs_column_code {
    qs_reading_kind kind;
    uint32_t size;
    uint32_t width;       /* the variables of a row */
    uint32_t first;       /* of the top row's */
    uint32_t row_stride;  /* from a row's variables to the next row's */
    uint32_t step;        /* within a row */
    bool reversed;        /* the highest bit comes first; in order, a variable says "more than k" */
    uint32_t first_value; /* of the left column, in binary */
    const qs_named_list
        *names; /* NULL, or the list whose places, from 1, stand for variables here */
} qs_column_code;

typedef QS_LIST(qs_column_code) qs_column_codes;

/* The literal of the row's variable at `index` that holds if its queen is on this square; 0 past
 * the end of `names`. */
qs_literal qs_code_literal(const qs_column_code *code, qs_square square, uint32_t index);

/* Appends the usual codes of this kind and size whose variables start at `first`, the likeliest
 * first. */
void qs_list_column_codes(qs_reading_kind kind, uint32_t size, uint32_t first,
                          qs_column_codes *codes, qs_pool *pool);

/* Both return NULL without memory. In the second, variable k of a row says "at most k". */
qs_numbering *qs_numbering_of_code(const qs_column_code *code);
qs_numbering *qs_numbering_in_order(uint32_t size, const qs_literal *first_variables);

#endif
