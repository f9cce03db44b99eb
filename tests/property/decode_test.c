/* Random answers under random readings, against the definitions, square by square. */
#include "support/formulas.h"

#include "board/rules.h"
#include "reading/columns.h"

#include <stdio.h>
#include <string.h>

enum {
    MODELS = 12,
    VARIABLES = 30000
};

typedef struct answer {
    const qs_numbering *numbering;
    bool is_true[MODELS][2 * VARIABLES + 1]; /* by literal + VARIABLES */
    size_t reported;
} answer;

/* Literals that are drawn have either sign, and some repeat, as in a guess. */
static qs_numbering *random_reading(uint64_t *seed, uint32_t size, qs_pool *pool)
{
    const uint32_t kind = random_below(seed, 3);
    const bool drawn = random_below(seed, 2);
    if (kind == 0) {
        qs_numbering *grid = qs_numbering_of_layout((qs_layout){size, 3, size + 1, 1}, 1);
        for (uint32_t i = 0; drawn && i < size * size; i++)
            grid->literals[i] = random_literal(seed, 1, VARIABLES);
        return grid;
    }
    qs_column_codes codes = {0};
    qs_list_column_codes(kind == 1 ? QS_READ_BINARY : QS_READ_ORDER, size, 1, &codes, pool);
    qs_column_code code = codes.items[random_below(seed, (uint32_t)codes.count)];
    qs_named_list names = {0};
    for (uint32_t i = 0; i < (size + 16) * size; i++)
        QS_PUSH(pool, &names.literals, random_literal(seed, 1, VARIABLES));
    code.names = drawn ? &names : NULL;
    return qs_numbering_of_code(&code);
}

/* Some queens, a few of them spoiled, and perhaps with no false literals. */
static void write_model(uint64_t *seed, const qs_numbering *numbering, bool *is_true, FILE *out)
{
    const uint32_t size = numbering->size;
    const bool only_true = random_below(seed, 2);
    for (uint32_t queens = random_below(seed, 2 * size); queens > 0; queens--) {
        const qs_clause square = qs_conjunction_of(numbering, random_below(seed, size * size));
        for (size_t i = 0; i < square.length; i++) {
            const bool spoiled = random_below(seed, 4 * numbering->width) == 0;
            const qs_literal literal = spoiled ? -square.literals[i] : square.literals[i];
            if (!is_true[-literal] && (literal > 0 || !only_true)) {
                is_true[literal] = true;
                fprintf(out, " %d", literal);
            }
        }
    }
}

static bool check_board(void *context, const qs_board *board, const qs_fault *fault)
{
    answer *self = context;
    const bool *is_true = self->is_true[self->reported++] + VARIABLES;
    for (size_t i = 0; i < qs_board_area(board); i++) {
        const qs_clause square = qs_conjunction_of(self->numbering, i);
        bool queen = true;
        for (size_t k = 0; k < square.length; k++) {
            const qs_literal literal = square.literals[k];
            queen &= literal < 0 && square.length > 1 ? !is_true[-literal] : is_true[literal];
        }
        assert_int_equal(board->marks[i], queen ? QS_QUEEN : QS_FREE);
    }
    assert_true(fault->kind != QS_FAULT_NONE || is_solution(board));
    return true;
}

TEST(each_model_gives_its_own_queens_and_no_others)
{
    static answer self;
    uint64_t seed = 1;
    for (unsigned round = 0; round < scaled(400); round++) {
        const uint32_t size = 2 + random_below(&seed, round % 10 == 0 ? 140 : 10);
        qs_pool pool = {0};
        qs_numbering *upright = random_reading(&seed, size, &pool);
        qs_numbering *turned = qs_numbering_turned(upright, random_below(&seed, QS_SYMMETRIES));
        memset(&self, 0, sizeof self);
        self.numbering = turned;
        FILE *out = fopen(scratch_path(0), "w");
        for (size_t i = 0; i < MODELS; i++) {
            fprintf(out, "v %d", VARIABLES + 1); /* lest it look like a list of 0s and 1s */
            write_model(&seed, turned, self.is_true[i] + VARIABLES, out);
            fputs(" 0\n", out);
        }
        fclose(out);
        qs_board *problem = make_board(size, NULL, NULL);
        qs_answer_claims claims;
        assert_int_equal(
            qs_decode(scratch_path(0), NULL, problem, turned, check_board, &self, &claims, NULL),
            QS_OK);
        assert_int_equal(self.reported, MODELS);
        qs_board_free(problem);
        qs_numbering_free(upright);
        qs_numbering_free(turned);
        qs_pool_release(&pool);
    }
}

/* The first queen by rows that an earlier one attacks, and the first of those. */
static qs_fault first_attack(const qs_board *board)
{
    const uint32_t size = board->size;
    for (size_t i = 0; i < qs_board_area(board); i++)
        for (size_t k = 0; board->marks[i] == QS_QUEEN && k < i; k++)
            if (board->marks[k] == QS_QUEEN &&
                qs_attacks(qs_square_at(size, k), qs_square_at(size, i)))
                return qs_attack_fault(size, qs_square_at(size, k), qs_square_at(size, i));
    return (qs_fault){.kind = QS_FAULT_NONE};
}

TEST(the_first_attack_is_named_as_queens_come_and_go)
{
    uint64_t seed = 2;
    for (unsigned round = 0; round < scaled(1000); round++) {
        const uint32_t size = 1 + random_below(&seed, round % 4 == 0 ? 200 : 8);
        qs_board *board = make_board(size, NULL, NULL);
        for (int step = 0; step < 20; step++) {
            qs_board_set(board, qs_square_at(size, random_below(&seed, size * size)), QS_QUEEN);
            const qs_fault expected = first_attack(board);
            qs_fault found = {.kind = QS_FAULT_NONE};
            if (qs_board_find_attack(board, &found))
                qs_board_set(board, found.first, random_below(&seed, 2) ? QS_FREE : QS_BLOCKED);
            assert_string_equal(found.reason, expected.reason);
        }
        qs_board_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_model_gives_its_own_queens_and_no_others),
        cmocka_unit_test(the_first_attack_is_named_as_queens_come_and_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
