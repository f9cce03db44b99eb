#include "solve/listing.h"

#include "backtrack/lister.h"
#include "backtrack/open_squares.h"
#include "base/monitor.h"
#include "board/rules.h"

enum {
    EVENTS_PER_CHECK = 64
};

qs_status qs_listing_reject(qs_listing *listing, qs_board *board, const char *reason)
{
    listing->result->check = QS_DIFFERS;
    listing->result->disputed = board;
    return qs_fail(
        listing->error, QS_CHECK_FAILED, "%s gave this board, which the rules reject: %s",
        listing->options.engine == QS_ENGINE_SAT ? "the SAT engine" : "the backtracker", reason);
}

qs_status qs_listing_report(qs_listing *listing, const uint32_t *columns, uint32_t weight)
{
    const uint32_t size = listing->problem->size;
    qs_fault fault;
    if (!qs_columns_solve(columns, listing->problem, &fault))
        return qs_listing_reject(listing, qs_board_of_solution(columns, size), fault.reason);
    const qs_status status =
        listing->certificate ? qs_certificate_block(listing->certificate, columns) : QS_OK;
    if (status != QS_OK)
        return status;
    listing->result->solutions += listing->weighs ? weight : 1;
    if (listing->on_solution && !listing->on_solution(listing->context, columns, size))
        return QS_STOPPED;
    listing->limit_reached = listing->result->solutions == listing->options.limit;
    return listing->limit_reached ? QS_STOPPED : QS_OK;
}

qs_status qs_listing_offer(qs_listing *listing, const uint32_t *columns)
{
    const uint32_t weight = qs_class_size(listing->group, listing->problem->size, columns);
    return weight > 0 ? qs_listing_report(listing, columns, weight) : QS_OK;
}

/* A fraction of 1 says that the search is over, which no estimate can know. */
#define ALMOST_ALL 0.999

void qs_listing_progress(qs_listing *listing, double fraction, uint64_t unreported)
{
    qs_result *result = listing->result;
    const double estimate = listing->fraction_before + listing->share * fraction;
    result->fraction = estimate < ALMOST_ALL ? estimate : ALMOST_ALL;
    qs_monitor_report(listing->options.monitor, result->solutions + unreported, result->fraction);
}

static qs_status list_with_lister(qs_listing *listing)
{
    qs_lister lister;
    qs_lister_init(&lister, listing->problem);
    qs_status status = QS_OK;
    for (uint64_t events = 0; status == QS_OK; events++) {
        const qs_lister_event event = qs_lister_next(&lister);
        if (event == QS_LISTER_FINISHED)
            break;
        if (event == QS_LISTER_FOUND)
            status = qs_listing_offer(listing, lister.queens);
        if (status == QS_OK && events % EVENTS_PER_CHECK == 0) {
            qs_listing_progress(listing, qs_lister_fraction(&lister), 0);
            status = qs_budget_check(listing->budget);
        }
    }
    return status;
}

qs_status qs_list(qs_listing *listing)
{
    listing->group = listing->symmetric ? qs_group_of(listing->symmetric) : QS_TRIVIAL_GROUP;
    const qs_status status =
        listing->options.engine == QS_ENGINE_SAT || listing->options.check == QS_CHECK_FULL
            ? qs_list_with_sat(listing)
        : qs_is_sparse(listing->problem) ? qs_list_sparse(listing)
                                         : list_with_lister(listing);
    return status == QS_STOPPED && listing->limit_reached ? QS_OK : status;
}

qs_listing qs_listing_for(qs_run *run, const qs_board *problem)
{
    return (qs_listing){
        .problem = problem,
        .options = run->options,
        .budget = &run->budget,
        .symmetric = run->options.unique ? problem : NULL,
        .share = 1,
        .result = run->result,
        .error = run->error,
    };
}
