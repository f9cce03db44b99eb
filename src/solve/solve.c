/* qs_solve, qs_count and qs_merge: choosing the passes that a request needs. */
#include "backtrack/line_count.h"
#include "backtrack/open_squares.h"
#include "resume/merge.h"
#include "resume/partition.h"
#include "solve/listing.h"
#include "solve/run.h"
#include "solve/work.h"

/* The shard's items are in listing order, and so its solutions are too. */
static qs_status list_shard(qs_listing *listing)
{
    const qs_options *options = &listing->options;
    qs_pool pool = {.budget = listing->budget};
    qs_board *board = qs_board_copy(listing->problem);
    qs_partition partition = {0};
    qs_status status =
        board ? qs_partition_problem(&partition, listing->problem, QS_TRIVIAL_GROUP, &pool)
              : QS_OUT_OF_MEMORY;
    qs_agreement check = options->check == QS_CHECK_FULL || (options->engine == QS_ENGINE_SAT &&
                                                             options->check == QS_CHECK_AUTO)
                             ? QS_AGREES
                             : QS_SKIPPED;
    listing->problem = board;
    listing->is_work_item = true;
    for (size_t item = options->shard.index - 1;
         status == QS_OK && !listing->limit_reached && item < partition.work_items.count;
         item += options->shard.count) {
        listing->fraction_before = (double)item / (double)partition.work_items.count;
        listing->share = 1 / (double)partition.work_items.count;
        qs_partition_apply(&partition, &partition.work_items.items[item], board);
        status = qs_list(listing);
        check = qs_both_agreements(check, listing->result->check);
    }
    listing->result->check = check;
    qs_board_free(board);
    return qs_pool_finish(&pool, status);
}

static qs_status list_with_certificate(qs_listing *listing)
{
    const qs_options *options = &listing->options;
    const char *obstacle = options->limit > 0                 ? "a limit"
                           : options->unique                  ? "unique"
                           : options->shard.given             ? "a shard"
                           : options->engine != QS_ENGINE_SAT ? "the backtrack engine"
                                                              : NULL;
    if (obstacle)
        return qs_fail(
            listing->error, QS_BAD_ARGUMENT,
            "a certificate covers the SAT engine's whole listing, so it cannot go with %s",
            obstacle);
    qs_certificate certificate;
    qs_status status = qs_certificate_open(&certificate, options, listing->error);
    listing->certificate = &certificate;
    if (status == QS_OK)
        status = qs_list(listing);
    listing->certificate = NULL;
    return qs_certificate_close(&certificate, status);
}

static qs_status list(qs_listing *listing)
{
    const qs_options *options = &listing->options;
    const qs_status status = options->certificate   ? list_with_certificate(listing)
                             : options->shard.given ? list_shard(listing)
                                                    : qs_list(listing);
    listing->result->complete = !listing->limit_reached;
    return status;
}

/* States what the cross-check of a finished run covered. Both engines were given the same work
 * items, so their agreement says nothing of the total until that is counted another way. */
static qs_status finish_check(qs_run *run, const qs_board *problem, bool by_items)
{
    qs_result *result = run->result;
    const bool agrees = result->check == QS_AGREES;
    if (agrees)
        result->checked = !result->complete ? QS_CHECKED_BOARDS
                          : by_items        ? QS_CHECKED_WORK_ITEMS
                                            : QS_CHECKED_TOTAL;
    const bool has_total = by_items && result->complete && run->options.shard.count == 1;
    const qs_check mode = run->options.check;
    const bool wanted = mode == QS_CHECK_FULL || (mode == QS_CHECK_AUTO && agrees);
    return has_total && wanted ? qs_check_total(run, problem) : QS_OK;
}

qs_status qs_solve(const qs_board *problem, const qs_options *options, qs_solution_fn on_solution,
                   void *context, qs_result **result, qs_error *error)
{
    qs_run run;
    qs_status status = qs_run_begin(&run, options, error);
    if (status == QS_OK)
        status = qs_run_check_problem(&run, problem, false);
    if (status == QS_OK) {
        qs_listing listing = qs_listing_for(&run, problem);
        listing.on_solution = on_solution;
        listing.context = context;
        status = list(&listing);
        status = status == QS_OK ? finish_check(&run, problem, run.options.shard.given) : status;
    }
    return qs_run_end(&run, status, result);
}

/* Work items fix their queens before the search can choose its lines, which multiplies the work on
 * a sparse board. That loses more than their use of symmetry gains, so they serve only where they
 * are asked for. */
static bool is_better_undivided(const qs_options *options, const qs_board *problem)
{
    return !options->shard.given && !options->journal && options->cut == 0 && qs_is_sparse(problem);
}

static qs_status count_undivided(qs_run *run, const qs_board *problem)
{
    qs_line_count job = {.problem = problem,
                         .unique = run->options.unique,
                         .threads = run->options.threads,
                         .budget = &run->budget,
                         .memory = &run->budget,
                         .monitor = run->options.monitor};
    const qs_status status = qs_count_by_lines(&job);
    run->result->solutions = job.solutions;
    run->result->fraction = status == QS_OK ? 1 : job.fraction;
    return status;
}

static qs_status count(qs_run *run, const qs_board *problem)
{
    const qs_options *options = &run->options;
    if (options->limit == 0 &&
        (options->engine == QS_ENGINE_BACKTRACK || options->shard.given || options->journal)) {
        run->result->complete = true;
        const qs_status status = is_better_undivided(options, problem)
                                     ? count_undivided(run, problem)
                                     : qs_count_items(run, problem);
        return status == QS_OK ? finish_check(run, problem, true) : status;
    }
    qs_listing listing = qs_listing_for(run, problem);
    if (options->limit == 0 && !options->unique && !options->unsplit) {
        listing.symmetric = problem;
        listing.weighs = true;
    }
    const qs_status status = list(&listing);
    return status == QS_OK ? finish_check(run, problem, false) : status;
}

qs_status qs_count(const qs_board *problem, const qs_options *options, qs_result **result,
                   qs_error *error)
{
    qs_run run;
    qs_status status = qs_run_begin(&run, options, error);
    if (status == QS_OK)
        status = qs_run_check_problem(&run, problem, true);
    if (status == QS_OK)
        status = count(&run, problem);
    return qs_run_end(&run, status, result);
}

qs_status qs_merge(const char *const *journals, size_t count, const qs_options *options,
                   qs_result **result, qs_error *error)
{
    qs_run run;
    qs_status status = qs_run_begin(&run, options, error);
    run.options.shard = (qs_shard){.index = 1, .count = 1}; /* a merge is of the whole */
    qs_board *problem = NULL;
    if (status == QS_OK)
        status = qs_add_journals(journals, count, &run.budget, run.result, &problem, error);
    if (status == QS_OK)
        status = finish_check(&run, problem, true);
    qs_board_free(problem);
    return qs_run_end(&run, status, result);
}
