/* Random boards: each reason, its minimality and its steps are held against brute force. */
#include "support/formulas.h"

#include "board/board.h"
#include "explain/reason/position.h"

#include <stdlib.h>

enum {
    LARGEST = 8
};

/* A bit for each row, and then for each column. */
typedef uint32_t line_set;

static bool attack(qs_square a, qs_square b)
{
    const int down = abs((int)a.row - (int)b.row);
    const int across = abs((int)a.column - (int)b.column);
    return down == 0 || across == 0 || down == across;
}

static bool is_safe(const qs_square *queens, size_t count, qs_square square)
{
    bool safe = true;
    for (size_t i = 0; i < count; i++)
        safe &= !attack(queens[i], square);
    return safe;
}

/* Gives each row from `row` on a queen or none, in every way. */
static bool can_serve_from(const qs_board *board, line_set wanted, uint32_t row, qs_square *queens,
                           size_t count)
{
    if (row == board->size)
        return wanted == 0;
    uint32_t given = 0;
    for (qs_square at = {row, 0}; at.column < board->size; at.column++)
        given += qs_board_at(board, at) == QS_QUEEN;
    for (qs_square at = {row, 0}; given <= 1 && at.column < board->size; at.column++) {
        queens[count] = at;
        if (qs_board_at(board, at) == (given ? QS_QUEEN : QS_FREE) && is_safe(queens, count, at) &&
            can_serve_from(board, wanted & ~(1U << row | 1U << (board->size + at.column)), row + 1,
                           queens, count + 1))
            return true;
    }
    return given == 0 && !(wanted >> row & 1) &&
           can_serve_from(board, wanted, row + 1, queens, count);
}

static bool can_serve(const qs_board *board, line_set wanted)
{
    qs_square queens[LARGEST];
    return can_serve_from(board, wanted, 0, queens, 0);
}

static line_set bit_of(const qs_board *board, qs_board_line line)
{
    return 1U << (line.index + (line.is_column ? board->size : 0));
}

static line_set all_lines(const qs_board *board)
{
    return (1U << 2 * board->size) - 1;
}

static void check_reason(const qs_explanation *found)
{
    qs_board *reason = qs_board_copy(found->reason);
    line_set lines = 0;
    for (size_t i = 0; i < found->line_count; i++)
        lines |= bit_of(reason, found->lines[i]);
    assert_true(found->minimal && found->rechecked);
    assert_false(can_serve(reason, lines));
    for (size_t i = 0; i < found->line_count; i++)
        assert_true(can_serve(reason, lines & ~bit_of(reason, found->lines[i])));
    for (size_t i = 0; i < qs_board_area(reason); i++) {
        const qs_mark mark = reason->marks[i];
        if (mark == QS_FREE)
            continue;
        assert_int_equal(mark, found->problem->marks[i]);
        qs_board_set(reason, qs_square_at(reason->size, i), QS_FREE);
        assert_true(can_serve(reason, all_lines(reason)));
        qs_board_set(reason, qs_square_at(reason->size, i), mark);
    }
    qs_board_free(reason);
}

typedef struct position {
    const qs_board *board;
    qs_square queens[LARGEST * LARGEST];
    size_t count;
} position;

static position start_from(const qs_board *board)
{
    position self = {.board = board};
    for (size_t i = 0; i < qs_board_area(board); i++)
        if (board->marks[i] == QS_QUEEN)
            self.queens[self.count++] = qs_square_at(board->size, i);
    return self;
}

/* The squares that the line has left, and the last of them; -1 if it has its queen. */
static int room_of(const position *self, qs_board_line line, qs_square *open)
{
    int room = 0;
    for (size_t i = 0; i < self->count; i++)
        if ((line.is_column ? self->queens[i].column : self->queens[i].row) == line.index)
            return -1;
    for (uint32_t i = 0; i < self->board->size; i++) {
        const qs_square at =
            line.is_column ? (qs_square){i, line.index} : (qs_square){line.index, i};
        if (qs_board_at(self->board, at) == QS_FREE && is_safe(self->queens, self->count, at)) {
            *open = at;
            room++;
        }
    }
    return room;
}

static bool propagation_refutes(const qs_board *board)
{
    position self = start_from(board);
    for (uint32_t round = 0; round < 2 * board->size * (board->size + 1); round++) {
        qs_square open;
        const int room = room_of(&self, (qs_board_line){round % 2, round / 2 % board->size}, &open);
        if (room == 0)
            return true;
        if (room == 1)
            self.queens[self.count++] = open;
    }
    return false;
}

static bool steps_hold(const qs_explanation *found, size_t skipped)
{
    position self = start_from(found->steps_start);
    qs_square open;
    for (size_t i = 0; i + 1 < found->step_count; i++) {
        if (i == skipped)
            continue;
        if (room_of(&self, found->steps[i].line, &open) != 1 ||
            !qs_same_square(open, found->steps[i].queen))
            return false;
        self.queens[self.count++] = open;
    }
    return room_of(&self, found->steps[found->step_count - 1].line, &open) == 0;
}

