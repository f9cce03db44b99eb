/* The line search's solutions in listing order, in constant memory.
 *
 * The solutions that share a prefix, the queens of the top rows, are consecutive in that order. If
 * they fit one batch, they are found in any order and sorted. If not, each square of the next row
 * makes a longer prefix. A hard board has few solutions, and so is searched once, whole. */
#ifndef QS_BACKTRACK_SORTED_SEARCH_H
#define QS_BACKTRACK_SORTED_SEARCH_H

#include "backtrack/open_squares.h"
#include "backtrack/packed_solution.h"
#include "base/budget.h"

enum {
    QS_SORTED_BATCH = 512
};

/* A row of the prefix. */
typedef struct qs_prefix_row {
    uint32_t column;
    uint64_t untried;
    int choices;
    uint64_t found_before; /* the solutions that came before this column's */
} qs_prefix_row;

/* Fill in the first group of members, and zero the rest. */
typedef struct qs_sorted_search {
    qs_open_squares open;
    void (*on_progress)(void *context, double fraction); /* may be NULL */
    void *context;

    bool started;
    uint32_t depth;
    qs_prefix_row prefix[QS_MAX_BACKTRACK_SIZE];
    uint64_t found;
    size_t batch_count;
    size_t batch_taken;
    qs_packed_solution batch[QS_SORTED_BATCH];
} qs_sorted_search;

/* Writes the next solution into `columns`, if one is `found`. After a failure it cannot go on. */
qs_status qs_sorted_search_next(qs_sorted_search *self, qs_budget *budget, uint32_t *columns,
                                bool *found);

#endif
