/* Mutants of every encoding, against the truth by brute force. Each is judged as users get
 * it, and then by each way that larger boards rely on. An exact one is certified, and that
 * certificate must not pass for the next mutant if it is wrong. */
#include "support/encoders.h"
#include "support/proofs.h"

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

static void assert_judged(const qs_cnf *cnf, uint32_t size, bool sound, uint64_t kept)
{
    qs_validation *validation = NULL;
    qs_error error;
    if (qs_validate(cnf, NULL, NULL, NULL, &validation, &error) != QS_OK)
        fail_msg("%s", error.message);
    const bool complete = kept == published_solutions[size];
    assert_int_equal(qs_board_size(validation->problem), size);
    assert_int_equal(validation->sound, sound ? QS_YES : QS_NO);
    assert_int_equal(validation->complete, complete ? QS_YES : QS_NO);
    assert_int_equal(validation->verdict, sound && complete ? QS_EXACT : QS_WRONG);
    assert_true(validation->counted);
    if (validation->kept != kept)
        fail_msg("read as %s", validation->assumed);
    if (!sound)
        assert_true(!is_solution(validation->spurious) &&
                    formula_admits(&clauses, validation->spurious, NULL));
    if (!complete) {
        assert_true(is_solution(validation->lost));
        assert_minimal_core(validation);
    }
    qs_validation_free(validation);
}

/* Returns whether it is exact, and so has been certified. */
static bool assert_proved_as(const qs_cnf *cnf, qs_numbering *reading, bool sound, uint64_t kept)
{
    const bool complete = kept == published_solutions[reading->size];
    qs_board *problem = make_board(reading->size, NULL, NULL);
    qs_subject subject;
    assert_int_equal(qs_subject_open(&subject, cnf, reading, problem, NULL), QS_OK);
    assert_proved_every_way(&subject, qs_specify_board(problem), QS_TRIVIAL_GROUP, sound, complete);

    /* The replay is the plain definition of "up to symmetry". */
    qs_findings replayed;
    const qs_goal goal = {.specification = qs_specify_board(problem),
                          .group = qs_group_of(problem)};
    assert_int_equal(qs_prove(&subject, goal, NULL, &replayed), QS_OK);
    assert_true(replayed.counted);
    assert_proved_every_way(&subject, goal.specification, goal.group, sound,
                            replayed.complete == QS_YES);
    if (sound && complete)
        assert_certified(&subject, goal.specification);
    qs_pool_release(&subject.pool);
    qs_board_free(problem);
    qs_numbering_free(reading);
    return sound && complete;
}

static bool assert_proved(const qs_cnf *cnf, qs_layout layout, bool sound, uint64_t kept)
{
    return assert_proved_as(cnf, qs_numbering_of_layout(qs_layout_complete(layout), 1), sound,
                            kept);
}

static void assert_no_false_certificate(uint32_t size, uint64_t *seed)
{
    mutate(&clauses, seed);
    qs_cnf *mutant = formula_read_back(&clauses);
    assert_true(!is_verified(mutant->name) ||
                (formula_is_sound(&clauses, size) &&
                 formula_kept(&clauses, size) == published_solutions[size]));
    qs_cnf_free(mutant);
}

TEST(mutants_of_a_circuit_are_proved_in_every_way)
{
    uint64_t seed = 2;
    unsigned exact = 0;
    for (unsigned round = 0; round < scaled(40); round++) {
        const uint32_t size = 4 + round % 3;
        encode_as_circuit(&clauses, (int)size, -1);
        if (round % 5 == 0) { /* square 2 leads to a contradiction that propagation does not see */
            const int last = clauses.variables += 2;
            for (int signs = 0; signs < 4; signs++)
                ADD(&clauses, -2, signs & 1 ? last : -last, signs & 2 ? last - 1 : 1 - last);
        }
        for (unsigned changes = round % 4; changes > 0; changes--)
            mutate(&clauses, &seed);
        qs_cnf *cnf = formula_read_back(&clauses);
        exact += assert_proved(cnf, (qs_layout){.size = size}, formula_is_sound(&clauses, size),
                               formula_kept(&clauses, size));
        qs_cnf_free(cnf);
    }
    assert_in_range(exact, 1, scaled(40) - 1);
}

TEST(mutants_of_columns_as_numbers_are_proved_in_every_way)
{
    uint64_t seed = 3;
    unsigned exact = 0;
    for (unsigned round = 0; round < scaled(200); round++) {
        const column_style style = (column_style)(round % COLUMN_STYLES);
        const uint32_t size = 5 + round % 3;
        encode_columns(&clauses, (int)size, style);
        qs_cnf *cnf = formula_read_back(&clauses);
        qs_numbering *reading = NULL;
        assert_int_equal(qs_numbering_infer(cnf, (qs_layout){.size = size}, NULL, &reading, NULL),
                         QS_OK);
        qs_cnf_free(cnf);
        for (unsigned changes = round % 4; changes > 0; changes--)
            mutate(&clauses, &seed);
        cnf = formula_read_back(&clauses);
        add_squares(&clauses, (int)size, style);
        exact += assert_proved_as(cnf, reading, formula_is_sound(&clauses, size),
                                  formula_kept(&clauses, size));
        qs_cnf_free(cnf);
    }
    assert_in_range(exact, 1, scaled(200) - 1);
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
                assert_judged(cnf, size, sound, kept);
                if (assert_proved(cnf, (qs_layout){.size = size}, sound, kept))
                    assert_no_false_certificate(size, &(uint64_t){seed});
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
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mutants_of_a_circuit_are_proved_in_every_way),
        cmocka_unit_test(mutants_of_columns_as_numbers_are_proved_in_every_way),
        cmocka_unit_test(every_mutant_gets_its_true_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
