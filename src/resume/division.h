/* How a count is divided into work items, as far as its journal needs to know. */
#ifndef QS_RESUME_DIVISION_H
#define QS_RESUME_DIVISION_H

#include "resume/partition.h"

/* The cuts, by the numbers that journals store. partition.h defines the first, and
 * backtrack/quarters/keys.h the second. */
enum {
    QS_CUT_BY_LINES = 1,
    QS_CUT_BY_COLOURS = 2
};

typedef struct qs_division {
    const qs_board *problem;
    uint32_t cut;
    qs_group group;
    size_t item_count;
    const qs_partition *partition; /* for a cut by lines; else NULL */
} qs_division;

#endif
