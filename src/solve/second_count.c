/* Holding one counter's total against the other's. The two share no search, no work items and no
 * symmetry code. */
#include "solve/work.h"

#include "backtrack/open_squares.h"
#include "backtrack/recount.h"
#include "solve/cross_check.h"
#include "solve/listing.h"

#include <inttypes.h>

/* The plain lister takes about this many times as long as cut 1. */
#define LISTER_SLOWNESS 10.0
#define SAT_SECONDS_PER_SOLUTION 1e-5
#define LEAST_SECONDS 0.05

enum {
    LARGEST_QUICK_SIZE = 16 /* up to which the join is quick on any board */
};

/* 0 if there is none. */
static uint32_t other_cut(const qs_run *run, const qs_board *problem)
{
    const qs_result *result = run->result;
    if (run->options.check != QS_CHECK_FULL || result->engine != QS_ENGINE_BACKTRACK ||
        result->cut == 0)
        return 0;
    if (result->cut != QS_CUT_BY_LINES)
        return QS_CUT_BY_LINES;
    return problem->size <= LARGEST_QUICK_SIZE ||
                   qs_colours_would_win(problem, &run->options, LISTER_SLOWNESS)
               ? QS_CUT_BY_COLOURS
               : 0;
}

static qs_status count_again(qs_run *run, const qs_board *problem, uint32_t cut, uint64_t *count)
{
    qs_result result = {0};
    qs_run second = {.options = {.engine = QS_ENGINE_BACKTRACK,
                                 .cut = cut,
                                 .unique = run->result->unique,
                                 .shard = {.index = 1, .count = 1},
                                 .threads = run->options.threads,
                                 .memory_limit = run->options.memory_limit},
                     .result = &result,
                     .error = run->error};
    qs_budget_init_part(&second.budget, &run->budget, 0);
    const qs_status status = qs_count_items(&second, problem);
    qs_board_free(result.disputed);
    *count = result.solutions;
    return status;
}

static qs_status recount_with_sat(qs_run *run, const qs_board *problem)
{
    qs_result *result = run->result;
    qs_result second = {0};
    qs_listing listing = qs_listing_for(run, problem);
    listing.options.engine = QS_ENGINE_SAT;
    listing.options.check = QS_CHECK_NONE;
    listing.options.limit = 0;
    listing.options.monitor = NULL;
    listing.symmetric = problem;
    listing.weighs = !result->unique;
    listing.result = &second;
    const qs_status status = qs_list(&listing);
    result->amo = second.amo;
    result->sat_calls += second.sat_calls;
    result->disputed = second.disputed;
    result->check = second.check == QS_DIFFERS ? QS_DIFFERS : QS_UNFINISHED;
    if (status != QS_OK)
        return status;
    result->checked = QS_CHECKED_TOTAL;
    return qs_compare_counts(result->solutions, second.solutions, result, run->error);
}

/* The line search cannot check its own count. The plain lister gets about as long as the SAT engine
 * would take to list the solutions, which is enough unless the board is hard. */
static qs_status recount_sparse(qs_run *run, const qs_board *problem)
{
    qs_result *result = run->result;
    qs_budget part;
    qs_budget_init_part(&part, &run->budget,
                        LEAST_SECONDS + SAT_SECONDS_PER_SOLUTION * (double)result->solutions);
    uint64_t count = 0;
    result->check = QS_UNFINISHED;
    const qs_status status =
        qs_recount(problem, result->unique, run->options.threads, &part, &count);
    if (status != QS_OK)
        return status == QS_OUT_OF_TIME ? recount_with_sat(run, problem) : status;
    result->checked = QS_CHECKED_TOTAL;
    return qs_compare_counts(result->solutions, count, result, run->error);
}

/* Where the engines agree on each work item, only the division is left to check. */
static qs_status check_without_counters(qs_run *run, const qs_board *problem)
{
    const qs_result *result = run->result;
    return result->check != QS_AGREES && result->engine == QS_ENGINE_BACKTRACK &&
                   qs_is_sparse(problem)
               ? recount_sparse(run, problem)
               : qs_cross_check_total(run, problem);
}

qs_status qs_check_total(qs_run *run, const qs_board *problem)
{
    const uint32_t cut = other_cut(run, problem);
    if (cut == 0)
        return check_without_counters(run, problem);
    qs_result *result = run->result;
    result->check = QS_UNFINISHED;
    uint64_t count = 0;
    const qs_status status = count_again(run, problem, cut, &count);
    if (status == QS_OUT_OF_MEMORY && run->options.memory_limit != 0)
        return check_without_counters(run, problem); /* which needs less */
    if (status != QS_OK)
        return status;

    result->second_cut = cut;
    result->checked = QS_CHECKED_TOTAL;
    result->check = count == result->solutions ? QS_AGREES : QS_DIFFERS;
    return result->check == QS_AGREES
               ? QS_OK
               : qs_fail(run->error, QS_CHECK_FAILED,
                         "the counts differ: cut %u adds up to %" PRIu64 ", but cut %u to %" PRIu64,
                         result->cut, result->solutions, cut, count);
}
