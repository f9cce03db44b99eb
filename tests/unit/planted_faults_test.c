/* The cross-check must catch each fault that the linker plants in the SAT path here. */
#include "support/formulas.h"

#include "encode/encoder.h"
#include "sat/splitter.h"

#include <string.h>

typedef enum fault {
    NO_FAULT,
    DROPPED_CLAUSE,
    EXTRA_CLAUSE,
    SKIPPED_CUBE,
    REPEATED_MODEL,
    REPLACED_MODEL
} fault;

static fault planted;

qs_status real_build(const qs_encoding *encoding,
                     qs_formula *built) __asm__("__real_qs_encoding_build");
qs_status faulty_build(const qs_encoding *encoding,
                       qs_formula *built) __asm__("__wrap_qs_encoding_build");

qs_status faulty_build(const qs_encoding *encoding, qs_formula *built)
{
    const qs_status status = real_build(encoding, built);
    for (size_t i = 0; planted == DROPPED_CLAUSE && i < qs_clause_count(built); i++) {
        qs_literal *pair = (qs_literal *)qs_clause_at(built, i).literals;
        if (pair[0] == -1 && pair[1] == -11) /* a9 and b8 */
            pair[1] = 1;
    }
    if (planted == EXTRA_CLAUSE)
        qs_formula_add(built, (qs_clause){(const qs_literal[]){-1, -12}, 2});
    return status;
}

qs_status real_search(qs_task *task, qs_scope *whole, qs_cube_solver *cubes, bool ordered,
                      const qs_model_word *known_model) __asm__("__real_qs_search_task");
qs_status faulty_search(qs_task *task, qs_scope *whole, qs_cube_solver *cubes, bool ordered,
                        const qs_model_word *known_model) __asm__("__wrap_qs_search_task");

qs_status faulty_search(qs_task *task, qs_scope *whole, qs_cube_solver *cubes, bool ordered,
                        const qs_model_word *known_model)
{
    if (planted == SKIPPED_CUBE)
        return QS_OK;
    const qs_status status = real_search(task, whole, cubes, ordered, known_model);
    const size_t width = whole->width;
    qs_model_list *models = &task->models;
    if (planted < REPEATED_MODEL || models->count < 2 * width ||
        !QS_RESERVE(&task->pool, models, width))
        return status;
    if (planted == REPEATED_MODEL) {
        memmove(models->items + width, models->items, models->count * sizeof *models->items);
        models->count += width;
    } else { /* which leaves the number of models right */
        memcpy(models->items + width, models->items, width * sizeof *models->items);
    }
    return status;
}

static void assert_caught(fault which, const char *message, bool board_is_solution)
{
    qs_board *board = make_board(9, NULL, NULL);
    qs_result *result = NULL;
    qs_error error;
    planted = which;
    assert_int_equal(qs_solve(board, NULL, NULL, NULL, &result, &error), QS_CHECK_FAILED);
    assert_contains(error.message, message);
    assert_int_equal(result->check, QS_DIFFERS);
    assert_false(result->complete);
    assert_int_equal(is_solution(result->disputed), board_is_solution);
    qs_result_free(result);
    qs_board_free(board);
}

TEST(each_fault_is_caught_with_its_board)
{
    assert_caught(DROPPED_CLAUSE, "the backtracker lacks", false);
    assert_caught(EXTRA_CLAUSE, "the SAT engine lacks", true);
    assert_caught(SKIPPED_CUBE, "the SAT engine lacks", true);
    assert_caught(REPEATED_MODEL, "twice", true);
    assert_caught(REPLACED_MODEL, "twice", true);
}

TEST(counts_and_shards_are_checked_too)
{
    qs_board *board = make_board(9, NULL, NULL);
    qs_options options = {.engine = QS_ENGINE_SAT};
    for (int sharded = 0; sharded <= 1; sharded++) {
        planted = NO_FAULT;
        assert_int_equal(qs_count(board, &options, NULL, NULL), QS_OK);
        planted = EXTRA_CLAUSE;
        assert_int_equal(qs_count(board, &options, NULL, NULL), QS_CHECK_FAILED);
        qs_options_set_shard(&options, 1, 1);
    }
    qs_board_free(board);
}

TEST(the_rules_are_checked_even_without_the_backtracker)
{
    qs_board *board = make_board(9, NULL, NULL);
    qs_error error;
    planted = DROPPED_CLAUSE;
    assert_int_equal(
        qs_solve(board, &(qs_options){.check = QS_CHECK_NONE}, NULL, NULL, NULL, &error),
        QS_CHECK_FAILED);
    assert_contains(error.message, "a9 and b8 share a diagonal");
    qs_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_is_caught_with_its_board),
        cmocka_unit_test(counts_and_shards_are_checked_too),
        cmocka_unit_test(the_rules_are_checked_even_without_the_backtracker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
