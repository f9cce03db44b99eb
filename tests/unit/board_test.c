/* Square names, board files and variable maps. */
#include "support/formulas.h"

TEST(both_names_reach_the_same_square)
{
    qs_board *board = make_board(8, "B4", " r4C4 ,");
    assert_int_equal(qs_board_at(board, (qs_square){4, 1}), QS_QUEEN);
    assert_int_equal(qs_board_at(board, (qs_square){3, 3}), QS_BLOCKED);
    const char *const refused[][2] = {
        {"i1", "off the 8x8"},
        {"a9", "off the 8x8"},
        {"a0", "off the 8x8"},
        {"r0c1", "off the 8x8"},
        {"r99999999999999999999c1", "off the 8x8"},
        {"4b", "not a square"},
        {"r1c", "not a square"},
        {"", "empty"},
        {"d5", "both"},
    };
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        qs_error error;
        assert_int_equal(qs_board_mark_named(board, refused[i][0], QS_QUEEN, &error),
                         QS_BAD_ARGUMENT);
        assert_contains(error.message, refused[i][1]);
    }
    qs_board_free(board);
}

TEST(a_board_reads_alike_however_it_is_typed)
{
    const char *const forms[] = {
        ".Q.\n...\n..x\n",
        "\xEF\xBB\xBF.Q.\r\n...\r\n..x",
        ".q.\r...\r..X\r",
        "My puzzle, no. 2\n\n# a comment\n . Q .\n\t.\t.\t.\n\n . . x \n",
        "Quiz\n.,Q,.\n.,.,.\n.,.,x\n,,\n",
        "[\".Q.\",\n\"...\",\n\"..x\"]\n",
        "letting n = 3\nletting init = [[0,1]]\nletting blocks = [[3,3],\n]",
        "Title\nlanguage ESSENCE' 1.0\nletting blocks be [[3,3]] letting init=[[0,1]] letting n=3",
        "LETTING blocks = [[3,3;int(1..2)];int(1)] $ why\r\nletting init=[ [0, 1] ]\r\nletting N=3",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        qs_board *board = NULL;
        qs_error error;
        if (qs_board_read(scratch_text(forms[i]), &board, &error) != QS_OK)
            fail_msg("form %zu: %s", i, error.message);
        assert_int_equal(qs_board_size(board), 3);
        for (uint32_t square = 0; square < 9; square++)
            assert_int_equal(qs_board_at(board, (qs_square){square / 3, square % 3}),
                             square == 1   ? QS_QUEEN
                             : square == 8 ? QS_BLOCKED
                                           : QS_FREE);
        qs_board_free(board);
    }
}

TEST(a_bad_board_names_its_line_and_cause)
{
    const struct {
        const char *text;
        uint64_t line;
        const char *cause;
    } cases[] = {
        {"", 0, "no grid"},
        {"...\n..\n...\n", 2, "2 squares"},
        {"...\n.K.\n...\n", 2, "cannot read"},
        {".K.\n...\n...\n", 1, "no row"},
        {"...\n...\n", 2, "square"},
        {"..\n..\n\n..\n..\n", 4, "one more"},
        {"letting n = 3\nletting blocks = [[0,1]]", 2, "count from 1"},
        {"letting n = 3\nletting init = [[3,1]]", 2, "counts from 0"},
        {"letting n = 3\nletting init = [[1,1],\n[2", 3, "cut short"},
        {"letting n = 3\nletting init = [[1]]", 2, "pairs"},
        {"letting n = 3\nletting walls = []", 2, "walls"},
        {"letting n = 3\nletting blocks =", 2, "cut short"},
        {"letting init = []", 0, "size is missing"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        qs_board *board = NULL;
        qs_error error;
        assert_int_equal(qs_board_read(scratch_text(cases[i].text), &board, &error), QS_BAD_INPUT);
        assert_null(board);
        assert_contains(error.message, cases[i].cause);
        assert_int_equal(error.line, cases[i].line);
    }
}

TEST(a_map_gives_each_square_its_own_variable)
{
    qs_numbering *map = NULL;
    qs_error error;
    assert_int_equal(qs_numbering_read(scratch_text("2 queens\r\n7;5\r\n\r\n1\t9"), &map, &error),
                     QS_OK);
    assert_int_equal(qs_numbering_size(map), 2);
    assert_int_equal(qs_numbering_variable(map, (qs_square){0, 1}), 5);
    assert_int_equal(qs_numbering_variable(map, (qs_square){1, 1}), 9);
    qs_numbering_free(map);
    assert_int_equal(qs_numbering_read(scratch_text("1 2\n3 2\n"), &map, &error), QS_BAD_INPUT);
    assert_contains(error.message, "variable 2");
    assert_int_equal(qs_numbering_new((qs_layout){.size = 8, .row_stride = 7}, &map, &error),
                     QS_BAD_ARGUMENT);
    assert_int_equal(
        qs_numbering_new((qs_layout){.size = 8, .first_variable = INT32_MAX}, &map, &error),
        QS_BAD_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_names_reach_the_same_square),
        cmocka_unit_test(a_board_reads_alike_however_it_is_typed),
        cmocka_unit_test(a_bad_board_names_its_line_and_cause),
        cmocka_unit_test(a_map_gives_each_square_its_own_variable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
