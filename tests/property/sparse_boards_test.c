/* Sparse boards, which go to the line search: every kind of run must give the plain lister's
 * answer. */
#include "support/random_boards.h"

#include "backtrack/counter.h"
#include "backtrack/lister.h"
#include "backtrack/open_squares.h"
#include "base/options.h"
#include "solve/cross_check.h"

#include <string.h>

static qs_board *sparse_board(uint64_t *seed, uint32_t size, uint32_t percent, uint32_t symmetry)
{
    qs_board *board = random_board(seed, size, percent, symmetry);
    assert_true(qs_is_sparse(board));
    return board;
}

static qs_result solve(const qs_board *board, qs_options options, qs_solution_fn on_solution,
                       void *context)
{
    qs_result *result = NULL;
    assert_int_equal(qs_solve(board, &options, on_solution, context, &result, NULL), QS_OK);
    const qs_result copy = *result;
    qs_result_free(result);
    return copy;
}

static bool expect_next(void *lister, const uint32_t *columns, uint32_t size)
{
    qs_lister_event event = QS_LISTER_PAUSED;
    while (event == QS_LISTER_PAUSED)
        event = qs_lister_next(lister);
    assert_int_equal(event, QS_LISTER_FOUND);
    assert_memory_equal(columns, ((qs_lister *)lister)->queens, size * sizeof *columns);
    return true;
}

TEST(a_complete_listing_is_in_order_even_under_a_limit)
{
    uint64_t seed = 1;
    uint64_t total = 0;
    for (unsigned round = 0; round < scaled(6); round++) {
        qs_board *board = sparse_board(&seed, 17, 44, round % QS_SYMMETRIES);
        const uint64_t expected = recount(board, false);
        qs_options options = {.engine = QS_ENGINE_BACKTRACK, .limit = round % 2 * (expected + 1)};
        qs_lister lister;
        qs_lister_init(&lister, board);
        const qs_result whole = solve(board, options, expect_next, &lister);
        assert_true(whole.complete);
        assert_int_equal(whole.solutions, expected);
        options.unique = true;
        assert_int_equal(solve(board, options, NULL, NULL).solutions, recount(board, true));
        total += expected;
        qs_board_free(board);
    }
    assert_true(total > 20);
}

typedef struct ascent {
    uint32_t last[QS_MAX_BACKTRACK_SIZE];
} ascent;

static bool expect_later(void *context, const uint32_t *columns, uint32_t size)
{
    ascent *self = context;
    assert_true(qs_compare_solutions(self->last, columns, size) < 0);
    memcpy(self->last, columns, size * sizeof *columns);
    return true;
}

/* No search from the top would reach one solution here. */
TEST(a_limit_gives_so_many_different_solutions_in_little_memory)
{
    const uint64_t limits[] = {1, 2, 1000};
    uint64_t seed = 2;
    qs_board *board = sparse_board(&seed, 50, 30, 0);
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        const qs_options options = {
            .engine = QS_ENGINE_BACKTRACK, .limit = limits[i], .memory_limit = 1 << 20};
        const qs_result result = solve(board, options, expect_later, &(ascent){{0}});
        assert_int_equal(result.solutions, limits[i]);
        assert_false(result.complete);
    }
    qs_board_free(board);
}

TEST(the_sat_path_is_checked_to_the_end)
{
    uint64_t seed = 3;
    uint64_t total = 0;
    for (unsigned round = 0; round < scaled(QS_SYMMETRIES); round++) {
        qs_board *board = sparse_board(&seed, 17, 42, round % QS_SYMMETRIES);
        for (int unique = 0; unique <= 1; unique++) {
            const qs_result result = solve(board, (qs_options){.unique = unique}, NULL, NULL);
            assert_int_equal(result.check, QS_AGREES);
            assert_int_equal(result.checked, QS_CHECKED_TOTAL);
            total += result.solutions;
        }
        qs_board_free(board);
    }
    assert_true(total > 20);
}

static qs_result count(const qs_board *board, qs_options options)
{
    qs_result *result = NULL;
    assert_int_equal(qs_count(board, &options, &result, NULL), QS_OK);
    const qs_result copy = *result;
    qs_result_free(result);
    return copy;
}

TEST(counts_are_the_listers_whole_or_in_shards)
{
    static qs_search search;
    uint64_t seed = 4;
    uint64_t total = 0;
    for (unsigned round = 0; round < scaled(4); round++) {
        qs_board *board =
            sparse_board(&seed, 22, 31, round % 2 * random_below(&seed, QS_SYMMETRIES));
        const bool unique = round / 2 % 2;
        const uint64_t expected = recount(board, unique);
        const qs_result whole =
            count(board, (qs_options){.unique = unique, .check = QS_CHECK_FULL});
        assert_int_equal(whole.solutions, expected);
        assert_int_equal(whole.checked, QS_CHECKED_TOTAL);
        uint64_t by_kernel = 0;
        assert_int_equal(qs_count_with_kernel(qs_kernel_at(0), &search, board, NULL, &by_kernel),
                         QS_OK);
        assert_int_equal(by_kernel, unique ? recount(board, false) : expected);
        uint64_t sum = 0;
        for (uint32_t shard = 1; shard <= 2; shard++)
            sum +=
                count(board, (qs_options){.unique = unique, .shard = {true, shard, 2}}).solutions;
        assert_int_equal(sum, expected);
        total += expected;
        qs_board_free(board);
    }
    assert_true(total > 0);
}

TEST(a_check_that_has_waited_too_long_gives_up_unless_it_is_full)
{
    uint64_t seed = 5;
    qs_board *board = sparse_board(&seed, 20, 10, 0);
    for (qs_check mode = QS_CHECK_AUTO; mode <= QS_CHECK_FULL; mode++) {
        qs_result result = {0};
        qs_cross_check check = {.result = &result};
        qs_cross_check_begin(&check, board, mode);
        check.seconds_waited = 1000;
        assert_int_equal(qs_cross_check_end(&check, 0, false), QS_OK);
        assert_int_equal(result.check, mode == QS_CHECK_FULL ? QS_AGREES : QS_UNFINISHED);
    }
    qs_board_free(board);
}

TEST(the_limits_hold)
{
    uint64_t seed = 6;
    qs_board *board = sparse_board(&seed, 64, 12, 0);
    for (uint64_t limit = 0; limit <= 1; limit++) {
        qs_options options = {
            .engine = QS_ENGINE_BACKTRACK, .limit = limit, .threads = 2, .time_limit = 1e-6};
        assert_int_equal(qs_count(board, &options, NULL, NULL), QS_OUT_OF_TIME);
        assert_int_equal(qs_solve(board, &options, expect_later, &(ascent){{0}}, NULL, NULL),
                         QS_OUT_OF_TIME);
        options.time_limit = 0;
        options.memory_limit = 50000;
        assert_int_equal(qs_count(board, &options, NULL, NULL), QS_OUT_OF_MEMORY);
        assert_int_equal(qs_solve(board, &options, expect_later, &(ascent){{0}}, NULL, NULL),
                         QS_OUT_OF_MEMORY);
    }
    qs_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_complete_listing_is_in_order_even_under_a_limit),
        cmocka_unit_test(a_limit_gives_so_many_different_solutions_in_little_memory),
        cmocka_unit_test(the_sat_path_is_checked_to_the_end),
        cmocka_unit_test(counts_are_the_listers_whole_or_in_shards),
        cmocka_unit_test(a_check_that_has_waited_too_long_gives_up_unless_it_is_full),
        cmocka_unit_test(the_limits_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
