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
        "c1 c2\np cnf 3 2\nc8x8\n1 -2 0\nc3 c4\n2 3 0\n",
        "c ind is only a word here\np cnf 3 2\n1 -2 0\n2 3 0\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_reads_as_expected(forms[i], NULL);
}

TEST(faults_of_form_read_with_a_warning)
{
    const char *const forms[][2] = {
        {"1 -2 0\n2 3 0\n", "missing"},
        {"p cnf 1 1\n1 -2 0\n2 3 0\n", "says 1 variable and 1 clause;"},
        {"p cnf 2 0\n1 -2 0\n2 3 0\n", "says 2 variables and 0 clauses;"},
        {"p cnf 1 2\n1 -2 0\n2 3 0\n", "p cnf 3 2"},
        {"p cnf 3 1\n1 -2 0\n2 3 0\n", "p cnf 3 2"},
        {"p cnf 3 99999999999999\n1 -2 0\n2 3 0\n", "p cnf 3 2"},
        {"p cnf\n1 -2 0\n2 3 0\n", "counts"},
        {"p cnf 3 2\n1 -2 0\n2 3", "closing 0"},
        {"p cnf 3 2\n1 -2 0\n2 3\n%\n0\n", "closing 0"},
        {"8 queens, homework 3\np cnf 3 2\n1 -2 0\n2 3 0\n", "above the header"},
        {"Made on 1 3 2026\np cnf 3 2 0\n1 -2 0\n2 3 0\n", "above the header"},
        {"Homework3\nmade with -n\np cnf 3 2\n1 -2 0\n2 3 0\n", "above the header"},
        {"p cnf 3 2\n1 -2 -0\n2 3 0\n", "-0"},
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
        {"A1 A2 0\n1 2 0\n", 2, "names"},
        {"1 2 0\nA1 A2 0\n", 2, "name"},
        {"A1 A2\n1 2 0\n", 1, "name"},
        {"A1 -2 0\n", 1, "name"},
        {"-A1 -A2\nA1 & A2\n", 2, "a clause a line"},
        {"A1 => A2\n-A1 -A2\n", 1, "a clause a line"},
        {"A1 A2\nthe pairs\n-A1 -A2\n", 2, "comment"},
        {"-A1 -A2\nc1 c2 3\n", 2, "names"},
        {"-A1 -A2\nOr(A1, A2)\n", 2, "names"},
        {"(assert x1)\n", 1, "SMT-LIB"},
        {"p cnf 2 2\n1 0\nc11 c12 0\n", 3, "name"},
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
        {"p cnf 2 2\n1 0\nx1 x2 0\n", 3, "name"},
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

#define HEADER "p cnf 2 2\n"
#define CLAUSES "1 2 0\n-1 0\n"

/* Each was tried on PicoSAT, MiniSat and CaDiCaL. */
TEST(the_first_form_that_solvers_reject_is_named)
{
    const char *const forms[][2] = {
        {HEADER CLAUSES, NULL},
        {"c a\r\n\r\np cnf 2 2\r\n1 2 0\r\n-1 0\r\n", NULL},
        {"comment\n p cnf  5\t2 \n01\t2 0 c + why\n c\n-1 -0", NULL},
        {HEADER "1\n2 0 -1 0\n", NULL},
        {"c\n" CLAUSES, "line 2: a clause with no header"},
        {"p cnf 1 2\n+1 2 0\n-1 0\n", "line 1: a header with too few"},
        {"p cnf 2 3\n" CLAUSES, "line 1: a header with the wrong count"},
        {"p cnf\n" CLAUSES, "line 1: a header without"},
        {"p  cnf 2 2\n" CLAUSES, "exactly"},
        {"p CNF 2 2\n" CLAUSES, "exactly"},
        {"p cnf 2 2 0\n" CLAUSES, "after the header"},
        {"p cnf 0 0", "no line ending"},
        {CLAUSES HEADER, "line 3: a header below"},
        {HEADER CLAUSES HEADER, "line 4: a second header"},
        {HEADER "1 2 0\n-1\n", "line 3: a last clause"},
        {"a title\n" HEADER CLAUSES, "line 1: text"},
        {HEADER "# x\n" CLAUSES, "line 2: a comment"},
        {"C x\n" HEADER CLAUSES, "capital"},
        {HEADER "1\nc x\n2 0\n-1 0\n", "line 3: a comment within"},
        {"\xEF\xBB\xBF" HEADER CLAUSES, "line 1: a byte-order mark"},
        {HEADER CLAUSES "%\n0\n", "line 4: a % trailer"},
        {HEADER CLAUSES "\x1A", "Ctrl-Z"},
        {HEADER "1 2 0\r-1 0\r", "line 2: a carriage return"},
        {HEADER "1 +2 0\n-1 0\n", "plus"},
        {HEADER "1 2 0\xC2\xA0\n-1 0\n", "no-break"},
        {HEADER "\f" CLAUSES, "form feed"},
        {HEADER "a1 a2 0\n-a1 0\n", "line 2: names"},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        qs_cnf *cnf = read_cnf(scratch_text(forms[i][0]));
        assert_contains(cnf->form_fault ? cnf->form_fault : "well formed",
                        forms[i][1] ? forms[i][1] : "well formed");
        qs_cnf_free(cnf);
    }
    qs_cnf *export = read_cnf(SOURCE_DIRECTORY "/tests/stored/export-1.cnf");
    assert_null(export->form_fault);
    assert_int_equal(export->labels.count, 0);
    qs_cnf_free(export);
}

#define TEN "1 2 3 4 5 6 7 8 9 10"
#define PAIRS "-1 -2 0\n-1 -3 0\n-2 -3 0\n"

TEST(slips_are_told_from_habits)
{
    const struct {
        const char *text;
        qs_slips slips;
    } cases[] = {
        {"0 1 2 3 4 0\n", {1, 0}},
        {"1 0\n0 -1 0\n", {2, 0}},
        {"-0 -1 0\n", {1, 0}},
        {"1 0\n-5 0 0\n-6 0 0\n", {2, 0}},
        {"1 0\n0\n", {0, 0}},
        {"1 2 0 3 0\n%\n0 0\n", {0, 0}},
        {"1 2\n0 3 4\n0 5\n0\n", {0, 0}},
        {"p cnf 4 4\n1 2\n3 4 0\n" PAIRS, {0, 2}},
        {"p cnf 4 3\n1 2\n3 4\n" PAIRS, {0, 2}},
        {"p cnf 10 3\n" TEN "\n" TEN "\n" PAIRS, {0, 2}},
        {"p cnf 12 5\n" TEN "\n11 12 0\n" PAIRS, {0, 2}},
        {"p cnf 12 4\n" TEN "\n11 12 0\n" PAIRS, {0, 0}},
        {"p cnf 3 2\n1\n2\n0\n-1\n-3\n0\n", {0, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        qs_cnf *cnf = read_cnf(scratch_text(cases[i].text));
        if (memcmp(&cnf->slips, &cases[i].slips, sizeof cnf->slips) != 0)
            fail_msg("other slips in %s", cases[i].text);
        qs_cnf_free(cnf);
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
        cmocka_unit_test(the_first_form_that_solvers_reject_is_named),
        cmocka_unit_test(slips_are_told_from_habits),
        cmocka_unit_test(utf16_is_named),
        cmocka_unit_test(a_line_ending_may_straddle_two_reads),
        cmocka_unit_test(huge_numbers_cost_no_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
