/* Formulas whose models are too many to visit, and those whose models must each be visited. */
#include "support/formulas.h"

#include "base/options.h"

static formula clauses;
static qs_error error;

/* What a count of `clauses` ends with. */
static qs_result count(qs_options options, qs_status expected)
{
    qs_cnf *cnf = formula_read_back(&clauses);
    qs_result *result = NULL;
    assert_int_equal(qs_models(cnf, &options, NULL, NULL, &result, &error), expected);
    const qs_result copy = *result;
    qs_result_free(result);
    qs_cnf_free(cnf);
    return copy;
}

static void make_pairs(int pairs)
{
    clauses.count = 0;
    clauses.variables = 0;
    for (int i = 0; i < pairs; i++)
        ADD(&clauses, 2 * i + 1, 2 * i + 2);
}

TEST(independent_clauses_are_counted_exactly_up_to_64_bits)
{
    make_pairs(40);
    const qs_result result = count((qs_options){0}, QS_OK);
    assert_int_equal(result.solutions, UINT64_C(12157665459056928801)); /* 3 to the 40th */
    assert_true(result.complete);
    assert_in_range(result.sat_calls, 40, 300);

    make_pairs(41);
    assert_false(count((qs_options){0}, QS_TOO_LARGE).complete);
    assert_contains(error.message, "overflows 64 bits");
    assert_int_equal(count((qs_options){.limit = UINT64_MAX}, QS_OK).solutions, UINT64_MAX);

    for (int signs = 0; signs < 4; signs++)
        ADD(&clauses, signs & 1 ? 101 : -101, signs & 2 ? 102 : -102);
    assert_int_equal(count((qs_options){0}, QS_OK).solutions, 0);
}

TEST(the_highest_count_is_no_overflow)
{
    int clause[LONGEST_CLAUSE + 1] = {0};
    for (int i = 0; i < 64; i++)
        clause[i] = i + 1;
    make_pairs(0);
    formula_add(&clauses, clause);
    const qs_result result = count((qs_options){0}, QS_OK);
    assert_int_equal(result.solutions, UINT64_MAX);
    assert_true(result.complete);

    ADD(&clauses, 1, 2, 65);
    count((qs_options){0}, QS_TOO_LARGE);
}

static void make_chain(int variables)
{
    make_pairs(0);
    for (int i = 1; i < variables; i++)
        ADD(&clauses, i, i + 1);
}

/* No two neighbours in a row of n are false: Fibonacci number n + 2. The 93rd is the last to fit.
 */
TEST(a_chain_is_counted_alike_on_any_threads)
{
    for (uint32_t threads = 1; threads <= 5; threads++) {
        make_chain(91);
        assert_int_equal(count((qs_options){.threads = threads}, QS_OK).solutions,
                         UINT64_C(12200160415121876738));
        make_chain(92);
        assert_false(count((qs_options){.threads = threads}, QS_TOO_LARGE).complete);
        assert_int_equal(
            count((qs_options){.threads = threads, .limit = UINT64_MAX}, QS_OK).solutions,
            UINT64_MAX);
    }
}

TEST(a_very_long_chain_is_refused)
{
    make_chain(20000);
    count((qs_options){0}, QS_TOO_LARGE);
}

static void make_grid_colouring(int side)
{
    make_pairs(0);
    for (int cell = 0; cell < side * side; cell++) {
        ADD(&clauses, 3 * cell + 1, 3 * cell + 2, 3 * cell + 3);
        for (int colour = 1; colour <= 3; colour++) {
            const int own = 3 * cell + colour;
            ADD(&clauses, -own, -(3 * cell + colour % 3 + 1));
            if (cell % side > 0)
                ADD(&clauses, -own, -(own - 3));
            if (cell >= side)
                ADD(&clauses, -own, -(own - 3 * side));
        }
    }
}

