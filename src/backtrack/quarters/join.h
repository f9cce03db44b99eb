/* The join of four quarters: a counter that never visits a solution.
 *
 *     A b A b    The parities of its row and column put a square in one of four **quarters**. A and
 *     c D c D    D are light, b and c are dark, and the two colours share no diagonal. So once it
 * is A b A b    settled which rows and columns have light queens, the colours can be counted apart
 *     c D c D    and the counts multiplied.
 *
 * The two quarters of a colour share only diagonals. A work item (keys.h) settles the even rows, so
 * the placements of A and of b are stored once (table.h). For each choice of the odd rows, those of
 * D and of c are listed (placer.h) and matched against them (match.h). That gives a matrix for each
 * colour, with a count for each choice of even and odd columns (colour.h). Their dot product is the
 * number of solutions with those rows. */
#ifndef QS_BACKTRACK_QUARTERS_JOIN_H
#define QS_BACKTRACK_QUARTERS_JOIN_H

#include "backtrack/quarters/keys.h"
#include "backtrack/quarters/match.h"

typedef struct qs_join {
    qs_quartered problem;
    const qs_matcher *matcher;
    bool unique;
    size_t spare_memory; /* bytes that an item may take besides, to go faster */
} qs_join;

/* Counts the solutions that have this key or, if `unique`, their classes. */
qs_status qs_join_count(const qs_join *self, qs_line_set key, qs_budget *budget, uint64_t *count);

/* The bytes that are enough for any one item of a board of this size. */
size_t qs_join_memory(uint32_t size);

#endif
