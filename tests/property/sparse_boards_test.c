/* Sparse boards, which go to the line search: every kind of run must give the plain lister's
 * answer. */
#include "support/random_boards.h"

#include "backtrack/lister.h"
#include "backtrack/open_squares.h"
#include "base/options.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_complete_listing_is_in_order_even_under_a_limit),
        cmocka_unit_test(a_limit_gives_so_many_different_solutions_in_little_memory),
        cmocka_unit_test(the_sat_path_is_checked_to_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
