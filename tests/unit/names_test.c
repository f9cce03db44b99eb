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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_name_literals_in_many_spellings),
        cmocka_unit_test(prose_names_nothing),
        cmocka_unit_test(two_indices_make_a_board_among_other_names),
        cmocka_unit_test(one_index_or_a_chess_name_makes_a_board),
        cmocka_unit_test(a_grid_keeps_holes_and_shared_literals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
