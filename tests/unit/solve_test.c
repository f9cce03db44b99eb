/* Both engines against the published counts, and the promises about listings. */
#include "support/formulas.h"

#include "base/options.h"
#include "board/board.h"

#include <string.h>

typedef struct digest {
    uint64_t hash; /* of the solutions, in their order */
    uint64_t count;
    bool unsorted;
    uint32_t last[QS_MAX_SIZE];
} digest;

static bool absorb(void *context, const uint32_t *columns, uint32_t size)
{
    digest *self = context;
    self->unsorted |= self->count++ > 0 && qs_compare_solutions(self->last, columns, size) >= 0;
    memcpy(self->last, columns, size * sizeof *columns);
    for (uint32_t row = 0; row < size; row++)
        self->hash = (self->hash + columns[row] + 1) * 1099511628211U;
    return true;
}

/* Returns the hash of a sorted listing of `expected` solutions. */
static uint64_t list(uint32_t size, qs_options options, uint64_t expected)
{
    qs_board *board = make_board(size, NULL, NULL);
    digest seen = {0};
    qs_result *result = NULL;
    assert_int_equal(qs_solve(board, &options, absorb, &seen, &result, NULL), QS_OK);
    assert_int_equal(seen.count, expected);
    assert_false(seen.unsorted);
    assert_int_equal(result->solutions, expected);
    assert_int_equal(result->complete, options.limit != expected || expected == 0);
    const bool sat = options.engine != QS_ENGINE_BACKTRACK;
    assert_int_equal(result->check, sat && size <= QS_MAX_BACKTRACK_SIZE ? QS_AGREES : QS_SKIPPED);
    assert_true(sat ? result->sat_calls >= expected : result->sat_calls == 0);
    qs_result_free(result);
    qs_board_free(board);
    return seen.hash;
}

static uint64_t count(uint32_t size, qs_options options)
{
    qs_board *board = make_board(size, NULL, NULL);
    qs_result *result = NULL;
    assert_int_equal(qs_count(board, &options, &result, NULL), QS_OK);
    const uint64_t solutions = result->solutions;
    qs_result_free(result);
    qs_board_free(board);
    return solutions;
}

TEST(listings_have_the_published_counts)
{
    for (uint32_t size = 1; size <= 11; size++)
        for (int unique = 0; unique <= 1; unique++) {
            const uint64_t expected = (unique ? published_classes : published_solutions)[size];
            assert_int_equal(list(size, (qs_options){.unique = unique}, expected),
                             list(size,
                                  (qs_options){.unique = unique, .engine = QS_ENGINE_BACKTRACK},
                                  expected));
        }
}

TEST(counts_are_the_published_ones)
{
    for (uint32_t size = 1; size <= 14; size++)
        for (qs_engine engine = size <= 12 ? QS_ENGINE_SAT : QS_ENGINE_BACKTRACK;
             engine <= QS_ENGINE_BACKTRACK; engine++) {
            assert_int_equal(count(size, (qs_options){.engine = engine}),
                             published_solutions[size]);
            assert_int_equal(count(size, (qs_options){.engine = engine, .unique = true}),
                             published_classes[size]);
        }
}

TEST(threads_splitting_and_encodings_change_no_byte)
{
    const uint64_t hash = list(9, (qs_options){.unsplit = true}, 352);
    for (size_t amo = 0; qs_amo_name(amo); amo++)
        assert_int_equal(
            list(9, (qs_options){.amo = qs_amo_name(amo), .threads = (uint32_t)amo + 1}, 352),
            hash);
    assert_int_equal(list(11, (qs_options){.threads = 1}, 2680),
                     list(11, (qs_options){.threads = 7}, 2680));
}

TEST(a_limit_gives_the_same_solutions_on_any_threads)
{
    const uint32_t cases[][2] = {{8, 5}, {12, 500}, {25, 1}, {25, 3000}, {70, 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        for (int unique = 0; unique <= 1; unique++) {
            const uint32_t limit = cases[i][1];
            assert_int_equal(
                list(cases[i][0], (qs_options){.limit = limit, .unique = unique, .threads = 1},
                     limit),
                list(cases[i][0], (qs_options){.limit = limit, .unique = unique, .threads = 4},
                     limit));
        }
    assert_int_equal(count(12, (qs_options){.limit = 100}), 100);
}

/* Every solution here ties with its reflection on the top row. */
TEST(classes_are_sampled_despite_ties)
{
    qs_board *board = make_board(40, "r1c1", NULL);
    digest seen = {0};
    assert_int_equal(
        qs_solve(board, &(qs_options){.unique = true, .limit = 200}, absorb, &seen, NULL, NULL),
        QS_OK);
    assert_int_equal(seen.count, 200);
    assert_false(seen.unsorted);
    qs_board_free(board);
}

TEST(a_limit_that_is_not_reached_leaves_a_complete_listing)
{
    for (int unsplit = 0; unsplit <= 1; unsplit++) {
        assert_int_equal(list(8, (qs_options){.limit = 93, .unsplit = unsplit}, 92),
                         list(8, (qs_options){0}, 92));
        list(8, (qs_options){.limit = 13, .unique = true, .unsplit = unsplit}, 12);
    }
}

TEST(shards_add_up)
{
    for (qs_engine engine = QS_ENGINE_SAT; engine <= QS_ENGINE_BACKTRACK; engine++)
        for (uint32_t size = 1; size <= 10; size++)
            for (int unique = 0; unique <= 1; unique++) {
                uint64_t total = 0;
                for (uint32_t shard = 1; shard <= 7; shard++)
                    total += count(size, (qs_options){.engine = engine,
                                                      .unique = unique,
                                                      .shard = {true, shard, 7}});
                assert_int_equal(total, (unique ? published_classes : published_solutions)[size]);
            }
}

static bool refuse(void *calls, const uint32_t *columns, uint32_t size)
{
    (void)columns;
    (void)size;
    return ++*(int *)calls < 100;
}

TEST(a_callback_can_stop_the_run)
{
    qs_board *board = make_board(12, NULL, NULL);
    qs_result *result = NULL;
    int calls = 0;
    assert_int_equal(qs_solve(board, NULL, refuse, &calls, &result, NULL), QS_STOPPED);
    assert_int_equal(calls, 100);
    assert_false(result->complete);
    assert_int_equal(result->check, QS_UNFINISHED);
    qs_result_free(result);
    qs_board_free(board);
}

TEST(memory_does_not_grow_with_the_solutions)
{
    list(12, (qs_options){.memory_limit = 2 << 20, .threads = 2}, 14200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(listings_have_the_published_counts),
        cmocka_unit_test(counts_are_the_published_ones),
        cmocka_unit_test(threads_splitting_and_encodings_change_no_byte),
        cmocka_unit_test(a_limit_gives_the_same_solutions_on_any_threads),
        cmocka_unit_test(a_limit_that_is_not_reached_leaves_a_complete_listing),
        cmocka_unit_test(classes_are_sampled_despite_ties),
        cmocka_unit_test(shards_add_up),
        cmocka_unit_test(a_callback_can_stop_the_run),
        cmocka_unit_test(memory_does_not_grow_with_the_solutions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
