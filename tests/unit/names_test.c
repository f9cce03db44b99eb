/* Variables that have names: in comments, in clauses and in maps. */
#include "support/formulas.h"

#include "reading/named_grids.h"

#include <stdio.h>
#include <string.h>

static char text[1 << 16];

#define APPEND(...) snprintf(text + strlen(text), sizeof text - strlen(text), __VA_ARGS__)

/* Reads the comments in `text`, and empties it. */
static qs_cnf *read_comments(void)
{
    APPEND("p cnf 1 1\n1 0\n");
    qs_cnf *cnf = read_cnf(scratch_text(text));
    text[0] = '\0';
    return cnf;
}

static qs_named_grids grids_of(qs_cnf *cnf)
{
    qs_named_grids grids = {0};
    qs_find_named_grids(&cnf->labels, &grids, &cnf->pool);
    return grids;
}

/* Names the variables from 1 by rows. The format takes the variable, the row and the column. */
static void name_squares(const char *format, int size, int base)
{
    for (int i = 0; i < size * size; i++)
        APPEND(format, i + 1, i / size + base, i % size + base);
}

static void assert_names_board(int size)
{
    qs_cnf *cnf = read_comments();
    const qs_named_grids grids = grids_of(cnf);
    assert_in_range(grids.count, 1, 8);
    assert_int_equal(grids.items[0].size, size);
    for (int i = 0; i < size * size; i++)
        assert_int_equal(grids.items[0].literals[i], i + 1);
    qs_cnf_free(cnf);
}