/* The 3-colourings of the 7x7 grid. An unbounded cache takes more than this limit. */
TEST(the_cache_keeps_to_the_memory_limit)
{
    make_grid_colouring(7);
    assert_int_equal(count((qs_options){.threads = 2, .memory_limit = 2 << 20}, QS_OK).solutions,
                     41869995708);
}

/* Without a cache this takes hours. */
TEST(a_count_that_runs_out_of_time_is_incomplete)
{
    make_grid_colouring(9);
    const qs_options options = {.threads = 2, .time_limit = 0.3, .memory_limit = 1 << 20};
    assert_false(count(options, QS_OUT_OF_TIME).complete);
}

/* Projects `clauses` on its first variables. */
static uint64_t count_inputs(int32_t count)
{
    int32_t inputs[64];
    for (int32_t i = 0; i < count; i++)
        inputs[i] = i + 1;
    qs_cnf *cnf = formula_read_back(&clauses);
    assert_int_equal(qs_cnf_project(cnf, inputs, (size_t)count, NULL), QS_OK);
    qs_result *result = NULL;
    assert_int_equal(qs_models(cnf, NULL, NULL, NULL, &result, NULL), QS_OK);
    const uint64_t models = result->solutions;
    assert_in_range(result->sat_calls, 1, 100000);
    qs_result_free(result);
    qs_cnf_free(cnf);
    return models;
}

/* A sequential counter for at most 19 of 39, whose auxiliary variables are hidden. */
TEST(the_inputs_of_a_counter_are_counted_without_visiting_them)
{
    enum {
        INPUTS = 39,
        MOST = 19
    };
    make_pairs(0);
    for (int i = 0; i < INPUTS; i++) {
        const int sums = INPUTS + 1 + i * MOST; /* sums + k: over k inputs so far are true */
        ADD(&clauses, -(i + 1), sums);
        for (int k = 0; i > 0 && k < MOST; k++) {
            ADD(&clauses, -(sums - MOST + k), sums + k);
            ADD(&clauses, -(i + 1), -(sums - MOST + k), k + 1 < MOST ? sums + k + 1 : 0);
        }
    }
    assert_int_equal(count_inputs(INPUTS), UINT64_C(1) << (INPUTS - 1));
}

/* Gate 2i and gate 2i + 1 feed gate i, counted from the last variable. The top one must be true. */
TEST(so_are_those_of_a_circuit)
{
    enum {
        INPUTS = 60,
        PAST_LAST = 2 * INPUTS
    };
    make_pairs(0);
    for (int gate = 1; gate < INPUTS; gate++)
        for (int a = -1; a <= 1; a += 2)
            for (int b = -1; b <= 1; b += 2)
                ADD(&clauses, a * (PAST_LAST - 2 * gate), b * (PAST_LAST - 2 * gate - 1),
                    -a * b * (PAST_LAST - gate));
    ADD(&clauses, PAST_LAST - 1);
    assert_int_equal(count_inputs(INPUTS), UINT64_C(1) << (INPUTS - 1));
}

static bool take_model(void *context, const int32_t *literals, size_t length)
{
    (void)context, (void)literals;
    return length > 0;
}

TEST(threads_that_list_ahead_hold_few_models)
{
    make_chain(80);
    qs_cnf *cnf = formula_read_back(&clauses);
    const qs_options options = {.threads = 2, .limit = 2000000, .memory_limit = 16 << 20};
    assert_int_equal(qs_models(cnf, &options, take_model, NULL, NULL, NULL), QS_OK);
    qs_cnf_free(cnf);
}

