/* Makes the measurements of a plan, one at a time, so that none disturbs another. */
#ifndef QS_CLI_COMPARE_SWEEP_H
#define QS_CLI_COMPARE_SWEEP_H

#include "cli/compare/table.h"

/* Receives each row of the table once, in order, when its status is settled. */
typedef void row_listener(void *context, const table_row *row);

/* If this fails, the table keeps the rows that were finished. */
qs_status sweep_table(comparison_table *table, row_listener *on_row, void *context,
                      qs_error *error);

/* Runs an outside solver once, and sets the row's status, time and note. A claim of UNSAT is left
 * unchecked. Whatever the solver does is QS_OK. */
qs_status run_outside_solver(const compared_solver *solver, const qs_board *problem,
                             const qs_options *options, table_row *row, qs_pool *notes,
                             qs_error *error);

#endif
