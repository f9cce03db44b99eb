/* The enumerator on random formulas, against trying every assignment. */
#include "support/formulas.h"

#include "base/options.h"
#include "sat/enumerate.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_VARIABLES = 13
};

static formula clauses;

/* By the bits of the shown variables. */
static bool expected[1 << MOST_VARIABLES];

static bool satisfies(uint32_t assignment)
{
    for (size_t i = 0; i < clauses.count; i++) {
        const int *literal = clauses.clauses[i];
        while (*literal && (assignment >> (abs(*literal) - 1) & 1) != (*literal > 0))
            literal++;
        if (!*literal)
            return false;
    }
    return true;
}

static uint64_t expect_models(uint32_t shown)
{
    uint64_t count = 0;
    memset(expected, 0, sizeof expected);
    for (uint32_t assignment = 0; assignment < 1U << clauses.variables; assignment++)
        if (!expected[assignment & shown] && satisfies(assignment)) {
            expected[assignment & shown] = true;
            count++;
        }
    return count;
}

/* Stops the run at a model that is wrong or has come before. */
static bool tick_off(void *context, const int32_t *literals, size_t count)
{
    (void)context;
    uint32_t assignment = 0;
    for (size_t i = 0; i < count && abs(literals[i]) <= MOST_VARIABLES; i++)
        assignment |= literals[i] > 0 ? 1U << (literals[i] - 1) : 0;
    const bool fresh = expected[assignment];
    expected[assignment] = false;
    return fresh;
}

static void make_random_formula(uint64_t *seed)
{
    const uint32_t variables = 1 + random_below(seed, MOST_VARIABLES);
    clauses.count = 0;
    clauses.variables = (int)variables;
    for (uint32_t count = random_below(seed, 3 * variables); count > 0; count--) {
        int clause[6] = {0};
        for (uint32_t i = random_below(seed, 20) == 0 ? 1 : 2 + random_below(seed, 4); i-- > 0;) {
            const int variable = 1 + (int)random_below(seed, variables);
            clause[i] = random_below(seed, 2) ? variable : -variable;
        }
        formula_add(&clauses, clause);
    }
}

static uint64_t run(const qs_cnf *cnf, qs_options options, qs_model_fn on_model)
{
    qs_result *result = NULL;
    assert_int_equal(qs_models(cnf, &options, on_model, NULL, &result, NULL), QS_OK);
    const uint64_t count = result->solutions;
    qs_result_free(result);
    return count;
}

/* Lists and counts the models of `clauses` in several ways. `round` varies the ways. */
static void check_models(uint32_t shown, unsigned round)
{
    qs_cnf *cnf = formula_read_back(&clauses);
    int32_t variables[MOST_VARIABLES];
    size_t shown_count = 0;
    for (int variable = clauses.variables; variable > 0; variable--)
        if (shown >> (variable - 1) & 1)
            variables[shown_count++] = variable;
    if (shown != UINT32_MAX)
        assert_int_equal(qs_cnf_project(cnf, variables, shown_count, NULL), QS_OK);
    const uint64_t count = expect_models(shown);
    const qs_options listing = {.threads = 1 + round % 3, .unsplit = round % 7 == 0 && count < 500};
    assert_int_equal(run(cnf, listing, tick_off), count);
    assert_int_equal(run(cnf, (qs_options){.threads = 1 + round % 2}, NULL), count);
    assert_int_equal(run(cnf, (qs_options){.limit = 70}, NULL), count < 70 ? count : 70);
    qs_cnf_free(cnf);
}

TEST(each_projected_model_comes_once)
{
    uint64_t seed = 1;
    for (unsigned round = 0; round < scaled(400); round++) {
        make_random_formula(&seed);
        uint32_t shown = UINT32_MAX;
        for (int i = 0; round % 2 == 1 && i < clauses.variables; i++)
            shown &= ~((uint32_t)(random_below(&seed, 4) == 0) << i);
        check_models(shown, round);
    }
}

