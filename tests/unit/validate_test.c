/* Encodings of other shapes than ours, mostly on boards too large to try every solution. */
#include "support/encoders.h"

#include "base/options.h"

#include <stdlib.h>

static formula clauses;
static qs_validation *validation;
static qs_error error;

static qs_status validate(const qs_options *options)
{
    qs_cnf *cnf = formula_read_back(&clauses);
    qs_validation_free(validation);
    const qs_status status = qs_validate(cnf, NULL, NULL, options, &validation, &error);
    qs_cnf_free(cnf);
    return status;
}

static void assert_verdict(uint32_t size, qs_truth sound, qs_truth complete,
                           const qs_options *options)
{
    if (validate(options) != QS_OK)
        fail_msg("%s", error.message);
    assert_int_equal(qs_board_size(validation->problem), size);
    assert_int_equal(validation->sound, sound);
    assert_int_equal(validation->complete, complete);
    assert_int_equal(validation->verdict,
                     sound == QS_YES && complete == QS_YES ? QS_EXACT : QS_WRONG);
}

static void remove_where(int n, bool (*matches)(int n, const int *clause))
{
    size_t kept = 0;
    for (size_t i = 0, count = clauses.count; i < count; i++)
        if (!matches(n, clauses.clauses[i])) {
            clauses.count = kept++;
            formula_add(&clauses, clauses.clauses[i]);
        }
    clauses.count = kept;
}

static bool is_in_a_row(int n, const int *clause)
{
    return (abs(clause[0]) - 1) / n == (abs(clause[1]) - 1) / n;
}

static bool is_in_a_column(int n, const int *clause)
{
    return (abs(clause[0]) - abs(clause[1])) % n == 0;
}

static bool fills_a_row(int n, const int *clause)
{
    return clause[0] > 0 && is_in_a_row(n, clause);
}

static bool fills_a_column(int n, const int *clause)
{
    return clause[0] > 0 && is_in_a_column(n, clause);
}

static bool guards_a_row(int n, const int *clause)
{
    return clause[0] < 0 && is_in_a_row(n, clause);
}

static bool guards_a_column(int n, const int *clause)
{
    return clause[0] < 0 && is_in_a_column(n, clause);
}

/* Each is a pigeonhole problem for a solver. */
TEST(what_counting_implies_may_be_left_out)
{
    bool (*const omissions[])(int, const int *) = {fills_a_row, fills_a_column, guards_a_column,
                                                   guards_a_row};
    for (size_t i = 0; i < COUNT_OF(omissions); i++) {
        formula_encode(&clauses, 20, "pairwise");
        remove_where(20, omissions[i]);
        assert_verdict(20, QS_YES, QS_YES, NULL);
    }
    remove_where(20, fills_a_row);
    assert_verdict(20, QS_NO, QS_YES, NULL);
    assert_int_equal(validation->unguarded, 20 * 190);
    assert_contains(validation->advice, "all in rows");
}

TEST(a_tseitin_circuit_is_decided)
{
    for (int size = 5; size <= 20; size += 15) {
        encode_as_circuit(&clauses, size, -1);
        assert_verdict((uint32_t)size, QS_YES, QS_YES, NULL);
        encode_as_circuit(&clauses, size, 3);
        assert_verdict((uint32_t)size, QS_NO, QS_YES, NULL);
    }
}

/* A gate for each line, shared by its squares, joins the whole board into one part. */
TEST(a_circuit_over_the_whole_board_is_decided)
{
    enum {
        N = 18
    };
    formula_encode(&clauses, N, "ladder");
    int any = 1;
    for (int square = 2; square <= N * N; square++)
        any = or_gate(&clauses, any, square);
    ADD(&clauses, any, N * N + 1);
    assert_verdict(N, QS_YES, QS_YES, NULL);
    ADD(&clauses, -any, -2, -(N * N - 3));
    assert_verdict(N, QS_YES, QS_NO, NULL);
}

TEST(an_encoding_that_does_not_propagate_is_decided)
{
    enum {
        N = 12
    };
    formula_encode(&clauses, N, "pairwise");
    for (size_t i = 2 * N, count = clauses.count; i < count; i++) {
        int *pair = clauses.clauses[i];
        pair[2] = clauses.variables + 1;
        pair[3] = 0;
        ADD(&clauses, pair[0], pair[1], -pair[2]);
    }
    assert_verdict(N, QS_YES, QS_YES, NULL);
    clauses.count--;
    assert_verdict(N, QS_NO, QS_YES, NULL);
    assert_int_equal(validation->unguarded, 1);
}

