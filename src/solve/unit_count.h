/* Counting unit by unit over threads, with either engine, for one shard and into its journal. */
#ifndef QS_SOLVE_UNIT_COUNT_H
#define QS_SOLVE_UNIT_COUNT_H

#include "solve/run.h"

qs_status qs_count_units(qs_run *run, const qs_board *problem);

#endif
