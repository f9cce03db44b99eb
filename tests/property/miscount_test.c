/* The two methods for the soundness of a count must agree. The walk nearly always ends first, so no
 * other test reaches the solver's. */
#include "prove/completeness.h"
#include "prove/miscount.h"
#include "support/formulas.h"

enum {
    INPUTS = 6,
    VARIABLES = 9
};

static formula clauses;

static qs_cnf *random_formula(uint64_t *seed)
{
    clauses.count = 0;
    clauses.variables = VARIABLES;
    for (uint32_t count = 8 + random_below(seed, 20); count > 0; count--) {
        int clause[4] = {0};
        for (uint32_t i = 0, length = 2 + random_below(seed, 2); i < length; i++)
            clause[i] = (1 + (int)random_below(seed, VARIABLES)) * (random_below(seed, 2) ? 1 : -1);
        formula_add(&clauses, clause);
    }
    return formula_read_back(&clauses);
}

TEST(a_solver_finds_a_miscount_just_when_the_walk_does)
{
    static const qs_literal inputs[INPUTS] = {7, 2, -3, 4, 9, 1};
    uint64_t seed = 1;
    unsigned outcomes[2] = {0};
    for (unsigned round = 0; round < scaled(300); round++) {
        qs_cnf *cnf = random_formula(&seed);
        qs_subject subject;
        assert_int_equal(qs_subject_open_on(&subject, cnf, (qs_clause){inputs, INPUTS}, NULL),
                         QS_OK);
        const qs_specification own = qs_specify_file(&subject);
        const qs_specification count =
            qs_specify_count(INPUTS, (qs_relation)(round % 3), random_below(&seed, INPUTS + 2));
        const bool *walked = NULL;
        const bool *solved = NULL;
        assert_int_equal(qs_prove_count_kept(&own, &count, NULL, &subject.pool, &walked), QS_OK);
        assert_int_equal(qs_find_miscount(&subject, &count, NULL, &solved), QS_OK);
        assert_int_equal(solved != NULL, walked != NULL);
        bool solves = false;
        assert_true(!solved || (qs_is_solution(&count, solved, NULL, &solves) == QS_OK && !solves));
        outcomes[solved != NULL]++;
        qs_pool_release(&subject.pool);
        qs_cnf_free(cnf);
    }
    assert_true(outcomes[0] > 30 && outcomes[1] > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solver_finds_a_miscount_just_when_the_walk_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
