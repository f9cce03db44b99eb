/* The line search against the plain lister, on random boards of every density. */
#include "support/formulas.h"

#include "backtrack/line_count.h"
#include "backtrack/recount.h"
#include "board/symmetry.h"

/* Each square is open with this chance. Its image under the symmetry shares its fate. */
static qs_board *random_board(uint64_t *seed, uint32_t size, uint32_t percent, uint32_t symmetry)
{
    qs_board *board = make_board(size, NULL, NULL);
    for (size_t i = 0; i < qs_board_area(board); i++) {
        const qs_mark mark = random_below(seed, 100) < percent ? QS_FREE : QS_BLOCKED;
        qs_square square = qs_square_at(size, i);
        for (int turn = 0; turn < 4; turn++, square = qs_image_of_square(symmetry, size, square))
            qs_board_set(board, square, mark);
    }
    return board;
}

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

static uint64_t count_by_lines(const qs_board *board, bool unique, uint32_t threads)
{
    qs_line_count job = {.problem = board, .unique = unique, .threads = threads};
    assert_int_equal(qs_count_by_lines(&job), QS_OK);
    return job.solutions;
}

static uint64_t recount(const qs_board *board, bool unique)
{
    uint64_t count = 0;
    assert_int_equal(qs_recount(board, unique, 1, NULL, &count), QS_OK);
    return count;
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_the_listers_on_any_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
