/* The line search against the plain lister, on random boards of every density. */
#include "support/random_boards.h"

#include "backtrack/line_count.h"
#include "backtrack/lister.h"
#include "backtrack/sorted_search.h"

/* The given queens may attack each other. */
static qs_board *small_board(uint64_t *seed)
{
    const uint32_t size = 1 + random_below(seed, 11);
    const uint32_t percent = 50 + random_below(seed, 65);
    qs_board *board = random_board(seed, size, percent, random_below(seed, QS_SYMMETRIES));
    while (random_below(seed, 4) == 0)
        qs_board_set(board, qs_square_at(size, random_below(seed, size * size)), QS_QUEEN);
    return board;
}

/* Has a solution that every column takes part in, and some of its queens given. Even columns and
 * then odd ones solve any size that leaves 0, 1, 4 or 5 when divided by six. */
static qs_board *wide_board(uint64_t *seed, uint32_t size, uint32_t percent, uint32_t free_rows)
{
    qs_board *board = random_board(seed, size, percent, 0);
    for (uint32_t row = 0; row < size; row++) {
        const bool is_free = random_below(seed, size - row) < free_rows;
        free_rows -= is_free;
        qs_board_set(board, (qs_square){row, (2 * row + 1) % (size | 1)},
                     is_free ? QS_FREE : QS_QUEEN);
    }
    return board;
}

static bool next_of_lister(qs_lister *lister)
{
    qs_lister_event event = QS_LISTER_PAUSED;
    while (event == QS_LISTER_PAUSED)
        event = qs_lister_next(lister);
    return event == QS_LISTER_FOUND;
}

static uint64_t count_by_lines(const qs_board *board, bool unique, uint32_t threads)
{
    qs_line_count job = {.problem = board, .unique = unique, .threads = threads};
    assert_int_equal(qs_count_by_lines(&job), QS_OK);
    return job.solutions;
}

TEST(counts_are_the_listers_on_any_threads)
{
    uint64_t seed = 1;
    unsigned with_classes = 0;
    for (unsigned round = 0; round < scaled(200); round++) {
        qs_board *board = small_board(&seed);
        const uint64_t solutions = recount(board, false);
        const uint64_t classes = recount(board, true);
        assert_int_equal(count_by_lines(board, false, 1 + round % 4), solutions);
        assert_int_equal(count_by_lines(board, true, 1 + round % 3), classes);
        with_classes += classes < solutions;
        qs_board_free(board);
    }
    assert_true(with_classes > 20);
}

/* Returns the number of solutions. */
static uint64_t assert_same_listing(const qs_board *board)
{
    static qs_sorted_search search;
    search = (qs_sorted_search){.open = qs_open_squares_of(board)};
    qs_lister lister;
    qs_lister_init(&lister, board);
    for (uint64_t count = 0;; count++) {
        uint32_t columns[QS_MAX_BACKTRACK_SIZE];
        bool found = false;
        assert_int_equal(qs_sorted_search_next(&search, NULL, columns, &found), QS_OK);
        assert_int_equal(found, next_of_lister(&lister));
        if (!found)
            return count;
        assert_memory_equal(columns, lister.queens, board->size * sizeof *columns);
    }
}

TEST(listings_are_the_listers_in_one_batch_or_many)
{
    uint64_t seed = 2;
    unsigned unsolvable = 0;
    unsigned long_ones = 0;
    for (unsigned round = 0; round < scaled(300); round++) {
        qs_board *board = round % 100 == 0 ? random_board(&seed, 12, 97, 0) : small_board(&seed);
        const uint64_t count = assert_same_listing(board);
        unsolvable += count == 0;
        long_ones += count > QS_SORTED_BATCH;
        qs_board_free(board);
    }
    assert_true(unsolvable > 50 && long_ones > 5);
}

TEST(every_bit_of_a_wide_line_is_used)
{
    const uint32_t sizes[] = {31, 34, 47, 61, 64};
    uint64_t seed = 3;
    for (unsigned round = 0; round < scaled(10); round++) {
        qs_board *board = wide_board(&seed, sizes[round % COUNT_OF(sizes)], 60, 16);
        const uint64_t count = assert_same_listing(board);
        assert_true(count > 0);
        assert_int_equal(count_by_lines(board, false, 2), count);
        qs_board_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_the_listers_on_any_threads),
        cmocka_unit_test(listings_are_the_listers_in_one_batch_or_many),
        cmocka_unit_test(every_bit_of_a_wide_line_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
