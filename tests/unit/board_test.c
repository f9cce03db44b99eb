/* Square names, board files and variable maps. */
#include "support/formulas.h"

#include "base/options.h"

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
        "n = 3\ninit = [[0,1]]\nblocks =\n[[3,3]]",
        "n = 3\nletting n = 3\ninit = [[0,1]]; numdiags = 1; diags = [[4,1]];",
        "init: a queen\nn = 3, init = [[0,1]], blocks = [[3,3]]",
        /* Titles that are nearly data. */
        "3 3 1\n.Q.\n...\n..x",
        "n x n\n.Q.\n...\n..x",
        "1 3 2\n.Q.\n...\n..x",
        ",Puzzle,\n.,Q,.\n.,.,.\n.,.,x",
        "2026-12-12,,\n,Q,\n,,\n,,x",
        "#,,\n,Q,\n,,\n,,x",
        "My puzzle,,\n,Q,\n,,\n,,x",
        "left,middle,right\n,Q,\n,,\n,,x",
        "n = 8\n.Q.\n...\n..x",
        "3\n3 x 3\n1 Q\n* * *\nQ1\n.Q.\n...\n..x",
        "board = [\n['.', 'Q', '.'],\n['.', '.', '.'],\n['.', '.', 'x'],\n]",
        "```text\n.Q.\n...\n..x\n```\n",
        /* Empty cells as a margin. */
        ",,,\n,.,Q,.\n,.,.,.\n,.,.,x",
        ".,Q,.,\n.,.,.,\n.,.,x,\n,,,",
        "\t.\tQ\t.\n\t.\t\t.\t.\n\t.\t.\tx\n\t\n",
        ".\t\tQ\t\t.\n\t\n.\t\t.\t\t.\n.\t\t.\t\tx",
        /* Empty cells as squares. */
        ".,Q,\n,,\n.,,x",
        ",Q,\n,,\n,,x",
        "Title;;\r\n;Q;\r\n;;\r\n;;x\r\n",
        "3,,\n,Q,\n.,.,\n,,x",
        "\tQ\t\n\t\t\n\t\tx\n",
        "\"\",\"Q\",\"\"\n\"\",\"\",\"\"\n\"\",\"\",\"x\"",
        "[[\"\", \"Q\", \"\"],\n [\"\", \"\", \"\"],\n [\"\", \"\", \"x\"]]",
        "| | Q | |\n|---|---|---|\n| | | |\n| | | x |",
        "| | | |\n|-|-|-|\n| | Q | |\n| | | |\n| | | x |",
        "+---+---+---+\n|   | Q |   |\n+---+---+---+\n|   |   |   |\n|   |   | x |\n+---+---+---+",
        "[ ][Q][ ]\n[ ][ ][ ]\n[ ][ ][x]",
        "[.] [Q] [.]\n[.] [.] [.]\n[.] [.] [x]",
        "[ ],[Q],[ ]\n[ ],[ ],[ ]\n[ ],[ ],[x]",
        "3 [][Q][]\n2 [][][]\n1 [][][x]",
        /* Other symbols, and titles that look like them. */
        "-Q-\n---\n--x",
        "n = 3\n_ Q _\n_ _ _\n_ _ x",
        "| - | Q | - |\n|---|---|---|\n| - | - | - |\n| - | - | x |",
        "3\n0 1 0\n0 0 0\n0 0 x",
        "010\n000\n00x",
        "0,1,2\n0,1,0\n0,0,0\n0,0,x",
        "[[0. 1. 0.]\n [0. 0. 0.]\n [0. 0. x]]",
        "Title\n---\n- - -\n1 0 0\n___\n.Q.\n...\n..x",
        "   3  -+Q -\n   2  o - o\n   1  . : x\n      a b c\n      +Q given   - attacked   o open",
        "   3  -+Q -\n   2  o - o\n   1  . : x",
        /* All rows in one line. */
        "[\n[\".Q.\",\"...\",\"..x\"]\n]",
        "['.Q.', '...', '..x']",
        "[[0, 1, 0], [0, 0, 0], [0, 0, 'x']]",
        "[[\"\",\"Q\",\"\"],[\"\",\"\",\"\"],[\"\",\"\",\"x\"]]",
        /* Labels. */
        "a b c\n.Q.\n...\n..x",
        "3 . Q .\n2 . . .\n1 . . x\n  a b c",
        "  1 2 3\n1: .Q.\n2: ...\n3: ..x",
        ",0,1,2\n0,,Q,\n1,,,\n2,,,x",
        "| | A | B | C |\n|:-:|---|---|---|\n| 3 | | Q | |\n| 2 | | | |\n| 1 | | | x |",
        "   3  .+Q .\n   2  : * :\n   1  . : x\n      a b c\n      +Q given   x blocked",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        qs_board *board = NULL;
        qs_error error;
        if (qs_board_read(scratch_text(forms[i]), 0, NULL, &board, &error) != QS_OK)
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
        {"walls = [[1,1]]\nletting n = 3", 1, "walls"},
        {"[[1,1]]\nletting n = 3", 1, "outside any list"},
        {"n = 4\nletting n = 3", 2, "one value"},
        {"n = 3\nnumdiags = 2\ndiags = [[1,1]]", 2, "lists 1"},
        {"n = 3\nnumdiags = 2", 2, "lists 0"},
        {"n = 3\ndiags = [[5,1]]", 2, "from 0 to 4"},
        {"n = 3\ndiags = [[1,2]]", 2, "no diagonal"},
        {"n = 2\no Q\no o", 2, "no grid"},
        {"2 . O\n1 . .", 1, "\"O\""},
        {"Title\n----\n.Q..\n....\n....", 5, "ends after 3"},
        {"-Q--\n----\n---\n----", 3, "3 squares"},
        {"0 1 0\n0 2 0\n0 0 0", 2, "0 (free)"},
        {".Q.\n...\n1", 3, "labels"},
        {"x x,,\nQ,,x\n,,\n,,", 2, "empty cells"},
        {"['Q' '']\n['' '']", 1, "a space is no square"},
        {"Q   \n    \n    \n    ", 1, "a space is no square"},
        {"[['Q' ' ' ' ']\n [' ' ' ' ' ']\n [' ' ' ' ' ']]", 1, "a space is no square"},
        {"[\"Q  \", \"   \", \"   \"]", 1, "ends after 1"},
        {"[\n[\".Q\",\"..\"],\n[\"Q.\",\"..\"]\n]", 3, "one more"},
        {"2 4 1 3\n3 1 4 2", 0, "several solutions"},
        {"n = 8\n,Q\n,.", 3, "its title says 8"},
        {".K.\n...\n...\n...\n", 1, "no row"},
        {",K,\n,,\n,,\n,,\n", 1, "no row"},
        {",Q,,\n", 1, "bottom right cell"},
        {",Q\n,\n,\n", 3, "bottom right cell"},
        {",Q,\n,\n,,\n", 2, "empty cells"},
        {",,2,\n,,,\n,,,\n,,,\n", 1, "no row"},
        {".,,,.\n,,,\n.,,,.", 3, "bottom right cell"},
        {".,Q\n,,,\n,,,\nx,,,.", 2, "empty cells"},
        {",♛,\n,,\nx,,\n,,x", 1, "\"♛\""},
        {"♛,,\n,,\nx,,\n,,x", 1, "\"♛\""},
        {".♛.\n...\n...\n...", 1, "\".♛.\""},
        {",queen,\n,,\nx,,\n,,x", 1, "\"queen\""},
        {",♛,,\n,,,\n,,,\n,,,.", 1, "\"♛\""},
        {",queen,,\n,,,\n,,,\n,,,.", 1, "\"queen\""},
        {"queen,,,\n,,,\n,,,\n,,,.", 1, "\"queen\""},
        {"d c b a\n....\n....\n....\n....", 1, "in order"},
        {"a b d c\n....\n....\n....\n....", 1, "in order"},
        {"4 3 2 1\n....\n....\n....\n....", 1, "in order"},
        {"a b c d e\n....\n....\n....\n....", 1, "4 columns"},
        {"3 ...\n1 ...\n2 ...", 2, "out of order"},
        {"4 ...\n3 ...\n2 ...", 1, "out of order"},
        {"3 ...\n...\n1 ...", 2, "every row or none"},
        {"2 .Q\n1 ..\nx", 1, "every row or none"},
        {"3 ...\n2 ...\n1 ...\na c b", 4, "in order"},
        {"c b a\nb a c\n3 ...\n2 ...\n1 ...", 2, "in order"},
        {"3 ...\n2 ...\n1 ...\na b c d", 4, "3 columns"},
        {"..\n..\nblocks = [[1,1]]", 3, "cannot read"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        qs_board *board = NULL;
        qs_error error;
        if (qs_board_read(scratch_text(cases[i].text), 0, NULL, &board, &error) != QS_BAD_INPUT)
            fail_msg("not refused: %s", cases[i].text);
        assert_null(board);
        assert_contains(error.message, cases[i].cause);
        assert_int_equal(error.line, cases[i].line);
    }
}

