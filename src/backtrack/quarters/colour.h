/* Counting the placements of one colour for every set of columns at once. Its quarter in the even
 * rows is stored, and its quarter in the odd rows is listed and matched against that. */
#ifndef QS_BACKTRACK_QUARTERS_COLOUR_H
#define QS_BACKTRACK_QUARTERS_COLOUR_H

#include "backtrack/quarters/table.h"

enum {
    QS_QUEUE_LENGTH = 256
};

typedef struct qs_colour {
    qs_quarter stored, listed;
    qs_table table;
    qs_matrix matrix;
    size_t rows;    /* of the matrix: one for each lane of the other colour */
    uint16_t *tags; /* the row for each set of listed columns; `rows` if it has none */
} qs_colour;

/* What the two colours use in turn. Listed placements queue at their shelf. */
typedef struct qs_workbench {
    const qs_matcher *matcher;
    qs_placer placer;
    uint16_t queued[QS_MAX_SHELVES];
    qs_queens (*queues)[QS_QUEUE_LENGTH]; /* as many as either table has shelves */
} qs_workbench;

/* Makes the matrix, once both colours have their tables. The listed quarter takes the columns that
 * the other colour's stored quarter leaves. */
qs_status qs_colour_prepare(qs_colour *self, const qs_table *other, qs_pool *pool);

/* Sets the matrix to the number of placements of the colour that have these odd rows. */
qs_status qs_colour_count(qs_colour *self, qs_line_set odd_rows, qs_workbench *bench,
                          const qs_budget *budget);

#endif