TEST(comments_name_literals_in_many_spellings)
{
    const struct {
        const char *comment;
        qs_literal literal;
        const char *name;
    } cases[] = {
        {"47 q_0_0", 47, "q_0_0"},
        {"varname 1 x(2,3)", 1, "x(2,3)"},
        {"q[1][2] = 9", 9, "q[1][2]"},
        {"var 12 -> Q(0, 3)", 12, "Q(0, 3)"},
        {"x_1_2 : 5", 5, "x_1_2"},
        {"x_{1,2}->5", 5, "x_{1,2}"},
        {"9 (2, 3)", 9, "(2, 3)"},
        {"5 row 1 col 2", 5, "row 1 col 2"},
        {"row 1 col 2 is variable 5", 5, "row 1 col 2"},
        {"Variable 7 represents a queen at (1, 2).", 7, "a queen at (1, 2)"},
        {"12 a4", 12, "a4"},
        {"1 at-most-1!775", 1, "at-most-1!775"},
        {"@RESERVED_CC_3;70", 70, "@RESERVED_CC_3"},
        {"-4 <-> q1", -4, "q1"},
        {"4 ~q1", -4, "q1"},
        {"q_0_0 0", 0, "q_0_0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        APPEND("c %s\n", cases[i].comment);
        qs_cnf *cnf = read_comments();
        if (cnf->labels.count != 1)
            fail_msg("no label in %s", cases[i].comment);
        assert_int_equal(cnf->labels.items[0].literal, cases[i].literal);
        assert_string_equal(cnf->labels.items[0].name, cases[i].name);
        qs_cnf_free(cnf);
    }
}

TEST(prose_names_nothing)
{
    APPEND("c 8 queens\nc N = 8\nc 8 queens on an 8x8 board\nc row 1 col 2\nc 1 -2 0\nc 8 x 8\n"
           "c at most 1 in row 3\nc row 1: 1 2 3\nc 64 variables, 744 clauses\nc 2026-01-03 12\n");
    qs_cnf *cnf = read_comments();
    assert_int_equal(cnf->labels.count, 0);
    qs_cnf_free(cnf);
}

TEST(two_indices_make_a_board_among_other_names)
{
    const char *const formats[] = {"c %d q_%d_%d\n", "c %d x3[%d][%d][0]\n", "c %d (%2d,%2d)\n",
                                   "c %d Q%d%d\n", "c %d Q%02d%02d\n"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        for (int size = 2; size <= 13; size++) {
            for (int base = 0; base <= 1; base++) {
                name_squares("c 1%03d s_%d_%d_\n", size - 1, 0);
                name_squares("c 2%1$03d k!%1$d\n", size + 1, 0);
                name_squares(formats[i], size, base);
                assert_names_board(size);
            }
        }
    }
}

TEST(one_index_or_a_chess_name_makes_a_board)
{
    for (int size = 1; size <= 12; size++) {
        for (int base = 0; base <= 1; base++) {
            for (int i = size * size; i-- > 0;)
                APPEND("c %d v%d\n", i + 1, i + base);
            assert_names_board(size);
        }
        for (int i = 0; i < size * size; i++)
            APPEND("c %d %c%d\n", i + 1, 'a' + i % size, size - i / size);
        assert_names_board(size);
    }
}

TEST(a_grid_keeps_holes_and_shared_literals)
{
    APPEND("c 7 q_1_2\nc 7 q_2_1\nc -3 q_2_2\n");
    name_squares("c 1%1$d v%1$d\n", 2, 0);
    qs_cnf *cnf = read_comments();
    const qs_named_grids grids = grids_of(cnf);
    const qs_literal expected[] = {0, 7, 7, -3};
    assert_int_equal(grids.count, 2);
    assert_string_equal(grids.items[0].first_name, "v1");
    assert_string_equal(grids.items[1].first_name, "q_1_2");
    assert_memory_equal(grids.items[1].literals, expected, sizeof expected);
    qs_cnf_free(cnf);
}

TEST(clauses_may_be_written_with_names)
{
    const char *const forms[][2] = {
        {"Q11 -Q12\nQ12 Q21\n", "Q11"},
        {"p cnf 9 9\nc 2 z1\nc ind 1 0\nq_1_1 ~q_1_2 0\nq_1_2 q_2_1 0 c why\n%\n0\n", "q_1_1"},
        {"q(1, 1) | !q(1,2)\nq(1, 2) || q(2,1) # why\n", "q(1,1)"},
        {"(x[1][1] v not x[1][2]) &\n[x[1][2] or x[2][1]]\n", "x[1][1]"},
        {"(a1 | ~a2) & (a2 | a3)\n", "a1"},
        {"c1 -c2\ncomment\nc2 c3\n", "c1"},
        {"Homework3\np cnf 3 2\na -b 0\nb c 0\n", "a"},
        {"8 queens, by names\nA1, \xC2\xAC"
         "A2\nA2 \xE2\x88\xA8 A3\n",
         "A1"},
    };
    const qs_literal expected[] = {1, -2, 0, 2, 3, 0};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        qs_cnf *cnf = read_cnf(scratch_text(forms[i][0]));
        assert_true(cnf->has_named_clauses && !cnf->projected);
        assert_int_equal(cnf->formula.literals.count, COUNT_OF(expected));
        assert_memory_equal(cnf->formula.literals.items, expected, sizeof expected);
        assert_int_equal(cnf->labels.count, 3);
        assert_string_equal(qs_cnf_name_of(cnf, 1), forms[i][1]);
        assert_contains(qs_cnf_warning(cnf, cnf->warnings.count - 1), "solvers will not read");
        qs_error error;
        assert_int_equal(qs_models(cnf, NULL, NULL, NULL, NULL, &error), QS_BAD_INPUT);
        assert_int_equal(error.line, cnf->lines.items[0]);
        qs_cnf_free(cnf);
    }
}

TEST(joined_digits_may_give_two_squares_one_name)
{
    name_squares("Q%2$d%3$d -aux%1$d_0\n", 11, 1);
    name_squares("-Q%2$d%3$d aux%1$d_0\n", 11, 1);
    qs_cnf *cnf = read_cnf(scratch_text(text));
    text[0] = '\0';
    assert_int_equal(cnf->labels.count, 120 + 121);
    const qs_named_grid grid = grids_of(cnf).items[0];
    assert_int_equal(grid.size, 11);
    assert_string_equal(qs_cnf_name_of(cnf, grid.literals[10]), "Q111");
    assert_int_equal(grid.literals[10], grid.literals[110]);
    qs_cnf_free(cnf);
}