/* Each hidden variable is in a few short clauses, so that some are worth eliminating. */
TEST(eliminating_hidden_variables_keeps_the_models)
{
    enum {
        SHOWN = 9
    };
    uint64_t seed = 2;
    for (unsigned round = 0; round < scaled(150); round++) {
        clauses.count = 0;
        for (int hidden = SHOWN + 1; hidden <= MOST_VARIABLES; hidden++)
            for (uint32_t count = 2 + random_below(&seed, 5); count > 0; count--)
                ADD(&clauses, random_literal(&seed, hidden, hidden),
                    random_literal(&seed, 1, MOST_VARIABLES),
                    random_below(&seed, 2) ? random_literal(&seed, 1, SHOWN) : 0);
        ADD(&clauses, 1, 2, 3, 4, 5, 6, 7, 8, SHOWN);
        clauses.variables = MOST_VARIABLES;
        check_models((1U << SHOWN) - 1, round);
    }
}

/* Three groups of variables that share no clause. In some rounds variable 1 is in clauses of each,
 * so that they part only after a branch on it, or after a unit clause. */
TEST(independent_parts_are_multiplied)
{
    uint64_t seed = 3;
    for (unsigned round = 0; round < scaled(150); round++) {
        clauses.count = 0;
        for (int first = 2; first < MOST_VARIABLES; first += 4)
            for (uint32_t count = 2 + random_below(&seed, 4); count > 0; count--)
                ADD(&clauses, random_literal(&seed, first, first + 3),
                    random_literal(&seed, first, first + 3),
                    random_literal(&seed, first, first + 3),
                    round % 3 == 0 ? 0 : random_literal(&seed, 1, 1));
        if (round % 3 == 1)
            ADD(&clauses, 1);
        clauses.variables = MOST_VARIABLES;
        check_models(round % 2 == 0 ? UINT32_MAX : ~(3U << random_below(&seed, MOST_VARIABLES)),
                     round);
    }
}

/* Gives a variable `count` more that are equal to it, and lets them stand in for it. */
static void add_copies(int variable, int count, uint64_t *seed)
{
    const int first = clauses.variables + 1;
    for (size_t i = 0; i < clauses.count; i++)
        for (int *literal = clauses.clauses[i]; *literal; literal++)
            if (abs(*literal) == variable && random_below(seed, 2))
                *literal =
                    *literal / variable * abs(random_literal(seed, first, first + count - 1));
    for (int copy = first; copy < first + count; copy++) {
        ADD(&clauses, -variable, copy);
        ADD(&clauses, variable, -copy);
    }
}

/* Copies add no model. They make the walk begin on lists and go on with masks, and they decide
 * whether the formula is loose. */
TEST(large_formulas_have_the_same_models)
{
    uint64_t seed = 4;
    for (unsigned round = 0; round < scaled(40); round++) {
        clauses.count = 0;
        for (int count = 0; count < 25; count++)
            ADD(&clauses, random_literal(&seed, 1, MOST_VARIABLES),
                random_literal(&seed, 1, MOST_VARIABLES), random_literal(&seed, 1, MOST_VARIABLES));
        clauses.variables = MOST_VARIABLES;
        const uint64_t count = expect_models(UINT32_MAX);
        for (int variable = 1 + (int)round % 4; variable <= MOST_VARIABLES; variable++)
            add_copies(variable, 2 + (int)random_below(&seed, 14), &seed);
        qs_cnf *cnf = formula_read_back(&clauses);
        assert_int_equal(run(cnf, (qs_options){.threads = 1 + round % 3}, tick_off), count);
        assert_int_equal(run(cnf, (qs_options){.threads = 1 + round % 2}, NULL), count);
        qs_cnf_free(cnf);
    }
}

static qs_status note_count(void *context, qs_model_count at_least)
{
    uint64_t *highest = context;
    *highest = at_least.value > *highest ? at_least.value : *highest;
    return QS_OK;
}

static void check_progress(void *context, double fraction, uint64_t unreported)
{
    (void)context, (void)unreported;
    assert_true(fraction > -1e-9 && fraction <= 1);
}

/* Goes to the counter at once, whether or not `clauses` is loose. */
static uint64_t count_by_components(qs_enumeration job, size_t cache_bytes)
{
    qs_pool pool = {0};
    qs_formula copy = {.pool = &pool, .variable_count = clauses.variables};
    for (size_t i = 0; i < clauses.count; i++) {
        for (const int *literal = clauses.clauses[i]; *literal; literal++)
            qs_formula_push(&copy, *literal);
        qs_formula_end_clause(&copy);
    }
    uint64_t highest = 0;
    job.sink.context = &highest;
    job.on_count = note_count;
    job.on_progress = check_progress;
    qs_propagator propagator;
    assert_true(qs_propagator_init(&propagator, &copy, &pool));
    if (!propagator.refuted)
        assert_int_equal(qs_count_by_components(&job, &propagator, cache_bytes), QS_OK);
    qs_pool_release(&pool);
    return highest;
}

