/* What `compare` has measured: a row for each size, encoding and solver, in that order. */
#ifndef QS_CLI_COMPARE_TABLE_H
#define QS_CLI_COMPARE_TABLE_H

#include "cli/compare/plan.h"

/* How a solver's run came out. Only the first two have a time; the others are marks. */
typedef enum run_status {
    RUN_SAT,       /* and its board passed the rules */
    RUN_UNSAT,     /* and that was confirmed */
    RUN_UNCHECKED, /* a claim of UNSAT that is neither confirmed nor refuted */
    RUN_TIMEOUT,
    RUN_UNKNOWN, /* it gave up */
    RUN_OUT_OF_MEMORY,
    RUN_TOO_LARGE,
    RUN_UNREADABLE,
    RUN_CRASHED,
    RUN_MISSING,
    RUN_WRONG,
    RUN_STATUSES
} run_status;

typedef struct table_row {
    uint32_t size;
    size_t encoding; /* these two are indexes into the plan's lists */
    size_t solver;
    run_status status;
    double seconds;   /* of CPU time */
    const char *note; /* the reason for a mark, fit for a terminal; or NULL */
    /* Of the formula, so the rows of all solvers have them. */
    qs_trial trial;     /* zero if it was not built */
    qs_profile profile; /* if the plan wants profiles */
} table_row;

typedef struct comparison_table {
    const comparison_plan *plan;
    qs_pool pool;
    QS_LIST(table_row) rows;
} comparison_table;

/* Scripts depend on these words. */
static inline const char *run_status_name(run_status status)
{
    return (const char *[]){"sat",     "unsat",         "unchecked", "timeout",
                            "unknown", "out_of_memory", "too_large", "unreadable",
                            "crashed", "missing",       "wrong"}[status];
}

static inline bool has_time(const table_row *row)
{
    return row->status == RUN_SAT || row->status == RUN_UNSAT;
}

static inline bool is_partial(const comparison_table *table)
{
    return table->rows.count < rows_planned(table->plan);
}

#endif