TEST(an_unsatisfiable_formula_is_sound_but_loses_all)
{
    formula_encode(&clauses, 14, "product");
    ADD(&clauses, 1);
    ADD(&clauses, 2);
    assert_verdict(14, QS_YES, QS_NO, NULL);
    formula_encode(&clauses, 3, "product");
    assert_verdict(3, QS_YES, QS_YES, NULL);
}

TEST(symmetry_breaking_is_recognised)
{
    qs_options *options = qs_options_new();
    qs_options_set_up_to_symmetry(options, true);
    for (uint32_t size = 8; size <= 20; size += 12) {
        formula_encode(&clauses, size, "sequential");
        for (int square = (int)size / 2 + 1; square <= (int)size; square++)
            ADD(&clauses, -square);
        assert_verdict(size, QS_YES, QS_NO, NULL);
        assert_contains(validation->cause, "symmetry breaking");
        assert_string_equal(validation->flags, "--up-to-symmetry");
        assert_verdict(size, QS_YES, QS_YES, options);
        for (int square = 2; square <= (int)size / 2; square++)
            ADD(&clauses, -square);
        assert_verdict(size, QS_YES, QS_NO, options);
    }
    qs_options_free(options);
}

static void renumber(int n, int (*variable_of)(int n, int row, int column), int auxiliary_shift)
{
    for (size_t i = 0; i < clauses.count; i++)
        for (int *literal = clauses.clauses[i]; *literal; literal++) {
            const int index = abs(*literal) - 1;
            *literal =
                (*literal < 0 ? -1 : 1) * (index < n * n ? variable_of(n, index / n, index % n)
                                                         : index + 1 + auxiliary_shift);
        }
}

static int by_columns(int n, int row, int column)
{
    return column * n + row + 5;
}

static int by_hundreds(int n, int row, int column)
{
    (void)n;
    return 100 * (row + 1) + column + 1;
}

static int odd_numbers(int n, int row, int column)
{
    return 2 * (row * n + column) + 1;
}

static int snaking(int n, int row, int column)
{
    return row * n + (row % 2 ? n - 1 - column : column) + 1;
}

static int scattered(int n, int row, int column)
{
    return (row * n + column) * (row * n + column + 1) / 2 + 1;
}

TEST(usual_numberings_are_inferred)
{
    int (*const numberings[])(int, int, int) = {by_columns, by_hundreds, odd_numbers};
    for (size_t amo = 0; qs_amo_name(amo); amo++)
        for (size_t i = 0; i < COUNT_OF(numberings); i++) {
            formula_encode(&clauses, 11, qs_amo_name(amo));
            renumber(11, numberings[i], 5000);
            assert_verdict(11, QS_YES, QS_YES, NULL);
        }
}

static int shift;

static int shifted(int n, int row, int column)
{
    return row * n + column + 1 + shift;
}

/* A circuit has no clause that spells out a row, and here its gates lie on both sides. */
TEST(a_shifted_board_is_found)
{
    enum {
        N = 9
    };
    for (shift = 1; shift <= 3 * N; shift++) {
        encode_as_circuit(&clauses, N, -1);
        renumber(N, shifted, shift);
        for (int variable = 1; variable <= shift; variable++)
            ADD(&clauses, -variable, -clauses.variables);
        assert_verdict(N, QS_YES, QS_YES, NULL);
    }
}

TEST(rows_that_overlap_are_not_read_as_a_smaller_board)
{
    formula_encode(&clauses, 8, "pairwise");
    for (size_t i = 0; i < clauses.count; i++)
        for (int *literal = clauses.clauses[i]; *literal; literal++)
            *literal -= (*literal - (*literal < 0 ? -1 : 1)) / 8;
    assert_int_equal(validate(NULL), QS_OK);
    assert_int_equal(qs_board_size(validation->problem), 8);
    assert_contains(validation->root_cause, "h8 (r1c8) and a7 (r2c1) are both variable 8");
}

TEST(irregular_numberings_are_recovered)
{
    for (size_t amo = 0; qs_amo_name(amo); amo++)
        for (uint32_t size = 5; size <= 9; size++) {
            formula_encode(&clauses, size, qs_amo_name(amo));
            renumber((int)size, size % 2 ? snaking : scattered, 5000);
            assert_verdict(size, QS_YES, QS_YES, NULL);
        }
}

