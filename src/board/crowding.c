#include "board/crowding.h"

#include <queensat/limits.h>

typedef struct attacks {
    bool row[QS_MAX_SIZE], column[QS_MAX_SIZE];
    bool falling[2 * QS_MAX_SIZE], rising[2 * QS_MAX_SIZE];
} attacks;

static bool can_hold_queen(const qs_board *board, const attacks *on, qs_square at)
{
    const qs_mark mark = qs_board_at(board, at);
    return mark == QS_QUEEN ||
           (mark == QS_FREE && !on->row[at.row] && !on->column[at.column] &&
            !on->falling[board->size + at.row - at.column] && !on->rising[at.row + at.column]);
}

qs_crowding qs_count_crowding(const qs_board *board, const bool *chosen, bool of_columns)
{
    const uint32_t size = board->size;
    attacks on = {.row = {false}};
    for (size_t i = 0; board->queen_count > 0 && i < qs_board_area(board); i++)
        if (board->marks[i] == QS_QUEEN) {
            const qs_square at = qs_square_at(size, i);
            on.row[at.row] = on.column[at.column] = true;
            on.falling[size + at.row - at.column] = on.rising[at.row + at.column] = true;
        }
    qs_crowding counts = {0, 0};
    for (uint32_t line = 0; line < size; line++)
        counts.lines += chosen[line];
    for (uint32_t across = 0; across < size; across++) {
        bool meets = false;
        for (uint32_t line = 0; line < size && !meets; line++)
            meets = chosen[line] && can_hold_queen(board, &on,
                                                   of_columns ? (qs_square){across, line}
                                                              : (qs_square){line, across});
        counts.crossings += meets;
    }
    return counts;
}
