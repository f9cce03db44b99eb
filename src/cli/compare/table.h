/* What `compare` has measured: a row for each problem, encoding and solver, in that order. */
#ifndef QS_CLI_COMPARE_TABLE_H
#define QS_CLI_COMPARE_TABLE_H

#include "cli/compare/plan.h"
#include "cli/launch/launch.h"

#include <math.h>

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

typedef enum measure_kind {
    SECONDS, /* of CPU time */
    DECISIONS,
    PROPAGATIONS,
    MEASURES
} measure_kind;

typedef struct table_row {
    size_t problem; /* these three are indexes into the plan's lists */
    size_t encoding;
    size_t solver;
    run_status answer; /* of the runs that ended in time, if any did */
    const char *note;  /* the reason for a mark, fit for a terminal; or NULL */

    /* Over the runs: infinite for those at the time limit, and NAN if one failed. */
    double medians[MEASURES];
    double least, most;
    uint64_t timeouts;

    /* Of the formula, so the rows of all solvers have them. */
    bool is_built;
    bool is_untimed; /* the answer and the note say why */
    bool is_validated;
    uint64_t variables, clauses;
    qs_profile profile; /* its times only if the plan wants profiles */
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

static inline run_status status_of(const table_row *row)
{
    return row->answer != RUN_WRONG && isinf(row->medians[SECONDS]) ? RUN_TIMEOUT : row->answer;
}

static inline bool has_time(const table_row *row)
{
    return status_of(row) == RUN_SAT || status_of(row) == RUN_UNSAT;
}

/* Of a command that did not exit well. A shell, or env, exits with 127 if it finds no such command.
 */
static inline run_status status_of_ending(const launch_result *run)
{
    if (run->ending == LAUNCH_NOT_STARTED || (run->ending == LAUNCH_EXITED && run->code == 127))
        return RUN_MISSING;
    return run->ending == LAUNCH_OUT_OF_TIME ? RUN_TIMEOUT : RUN_CRASHED;
}

/* "size 8, pairwise", "board.txt, mine" or "hard.cnf". */
typedef struct formula_name {
    char text[128];
} formula_name;

formula_name name_formula(const comparison_plan *plan, const table_row *row);

static inline bool is_partial(const comparison_table *table)
{
    return table->rows.count < rows_planned(table->plan);
}

#endif