/* Filled cells that happen to make a square of their own are not the board. */
TEST(a_sheet_keeps_its_size)
{
    const char *const sheets[] = {",,,\n,,,\n,,,\n,,,",
                                  ",,,\n,,,\n,,,\n,,,.",
                                  "Q,,,x\n,,,\n,,,\nx,,,.",
                                  "x,x,x,\nx,x,x,\nx,x,x,\n,,,",
                                  ".,Q,,\n,,,\n,,,\nx,,,.",
                                  ".,,,.\n,,,\n,,,\n.,,,.",
                                  ".,,,.\n.,,,.\n,,,\n,,,",
                                  ".\t\t\t.\n\t\t\t\n\t\t\t\n.\t\t\t.",
                                  "From the 8 queens lecture,,,\n,Q,,\n,,,\n,,,\n,,,.",
                                  "From the 8 queens lecture,,,\n,Q,,\n,,,\n,,,\n,,,x",
                                  "From the 8 queens lecture,,,\n,Q,,\n,,,\n,,,\n,,,",
                                  "# 10 queens homework, small case\n,Q,,\n,,,\n,,,\n,,,"};
    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        qs_board *board = NULL;
        assert_int_equal(qs_board_read(scratch_text(sheets[i]), 0, NULL, &board, NULL), QS_OK);
        assert_int_equal(qs_board_size(board), 4);
        qs_board_free(board);
    }
}

