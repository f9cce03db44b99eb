/* The join of quarters, with every kernel, against the plain lister. */
#include "support/support.h"

#include "backtrack/quarters/join.h"
#include "backtrack/recount.h"

/* SIMDe lets any processor run the source of the AVX-512 kernel. */
#if __has_include(<simde/x86/avx512/popcnt.h>)
#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_NATIVE
#include <simde/x86/avx512/mov_mask.h>
#include <simde/x86/avx512/popcnt.h>
#define TARGET
#define qs_matcher_avx512 emulated_avx512
#include "backtrack/quarters/match_avx512.c" /* NOLINT(bugprone-suspicious-include) */
static const qs_matcher *const emulated = &emulated_avx512;
#else
static const qs_matcher *const emulated = NULL;
#endif

enum {
    KERNELS = 4,
    PLENTY = 1 << 28
};

static const qs_matcher *matchers[KERNELS];
static size_t matcher_count;

static int find_matchers(void **state __attribute__((unused)))
{
    const qs_matcher *const all[KERNELS] = {qs_matcher_named("portable"), qs_matcher_named("avx2"),
                                            qs_matcher_named("avx512"), emulated};
    for (size_t i = 0; i < KERNELS; i++)
        if (all[i])
            matchers[matcher_count++] = all[i];
    return all[0] ? 0 : 1;
}

static uint64_t count_item(const qs_join *join, qs_line_set key)
{
    uint64_t count = 0;
    assert_int_equal(qs_join_count(join, key, NULL, &count), QS_OK);
    return count;
}

static uint64_t count_all(const qs_join *join)
{
    uint16_t keys[QS_MAX_KEYS];
    uint64_t total = 0;
    for (size_t item = qs_list_keys(&join->problem, keys); item-- > 0;)
        total += count_item(join, keys[item]);
    return total;
}

static void assert_kernels_count(const qs_board *board, bool unique, uint64_t expected)
{
    for (size_t i = 0; i < matcher_count; i++)
        assert_int_equal(count_all(&(qs_join){qs_quartered_of(board), matchers[i], unique, PLENTY}),
                         expected);
}

static uint64_t list_all(const qs_board *board, bool unique)
{
    uint64_t count = 0;
    assert_int_equal(qs_recount(board, unique, 1, NULL, &count), QS_OK);
    return count;
}

static qs_board *empty_board(uint32_t size)
{
    qs_board *board = NULL;
    assert_int_equal(qs_board_new(size, &board, NULL), QS_OK);
    return board;
}

TEST(empty_boards_have_the_published_counts)
{
    for (uint32_t size = 1; size <= 13; size++) {
        qs_board *board = empty_board(size);
        assert_kernels_count(board, false, published_solutions[size]);
        assert_kernels_count(board, true, published_classes[size]);
        qs_board_free(board);
    }
}

/* Marks the square and its images under two symmetries, in any sequence. */
static void mark_orbit(qs_board *board, qs_square square, qs_mark mark, const uint32_t *symmetries)
{
    if (qs_board_at(board, square) != QS_FREE)
        return;
    qs_board_set(board, square, mark);
    for (size_t i = 0; i < 2; i++)
        mark_orbit(board, qs_image_of_square(symmetries[i], board->size, square), mark, symmetries);
}

TEST(kernels_agree_with_the_lister_under_every_group_of_symmetries)
{
    bool solved[2][1 << QS_SYMMETRIES] = {{false}};
    unsigned kinds_solved = 0;
    uint64_t seed = 1;
    for (unsigned round = 0; round < scaled(384); round++) {
        const uint32_t size = 5 + random_below(&seed, 6);
        const uint32_t symmetries[] = {round % QS_SYMMETRIES,
                                       round % 64 / QS_SYMMETRIES * (round / 64 % 2)};
        qs_board *board = empty_board(size);
        for (uint32_t marks = 1 + random_below(&seed, 4); marks > 0; marks--)
            mark_orbit(board, (qs_square){random_below(&seed, size), random_below(&seed, size)},
                       random_below(&seed, 8) == 0 ? QS_QUEEN : QS_BLOCKED, symmetries);
        const bool unique = random_below(&seed, 2) == 0;
        const uint64_t expected = list_all(board, unique);
        assert_kernels_count(board, unique, expected);
        bool *seen = &solved[size % 2][qs_group_of(board)];
        kinds_solved += expected > 0 && !*seen;
        *seen |= expected > 0;
        qs_board_free(board);
    }
    assert_int_equal(kinds_solved, 2 * 10); /* the symmetries of a square have ten subgroups */
}

/* Most squares are blocked, but not those of one known solution, and few in the first and last
 * rows, which reach the outer diagonals. All the solutions left have its pattern. */
