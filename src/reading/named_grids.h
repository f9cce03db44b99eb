/* Finding boards among the names of variables. */
#ifndef QS_READING_NAMED_GRIDS_H
#define QS_READING_NAMED_GRIDS_H

#include "cnf/cnf.h"
#include "reading/numbering.h"

/* Names of one pattern whose indices fill a square, or all but a few places of it. */
typedef struct qs_named_grid {
    uint32_t size;
    const qs_literal *literals; /* by rows, in the file's numbers; 0 where no name says */
    const char *first_name;     /* for messages: the first that it has, by rows */
    bool is_linear;             /* one index counts through it, as it might through anything */
} qs_named_grid;

typedef QS_LIST(qs_named_grid) qs_named_grids;

/* Appends a few grids, the likeliest first. Running out of memory shows on the pool. */
void qs_find_named_grids(const qs_labels *labels, qs_named_grids *grids, qs_pool *pool);

/* `sign` is -1 if a queen is false. NULL without memory. */
qs_numbering *qs_numbering_of_names(const qs_named_grid *grid, int sign);

/* Names of one pattern, in the order of their indices. They may be the bits of numbers. */
typedef struct qs_named_list {
    qs_literals literals;
    const char *first_name; /* NULL if they have no names */
} qs_named_list;

typedef QS_LIST(qs_named_list) qs_named_lists;

/* Appends a few lists. Running out of memory shows on the pool. */
void qs_find_named_lists(const qs_labels *labels, qs_named_lists *lists, qs_pool *pool);

#endif