/* The even variables are hidden, and link each odd one to the next. */
TEST(a_count_is_right_or_out_of_memory)
{
    make_pairs(0);
    int32_t shown[24];
    for (int i = 0; i < 24; i++) {
        shown[i] = 2 * i + 1;
        ADD(&clauses, shown[i], shown[i] + 1);
        ADD(&clauses, -(shown[i] + 1), shown[i] + 2);
    }
    qs_cnf *cnf = formula_read_back(&clauses);
    assert_int_equal(qs_cnf_project(cnf, shown, 24, NULL), QS_OK);
    qs_status status = QS_OUT_OF_MEMORY;
    for (size_t bytes = 1000; status == QS_OUT_OF_MEMORY; bytes += 300) {
        qs_result *result = NULL;
        status = qs_models(cnf, &(qs_options){.threads = 1, .memory_limit = bytes}, NULL, NULL,
                           &result, NULL);
        assert_true(status == QS_OK ? result->solutions == 121393 : !result->complete);
        qs_result_free(result);
    }
    assert_int_equal(status, QS_OK);
    qs_cnf_free(cnf);
}

/* Each leaf ends in one call that finds nothing, so there are more calls than models. */
TEST(each_queens_solution_has_a_call_of_its_own)
{
    formula_encode(&clauses, 10, "pairwise");
    const qs_result result = count((qs_options){0}, QS_OK);
    assert_int_equal(result.solutions, 724);
    assert_true(result.sat_calls > result.solutions);
}

/* With each row's column in binary, two solutions can differ in as few as two variables. */
TEST(so_has_each_with_its_columns_in_binary)
{
    enum {
        SIZE = 10,
        BITS = 4
    };
    make_pairs(0);
    for (int a = 0; a < SIZE << BITS; a++)
        for (int b = a; b < SIZE << BITS; b++) {
            const int rows = (b >> BITS) - (a >> BITS);
            const int columns = b % (1 << BITS) - a % (1 << BITS);
            const bool is_off_board = a == b && a % (1 << BITS) >= SIZE;
            const bool attack = rows > 0 && (columns == 0 || columns == rows || columns == -rows);
            int clause[2 * BITS + 1] = {0};
            for (int i = 0; i < (attack ? 2 * BITS : BITS); i++) {
                const int square = i < BITS ? a : b;
                const int variable = (square >> BITS) * BITS + i % BITS + 1;
                clause[i] = square >> i % BITS & 1 ? -variable : variable;
            }
            if (is_off_board || attack)
                formula_add(&clauses, clause);
        }
    const qs_result result = count((qs_options){0}, QS_OK);
    assert_int_equal(result.solutions, 724);
    assert_true(result.sat_calls > result.solutions);
}

/* The first models are far apart, and those with variable 1 false are a loose chain. */
TEST(looseness_is_noticed_late_too)
{
    enum {
        LINKS = 60,
        TRIPLES = 8
    };
    make_pairs(0);
    for (int i = 2; i <= LINKS + 1; i++) {
        ADD(&clauses, -1, i);
        if (i > 2)
            ADD(&clauses, i - 1, i);
    }
    for (int first = LINKS + 2; first < LINKS + 2 + 3 * TRIPLES; first += 3)
        for (int i = 0; i < 3; i++) {
            ADD(&clauses, -(first + i), first + (i + 1) % 3);
            ADD(&clauses, 1, first + i);
        }
    for (uint32_t threads = 1; threads <= 3; threads++)
        assert_int_equal(count((qs_options){.threads = threads}, QS_OK).solutions,
                         4052739537881 + (1 << TRIPLES));
}

static void add_exactly_one(const int *variables)
{
    formula_add(&clauses, variables);
    for (const int *a = variables; *a; a++)
        for (const int *b = variables; b < a; b++)
            ADD(&clauses, -*a, -*b);
}

/* Two tilings differ in four dominoes or more. The count is that of OEIS A004003. */
TEST(tilings_are_not_loose_but_are_multiplied)
{
    enum {
        SIDE = 10,
        ACROSS = SIDE * (SIDE - 1) /* the places for a domino that lies across */
    };
    make_pairs(0);
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        const int along[] = {cell % SIDE, cell / SIDE};
        int places[5] = {0};
        int *end = places;
        for (int way = 0; way < 2; way++) {
            const int next = way * ACROSS + along[1 - way] * (SIDE - 1) + along[way] + 1;
            if (along[way] > 0)
                *end++ = next - 1;
            if (along[way] < SIDE - 1)
                *end++ = next;
        }
        add_exactly_one(places);
    }
    assert_int_equal(count((qs_options){.threads = 2}, QS_OK).solutions, 258584046368);
}

