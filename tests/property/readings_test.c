/* Encodings of every kind, mutated and then disguised, against the truth by brute force. */
#include "support/encoders.h"

enum {
    BUILT_IN = 7,
    CIRCUIT = BUILT_IN,
    FIRST_COLUMN_STYLE,
    KINDS = FIRST_COLUMN_STYLE + COLUMN_STYLES,
    LEAST_PERCENT_DECIDED = 94
};

static formula clauses;
static formula with_squares;

static void encode(unsigned kind, int size, uint64_t *seed)
{
    if (kind == CIRCUIT)
        encode_as_circuit(&clauses, size, -1);
    else if (kind >= FIRST_COLUMN_STYLE)
        encode_columns(&clauses, size, (column_style)(kind - FIRST_COLUMN_STYLE));
    else
        formula_encode(&clauses, (uint32_t)size, qs_amo_name(kind));
    for (int column = random_below(seed, 3) == 0 ? size : 0; kind < BUILT_IN && column > 0;
         column--)
        formula_remove(&clauses, (size_t)size); /* many demand a queen in the rows alone */
}

static bool is_exact(unsigned kind, uint32_t size)
{
    const formula *read = &clauses;
    if (kind >= FIRST_COLUMN_STYLE) {
        with_squares.count = 0;
        with_squares.variables = clauses.variables;
        for (size_t i = 0; i < clauses.count; i++)
            formula_add(&with_squares, clauses.clauses[i]);
        add_squares(&with_squares, (int)size, (column_style)(kind - FIRST_COLUMN_STYLE));
        read = &with_squares;
    }
    return formula_is_sound(read, size) && formula_kept(read, size) == published_solutions[size];
}

/* Columns as numbers are found only in blocks of variables, so those keep their order. */
static void disguise(unsigned kind, uint64_t *seed)
{
    if (kind < FIRST_COLUMN_STYLE && random_below(seed, 8) != 0)
        scramble(&clauses, seed, 50 * random_below(seed, 3));
    if (random_below(seed, 4) != 0)
        shuffle(&clauses, seed);
}

/* Returns whether there was a verdict. */
static bool judge(uint32_t size, bool exact, const char *name)
{
    qs_cnf *cnf = formula_read_back(&clauses);
    qs_validation *validation = NULL;
    qs_error error;
    const qs_status status = qs_validate(cnf, NULL, NULL, NULL, &validation, &error);
    const bool decided = status == QS_OK && validation->verdict != QS_INCONCLUSIVE;
    if (status != QS_OK && status != QS_UNSURE)
        fail_msg("%s: %s", name, error.message);
    if (decided && (validation->verdict != (exact ? QS_EXACT : QS_WRONG) ||
                    qs_board_size(validation->problem) != size))
        fail_msg("%s is %s, but got verdict %d (%s)", name, exact ? "exact" : "wrong",
                 validation->verdict, validation->assumed);
    qs_validation_free(validation);
    qs_cnf_free(cnf);
    return decided;
}

TEST(no_verdict_is_false_and_nearly_all_get_one)
{
    unsigned cases[2] = {0};
    unsigned decided[2] = {0};
    for (unsigned round = 0; round < scaled(6); round++)
        for (unsigned kind = 0; kind < KINDS; kind++)
            for (uint32_t size = 4; size <= 8; size++) {
                uint64_t seed = (round * KINDS + kind) * 10 + size;
                encode(kind, (int)size, &seed);
                for (unsigned changes = round % 3; changes > 0; changes--)
                    mutate(&clauses, &seed);
                const bool exact = is_exact(kind, size);
                disguise(kind, &seed);
                char name[64];
                snprintf(name, sizeof name, "round-%u-kind-%u-size-%u", round, kind, size);
                cases[exact]++;
                decided[exact] += judge(size, exact, name);
            }
    print_message("decided %u of %u exact and %u of %u wrong\n", decided[1], cases[1], decided[0],
                  cases[0]);
    assert_true(cases[0] > 0 && cases[1] > 0);
    assert_true(100 * (decided[0] + decided[1]) >= LEAST_PERCENT_DECIDED * (cases[0] + cases[1]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_verdict_is_false_and_nearly_all_get_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