/* Leads a literal of the first clause through a chain of equal variables. */
static void add_chain(int length)
{
    int *literal = clauses.clauses[0];
    for (; clauses.count > 0 && length > 0; length--) {
        const int copy = clauses.variables + 1;
        ADD(&clauses, -*literal, copy);
        ADD(&clauses, *literal, -copy);
        *literal = copy;
    }
}

/* A row of variables that can always alternate, tied to the first `tied` ones. Hidden, they change
 * no count, and are neither pure nor defined. */
static void add_padding(int tied, uint64_t *seed)
{
    for (int i = 0, own = clauses.variables + 1; i < 40; i++, own++) {
        ADD(&clauses, own, own + 1, random_literal(seed, 1, tied));
        ADD(&clauses, -own, -(own + 1));
    }
}

/* Copies are defined, chains make narrow and long components, and padding ones for PicoSAT.
 * The caches have room for nothing, for a few keys on each shelf, and for everything. */
TEST(components_are_counted_right_with_any_cache)
{
    const size_t caches[] = {0, 20000, 30000, 1 << 24};
    uint64_t seed = 5;
    for (unsigned round = 0; round < scaled(600); round++) {
        make_random_formula(&seed);
        const int original = clauses.variables;
        const int shown = round % 2 ? original : (int)random_below(&seed, (uint32_t)original + 1);
        const uint64_t count = expect_models((1U << shown) - 1);
        for (int variable = 1; round % 3 == 1 && variable <= original; variable++)
            add_copies(variable, 1 + (int)random_below(&seed, 8), &seed);
        if (round % 3 == 2)
            add_chain((int)random_below(&seed, 300));
        if (round % 4 != 1 && random_below(&seed, 2))
            add_padding(original, &seed);
        qs_enumeration job = {.projected = round % 4 == 1 ? clauses.variables : shown,
                              .threads = 1 + random_below(&seed, 3)};
        for (size_t i = 0; i < COUNT_OF(caches); i++)
            assert_int_equal(count_by_components(job, caches[i]), count);
        job.enough = 1 + random_below(&seed, (uint32_t)count + 2);
        assert_in_range(count_by_components(job, caches[round % COUNT_OF(caches)]),
                        job.enough < count ? job.enough : count, count);
    }
}

/* With variable 1 true there are many easy models; with it false, a pigeonhole problem that gives
 * the splitter no model for long. */
TEST(a_hard_corner_is_left_to_one_solver)
{
    enum {
        HOLES = 8,
        FIRST = 2,
        VARIABLES = FIRST + HOLES * (HOLES + 1) - 1,
        EASY = HOLES
    };
    clauses = (formula){0};
    for (int pigeon = 0; pigeon <= HOLES; pigeon++) {
        int somewhere[HOLES + 2] = {1};
        for (int hole = 0; hole < HOLES; hole++) {
            somewhere[hole + 1] = FIRST + pigeon * HOLES + hole;
            for (int other = 0; other < pigeon; other++)
                ADD(&clauses, -somewhere[hole + 1], -(FIRST + other * HOLES + hole));
            if (pigeon > 0)
                ADD(&clauses, -1, -somewhere[hole + 1]);
        }
        formula_add(&clauses, somewhere);
    }
    qs_cnf *cnf = formula_read_back(&clauses);
    assert_int_equal(run(cnf, (qs_options){0}, NULL), 1 << EASY);
    qs_cnf_free(cnf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_projected_model_comes_once),
        cmocka_unit_test(eliminating_hidden_variables_keeps_the_models),
        cmocka_unit_test(independent_parts_are_multiplied),
        cmocka_unit_test(large_formulas_have_the_same_models),
        cmocka_unit_test(components_are_counted_right_with_any_cache),
        cmocka_unit_test(a_hard_corner_is_left_to_one_solver)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
