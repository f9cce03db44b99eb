/* Counting with the line search, on several threads. */
#ifndef QS_BACKTRACK_LINE_COUNT_H
#define QS_BACKTRACK_LINE_COUNT_H

#include "base/budget.h"
#include "board/board.h"

typedef struct qs_line_count {
    const qs_board *problem;
    bool unique; /* count classes, not solutions */
    uint32_t threads;
    const qs_budget *budget; /* says when to stop */
    qs_budget *memory;       /* is charged for the tables; may be NULL */
    qs_monitor *monitor;     /* may be NULL */

    /* How far the count came. */
    _Atomic uint64_t solutions;
    _Atomic double fraction;
} qs_line_count;

qs_status qs_count_by_lines(qs_line_count *job);

#endif
