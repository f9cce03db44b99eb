/* The lister and every kernel that this processor runs. */
#include "support/support.h"

#include "backtrack/counter.h"
#include "backtrack/lister.h"
#include "backtrack/open_squares.h"

static qs_search search;

static uint64_t list_all(const qs_board *board)
{
    qs_lister lister;
    qs_lister_init(&lister, board);
    uint64_t count = 0;
    for (qs_lister_event event; (event = qs_lister_next(&lister)) != QS_LISTER_FINISHED;)
        count += event == QS_LISTER_FOUND;
    return count;
}

static void assert_kernels_count(const qs_board *board, uint64_t expected)
{
    for (size_t i = 0; qs_kernel_at(i); i++) {
        uint64_t count = 0;
        assert_int_equal(qs_count_with_kernel(qs_kernel_at(i), &search, board, NULL, &count),
                         QS_OK);
        assert_int_equal(count, expected);
    }
}

TEST(empty_boards_have_the_published_counts)
{
    assert_non_null(qs_kernel_named("portable"));
    for (uint32_t size = 1; size <= 12; size++) {
        qs_board *board = NULL;
        qs_board_new(size, &board, NULL);
        assert_int_equal(list_all(board), published_solutions[size]);
        assert_kernels_count(board, published_solutions[size]);
        qs_board_free(board);
    }
}

TEST(kernels_agree_with_the_lister_on_random_boards)
{
    uint64_t seed = 1;
    unsigned solvable = 0;
    for (unsigned round = 0; round < scaled(300); round++) {
        const uint32_t size = 1 + random_below(&seed, 11);
        qs_board *board = NULL;
        qs_board_new(size, &board, NULL);
        for (uint32_t marks = random_below(&seed, 2 * size); marks > 0; marks--) {
            const qs_square square = {random_below(&seed, size), random_below(&seed, size)};
            qs_board_set(board, square, random_below(&seed, 8) == 0 ? QS_QUEEN : QS_BLOCKED);
        }
        const uint64_t expected = list_all(board);
        assert_kernels_count(board, expected);
        solvable += expected > 0;
        qs_board_free(board);
    }
    assert_true(solvable > 100);
}

/* The even columns and then the odd ones solve sizes such as these; some rows are then freed. */
TEST(kernels_use_every_bit_of_a_wide_row)
{
    uint64_t seed = 2;
    for (uint32_t size = 28; size <= QS_KERNEL_MAX_SIZE; size++) {
        qs_board *board = NULL;
        qs_board_new(size, &board, NULL);
        for (uint32_t row = 0; row < size; row++) {
            const uint32_t column =
                size == 32 ? (row < 16 ? (15 + 2 * row) % 32 : 31 - (15 + 2 * (31 - row)) % 32)
                           : (2 * row + 1) % (size | 1);
            if (random_below(&seed, 2) == 0 || row >= board->queen_count + 16)
                qs_board_set(board, (qs_square){row, column}, QS_QUEEN);
        }
        const uint64_t expected = list_all(board);
        assert_true(expected > 0);
        assert_false(qs_is_sparse(board)); /* which would spare the kernels */
        assert_kernels_count(board, expected);
        qs_board_free(board);
    }
}

/* Blocks all but the first `open` squares of each row, from a column that moves with the row. */
static bool is_sparse(uint32_t size, uint32_t open)
{
    qs_board *board = NULL;
    qs_board_new(size, &board, NULL);
    for (uint32_t row = 0; row < size; row++)
        for (uint32_t place = open; place < size; place++)
            qs_board_set(board, (qs_square){row, (row + place) % size}, QS_BLOCKED);
    const bool sparse = qs_is_sparse(board);
    qs_board_free(board);
    return sparse;
}

TEST(small_boards_and_roomy_ones_stay_in_row_order)
{
    assert_false(is_sparse(16, 3));
    assert_true(is_sparse(17, 3));
    assert_true(is_sparse(32, 16));
    assert_false(is_sparse(32, 17));
    assert_true(is_sparse(64, 64));
    assert_false(is_sparse(65, 3));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_boards_have_the_published_counts),
        cmocka_unit_test(kernels_agree_with_the_lister_on_random_boards),
        cmocka_unit_test(kernels_use_every_bit_of_a_wide_row),
        cmocka_unit_test(small_boards_and_roomy_ones_stay_in_row_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
