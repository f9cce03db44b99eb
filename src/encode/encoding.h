/* What is to be encoded, and how. Square (r, c) is variable r * size + c + 1. */
#ifndef QS_ENCODE_ENCODING_H
#define QS_ENCODE_ENCODING_H

#include "board/symmetry.h"
#include "encode/amo.h"

#include <queensat/encode.h>

/* A problem, its encoding and the exact size of the result. */
typedef struct qs_encoding {
    const qs_board *problem;
    qs_export_format format;
    const qs_amo *amo; /* NULL unless the format is DIMACS */
    bool rows_only;    /* the columns get no at-least-one clause */
    qs_group broken;   /* the symmetries under which one solution of each class remains, or 0 */
    bool annotated;
    bool projects_by_ind; /* with "c ind", not "c p show" */
    uint64_t variables;
    uint64_t clauses; /* or inequalities */
} qs_encoding;

static inline qs_literal qs_square_variable(uint32_t size, qs_square square)
{
    return (qs_literal)qs_square_index(size, square) + 1;
}

/* What starts a comment. */
static inline char qs_comment_mark(const qs_encoding *encoding)
{
    return encoding->format == QS_EXPORT_DIMACS ? 'c'
           : encoding->format == QS_EXPORT_OPB  ? '*'
                                                : ';';
}

/* The rows, and perhaps the columns. */
static inline uint32_t qs_demanded_lines(const qs_encoding *encoding)
{
    return (encoding->rows_only ? 1 : 2) * encoding->problem->size;
}

#endif
