/* One engine's pass over one board. */
#ifndef QS_SOLVE_LISTING_H
#define QS_SOLVE_LISTING_H

#include "board/symmetry.h"
#include "solve/certificate.h"
#include "solve/run.h"

#include <queensat/solve.h>

typedef struct qs_listing {
    const qs_board *problem;
    qs_options options; /* its engine, encoding, splitting, check, threads, limit and monitor */
    qs_budget *budget;
    const qs_board
        *symmetric; /* if set, only the first solution of each of its classes is reported */
    bool weighs;    /* and counts as its whole class */
    bool is_work_item;
    qs_solution_fn on_solution; /* may be NULL */
    void *context;
    qs_certificate *certificate; /* may be NULL */

    /* Where this pass lies in a longer run, for the monitor. */
    double fraction_before;
    double share;

    qs_result *result; /* added to; the limit applies to its total */
    qs_error *error;
    qs_group group; /* of `symmetric`; set by qs_list */
    bool limit_reached;
} qs_listing;

/* Runs the engine of the options; for a full check, both. Reaching the limit is QS_OK. */
qs_status qs_list(qs_listing *listing);

/* The rest is for the engines. */
qs_status qs_list_with_sat(qs_listing *listing);
qs_status qs_list_sparse(qs_listing *listing);

/* Checks a solution against the rules, counts it `weight` times and reports it. QS_STOPPED at the
 * limit too. */
qs_status qs_listing_report(qs_listing *listing, const uint32_t *columns, uint32_t weight);

/* Reports a solution if it is the first of its class, and passes over it if not. */
qs_status qs_listing_offer(qs_listing *listing, const uint32_t *columns);

void qs_listing_progress(qs_listing *listing, double fraction, uint64_t unreported);

/* Fails the run for a board that an engine should never have given. Takes the board over. */
qs_status qs_listing_reject(qs_listing *listing, qs_board *board, const char *reason);

/* A listing of the whole problem as the run's options say, into its result. */
qs_listing qs_listing_for(qs_run *run, const qs_board *problem);

#endif
