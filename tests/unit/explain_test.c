/* What only a caller of the library sees of explanations. */
#include "support/formulas.h"

#include "explain/reason/position.h"
#include "explain/reason/search.h"

#include <stdlib.h>

typedef struct capture {
    char *text;
    size_t length;
} capture;

TEST(an_explanation_outlives_its_problem)
{
    qs_board *problem = make_board(5, "a1", "c2,d2");
    qs_explanation *found = NULL;
    assert_int_equal(qs_explain_board(problem, NULL, &found, NULL), QS_OK);
    qs_board_free(problem);
    capture written;
    FILE *out = open_memstream(&written.text, &written.length);
    assert_int_equal(qs_explanation_write(found, QS_FORMAT_TEXT, out, NULL), QS_OK);
    assert_int_equal(qs_explanation_write(found, QS_FORMAT_SVG, out, NULL), QS_OK);
    assert_int_equal(qs_explanation_write(found, (qs_format)2, out, NULL), QS_BAD_ARGUMENT);
    fclose(out);
    assert_contains(written.text, "1. Row 2 needs its queen on e2: a1 attacks a2 and b2;");
    assert_contains(written.text, "<use xlink:href=\"#blocked\" x=\"2\" y=\"3\"/>");
    free(written.text);
    qs_explanation_free(found);
}

TEST(a_reason_that_was_not_shrunk_is_still_one)
{
    qs_board *problem = make_board(8, "a1,b3", "h8");
    qs_budget budget;
    qs_budget_init_part(&budget, NULL, 0);
    qs_reason_search search;
    bool solvable = true;
    assert_int_equal(qs_reason_search_open(&search, problem, &budget, NULL), QS_OK);
    assert_int_equal(qs_reason_search_decide(&search, &solvable), QS_OK);
    assert_false(solvable);
    qs_budget_halt(&budget);
    assert_int_equal(qs_reason_search_shrink(&search, true), QS_STOPPED);
    assert_int_equal(qs_recheck_reason(&search.reason, NULL), QS_OK);
    qs_reason_search_close(&search);
    qs_board_free(problem);
}

TEST(each_broken_premise_spoils_a_witness)
{
    qs_board *marks = make_board(4, "b4", "a3");
    const qs_premises premises = {marks, (bool[8]){[1] = true, [7] = true}}; /* row 3, column d */
    struct {
        qs_square queens[3];
        size_t count;
    } boards[] = {
        {{{0, 1}, {1, 3}}, 2},         /* this one meets them */
        {{{1, 3}}, 1},                 /* no given queen */
        {{{0, 1}, {3, 3}}, 2},         /* an empty row */
        {{{0, 1}, {1, 3}, {2, 2}}, 3}, /* an attack */
    };
    for (size_t i = 0; i < COUNT_OF(boards); i++)
        assert_int_equal(
            qs_premises_are_met(&premises, &(qs_squares){boards[i].queens, boards[i].count, 0}),
            i == 0);
    qs_board_set(marks, (qs_square){1, 3}, QS_BLOCKED);
    assert_false(qs_premises_are_met(&premises, &(qs_squares){boards[0].queens, 2, 0}));
    qs_board_free(marks);
}

TEST(a_formula_in_memory_has_clauses_for_lines)
{
    qs_board *problem = make_board(4, NULL, NULL);
    qs_cnf *cnf = NULL;
    qs_numbering *numbering = NULL;
    qs_glossary *glossary = NULL;
    qs_error error;
    assert_int_equal(qs_encode_cnf(problem, NULL, &cnf, NULL), QS_OK);
    assert_int_equal(qs_numbering_new((qs_layout){.size = 4}, &numbering, NULL), QS_OK);
    assert_int_equal(qs_explain_formula(cnf, numbering, (qs_formula_question){.line = 999}, NULL,
                                        &glossary, &error),
                     QS_BAD_ARGUMENT);
    assert_contains(error.message, "has no clause 999");
    assert_int_equal(qs_explain_formula(cnf, numbering, (qs_formula_question){.variable = -1}, NULL,
                                        &glossary, NULL),
                     QS_BAD_ARGUMENT);
    assert_int_equal(
        qs_explain_formula(cnf, numbering, (qs_formula_question){.line = 2}, NULL, &glossary, NULL),
        QS_OK);
    qs_numbering_free(numbering);
    qs_cnf_free(cnf);
    qs_board_free(problem);

    capture written;
    FILE *out = open_memstream(&written.text, &written.length);
    assert_int_equal(qs_glossary_write(glossary, QS_FORMAT_TEXT, out, NULL), QS_OK);
    fclose(out);
    assert_contains(written.text, "clause 2: 5 6 7 8 0");
    assert_contains(written.text, "Row 3 has a queen.");
    free(written.text);
    qs_glossary_free(glossary);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_explanation_outlives_its_problem),
        cmocka_unit_test(a_reason_that_was_not_shrunk_is_still_one),
        cmocka_unit_test(each_broken_premise_spoils_a_witness),
        cmocka_unit_test(a_formula_in_memory_has_clauses_for_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