/* Pieces that a unit clause parts, in which any two models differ in three variables or more,
 * as on a board with given queens. */
TEST(a_formula_that_is_not_loose_is_not_multiplied)
{
    make_pairs(0);
    ADD(&clauses, 1);
    for (int first = 2; first < 2 + 3 * 9; first += 3)
        for (int i = 0; i < 3; i++)
            ADD(&clauses, -1, -(first + i), first + (i + 1) % 3);
    const qs_result result = count((qs_options){0}, QS_OK);
    assert_int_equal(result.solutions, 1 << 9);
    assert_true(result.sat_calls > result.solutions);
}

enum {
    LONG_CLAUSE = 5000,
    WANTED = 64
};

typedef struct sightings {
    uint64_t sums[WANTED];
    size_t count;
} sightings;

/* Stops the run at a model that is wrong or has come before. */
static bool note_model(void *context, const int32_t *literals, size_t length)
{
    sightings *seen = context;
    uint64_t sum = 0;
    for (size_t i = 0; i < length; i++)
        sum = sum * 3 + (literals[i] > 0);
    for (size_t i = 0; i < seen->count; i++)
        if (seen->sums[i] == sum)
            return false;
    seen->sums[seen->count++] = sum;
    return length == LONG_CLAUSE && sum != 0;
}

TEST(a_long_clause_gives_different_models)
{
    static int32_t clause[LONG_CLAUSE];
    for (int32_t i = 0; i < LONG_CLAUSE; i++)
        clause[i] = i + 1;
    qs_builder *builder = NULL;
    qs_cnf *cnf = NULL;
    assert_int_equal(qs_builder_new(NULL, &builder, NULL), QS_OK);
    assert_int_equal(qs_builder_add(builder, clause, LONG_CLAUSE, NULL), QS_OK);
    assert_int_equal(qs_builder_finish(&builder, 0, &cnf, NULL), QS_OK);
    sightings seen = {0};
    assert_int_equal(qs_models(cnf, &(qs_options){.limit = WANTED}, note_model, &seen, NULL, NULL),
                     QS_OK);
    assert_int_equal(seen.count, WANTED);
    assert_int_equal(qs_models(cnf, NULL, NULL, NULL, NULL, NULL), QS_TOO_LARGE);
    qs_cnf_free(cnf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(independent_clauses_are_counted_exactly_up_to_64_bits),
        cmocka_unit_test(the_highest_count_is_no_overflow),
        cmocka_unit_test(a_chain_is_counted_alike_on_any_threads),
        cmocka_unit_test(a_very_long_chain_is_refused),
        cmocka_unit_test(the_cache_keeps_to_the_memory_limit),
        cmocka_unit_test(a_count_that_runs_out_of_time_is_incomplete),
        cmocka_unit_test(the_inputs_of_a_counter_are_counted_without_visiting_them),
        cmocka_unit_test(so_are_those_of_a_circuit),
        cmocka_unit_test(threads_that_list_ahead_hold_few_models),
        cmocka_unit_test(a_count_is_right_or_out_of_memory),
        cmocka_unit_test(each_queens_solution_has_a_call_of_its_own),
        cmocka_unit_test(so_has_each_with_its_columns_in_binary),
        cmocka_unit_test(looseness_is_noticed_late_too),
        cmocka_unit_test(tilings_are_not_loose_but_are_multiplied),
        cmocka_unit_test(a_formula_that_is_not_loose_is_not_multiplied),
        cmocka_unit_test(a_long_clause_gives_different_models),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
