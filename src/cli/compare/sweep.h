/* Makes the measurements of a plan, one at a time, so that none disturbs another. */
#ifndef QS_CLI_COMPARE_SWEEP_H
#define QS_CLI_COMPARE_SWEEP_H

#include "cli/compare/table.h"
#include "compare/instance.h"

/* Receives each row of the table once, in order, when its status is settled. */
typedef void row_listener(void *context, const table_row *row);

/* If this fails, the table keeps the rows that were finished. */
qs_status sweep_table(comparison_table *table, row_listener *on_row, void *context,
                      qs_error *error);

typedef struct solver_run {
    run_status status; /* a claim of UNSAT is left unchecked */
    double measures[MEASURES];
    const char *note;
} solver_run;

/* In outside.c. Whatever the solver does is QS_OK. */
qs_status run_outside_solver(const command_template *words, const qs_instance *instance,
                             const qs_options *options, solver_run *run, qs_pool *notes,
                             qs_error *error);

#endif