TEST(a_map_may_be_negated_or_a_list_of_names)
{
    const char *const maps[] = {
        "7 -1\n3 9\n",
        "q_0_0 7\nq_0_1 -1\nq_1_0 3\nq_1_1 9\naux 4\n",
        "variable,name\n9,\"q(2,2)\"\n7,\"q(1,1)\"\n-1,\"q(1,2)\"\n3,\"q(2,1)\"\n",
        "v1;7\nv2;-1\nv3;3\nv4;9\n@RESERVED_CC_0;2\n",
        "c 7 a2\nc -1 b2\nc 3 a1\nc 9 b1\np cnf 9 1\n7 3 0\n",
        "{\"q_1_1\": 7, \"q_1_2\": -1, \"q_2_1\": 3, \"q_2_2\": 9}",
        "{\n \"Q11\": 7,\n \"Q12\": -1,\n \"Q21\": 3,\n \"Q22\": 9\n}\n",
        "{(0, 0): 7, (0, 1): -1, (1, 0): 3, (1, 1): 9}",
    };
    const qs_literal expected[] = {7, -1, 3, 9};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        qs_numbering *map = NULL;
        qs_error error;
        if (qs_numbering_read(scratch_text(maps[i]), NULL, &map, &error) != QS_OK)
            fail_msg("%s in %s", error.message, maps[i]);
        assert_int_equal(qs_numbering_size(map), 2);
        for (uint32_t j = 0; j < 4; j++)
            assert_int_equal(qs_numbering_variable(map, (qs_square){j / 2, j % 2}), expected[j]);
        qs_numbering_free(map);
    }
}

TEST(sugars_map_gives_the_rows)
{
    qs_numbering *map = NULL;
    const char *path = scratch_text("objective minimize q_1\nint q_1 1 1..3\nint q_2 3 1..3\n"
                                    "int q_3 5 1..3\nint d_1 7 0..4\nint $I1 11 2..4\nbool b 13\n");
    assert_int_equal(qs_numbering_read(path, NULL, &map, NULL), QS_OK);
    assert_int_equal(qs_numbering_size(map), 3);
    qs_numbering_free(map);
}

TEST(a_bad_map_names_its_cause)
{
    const char *const cases[][2] = {
        {"1 2\n-2 3\n", "variable 2"},
        {"q_1_1 1\nq_1_2 2\nq_2_2 4\n", "row 2, column 1"},
        {"q_1_1 0\nq_1_2 1\nq_2_1 2\nq_2_2 3\n", "variables from 1"},
        {"q_1_1 1\nq_1_2 2\nq_2_1 -2\nq_2_2 4\n", "q_1_2 and q_2_1 share variable 2"},
        {"q_1_1 1\nq_5_5 2\n", "do not fill"},
        {"int q_1 1 1..3\nint q_2 3 1..3\n", "not a board's rows"},
        {"int q_1 1 1..2\nint q_2 1 1..2\n", "shares a variable"},
        {"int q_1 0 1..2\nint q_2 1 1..2\n", "out of range"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        qs_numbering *map = NULL;
        qs_error error;
        assert_int_equal(qs_numbering_read(scratch_text(cases[i][0]), NULL, &map, &error),
                         QS_BAD_INPUT);
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_name_literals_in_many_spellings),
        cmocka_unit_test(prose_names_nothing),
        cmocka_unit_test(two_indices_make_a_board_among_other_names),
        cmocka_unit_test(one_index_or_a_chess_name_makes_a_board),
        cmocka_unit_test(a_grid_keeps_holes_and_shared_literals),
        cmocka_unit_test(clauses_may_be_written_with_names),
        cmocka_unit_test(joined_digits_may_give_two_squares_one_name),
        cmocka_unit_test(a_map_may_be_negated_or_a_list_of_names),
        cmocka_unit_test(sugars_map_gives_the_rows),
        cmocka_unit_test(a_bad_map_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
