/* The pigeonhole principle on a board: rows that have their open squares in fewer columns than
 * they are many cannot all have a queen. The same goes for columns. */
#ifndef QS_BOARD_CROWDING_H
#define QS_BOARD_CROWDING_H

#include "board/board.h"

enum {
    /* With fewer lines, propagation is enough. */
    QS_LEAST_CROWD = 3
};

typedef struct qs_crowding {
    uint32_t lines;
    uint32_t crossings; /* lines of the other kind that meet them in a queen or an open square */
} qs_crowding;

/* `chosen` says which rows to count, or which columns. */
qs_crowding qs_count_crowding(const qs_board *board, const bool *chosen, bool of_columns);

static inline bool qs_is_crowded(qs_crowding counts)
{
    return counts.crossings < counts.lines;
}

#endif
