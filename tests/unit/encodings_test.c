/* Every built-in encoding. */
#include "support/formulas.h"

#include <stdlib.h>
#include <string.h>

static formula clauses;

TEST(each_is_exact_by_brute_force)
{
    for (size_t amo = 0; qs_amo_name(amo); amo++)
        for (uint32_t size = 1; size <= 8; size++) {
            formula_encode(&clauses, size, qs_amo_name(amo));
            assert_true(formula_is_sound(&clauses, size));
            assert_int_equal(formula_kept(&clauses, size), published_solutions[size]);
        }
}

/* The comments that state the problem are cut off, so the size and numbering are inferred too. */
TEST(each_is_proved_exact_up_to_30_and_has_a_true_header)
{
    for (size_t amo = 0; qs_amo_name(amo); amo++)
        for (uint32_t size = 1; size <= 30; size++) {
            qs_board *board = make_board(size, NULL, NULL);
            char *text = encoding_text(board, qs_amo_name(amo));
            qs_cnf *cnf = read_cnf(scratch_text(strstr(text, "c p show")));
            assert_null(qs_cnf_warning(cnf, 0));
            assert_int_equal(qs_cnf_shown_variables(cnf), size * size);
            qs_cnf_project(cnf, NULL, 0, NULL);
            assert_int_equal(qs_cnf_free_variables(cnf), 0);

            qs_validation *validation = NULL;
            qs_error error;
            if (qs_validate(cnf, NULL, NULL, NULL, &validation, &error) != QS_OK)
                fail_msg("%s, size %u: %s", qs_amo_name(amo), size, error.message);
            assert_int_equal(qs_board_size(validation->problem), size);
            assert_int_equal(validation->verdict, QS_EXACT);
            qs_validation_free(validation);
            qs_cnf_free(cnf);
            free(text);
            qs_board_free(board);
        }
}

TEST(a_profile_tells_whether_raw_models_are_solutions)
{
    qs_options *options = qs_options_new();
    for (size_t amo = 0; qs_amo_name(amo); amo++)
        for (uint32_t size = 3; size <= 6; size++) {
            qs_board *board = make_board(size, NULL, NULL);
            formula_encode(&clauses, size, qs_amo_name(amo));
            qs_cnf *cnf = formula_read_back(&clauses);
            qs_result *raw = NULL;
            qs_options_set_limit(options, 100);
            assert_int_equal(qs_models(cnf, options, NULL, NULL, &raw, NULL), QS_OK);

            qs_profile *profile = NULL;
            qs_options_set_amo(options, qs_amo_name(amo));
            assert_int_equal(qs_profile_encoding(board, options, &profile, NULL), QS_OK);
            assert_int_equal(profile->one_to_one,
                             raw->solutions == published_solutions[size] ? QS_YES : QS_NO);
            assert_int_equal(profile->propagates, QS_YES);
            assert_int_equal(profile->clauses, clauses.count);
            assert_int_equal(profile->solutions, published_solutions[size]);
            assert_int_equal(profile->verdict, QS_EXACT);
            assert_int_equal(profile->check, QS_AGREES);
            qs_profile_free(profile);
            qs_result_free(raw);
            qs_cnf_free(cnf);
            qs_board_free(board);
        }
    qs_options_free(options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_exact_by_brute_force),
        cmocka_unit_test(each_is_proved_exact_up_to_30_and_has_a_true_header),
        cmocka_unit_test(a_profile_tells_whether_raw_models_are_solutions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
