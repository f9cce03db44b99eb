/* The backtracker for sparse boards. Every line, a row or a column, needs a queen. So it branches
 * on the line with the fewest open squares, and turns back as soon as a line has none. */
#ifndef QS_BACKTRACK_LINE_SEARCH_H
#define QS_BACKTRACK_LINE_SEARCH_H

#include "backtrack/open_squares.h"
#include "base/pool.h"

typedef struct qs_line_search {
    const qs_open_squares *open;
    const qs_budget *budget; /* says when to stop */
    qs_budget *memory;       /* is charged for the tables; may be NULL */

    /* Anything but QS_OK ends the search with that status. */
    qs_status (*on_solution)(void *context, const uint32_t *columns);
    void (*on_progress)(void *context, double fraction); /* may be NULL */
    void *context;

    /* Threads that run one search share it out through this counter, from 0. NULL for one alone. */
    atomic_size_t *parts_taken;
} qs_line_search;

/* Reports each solution once. The order is not listing order, but is the same on every run.
 * All memory is taken before the search begins. */
qs_status qs_search_lines(const qs_line_search *job);

#endif
