/* From rows in no order, each a set of vertices, to a grid.
 *
 *   1. Two rows that lie d apart are joined by 2 (N - d) diagonal pairs, which sorts the rows.
 *   2. Neighbours in the top row attack two of the same squares in the second, which sorts that
 * row.
 *   3. Every other square goes to the column that best explains who attacks it from above.
 *   4. A place that is still empty takes the literal that its attackers agree in excluding.
 *
 * Each step goes by a majority, so a few faulty clauses do not derail it. */
#ifndef QS_READING_ARRANGE_H
#define QS_READING_ARRANGE_H

#include "reading/exclusions.h"

typedef struct qs_arrangement {
    uint32_t size;
    const qs_vertices *rows;
    uint32_t probed_rows; /* the top three are enough for a faultless formula */
    bool upside_down;     /* start from the other end, in case a fault lies near the first */
} qs_arrangement;

/* Fills `grid` with the formula's literals, by rows. False if it cannot be completed. */
bool qs_arrange(qs_exclusions *graph, const qs_arrangement *plan, qs_literal *grid);

#endif
