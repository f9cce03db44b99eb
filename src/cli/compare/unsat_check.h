/* Settles the claims that one problem has no solution, or none beyond those of a listing.
 *
 * A model can be checked against the rules, but a claim of UNSAT has nothing to check. It is
 * refuted by any valid board, from any solver and encoding. It stands if the backtracker agrees, or
 * if our PicoSAT and an outside solver both make it. So no solver vouches for itself. */
#ifndef QS_CLI_COMPARE_UNSAT_CHECK_H
#define QS_CLI_COMPARE_UNSAT_CHECK_H

#include "cli/compare/table.h"

/* Starts with `problem`, `options` and perhaps `listed` set, and the rest zero. */
typedef struct unsat_check {
    const qs_board *problem;
    const qs_cnf *formula; /* stands in for a NULL problem, and then no backtracker is asked */
    const qs_options *options;
    uint64_t listed;   /* distinct valid solutions, or with the option "unique" their classes */
    bool has_solution; /* beyond those */
    bool backtracker_asked, backtracker_refutes;
    bool picosat_asked, picosat_refutes;
    bool outside_solver_refutes;
} unsat_check;

/* Takes note of a claim, and asks our own engines, once each, if it is still open. */
qs_status unsat_check_claim(unsat_check *self, bool is_ours, qs_error *error);

bool unsat_is_confirmed(const unsat_check *self);

/* Gives a row that claims UNSAT the status that is due to it by now. */
void unsat_settle_row(const unsat_check *self, table_row *row, qs_pool *notes);

#endif
