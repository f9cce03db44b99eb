/* Telling clauses and models from prose. */
#include "cnf/text_kind.h"
#include "support/support.h"

static void assert_kinds(const char *const *texts, size_t count, qs_text_kind kind)
{
    for (size_t i = 0; i < count; i++)
        if (qs_classify_text(texts[i]) != kind)
            fail_msg("\"%s\" is of kind %d, not %d", texts[i], qs_classify_text(texts[i]), kind);
}

TEST(messages_and_statistics_are_prose)
{
    const char *const texts[] = {"",
                                 "-----",
                                 "0.25",
                                 "Homework3",
                                 "2. Row 0",
                                 "Row 1, column 0",
                                 "Thread 1: 0",
                                 "84 clauses, errors: 0",
                                 "-> 84 clauses",
                                 "--- 4 Queens ---",
                                 "Clauses: 1,234,000",
                                 "2026-03-01 13:05:13",
                                 "| 100 | 50 200 400 | 0.000 % |"};
    assert_kinds(texts, COUNT_OF(texts), QS_TEXT_PROSE);
}

TEST(a_word_or_two_may_end_a_list)
{
    const char *const texts[] = {"16x", "3 boards"};
    assert_kinds(texts, COUNT_OF(texts), QS_TEXT_FRAGMENT);
}

TEST(boards_and_tables_may_be_models_but_not_clauses)
{
    const char *const texts[] = {
        "found 2 8 9 15", "Row 1: [0, 1, 0, 0]", "Row: 0,1,0,0", "Adding square (1, 0)",
        "(1, 0) -> 5",    "| 0 | 1 | 0 | 0 |",   "1 / 4",        "x1=1 x2=0 x3=0"};
    assert_kinds(texts, COUNT_OF(texts), QS_TEXT_LIKE_MODEL);
}

TEST(a_damaged_clause_is_no_prose)
{
    const char *const texts[] = {"1 2x 0",         "1 2x 0 // row: 1",
                                 "1 2 3 // row 1", "1 2 3 # row: 1",
                                 "2 0 a unit: b",  "1,2,0",
                                 "1;2;0",          "[1, -2]",
                                 "[ 1. -2.  0.]",  "(1 | 2)",
                                 "-1-20",          "-1 None",
                                 "None 1 0",       "1 None 0",
                                 "2 0 a unit",     "q1 | q2",
                                 "-q1 what",       "-Q(1,2) -Q(2,1)",
                                 "Q(1,2) Q(2,1) 0"};
    assert_kinds(texts, COUNT_OF(texts), QS_TEXT_LIKE_CLAUSE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_and_statistics_are_prose),
        cmocka_unit_test(a_word_or_two_may_end_a_list),
        cmocka_unit_test(boards_and_tables_may_be_models_but_not_clauses),
        cmocka_unit_test(a_damaged_clause_is_no_prose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
