/* Recovering the board from what its squares exclude, with no use of the variables' order: find
 * the lines, choose N of them that share no square as the rows, and arrange those. */
#ifndef QS_READING_RECOVER_H
#define QS_READING_RECOVER_H

#include "reading/contest.h"

/* The lines are the long clauses. */
void qs_offer_boards_of_clauses(qs_contest *contest);

/* The lines are cliques. This probes every literal, so it is the slower. */
void qs_offer_boards_of_cliques(qs_contest *contest);

#endif