TEST(the_largest_boards_use_every_bit_of_a_mask)
{
    uint64_t seed = 2;
    for (uint32_t size = QS_QUARTERS_MAX_SIZE - 1; size <= QS_QUARTERS_MAX_SIZE; size++) {
        qs_board *board = empty_board(size);
        qs_line_set pattern = 0;
        for (uint32_t row = 0; row < size; row++) {
            const uint32_t own = size == 25 ? 2 * row % 25
                                 : row < 13 ? (12 + 2 * row) % 26
                                            : 25 - (12 + 2 * (25 - row)) % 26;
            pattern |= (qs_line_set)(row % 2 == 0 && own % 2 == 0) << row / 2;
            for (uint32_t column = 0; column < size; column++)
                if (column != own && ((row % 2 == 0 && column % 2 != own % 2) ||
                                      random_below(&seed, 100) < (row % (size - 1) == 0 ? 10 : 71)))
                    qs_board_set(board, (qs_square){row, column}, QS_BLOCKED);
        }
        const uint64_t expected = list_all(board, false);
        assert_true(expected > 1);
        for (size_t i = 0; i < matcher_count; i++)
            assert_int_equal(
                count_item(&(qs_join){qs_quartered_of(board), matchers[i], false, PLENTY}, pattern),
                expected);
        qs_board_free(board);
    }
}

TEST(counts_past_a_byte_are_carried)
{
    enum {
        PLACEMENTS = 9,
        LANE = 5
    };
    for (size_t i = 0; i < matcher_count; i++) {
        const uint32_t lanes = matchers[i]->lanes;
        uint8_t vectors[QS_SLAB_LAYERS * QS_WIDEST_VECTOR] = {0};
        for (uint32_t layer = 0; layer < QS_SLAB_LAYERS; layer++)
            vectors[layer * lanes + LANE] = 0xFF;
        const qs_queens placements[PLACEMENTS] = {{{QS_NO_SQUARE}, 0}};
        uint8_t low[2 * QS_WIDEST_VECTOR] = {0};
        uint32_t carried[2 * QS_WIDEST_VECTOR] = {0};
        qs_matrix matrix = {low, carried, COUNT_OF(low), false};
        matchers[i]->match(&(qs_batch){placements, PLACEMENTS, 1, lanes},
                           &(qs_slab){vectors, QS_SLAB_LAYERS, lanes}, &matrix);
        assert_true(matrix.has_carried);
        for (size_t cell = 0; cell < COUNT_OF(low); cell++)
            assert_int_equal(low[cell] + carried[cell],
                             cell == lanes + LANE ? PLACEMENTS * QS_SLAB_LAYERS * 8 : 0);
    }
}

/* Counts on small boards never fill a byte, so this kernel carries sooner. */
static void match_and_carry(const qs_batch *batch, const qs_slab *slab, qs_matrix *matrix)
{
    qs_matcher_portable.match(batch, slab, matrix);
    if (batch->count % 2 == 1)
        qs_matrix_carry(matrix, batch->placements[0].tag * matrix->stride, matrix->stride);
}

TEST(carried_counts_are_multiplied_and_cleared)
{
    qs_board *board = empty_board(12);
    const qs_matcher carrying = {"carrying", qs_matcher_portable.lanes, match_and_carry};
    assert_int_equal(count_all(&(qs_join){qs_quartered_of(board), &carrying, false, PLENTY}),
                     published_solutions[12]);
    qs_board_free(board);
}

/* With no spare memory there is no filter, and with too little memory there is no answer. */
TEST(memory_changes_no_count)
{
    qs_board *board = empty_board(16);
    qs_board_set(board, (qs_square){0, 1}, QS_BLOCKED);
    const qs_line_set key = 0xE7;
    qs_join join = {qs_quartered_of(board), matchers[0], false, 0};
    const uint64_t expected = count_item(&join, key);
    assert_true(expected > 0);
    for (size_t i = 0; i < matcher_count; i++)
        assert_int_equal(count_item(&(qs_join){join.problem, matchers[i], false, PLENTY}, key),
                         expected);

    qs_budget budget = {.memory_limit = 1};
    uint64_t count = 0;
    for (qs_status status; (status = qs_join_count(&join, key, &budget, &count)) != QS_OK;) {
        assert_int_equal(status, QS_OUT_OF_MEMORY);
        assert_int_equal(budget.memory_used, 0);
        budget.memory_limit += 2048;
    }
    assert_int_equal(count, expected);
    assert_in_range(budget.memory_limit, 2, qs_join_memory(16));
    qs_board_free(board);
}

TEST(the_emulated_kernel_was_among_those_tested)
{
    if (!emulated)
        skip();
    assert_int_equal(matchers[matcher_count - 1]->lanes, 64);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_boards_have_the_published_counts),
        cmocka_unit_test(kernels_agree_with_the_lister_under_every_group_of_symmetries),
        cmocka_unit_test(the_largest_boards_use_every_bit_of_a_mask),
        cmocka_unit_test(counts_past_a_byte_are_carried),
        cmocka_unit_test(carried_counts_are_multiplied_and_cleared),
        cmocka_unit_test(memory_changes_no_count),
        cmocka_unit_test(the_emulated_kernel_was_among_those_tested),
    };
    return cmocka_run_group_tests(tests, find_matchers, NULL);
}
