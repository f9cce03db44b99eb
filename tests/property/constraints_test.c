/* Counts and references against the truth by brute force, on random formulas and on mutants of
 * counters. Each is proved in every way, and each exact one is certified. The certificate must then
 * not pass for a mutant that is wrong. */
#include "support/encoders.h"
#include "support/proofs.h"

#include "prove/induction.h"
#include "prove/strength.h"

enum {
    INPUTS = 6,
    PATTERNS = 1 << INPUTS
};

static const qs_literal inputs[INPUTS] = {5, 2, -3, 4, 6, -1};
static formula clauses;

/* Bit p is set if there is a model with the inputs of the bits of p true. */
static uint64_t accepted_patterns(const qs_cnf *cnf)
{
    qs_solver solver;
    qs_solver_init(&solver, NULL);
    qs_solver_load(&solver, &cnf->formula, QS_FOR_EASY_MODELS);
    uint64_t accepted = 0;
    for (unsigned pattern = 0; pattern < PATTERNS; pattern++) {
        qs_literal assumed[INPUTS];
        size_t count = 0;
        for (size_t i = 0; i < INPUTS; i++) {
            const qs_literal variable = qs_cnf_variable(cnf, qs_variable(inputs[i]));
            if (variable != 0)
                assumed[count++] =
                    qs_with_sign(variable, pattern >> i & 1 ? inputs[i] : -inputs[i]);
        }
        if (qs_solver_solve(&solver, (qs_clause){assumed, count}, QS_ANY_EFFORT) == QS_SATISFIABLE)
            accepted |= UINT64_C(1) << pattern;
    }
    qs_solver_release(&solver);
    return accepted;
}

static uint64_t patterns_of_count(int least, int most)
{
    uint64_t patterns = 0;
    for (unsigned pattern = 0; pattern < PATTERNS; pattern++)
        if (__builtin_popcount(pattern) >= least && __builtin_popcount(pattern) <= most)
            patterns |= UINT64_C(1) << pattern;
    return patterns;
}

static void write_random(uint64_t *seed)
{
    clauses.count = 0;
    clauses.variables = INPUTS + 1 + (int)random_below(seed, 8);
    for (uint32_t count = 4 + random_below(seed, 24); count > 0; count--) {
        int clause[5] = {0};
        for (uint32_t i = 0, length = 2 + random_below(seed, 3); i < length; i++)
            clause[i] = (1 + (int)random_below(seed, (uint32_t)clauses.variables)) *
                        (random_below(seed, 2) ? 1 : -1);
        formula_add(&clauses, clause);
    }
}

static void add_clause(int a, int b, int c)
{
    if (a == 0 || b == 0)
        ADD(&clauses, a + b, c);
    else
        ADD(&clauses, a, b, c);
}

/* A totalizer of a random shape. `sum[t]`, from 1, says that at least t literals are true. */
static void add_sum(const int *literals, int count, bool both_ways, uint64_t *seed, int *sum)
{
    if (count == 1) {
        sum[1] = literals[0];
        return;
    }
    const int left = 1 + (int)random_below(seed, (uint32_t)count - 1);
    int a[INPUTS + 2] = {0};
    int b[INPUTS + 2] = {0};
    add_sum(literals, left, both_ways, seed, a);
    add_sum(literals + left, count - left, both_ways, seed, b);
    for (int t = 1; t <= count; t++)
        sum[t] = ++clauses.variables;
    for (int i = 0; i <= left; i++)
        for (int j = 0; j <= count - left; j++) {
            if (i + j > 0)
                add_clause(-a[i], -b[j], sum[i + j]);
            if (i + j < count && both_ways)
                add_clause(a[i + 1], b[j + 1], -sum[i + j + 1]);
        }
}

static void write_counters(int least, int most, uint64_t *seed)
{
    clauses.count = 0;
    clauses.variables = INPUTS;
    for (int sign = 1; sign >= -1; sign -= 2) {
        const int bound = sign > 0 ? most : INPUTS - least;
        int literals[INPUTS];
        int sum[INPUTS + 2];
        for (size_t i = 0; i < INPUTS; i++)
            literals[i] = sign * inputs[i];
        add_sum(literals, INPUTS, random_below(seed, 2), seed, sum);
        if (bound < INPUTS)
            ADD(&clauses, -sum[bound + 1]);
    }
}

static void open_subject(qs_subject *subject, const qs_cnf *cnf)
{
    assert_int_equal(qs_subject_open_on(subject, cnf, (qs_clause){inputs, INPUTS}, NULL), QS_OK);
}

