/* Random boards, lopsided or with any group of symmetries: every way to count must agree. */
#include "support/formulas.h"

#include "base/options.h"
#include "board/symmetry.h"

#include <string.h>

enum {
    LARGEST = 9,
    MOST_SOLUTIONS = 352
};

typedef struct listing {
    uint32_t solutions[MOST_SOLUTIONS][LARGEST];
    size_t count;
} listing;

static bool keep(void *context, const uint32_t *columns, uint32_t size)
{
    listing *self = context;
    memcpy(self->solutions[self->count++], columns, size * sizeof *columns);
    return true;
}

static void list(const qs_board *board, qs_options options, listing *out)
{
    memset(out, 0, sizeof *out);
    assert_int_equal(qs_solve(board, &options, keep, out, NULL, NULL), QS_OK);
}

static uint64_t count(const qs_board *board, qs_options options)
{
    qs_result *result = NULL;
    assert_int_equal(qs_count(board, &options, &result, NULL), QS_OK);
    const uint64_t solutions = result->solutions;
    qs_result_free(result);
    return solutions;
}

/* Each mark is repeated along one symmetry, which may be the identity. */
static qs_board *random_board(uint64_t *seed)
{
    const uint32_t size = 4 + random_below(seed, LARGEST - 3);
    const uint32_t symmetry = random_below(seed, 2) ? 0 : random_below(seed, QS_SYMMETRIES);
    qs_board *board = make_board(size, NULL, NULL);
    for (uint32_t marks = 1 + random_below(seed, size); marks > 0; marks--) {
        qs_square square = {random_below(seed, size), random_below(seed, size)};
        const qs_mark mark = random_below(seed, 10) == 0 ? QS_QUEEN : QS_BLOCKED;
        for (int turn = 0; turn < 4; turn++, square = qs_image_of_square(symmetry, size, square))
            qs_board_set(board, square, mark);
    }
    return board;
}

/* Keeps each solution that no symmetry of the board takes to an earlier one. */
static void keep_first_of_each_class(const qs_board *board, const listing *all, listing *firsts)
{
    memset(firsts, 0, sizeof *firsts);
    for (size_t i = 0; i < all->count; i++) {
        bool first = true;
        for (uint32_t symmetry = 0; symmetry < QS_SYMMETRIES; symmetry++) {
            uint32_t image[LARGEST] = {0};
            qs_board *turned = qs_image_of_board(symmetry, board);
            qs_image_of_solution(symmetry, board->size, all->solutions[i], image);
            for (size_t k = 0;
                 k < i && memcmp(turned->marks, board->marks, qs_board_area(board)) == 0; k++)
                first &= memcmp(image, all->solutions[k], sizeof image) != 0;
            qs_board_free(turned);
        }
        if (first)
            keep(firsts, all->solutions[i], board->size);
    }
}

static void assert_all_ways_give(const qs_board *board, bool unique, const listing *expected)
{
    static listing found;
    list(board, (qs_options){.unique = unique, .engine = QS_ENGINE_BACKTRACK}, &found);
    assert_memory_equal(&found, expected, sizeof found);
    for (size_t amo = 0; qs_amo_name(amo); amo++) {
        list(board, (qs_options){.unique = unique, .amo = qs_amo_name(amo), .check = QS_CHECK_NONE},
             &found);
        assert_memory_equal(&found, expected, sizeof found);
    }
    assert_int_equal(count(board, (qs_options){.unique = unique}), expected->count);
    assert_int_equal(count(board, (qs_options){.unique = unique, .engine = QS_ENGINE_SAT}),
                     expected->count);
    assert_int_equal(
        count(board,
              (qs_options){.unique = unique, .engine = QS_ENGINE_SAT, .shard = {true, 1, 1}}),
        expected->count);
}

TEST(the_engines_agree_in_every_encoding)
{
    static listing all;
    static listing firsts;
    uint64_t seed = 1;
    unsigned with_classes = 0;
    for (unsigned round = 0; round < scaled(100); round++) {
        qs_board *board = random_board(&seed);
        list(board, (qs_options){.engine = QS_ENGINE_BACKTRACK}, &all);
        keep_first_of_each_class(board, &all, &firsts);
        assert_all_ways_give(board, false, &all);
        assert_all_ways_give(board, true, &firsts);
        with_classes += firsts.count < all.count;
        qs_board_free(board);
    }
    assert_true(with_classes > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_engines_agree_in_every_encoding)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
