/* Random boards. tests/cli/generate.sh pins their bytes. */
#include "support/support.h"

#include "backtrack/line_count.h"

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

TEST(about_half_of_the_boards_at_the_threshold_have_a_solution)
{
    for (uint32_t size = 10; size <= 31; size += 3) {
        unsigned solvable = 0;
        for (uint64_t seed = 5000; seed < 5200; seed++) {
            qs_board *board = generate(size, seed, qs_threshold_blocks(size));
            qs_line_count job = {.problem = board, .threads = 1};
            assert_int_equal(qs_count_by_lines(&job), QS_OK);
            solvable += job.solutions > 0;
            qs_board_free(board);
        }
        assert_in_range(solvable, 75, 125);
    }
}

TEST(the_threshold_leaves_more_squares_free_on_each_larger_board)
{
    uint64_t before = 0;
    for (uint32_t size = 1; size <= QS_MAX_SIZE; size++) {
        const uint64_t area = (uint64_t)size * size;
        assert_in_range(area - qs_threshold_blocks(size), before + 1, area);
        before = area - qs_threshold_blocks(size);
    }
    assert_int_equal(qs_threshold_blocks(0), 0);
    assert_int_equal(qs_threshold_blocks(UINT32_MAX), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_more_block_adds_one_square),
        cmocka_unit_test(consecutive_seeds_give_each_board_equally_often),
        cmocka_unit_test(impossible_boards_are_refused),
        cmocka_unit_test(about_half_of_the_boards_at_the_threshold_have_a_solution),
        cmocka_unit_test(the_threshold_leaves_more_squares_free_on_each_larger_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
