/* Random boards. tests/cli/generate.sh pins their bytes. */
#include "support/support.h"

#include "board/board.h"

#include <queensat/limits.h>

static qs_board *generate(uint32_t size, uint64_t seed, uint64_t blocks)
{
    qs_board *board = NULL;
    assert_int_equal(qs_board_generate(size, seed, blocks, &board, NULL), QS_OK);
    return board;
}

TEST(one_more_block_adds_one_square)
{
    qs_board *before = generate(7, 1, 0);
    for (uint64_t blocks = 1; blocks <= 49; blocks++) {
        qs_board *after = generate(7, 1, blocks);
        uint64_t blocked = 0;
        for (size_t i = 0; i < 49; i++) {
            blocked += after->marks[i] == QS_BLOCKED;
            assert_true(before->marks[i] == QS_FREE || after->marks[i] == QS_BLOCKED);
        }
        assert_int_equal(blocked, blocks);
        qs_board_free(before);
        before = after;
    }
    qs_board_free(before);
}

/* Three of nine squares can be chosen in 84 ways. A fair choice passes 130 in the chi-squared test
 * less than once in a thousand times. */
TEST(consecutive_seeds_give_each_board_equally_often)
{
    enum {
        WAYS = 84,
        EACH = 200
    };
    unsigned seen[1 << 9] = {0};
    for (uint64_t seed = 0; seed < (uint64_t)WAYS * EACH; seed++) {
        qs_board *board = generate(3, seed, 3);
        unsigned squares = 0;
        for (size_t i = 0; i < 9; i++)
            squares |= (unsigned)(board->marks[i] == QS_BLOCKED) << i;
        seen[squares]++;
        qs_board_free(board);
    }
    double chi_squared = 0;
    for (unsigned squares = 0; squares < COUNT_OF(seen); squares++) {
        const double excess = (double)seen[squares] - EACH;
        chi_squared += __builtin_popcount(squares) == 3 ? excess * excess / EACH : 0;
    }
    assert_true(chi_squared < 130);
}

TEST(impossible_boards_are_refused)
{
    qs_board *board = NULL;
    qs_error error;
    assert_int_equal(qs_board_generate(0, 1, 0, &board, NULL), QS_BAD_ARGUMENT);
    assert_int_equal(qs_board_generate(QS_MAX_SIZE + 1, 1, 0, &board, NULL), QS_TOO_LARGE);
    assert_int_equal(qs_board_generate(8, 1, 65, &board, &error), QS_BAD_ARGUMENT);
    assert_contains(error.message, "from 0 to 64");
    assert_null(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_more_block_adds_one_square),
        cmocka_unit_test(consecutive_seeds_give_each_board_equally_often),
        cmocka_unit_test(impossible_boards_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
