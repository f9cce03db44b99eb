/* Finding the reading of a formula. The sources are tried from the surest to the most laborious. */
#ifndef QS_READING_FIND_H
#define QS_READING_FIND_H

#include "cnf/cnf.h"
#include "reading/numbering.h"

/* Guesses from the names and the clauses, within what is `stated`. Leaves `reading` at NULL if
 * nothing speaks for any. Unless it is `thorough`, no solver is asked for a model. */
qs_status qs_guess_reading(const qs_cnf *cnf, qs_layout stated, const qs_options *options,
                           bool thorough, qs_numbering **reading);

/* QS_UNSURE, with what was tried and what would settle it. `why` may be "". */
qs_status qs_fail_unsure(const qs_cnf *cnf, const char *why, qs_error *error);

/* A copy that is turned, if its clauses leave that open, so that the units of the formula agree
 * best with the problem's given queens and blocked squares. */
qs_status qs_orient_reading(const qs_cnf *cnf, const qs_numbering *reading, const qs_board *problem,
                            qs_numbering **oriented);

#endif
