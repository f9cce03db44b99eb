/* The formula of a row: one of our encodings, what an encoder writes, or a finished file. */
#ifndef QS_CLI_COMPARE_FORMULA_H
#define QS_CLI_COMPARE_FORMULA_H

#include "cli/compare/table.h"

typedef struct row_formula {
    qs_cnf *cnf;               /* NULL if there is none that may be timed */
    qs_validation *validation; /* or NULL */
} row_formula;

/* Makes it and, if the plan asks, validates it. The row gets its sizes and its verdict, or else the
 * status and the note that all its solvers share. Free it even if this fails. */
qs_status formula_make(row_formula *self, comparison_table *table, const qs_options *options,
                       table_row *row, qs_error *error);
void formula_free(row_formula *self);

#endif
