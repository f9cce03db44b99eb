/* Random blocked boards, for the tests of the line search. */
#ifndef TEST_SUPPORT_RANDOM_BOARDS_H
#define TEST_SUPPORT_RANDOM_BOARDS_H

#include "support/formulas.h"

#include "backtrack/recount.h"
#include "board/symmetry.h"

/* Each square is open with this chance, and shares its fate with its images under the symmetry. */
static inline qs_board *random_board(uint64_t *seed, uint32_t size, uint32_t percent,
                                     uint32_t symmetry)
{
    qs_board *board = make_board(size, NULL, NULL);
    for (size_t i = 0; i < qs_board_area(board); i++) {
        const qs_mark mark = random_below(seed, 100) < percent ? QS_FREE : QS_BLOCKED;
        qs_square square = qs_square_at(size, i);
        for (int turn = 0; turn < 4; turn++, square = qs_image_of_square(symmetry, size, square))
            qs_board_set(board, square, mark);
    }
    return board;
}

/* By the plain lister. */
static inline uint64_t recount(const qs_board *board, bool unique)
{
    uint64_t count = 0;
    assert_int_equal(qs_recount(board, unique, 1, NULL, &count), QS_OK);
    return count;
}

#endif