TEST(a_short_sheet_takes_its_size_from_its_title_or_the_caller)
{
    const struct {
        const char *text;
        uint32_t size;
        const char *cause; /* or NULL for a 6x6 board with a queen in row 1, column 1 from 0 */
    } cases[] = {
        {",\n,Q", 6, NULL},
        {",\n   \n,Q", 6, NULL},
        {",,\n,Q,x", 6, NULL},
        {"\t\n\tQ\n\t\nx\t", 6, NULL},
        {"My puzzle,\n,\n,Q", 6, NULL},
        {"n = 6\n,,x\n,Q,", 0, NULL},
        {"N=6;\r\n;\r\n;Q", 6, NULL},
        {"n = 6\n,,x\n,Q,\nx,,", 0, NULL},
        {"6x6,\n,,x\n,Q,", 0, NULL},
        {"6 x 6,,,\n,,,x\n,Q,,", 0, NULL},
        {"Puzzle 3 (6×6),\n,,x\n,Q,", 0, NULL},
        {"The 6-queens puzzle,\n,,x\n,Q,", 0, NULL},
        {"6 by 6\n,,x\n,Q,", 0, NULL},
        {"n = 6\n,x\n,Q", 0, "or give the size"},
        {"n = 6\n,x\n,Q", 6, NULL},
        {"# size: 6\n,,x\n,Q,", 0, "ends after 2"},
        {"n = 8\n,\n,Q", 6, "has size 8"},
        {",,,\n,Q,,\n,,,\n,,,x", 3, "has size 4"},
        {"..\n.Q", 6, "has size 2"},
        {",Q\n,.", 6, "has size 2"},
        {",Q\n,", 6, "has size 2"},
        {"[ ][ ]\n[ ][Q]", 6, "has size 2"},
        {"n = 4", 6, "has size 4"},
        {"....\n.Q..", 4, "ends after 2"},
        {"a,b\n,\n,Q", 6, "6 columns"},
        {"queen,\n,Q", 6, "a title or a square"},
        {"K,K\n,Q", 6, "a title or a square"},
        {"#,\n,Q", 6, "a comment or a row"},
        {"\"Q    \",\n\"  x  \",", 6, "a space is no square"},
        {",Q\n,#\nx,", 6, "a comment or a row"},
        {"Q\n\n\nx", 6, "blank lines"},
        {",1\n,,", 6, "3 squares"},
        {",1\n,", 6, "has size 2"},
        {"Q;0\n0;Q", 6, "has size 2"},
        {"Q,-\n,,", 6, "3 squares"},
        {"1,\n,,", 6, "3 squares"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        qs_board *board = NULL;
        qs_error error;
        if (qs_board_read(scratch_text(cases[i].text), cases[i].size, NULL, &board, &error) !=
            (cases[i].cause ? QS_BAD_INPUT : QS_OK))
            fail_msg("%s: %s", cases[i].text, board ? "not refused" : error.message);
        if (cases[i].cause) {
            assert_contains(error.message, cases[i].cause);
            continue;
        }
        assert_int_equal(qs_board_size(board), 6);
        assert_int_equal(qs_board_at(board, (qs_square){1, 1}), QS_QUEEN);
        qs_board_free(board);
    }
}

TEST(the_first_diagonals_are_excluded)
{
    const char *path = scratch_text("n = 4\nnumdiags = 3\ndiags = [[1,1], [5,0], [0,0]]");
    qs_board *board = NULL;
    qs_error error;
    qs_options options = {.diagonals.given = true};
    for (; options.diagonals.value <= 3; options.diagonals.value++) {
        assert_int_equal(qs_board_read(path, 0, &options, &board, &error), QS_OK);
        for (uint32_t square = 0; square < 16; square++) {
            const uint32_t row = square / 4;
            const uint32_t column = square % 4;
            const bool blocked = (options.diagonals.value >= 1 && row + column == 1) ||
                                 (options.diagonals.value >= 2 && row + 3 - column == 5) ||
                                 (options.diagonals.value >= 3 && row + 3 - column == 0);
            assert_int_equal(qs_board_at(board, (qs_square){row, column}),
                             blocked ? QS_BLOCKED : QS_FREE);
        }
        qs_board_free(board);
    }
    assert_int_equal(qs_board_read(path, 0, &options, &board, &error), QS_BAD_INPUT);
    assert_contains(error.message, "lists 3");
    const char *const others[] = {"n = 4", "..\n.."};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(qs_board_read(scratch_text(others[i]), 0, &options, &board, &error),
                         QS_BAD_INPUT);
        assert_contains(error.message, "no list");
    }
}

