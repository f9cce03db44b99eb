/* The rules of the puzzle, checked queen by queen. Neither engine searches with these. */
#ifndef QS_BOARD_RULES_H
#define QS_BOARD_RULES_H

#include "board/board.h"

static inline bool qs_attacks(qs_square a, qs_square b)
{
    return a.row == b.row || a.column == b.column || a.row + b.column == b.row + a.column ||
           a.row + a.column == b.row + b.column;
}

/* Whether the board solves the problem; if not, `fault` says why. */
bool qs_board_solves(const qs_board *board, const qs_board *problem, qs_fault *fault);

/* The same for one queen in each row. */
bool qs_columns_solve(const uint32_t *columns, const qs_board *problem, qs_fault *fault);

/* The fault of two queens that attack each other. */
qs_fault qs_attack_fault(uint32_t size, qs_square a, qs_square b);

#endif
