/* DIMACS as people save it. */
#include "support/formulas.h"

#include "cnf/cnf.h"

#include <stdlib.h>
#include <string.h>

/* Every form below is this formula. */
static void assert_reads_as_expected(const char *text, const char *warning)
{
    static const qs_literal expected[] = {1, -2, 0, 2, 3, 0};
    qs_cnf *cnf = read_cnf(scratch_text(text));
    assert_int_equal(cnf->formula.literals.count, COUNT_OF(expected));
    assert_memory_equal(cnf->formula.literals.items, expected, sizeof expected);
    assert_int_equal(qs_cnf_shown_variables(cnf), 3);
    if (warning)
        assert_contains(qs_cnf_warning(cnf, 0), warning);
    assert_null(qs_cnf_warning(cnf, warning ? 1 : 0));
    qs_cnf_free(cnf);
}

TEST(harmless_forms_read_silently)
{
    const char *const forms[] = {
        "p cnf 3 2\n1 -2 0\n2 3 0\n",
        "\xEF\xBB\xBFp cnf 3 2\r\n1 -2 0\r\n2 3 0",
        "p cnf 3 2\r1 -2 0\r2 3 0\r",
        "C title\n\n P  CNF\t3 2 \n\n\t1\t-2\t0\n  +2 3 0\n\n",
        "c-----\np cnf 3 2\n1\nc inside a clause\n-2 0 2\n3 0 c after one\ncomment\n",
        "p cnf 3 2\n1 1 -2 1 0 2 3 3 0\n",
        "p cnf 3 2\n1 -2 0\n2 3 0\n%\n0\n\n",
        "c ind is only a word here\np cnf 3 2\n1 -2 0\n2 3 0\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_reads_as_expected(forms[i], NULL);
}

TEST(faults_of_form_read_with_a_warning)
{
    const char *const forms[][2] = {
        {"1 -2 0\n2 3 0\n", "missing"},
        {"p cnf 1 2\n1 -2 0\n2 3 0\n", "p cnf 3 2"},
        {"p cnf 3 1\n1 -2 0\n2 3 0\n", "p cnf 3 2"},
        {"p cnf 3 99999999999999\n1 -2 0\n2 3 0\n", "p cnf 3 2"},
        {"p cnf\n1 -2 0\n2 3 0\n", "counts"},
        {"p cnf 3 2\n1 -2 0\n2 3", "closing 0"},
        {"8 queens, homework 3\np cnf 3 2\n1 -2 0\n2 3 0\n", "above the header"},
        {"Made on 1 3 2026\np cnf 3 2 0\n1 -2 0\n2 3 0\n", "above the header"},
        {"c t wmc\np cnf 3 2\nc p weight 1 0.3 0\n1 -2 0\n2 3 0\n", "weights are ignored"},
        {"# title\np cnf 3 2\n1 -2 0 // why\n2 3 0\n", "start with c"},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_reads_as_expected(forms[i][0], forms[i][1]);
}

TEST(errors_name_the_line_and_cause)
{
    const struct {
        const char *text;
        uint64_t line;
        const char *cause;
    } cases[] = {
        {"", 0, "empty"},
        {"c nothing\n", 0, "empty"},
        {"p cnf 1 1\n2147483648 0\n", 2, "too large"},
        {"p cnf 1 1\n-2147483648 0\n", 2, "too large"},
        {"p cnf 1 1\r\n\r\n4294967295 0\n", 3, "unsigned"},
        {"p cnf 1 1\n999999999999999999999999999 0\n", 2, "too large"},
        {"A1 A2 0\n", 1, "name"},
        {"p cnf 2 1\nc11 c12 0\n", 2, "name"},
        {"p cnf 2 1\n-0 -1 0\n", 2, "from 1"},
        {"p cnf 2 1\n1,2,0\n", 2, "spaces"},
        {"p cnf 2 1\n\xE2\x88\x92"
         "1 0\n",
         2, "minus"},
        {"p cnf 2 2\n1 2\n-1 -2\n", 2, "add a 0"},
        {"p wcnf 2 1\n5 1 2 0\n", 1, "weighted clauses"},
        {"p cnf 2 1 9\n9 1 2 0\n", 1, "top weight"},
        {"5 1 0\nh 1 2 0\n", 2, "weighted clauses"},
        {"h 1 2 0\n5 1 0\n", 1, "weighted clauses"},
        {"p cnf 2 1\nw 1 0.3\n1 2 0\n", 2, "weighted literals"},
        {"p cnf 2 1\nx-1 2 0\n", 2, "XOR"},
        {"x 1 2 0\np cnf 2 1\n", 1, "XOR"},
        {"p cnf 2 1\nx1 x2 0\n", 2, "name"},
        {"p cnf 2 1\na 1 0\ne 2 0\n1 2 0\n", 2, "quantified"},
        {"* #variable= 2 #constraint= 1\n+1 x1 +1 x2 >= 1 ;\n", 1, "OPB"},
        {"* a comment\n+1 x1 +1 x2 >= 1;\n", 2, "OPB"},
        {"; a comment\n(set-logic QF_UF)\n", 2, "SMT-LIB"},
        {"p knf 2 1\nk 2 1 2 0\n", 1, "cardinality"},
        {"p edge 2 1\ne 1 2\n", 1, "plain CNF"},
        {"p cnf 2 2 -1 2 0\n1 0\n", 1, "new line"},
        {"1 2x 0\np cnf 2 1\n1 0\n", 1, "2x"},
        {"1,2,0\np cnf 2 1\n1 0\n", 1, "spaces"},
        {"2 0 a unit\np cnf 2 1\n1 0\n", 1, "name"},
        {"p cnf 2 2\n1 0\n%\n2 0\n", 4, "follows"},
        {"c ind 1 -2 0\n1 0\n", 1, "project"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        qs_cnf *cnf = NULL;
        qs_error error;
        assert_int_equal(qs_cnf_read(scratch_text(cases[i].text), NULL, &cnf, &error),
                         QS_BAD_INPUT);
        assert_contains(error.message, scratch_path(0));
        assert_contains(error.message, cases[i].cause);
        assert_int_equal(error.line, cases[i].line);
    }
}

TEST(utf16_is_named)
{
    qs_cnf *cnf = NULL;
    qs_error error;
    assert_int_equal(qs_cnf_read(scratch_bytes("\xFF\xFEp\0 \0c\0", 8), NULL, &cnf, &error),
                     QS_BAD_INPUT);
    assert_contains(error.message, "UTF-16");
}

TEST(a_line_ending_may_straddle_two_reads)
{
    enum {
        CHUNK = 1 << 16
    };
    static const char tail[] = "\r\nc\r\n1 0\r\n";
    char *text = malloc(CHUNK + 2 * sizeof tail);
    for (size_t length = CHUNK - sizeof tail; length < CHUNK + 2; length++) {
        memset(text, 'c', length);
        memcpy(text + length, tail, sizeof tail);
        qs_cnf *cnf = read_cnf(scratch_text(text));
        assert_int_equal(cnf->lines.items[0], 3);
        qs_cnf_free(cnf);
    }
    free(text);
}

TEST(huge_numbers_cost_no_memory)
{
    qs_options *options = qs_options_new();
    qs_options_set_memory_limit(options, 1 << 20);
    qs_cnf *cnf = NULL;
    qs_result *result = NULL;
    assert_int_equal(qs_cnf_read(scratch_text("c ind 2147483647 0\nc p show 5 0\n2147483647 5 0\n"),
                                 options, &cnf, NULL),
                     QS_OK);
    assert_int_equal(qs_models(cnf, options, NULL, NULL, &result, NULL), QS_OK);
    assert_int_equal(result->solutions, 3);
    qs_result_free(result);
    qs_cnf_project(cnf, NULL, 0, NULL);
    assert_int_equal(qs_models(cnf, options, NULL, NULL, NULL, NULL), QS_TOO_LARGE);
    qs_cnf_free(cnf);
    qs_options_free(options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(harmless_forms_read_silently),
        cmocka_unit_test(faults_of_form_read_with_a_warning),
        cmocka_unit_test(errors_name_the_line_and_cause),
        cmocka_unit_test(utf16_is_named),
        cmocka_unit_test(a_line_ending_may_straddle_two_reads),
        cmocka_unit_test(huge_numbers_cost_no_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