static void check_steps(const qs_explanation *found)
{
    qs_fault clash;
    if (!qs_board_find_attack(found->problem, &clash))
        assert_int_equal(found->step_count > 0, propagation_refutes(found->problem));
    if (found->step_count == 0)
        return;
    assert_int_equal(found->steps_start == found->reason, propagation_refutes(found->reason));
    assert_true(steps_hold(found, SIZE_MAX));
    for (size_t i = 0; i + 1 < found->step_count; i++)
        assert_false(steps_hold(found, i));
}

static qs_board *random_board(uint64_t *seed)
{
    const uint32_t size = 1 + random_below(seed, LARGEST);
    qs_board *board = make_board(size, NULL, NULL);
    const uint32_t queens = random_below(seed, 4);
    for (uint32_t marks = queens + random_below(seed, size * size); marks > 0; marks--)
        qs_board_set(board, (qs_square){random_below(seed, size), random_below(seed, size)},
                     marks <= queens ? QS_QUEEN : QS_BLOCKED);
    return board;
}

TEST(reasons_are_true_and_minimal)
{
    uint64_t seed = 1;
    unsigned solved = 0;
    unsigned clashes = 0;
    unsigned searches = 0;
    unsigned chains = 0;
    for (unsigned round = 0; round < scaled(500); round++) {
        qs_board *board = random_board(&seed);
        qs_explanation *found = NULL;
        assert_int_equal(qs_explain_board(board, NULL, &found, NULL), QS_OK);
        assert_int_equal(found->solution != NULL, can_serve(board, all_lines(board)));
        for (size_t i = 0; found->solution && i < qs_board_area(board); i++)
            assert_true(board->marks[i] == QS_FREE ||
                        (board->marks[i] == QS_QUEEN) == (found->solution->marks[i] == QS_QUEEN));
        if (found->solution) {
            assert_true(is_solution(found->solution));
        } else {
            check_reason(found);
            check_steps(found);
        }
        solved += found->solution != NULL;
        clashes += found->reason && found->line_count == 0;
        searches += found->line_count > 0 && found->step_count == 0;
        chains += found->step_count > 2;
        qs_explanation_free(found);
        qs_board_free(board);
    }
    assert_true(solved > 10 && clashes > 10 && searches > 10 && chains > 10);
}

TEST(the_recheck_rejects_just_the_false_reasons)
{
    uint64_t seed = 2;
    for (unsigned round = 0; round < scaled(500); round++) {
        qs_board *board = random_board(&seed);
        line_set lines = random_below(&seed, all_lines(board));
        lines |= random_below(&seed, all_lines(board));
        bool demanded[2 * LARGEST];
        for (uint32_t line = 0; line < 2 * board->size; line++)
            demanded[line] = lines >> line & 1;
        assert_int_equal(qs_recheck_reason(&(qs_premises){board, demanded}, NULL),
                         can_serve(board, lines) ? QS_CHECK_FAILED : QS_OK);
        qs_board_free(board);
    }
}

TEST(crowds_are_true_and_minimal)
{
    uint64_t seed = 3;
    unsigned crowds = 0;
    for (unsigned round = 0; round < scaled(100); round++) {
        qs_board *board = make_board(LARGEST, NULL, NULL);
        const uint32_t lines = 3 + random_below(&seed, 2);
        const uint32_t first = random_below(&seed, LARGEST);
        for (uint32_t line = 0; line < lines; line++)
            for (uint32_t place = lines - 1; place < LARGEST; place++) {
                const qs_square at = {(first + (round % 4 < 2 ? 1 : 3) * line) % LARGEST,
                                      (round / 2 + 3 * place) % LARGEST};
                qs_board_set(board, round % 2 ? at : (qs_square){at.column, at.row}, QS_BLOCKED);
            }
        qs_board_set(board, (qs_square){random_below(&seed, LARGEST), random_below(&seed, LARGEST)},
                     round % 3 ? QS_BLOCKED : QS_QUEEN);
        qs_explanation *found = NULL;
        assert_int_equal(qs_explain_board(board, NULL, &found, NULL), QS_OK);
        assert_int_equal(found->solution != NULL, can_serve(board, all_lines(board)));
        if (found->reason) {
            check_reason(found);
            check_steps(found);
            crowds++;
        }
        qs_explanation_free(found);
        qs_board_free(board);
    }
    assert_true(crowds > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reasons_are_true_and_minimal),
        cmocka_unit_test(crowds_are_true_and_minimal),
        cmocka_unit_test(the_recheck_rejects_just_the_false_reasons)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
