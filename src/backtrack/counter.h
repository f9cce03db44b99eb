/* The fast counter: the same search as the lister's, on many partial boards at once. */
#ifndef QS_BACKTRACK_COUNTER_H
#define QS_BACKTRACK_COUNTER_H

#include "backtrack/kernel.h"
#include "board/board.h"

/* The kernel at `index` among those that this processor runs, fastest first; NULL past the last. */
const qs_kernel *qs_kernel_at(size_t index);

/* The one with this name, or the fastest for NULL. NULL if the processor cannot run it. */
const qs_kernel *qs_kernel_named(const char *name);

/* Counts the solutions of a board of up to QS_KERNEL_MAX_SIZE rows. `search` is working space,
 * zeroed before its first use. A sparse board that the kernel does not finish at once goes to the
 * line search. */
qs_status qs_count_with_kernel(const qs_kernel *kernel, qs_search *search, const qs_board *problem,
                               const qs_budget *budget, uint64_t *count);

#endif
