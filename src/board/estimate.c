#include "board/board.h"

#include <queensat/limits.h>

#include <math.h>

/* An empty board has about (0.143 n)^n solutions (Simkin, "The number of n-queens
 * configurations"). Each open row counts here with its free squares in place of n. */
#define SOLUTIONS_PER_SQUARE 0.143

double qs_board_estimate_digits(const qs_board *board)
{
    const uint32_t size = board->size;
    bool rows[QS_MAX_SIZE] = {false};
    bool columns[QS_MAX_SIZE] = {false};
    bool falling[2 * QS_MAX_SIZE] = {false};
    bool rising[2 * QS_MAX_SIZE] = {false};
    for (uint32_t r = 0; r < size; r++)
        for (uint32_t c = 0; c < size; c++) {
            if (qs_board_at(board, (qs_square){r, c}) != QS_QUEEN)
                continue;
            if (rows[r] || columns[c] || falling[size + r - c] || rising[r + c])
                return 0;
            rows[r] = columns[c] = falling[size + r - c] = rising[r + c] = true;
        }

    double digits = 1;
    for (uint32_t r = 0; r < size; r++) {
        if (rows[r])
            continue;
        uint32_t open = 0;
        for (uint32_t c = 0; c < size; c++)
            open += qs_board_at(board, (qs_square){r, c}) == QS_FREE && !columns[c] &&
                    !falling[size + r - c] && !rising[r + c];
        if (open == 0)
            return 0;
        digits += log10(SOLUTIONS_PER_SQUARE * open);
    }
    return digits > 0 ? digits : 0;
}