TEST(reading_can_be_cancelled)
{
    const qs_options options = {.monitor = qs_monitor_new()};
    qs_monitor_cancel(options.monitor);
    qs_board *board = NULL;
    qs_numbering *map = NULL;
    assert_int_equal(qs_board_read(scratch_text("."), 0, &options, &board, NULL), QS_CANCELLED);
    assert_int_equal(qs_numbering_read(scratch_text("1"), &options, &map, NULL), QS_CANCELLED);
    board = make_board(1, NULL, NULL);
    qs_answer_claims claims;
    assert_int_equal(
        qs_decode(scratch_text("1 0"), &options, board, NULL, NULL, NULL, &claims, NULL),
        QS_CANCELLED);
    qs_board_free(board);
    qs_monitor_free(options.monitor);
}

TEST(a_map_gives_each_square_its_own_variable)
{
    qs_numbering *map = NULL;
    qs_error error;
    assert_int_equal(
        qs_numbering_read(scratch_text("2 queens\r\n7;5\r\n\r\n1\t9"), NULL, &map, &error), QS_OK);
    assert_int_equal(qs_numbering_size(map), 2);
    assert_int_equal(qs_numbering_variable(map, (qs_square){0, 1}), 5);
    assert_int_equal(qs_numbering_variable(map, (qs_square){1, 1}), 9);
    qs_numbering_free(map);
    assert_int_equal(qs_numbering_read(scratch_text("1 2\n3 2\n"), NULL, &map, &error),
                     QS_BAD_INPUT);
    assert_contains(error.message, "variable 2");
    assert_int_equal(
        qs_numbering_read(scratch_text("1 2 3x\n4 5 6\n7 8 9\n10 11 12"), NULL, &map, &error),
        QS_BAD_INPUT);
    assert_contains(error.message, "3x");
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
        cmocka_unit_test(a_sheet_keeps_its_size),
        cmocka_unit_test(a_short_sheet_takes_its_size_from_its_title_or_the_caller),
        cmocka_unit_test(the_first_diagonals_are_excluded),
        cmocka_unit_test(reading_can_be_cancelled),
        cmocka_unit_test(a_map_gives_each_square_its_own_variable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