TEST(columns_as_numbers_are_proved_without_their_solutions)
{
    for (column_style style = 0; style < COLUMN_STYLES; style++) {
        encode_columns(&clauses, 17, style);
        assert_verdict(17, QS_YES, QS_YES, &(qs_options){.never_replay = true});
        assert_int_equal(validation->reading_kind,
                         style < AT_MOST ? QS_READ_BINARY : QS_READ_ORDER);
        ADD(&clauses, clauses.clauses[clauses.count / 2][1], -2, 21);
        formula_remove(&clauses, clauses.count / 2);
        assert_verdict(17, QS_NO, QS_NO, &(qs_options){.never_replay = true});
    }
}

/* One trial serves all lines that are alike, and must not serve the one that differs. */
TEST(a_scrambled_line_does_not_pass_for_its_fellows)
{
    uint64_t seed = 1;
    const qs_options structural = {.never_replay = true};
    for (int faulty = 0; faulty <= 1; faulty++) {
        formula_encode(&clauses, 12, "sequential");
        if (faulty)
            clauses.clauses[clauses.count * 3 / 4][1] *= -1;
        scramble(&clauses, &seed, 0);
        shuffle(&clauses, &seed);
        assert_int_equal(validate(&structural), QS_OK);
        assert_int_equal(validation->verdict, faulty ? QS_WRONG : QS_EXACT);
    }
}

TEST(a_witness_outlives_a_lack_of_memory)
{
    formula_encode(&clauses, 24, "product");
    formula_remove(&clauses, clauses.count - 1);
    ADD(&clauses, -1, -27);
    qs_options options = {.never_replay = true};
    bool kept_half = false;
    for (options.memory_limit = 1 << 18; options.memory_limit < 1 << 24;
         options.memory_limit += options.memory_limit / 8) {
        const qs_status status = validate(&options);
        assert_true(status == QS_OUT_OF_MEMORY ||
                    (status == QS_OK && validation->verdict == QS_WRONG));
        kept_half |= status == QS_OK &&
                     (validation->sound == QS_UNDECIDED || validation->complete == QS_UNDECIDED);
    }
    assert_true(kept_half);
}

TEST(what_time_does_not_allow_is_inconclusive)
{
    enum {
        HOLES = 14,
        FIRST = 17
    };
    formula_encode(&clauses, 4, "pairwise");
    for (int pigeon = 0; pigeon <= HOLES; pigeon++) {
        int somewhere[HOLES + 1] = {0};
        for (int hole = 0; hole < HOLES; hole++) {
            somewhere[hole] = FIRST + pigeon * HOLES + hole;
            for (int other = 0; other < pigeon; other++)
                ADD(&clauses, -somewhere[hole], -(FIRST + other * HOLES + hole));
        }
        formula_add(&clauses, somewhere);
    }
    qs_cnf *cnf = formula_read_back(&clauses);
    qs_numbering *numbering = NULL;
    qs_options *options = qs_options_new();
    qs_options_set_time_limit(options, 1);
    qs_numbering_new((qs_layout){.size = 4}, &numbering, NULL);
    qs_validation_free(validation);
    assert_int_equal(qs_validate(cnf, numbering, NULL, options, &validation, NULL), QS_OK);
    assert_int_equal(validation->verdict, QS_INCONCLUSIVE);
    assert_int_equal(validation->complete, QS_UNDECIDED);
    qs_options_free(options);
    qs_numbering_free(numbering);
    qs_cnf_free(cnf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_counting_implies_may_be_left_out),
        cmocka_unit_test(a_tseitin_circuit_is_decided),
        cmocka_unit_test(a_circuit_over_the_whole_board_is_decided),
        cmocka_unit_test(an_encoding_that_does_not_propagate_is_decided),
        cmocka_unit_test(an_unsatisfiable_formula_is_sound_but_loses_all),
        cmocka_unit_test(symmetry_breaking_is_recognised),
        cmocka_unit_test(usual_numberings_are_inferred),
        cmocka_unit_test(a_shifted_board_is_found),
        cmocka_unit_test(rows_that_overlap_are_not_read_as_a_smaller_board),
        cmocka_unit_test(irregular_numberings_are_recovered),
        cmocka_unit_test(columns_as_numbers_are_proved_without_their_solutions),
        cmocka_unit_test(a_scrambled_line_does_not_pass_for_its_fellows),
        cmocka_unit_test(a_witness_outlives_a_lack_of_memory),
        cmocka_unit_test(what_time_does_not_allow_is_inconclusive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
