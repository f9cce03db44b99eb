/* One run of an outside solver: write the formula, launch the command, decode its answer. */
#ifndef QS_CLI_COMPARE_OUTSIDE_H
#define QS_CLI_COMPARE_OUTSIDE_H

#include "cli/compare/table.h"

/* Sets the row's status, time and note. A claim of UNSAT is left unchecked. Whatever the solver
 * does is QS_OK. */
qs_status run_outside_solver(const contestant *solver, const qs_board *problem,
                             const qs_options *options, table_row *row, qs_pool *notes,
                             qs_error *error);

#endif
