/* The second stage of an enumeration: threads search tasks, and report their models in order. */
#ifndef QS_SAT_SPLIT_RUN_H
#define QS_SAT_SPLIT_RUN_H

#include "sat/enumerate.h"

/* `whole` is the job's formula with nothing assumed. `early` has the models of the first stage,
 * sorted; unless the job is ordered, they have been reported. For `is_loose` see qs_task. */
qs_status qs_run_split(qs_enumeration *job, const qs_scope *whole, const qs_model_list *early,
                       bool is_loose);

#endif
