#include "board/crowding.h"

qs_crowding qs_count_crowding(const qs_board *board, const bool *chosen, bool of_columns)
{
    const uint32_t size = board->size;
    const qs_held_lines held = qs_lines_held(board);
    qs_crowding counts = {0, 0};
    for (uint32_t line = 0; line < size; line++)
        counts.lines += chosen[line];
    for (uint32_t across = 0; across < size; across++) {
        bool meets = false;
        for (uint32_t line = 0; line < size && !meets; line++) {
            const qs_square at = of_columns ? (qs_square){across, line} : (qs_square){line, across};
            meets = chosen[line] &&
                    (qs_board_at(board, at) == QS_QUEEN || qs_is_open(board, &held, at));
        }
        counts.crossings += meets;
    }
    return counts;
}
