#include "support/formulas.h"

#include <queensat/queensat.h>

TEST(a_trial_decides_each_small_board_with_the_same_work_every_time)
{
    for (uint32_t size = 1; size <= 8; size++) {
        qs_board *board = make_board(size, NULL, NULL);
        qs_trial *trial = NULL;
        qs_trial *again = NULL;
        assert_int_equal(qs_trial_run(board, NULL, &trial, NULL), QS_OK);
        assert_int_equal(qs_trial_run(board, NULL, &again, NULL), QS_OK);
        assert_int_equal(trial->solvable, published_solutions[size] > 0 ? QS_YES : QS_NO);
        assert_int_equal(trial->variables, size * size);
        assert_true(trial->decisions > 0 || size < 7);
        assert_int_equal(trial->decisions, again->decisions);
        assert_int_equal(trial->propagations, again->propagations);
        qs_trial_free(again);
        qs_trial_free(trial);
        qs_board_free(board);
    }
}

TEST(a_trial_that_runs_out_of_time_keeps_the_size_of_its_formula)
{
    qs_board *board = make_board(8, NULL, NULL);
    qs_options *options = qs_options_new();
    qs_options_set_time_limit(options, 1e-9);
    qs_trial *trial = NULL;
    assert_int_equal(qs_trial_run(board, options, &trial, NULL), QS_OUT_OF_TIME);
    assert_int_equal(trial->solvable, QS_UNDECIDED);
    assert_int_equal(trial->clauses, 744);
    qs_trial_free(trial);
    qs_options_free(options);
    qs_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trial_decides_each_small_board_with_the_same_work_every_time),
        cmocka_unit_test(a_trial_that_runs_out_of_time_keeps_the_size_of_its_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
