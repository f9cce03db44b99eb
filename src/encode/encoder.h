/* The rules of the board as clauses. Square (r, c) is variable r * size + c + 1. */
#ifndef QS_ENCODE_ENCODER_H
#define QS_ENCODE_ENCODER_H

#include "board/symmetry.h"
#include "cnf/cnf.h"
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

/* Sets the sizes, without building anything. It does so with QS_TOO_LARGE too. */
qs_status qs_encoding_measure(qs_encoding *encoding, qs_error *error);

/* Chooses the at-most-one encoding for a job, and measures. Of the options, which may be NULL, it
 * heeds those that keep every solution. */
qs_status qs_encoding_plan(qs_encoding *encoding, const qs_board *problem,
                           const qs_options *options, qs_job job, qs_error *error);

/* Fills an empty formula. */
qs_status qs_encoding_build(const qs_encoding *encoding, qs_formula *formula);

/* The clauses alone, charged to the budget. Free `cnf` even after a failure. */
qs_status qs_encoding_to_cnf(const qs_encoding *encoding, qs_budget *budget, qs_cnf **cnf,
                             qs_error *error);

/* Writes the clauses alone. QS_IO_ERROR has no message, and leaves errno set. */
qs_status qs_encoding_write(const qs_encoding *encoding, FILE *out, const qs_budget *budget);

/* Adds clauses that keep, of each class of solutions, those whose top queen is furthest left. The
 * first in listing order is among them. */
void qs_break_symmetry(qs_formula *formula, uint32_t size, qs_group group);

#endif
