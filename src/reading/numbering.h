/* What a numbering holds. */
#ifndef QS_READING_NUMBERING_H
#define QS_READING_NUMBERING_H

#include "board/board.h"
#include "cnf/formula.h"

#include <queensat/encode.h>

struct qs_numbering {
    uint32_t size;
    qs_layout layout;       /* all 0 for a map */
    bool may_be_transposed; /* "by rows" is a convention here: the clauses cannot tell */
    bool may_be_misplaced;  /* no clause spells out a row or column to anchor the guess */
    const char *source;     /* "as stated", or where else it came from; a static string */
    qs_literal variables[]; /* by rows */
};

/* A stated numbering whose variables are yet to be filled in, or NULL. */
qs_numbering *qs_numbering_allocate(uint32_t size);

/* Each row's column in the order encoding, from that row's first variable on; or NULL. */
qs_numbering *qs_numbering_in_order(uint32_t size, const qs_literal *first_variables);

/* Gives the members that are not stated their usual values. */
qs_layout qs_layout_complete(qs_layout layout);

/* QS_BAD_ARGUMENT if two squares of a complete layout share a variable, or one overflows. */
qs_status qs_layout_check(qs_layout layout, qs_error *error);

/* A complete layout's variable for a square. May pass INT32_MAX. */
static inline uint64_t qs_layout_variable(qs_layout layout, qs_square square)
{
    return layout.first_variable + (uint64_t)square.row * layout.row_stride +
           (uint64_t)square.column * layout.column_stride;
}

/* "8x8, squares are variables 1-64 by rows". */
const char *qs_numbering_describe(const qs_numbering *numbering, qs_pool *pool);

/* QS_BAD_ARGUMENT unless the two have the same size. */
qs_status qs_numbering_check_size(const qs_numbering *numbering, const qs_board *problem,
                                  qs_error *error);

#endif
