/* Counting item by item over threads, with either engine and either cut, for one shard and into its
 * journal. */
#ifndef QS_SOLVE_ITEM_COUNT_H
#define QS_SOLVE_ITEM_COUNT_H

#include "solve/run.h"

qs_status qs_count_items(qs_run *run, const qs_board *problem);

#endif
