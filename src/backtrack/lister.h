/* The plain backtracker. It is the oracle for everything else, so it stays simple enough to check
 * by eye: a queen in each row from the top, each column from the left. */
#ifndef QS_BACKTRACK_LISTER_H
#define QS_BACKTRACK_LISTER_H

#include "board/board.h"

#include <queensat/limits.h>

/* Bit c stands for column c. */
typedef uint64_t qs_columns;

/* What the queens above attack in one row. */
typedef struct qs_lister_row {
    qs_columns straight;
    qs_columns falling;
    qs_columns rising;
    qs_columns untried;
} qs_lister_row;

typedef struct qs_lister {
    uint32_t size;
    uint32_t row;
    uint32_t queens[QS_MAX_BACKTRACK_SIZE]; /* the solution, after QS_LISTER_FOUND */
    qs_columns open[QS_MAX_BACKTRACK_SIZE];
    qs_lister_row rows[QS_MAX_BACKTRACK_SIZE];
} qs_lister;

typedef enum qs_lister_event {
    QS_LISTER_FOUND,
    QS_LISTER_FINISHED,
    QS_LISTER_PAUSED
} qs_lister_event;

void qs_lister_init(qs_lister *lister, const qs_board *problem);

/* Before the first step: keeps only the boards whose top queen is in one of these columns. */
void qs_lister_narrow_top(qs_lister *lister, qs_columns columns);

/* Goes on to the next solution in listing order, but pauses after about a millisecond. */
qs_lister_event qs_lister_next(qs_lister *lister);

/* Whether this is one of the lister's solutions. */
bool qs_lister_accepts(const qs_lister *lister, const uint32_t *columns);

/* The estimated part of the search that is done. */
double qs_lister_fraction(const qs_lister *lister);

/* The estimated number of queens that the whole search places. */
double qs_lister_estimate_steps(const qs_lister *lister);

#endif
