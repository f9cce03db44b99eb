/* Holding one counter's total against the other's. The two share no search, no work items and no
 * symmetry code. */
#ifndef QS_SOLVE_SECOND_COUNT_H
#define QS_SOLVE_SECOND_COUNT_H

#include "solve/run.h"

/* Checks the total of a whole run of work items. If the run was not a counter's, or the other
 * counter is unfit for the board, that is left to qs_cross_check_total or the SAT engine. */
qs_status qs_check_total(qs_run *run, const qs_board *problem);

#endif
