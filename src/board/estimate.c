#include "board/board.h"

#include <math.h>

/* An empty board has about (0.143 n)^n solutions (Simkin, "The number of n-queens
 * configurations"). Each open row counts here with its free squares in place of n. */
#define SOLUTIONS_PER_SQUARE 0.143

double qs_board_estimate_digits(const qs_board *board)
{
    const uint32_t size = board->size;
    qs_fault clash;
    if (qs_board_find_attack(board, &clash))
        return 0;
    const qs_held_lines held = qs_lines_held(board);
    double digits = 1;
    for (uint32_t r = 0; r < size; r++) {
        if (held.row[r])
            continue;
        uint32_t open = 0;
        for (uint32_t c = 0; c < size; c++)
            open += qs_is_open(board, &held, (qs_square){r, c});
        if (open == 0)
            return 0;
        digits += log10(SOLUTIONS_PER_SQUARE * open);
    }
    return digits > 0 ? digits : 0;
}
