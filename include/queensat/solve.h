/* Listing and counting: the solutions of a board, and the models of any formula. */
#ifndef QUEENSAT_SOLVE_H
#define QUEENSAT_SOLVE_H

#include <queensat/board.h>
#include <queensat/cnf.h>
#include <queensat/options.h>

/* What the cross-check found. */
typedef enum qs_agreement {
    QS_SKIPPED = 0,
    QS_AGREES = 1, /* on as much as qs_result.checked says */
    QS_DIFFERS = 2,
    QS_UNFINISHED = 3
} qs_agreement;

/* How much a cross-check covered. */
typedef enum qs_coverage {
    QS_CHECKED_NOTHING = 0,
    QS_CHECKED_BOARDS = 1,     /* each solution reported, but not that none is missing */
    QS_CHECKED_WORK_ITEMS = 2, /* each work item, but not how they are divided, weighed and added */
    QS_CHECKED_TOTAL = 3       /* the whole result */
} qs_coverage;

/* What a run did. Made by the library; read it only.
 *
 * The calls below return a result even when they fail, if the search had begun, so always pass
 * it to qs_result_free. They accept NULL in place of `result`. */
typedef struct qs_result {
    uint64_t solutions;
    bool complete;   /* no solution is left to find */
    double fraction; /* the estimated part of the search done */
    qs_engine engine;
    qs_agreement check;
    qs_board *disputed; /* with QS_DIFFERS: the board that one engine lacks, if there is one */
    const char *amo;    /* the at-most-one encoding used, or NULL */
    uint64_t sat_calls;
    uint64_t resumed; /* work items taken from a journal */
    double seconds;
    qs_coverage checked;
    bool unique;         /* `solutions` counts one of each class of rotations and reflections */
    uint32_t cut;        /* that divided a count into work items, 1 or 2; else 0 */
    uint32_t second_cut; /* of the other counter, if that checked the total; else 0 */
} qs_result;

QS_API void qs_result_free(qs_result *result);

/* Receives the column of each row's queen, from 0. False stops the run, with QS_STOPPED. */
typedef bool (*qs_solution_fn)(void *context, const uint32_t *columns, uint32_t size);

/* Reports each solution once, sorted by columns if the listing is complete. `on_solution` may be
 * NULL. Reaching the limit is QS_OK. QS_CHECK_FAILED if the engines differ; QS_TOO_LARGE for a
 * board past the engine's limit; QS_IO_ERROR if the certificate cannot be written. */
QS_API qs_status qs_solve(const qs_board *problem, const qs_options *options,
                          qs_solution_fn on_solution, void *context, qs_result **result,
                          qs_error *error);

/* Counts the solutions, using the board's symmetries and the faster of two counters. Fails as
 * qs_solve does, and with QS_BAD_INPUT or QS_IO_ERROR for a journal that cannot be used. */
QS_API qs_status qs_count(const qs_board *problem, const qs_options *options, qs_result **result,
                          qs_error *error);

/* Adds up the journals of one count. If each work item was cross-checked, so is the total, where
 * that takes seconds. QS_INCOMPLETE names the shards to run again; QS_BAD_INPUT is a damaged
 * journal or one of another count; QS_IO_ERROR, QS_TOO_LARGE, QS_CHECK_FAILED. The journals say
 * what was counted, and the options only how to run: QS_CHECK_FULL always checks the total, and
 * QS_CHECK_NONE never does. */
QS_API qs_status qs_merge(const char *const *journals, size_t count, const qs_options *options,
                          qs_result **result, qs_error *error);

/* Receives a literal for each shown variable, in their order. False stops the run. */
typedef bool (*qs_model_fn)(void *context, const int32_t *literals, size_t count);

/* Reports each projected model once, in an order that no thread count changes. With a NULL
 * `on_model` it only counts. QS_TOO_LARGE if the count passes 64 bits; fails as qs_cnf_check_whole
 * does. */
QS_API qs_status qs_models(const qs_cnf *cnf, const qs_options *options, qs_model_fn on_model,
                           void *context, qs_result **result, qs_error *error);

#endif
