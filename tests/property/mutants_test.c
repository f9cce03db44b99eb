/* Mutants of every encoding, against the truth by brute force. Each is judged twice: as users get
 * it, and by the structural proof that larger boards rely on. */
#include "support/encoders.h"

#include "base/options.h"

#include <string.h>

static formula clauses;

static void assert_minimal_core(const qs_validation *validation)
{
    static bool chosen[MOST_CLAUSES];
    memset(chosen, 0, sizeof chosen);
    for (size_t i = 0; i < validation->culprit_count; i++)
        chosen[validation->culprits[i].line - 2] = true;
    assert_false(formula_admits(&clauses, validation->lost, chosen));
    for (size_t i = 0; i < validation->culprit_count; i++) {
        chosen[validation->culprits[i].line - 2] = false;
        assert_true(formula_admits(&clauses, validation->lost, chosen));
        chosen[validation->culprits[i].line - 2] = true;
    }
}

static void assert_judged(const qs_cnf *cnf, uint32_t size, bool sound, uint64_t kept,
                          bool structural)
{
    qs_validation *validation = NULL;
    qs_error error;
    if (qs_validate(cnf, NULL, NULL, &(qs_options){.never_replay = structural}, &validation,
                    &error) != QS_OK)
        fail_msg("%s", error.message);
    const bool complete = kept == published_solutions[size];
    assert_int_equal(qs_board_size(validation->problem), size);
    assert_int_equal(validation->sound, sound ? QS_YES : QS_NO);
    assert_int_equal(validation->complete, complete ? QS_YES : QS_NO);
    assert_int_equal(validation->verdict, sound && complete ? QS_EXACT : QS_WRONG);
    assert_true(structural || (validation->counted && validation->kept == kept));
    if (!sound)
        assert_true(!is_solution(validation->spurious) &&
                    formula_admits(&clauses, validation->spurious, NULL));
    if (!complete) {
        assert_true(is_solution(validation->lost));
        assert_minimal_core(validation);
    }
    qs_validation_free(validation);
}

TEST(every_mutant_gets_its_true_verdict)
{
    uint64_t seed = 1;
    unsigned outcomes[2][2] = {{0}};
    for (unsigned round = 0; round < scaled(10); round++)
        for (size_t amo = 0; qs_amo_name(amo); amo++)
            for (uint32_t size = 4; size <= 8; size++) {
                formula_encode(&clauses, size, qs_amo_name(amo));
                for (unsigned changes = 1 + round % 3; changes > 0; changes--)
                    mutate(&clauses, &seed);
                const bool sound = formula_is_sound(&clauses, size);
                const uint64_t kept = formula_kept(&clauses, size);
                qs_cnf *cnf = formula_read_back(&clauses);
                assert_judged(cnf, size, sound, kept, false);
                assert_judged(cnf, size, sound, kept, true);
                qs_cnf_free(cnf);
                outcomes[sound][kept == published_solutions[size]]++;
            }
    print_message("%u exact, %u unsound, %u incomplete, %u both\n", outcomes[1][1], outcomes[0][1],
                  outcomes[1][0], outcomes[0][0]);
    assert_true(outcomes[0][0] > 0 && outcomes[0][1] > 0 && outcomes[1][0] > 0 &&
                outcomes[1][1] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_mutant_gets_its_true_verdict)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