/* Returns 1 if it is sound, plus 2 if it is complete. */
static unsigned judge(qs_specification specification, uint64_t solutions, uint64_t *seed)
{
    qs_cnf *cnf = formula_read_back(&clauses);
    const uint64_t accepted = accepted_patterns(cnf);
    qs_subject subject;
    open_subject(&subject, cnf);
    const bool sound = (accepted & ~solutions) == 0;
    const bool complete = (solutions & ~accepted) == 0;
    assert_proved_every_way(&subject, specification, QS_TRIVIAL_GROUP, sound, complete);
    if (sound && complete) {
        assert_certified(&subject, specification);
        mutate(&clauses, seed);
        qs_cnf *mutant = formula_read_back(&clauses);
        assert_true(accepted_patterns(mutant) == solutions || !is_verified(mutant->name));
        qs_cnf_free(mutant);
    }
    qs_pool_release(&subject.pool);
    qs_cnf_free(cnf);
    return sound + 2U * complete;
}

static void assert_all_met(const unsigned *outcomes)
{
    print_message("%u exact, %u unsound, %u incomplete, %u both\n", outcomes[3], outcomes[2],
                  outcomes[1], outcomes[0]);
    assert_true(outcomes[0] > 0 && outcomes[1] > 0 && outcomes[2] > 0 && outcomes[3] > 0);
}

TEST(every_count_gets_its_true_verdict)
{
    uint64_t seed = 1;
    unsigned outcomes[4] = {0};
    for (unsigned round = 0; round < scaled(600); round++) {
        const int least = random_below(&seed, 2) ? 0 : (int)random_below(&seed, INPUTS + 1);
        const int most = (int)random_below(&seed, round % 3 == 0 ? 2 : INPUTS + 1);
        if (round % 4 == 0)
            write_random(&seed);
        else
            write_counters(least, most, &seed);
        for (unsigned changes = round % 5; changes > 0; changes--)
            mutate(&clauses, &seed);
        outcomes[judge(qs_specify_range(INPUTS, (uint32_t)least, (uint32_t)most),
                       patterns_of_count(least, most), &seed)]++;
    }
    assert_all_met(outcomes);
}

TEST(every_pair_of_formulas_gets_its_true_verdict)
{
    uint64_t seed = 2;
    unsigned outcomes[4] = {0};
    for (unsigned round = 0; round < scaled(300); round++) {
        const int most = 1 + (int)random_below(&seed, INPUTS - 1);
        if (round % 2 == 0)
            write_random(&seed);
        else
            write_counters(1, most, &seed);
        qs_cnf *other = formula_read_back(&clauses);
        qs_subject reference;
        open_subject(&reference, other);
        if (round % 4 == 1)
            write_counters(1, most, &seed);
        shuffle(&clauses, &seed);
        for (unsigned changes = round % 5; changes > 0; changes--)
            mutate(&clauses, &seed);
        outcomes[judge(qs_specify_file(&reference), accepted_patterns(other), &seed)]++;
        qs_pool_release(&reference.pool);
        qs_cnf_free(other);
    }
    assert_all_met(outcomes);
}

/* With so few inputs the prover tries each choice, and never comes to the induction by itself. */
TEST(the_induction_finds_propagation_only_where_each_choice_has_it)
{
    uint64_t seed = 3;
    unsigned outcomes[2] = {0};
    for (unsigned round = 0; round < scaled(1500); round++) {
        const int bound = 1 + (int)random_below(&seed, INPUTS - 1);
        const int sign = round % 2 == 0 ? 1 : -1;
        write_counters(sign > 0 ? 0 : bound, sign > 0 ? bound : INPUTS, &seed);
        for (unsigned changes = round % 5; changes > 0; changes--)
            mutate(&clauses, &seed);
        qs_cnf *cnf = formula_read_back(&clauses);
        qs_subject subject;
        open_subject(&subject, cnf);
        const qs_goal goal = {.specification = qs_specify_count(
                                  INPUTS, sign > 0 ? QS_AT_MOST : QS_AT_LEAST, (uint32_t)bound),
                              .group = QS_TRIVIAL_GROUP};
        assert_int_equal(qs_prove(&subject, goal, NULL, &(qs_findings){0}), QS_OK);
        qs_weakness weakness;
        assert_int_equal(qs_decide_propagation(&subject, &goal.specification, NULL, &weakness),
                         QS_OK);

        const qs_specification exactly = qs_specify_count(INPUTS, QS_EXACTLY, (uint32_t)bound);
        qs_counter counter;
        assert_int_equal(qs_counter_open(&counter, &subject, &exactly, 0, &subject.pool), QS_OK);
        const qs_induction task = {&counter,
                                   &subject.formula,
                                   counter.tree->homes,
                                   subject.propagator.values,
                                   .within_bounds = true,
                                   .sign = sign};
        bool settled = false;
        assert_int_equal(qs_induce_propagation(&task, NULL, &settled), QS_OK);
        assert_false(settled && weakness.found);
        outcomes[0] += settled;
        outcomes[1] += weakness.found;
        qs_pool_release(&subject.pool);
        qs_cnf_free(cnf);
    }
    assert_true(outcomes[0] > 100 && outcomes[1] > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_induction_finds_propagation_only_where_each_choice_has_it),
        cmocka_unit_test(every_count_gets_its_true_verdict),
        cmocka_unit_test(every_pair_of_formulas_gets_its_true_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
