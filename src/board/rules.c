#include "board/rules.h"

#include "board/names.h"

#include <queensat/limits.h>

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* Of more queens than rows, the first size + 1 already hold a pair that shares a row. */
typedef struct queen_list {
    qs_square squares[QS_MAX_SIZE + 1];
    uint32_t count;
} queen_list;

static void list_queens(const qs_board *board, queen_list *queens)
{
    queens->count = 0;
    for (qs_square at = {0, 0}; queens->count <= board->size && qs_seek_queen(board, &at);
         at.column++)
        queens->squares[queens->count++] = at;
}

qs_fault qs_attack_fault(uint32_t size, qs_square a, qs_square b)
{
    assert(qs_attacks(a, b) && !qs_same_square(a, b));
    qs_fault fault = {.kind = QS_FAULT_ATTACK, .first = a, .second = b};
    const char *line = a.row == b.row ? "row" : a.column == b.column ? "column" : "diagonal";
    snprintf(fault.reason, sizeof fault.reason, "%s and %s share a %s", qs_name_of(size, a).text,
             qs_name_of(size, b).text, line);
    return fault;
}

/* Whether a queen is already on one of the square's four lines. Afterwards, one is. */
static bool takes_held_line(bool *held, uint32_t size, qs_square at)
{
    assert(at.row < size && at.column < size);
    const uint32_t lines[] = {at.row, size + at.column, 2 * size + at.row + at.column,
                              5 * size + at.row - at.column};
    bool was_held = false;
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        was_held |= held[lines[i]];
        held[lines[i]] = true;
    }
    return was_held;
}

/* Only a queen on a held line is compared with those before her, so the cost is linear. */
static bool find_attack(const queen_list *queens, uint32_t size, qs_fault *fault)
{
    bool held[6 * QS_MAX_SIZE];
    memset(held, false, 6 * (size_t)size * sizeof *held);
    for (uint32_t i = 0; i < queens->count; i++) {
        if (!takes_held_line(held, size, queens->squares[i]))
            continue;
        for (uint32_t j = 0; j < i; j++)
            if (qs_attacks(queens->squares[j], queens->squares[i])) {
                *fault = qs_attack_fault(size, queens->squares[j], queens->squares[i]);
                return true;
            }
    }
    return false;
}

/* The queens are in order of rows, and no two share one. */
static bool find_empty_row(const queen_list *queens, uint32_t size, qs_fault *fault)
{
    assert(queens->count <= size);
    if (queens->count == size)
        return false;
    uint32_t row = 0;
    while (row < queens->count && queens->squares[row].row == row)
        row++;
    *fault = (qs_fault){.kind = QS_FAULT_EMPTY_ROW, .first = {row, 0}, .second = {row, size - 1}};
    snprintf(fault->reason, sizeof fault->reason, "row %u (%s to %s) is empty",
             qs_row_label(size, row), qs_name_of(size, fault->first).text,
             qs_name_of(size, fault->second).text);
    return true;
}

/* There is one queen in each row. */
static bool find_broken_mark(const queen_list *queens, const qs_board *problem, qs_fault *fault)
{
    assert(queens->count == problem->size);
    for (uint32_t row = 0; row < queens->count; row++) {
        const qs_square square = queens->squares[row];
        if (qs_board_at(problem, square) == QS_BLOCKED) {
            *fault = (qs_fault){.kind = QS_FAULT_BLOCKED_SQUARE, .first = square, .second = square};
            snprintf(fault->reason, sizeof fault->reason, "a queen stands on the blocked square %s",
                     qs_name_of(problem->size, square).text);
            return true;
        }
    }
    for (qs_square square = {0, 0}; qs_seek_queen(problem, &square); square.column++) {
        if (!qs_same_square(queens->squares[square.row], square)) {
            *fault = (qs_fault){.kind = QS_FAULT_MISSING_QUEEN, .first = square, .second = square};
            snprintf(fault->reason, sizeof fault->reason, "the given queen on %s is missing",
                     qs_name_of(problem->size, square).text);
            return true;
        }
    }
    return false;
}

static bool queens_solve(const queen_list *queens, const qs_board *problem, qs_fault *fault)
{
    *fault = (qs_fault){.kind = QS_FAULT_NONE};
    return !find_attack(queens, problem->size, fault) &&
           !find_empty_row(queens, problem->size, fault) &&
           !find_broken_mark(queens, problem, fault);
}

bool qs_board_solves(const qs_board *board, const qs_board *problem, qs_fault *fault)
{
    assert(board->size == problem->size);
    queen_list queens;
    list_queens(board, &queens);
    return queens_solve(&queens, problem, fault);
}

bool qs_columns_solve(const uint32_t *columns, const qs_board *problem, qs_fault *fault)
{
    queen_list queens;
    queens.count = problem->size;
    for (uint32_t row = 0; row < problem->size; row++)
        queens.squares[row] = (qs_square){row, columns[row]};
    return queens_solve(&queens, problem, fault);
}

bool qs_board_find_attack(const qs_board *board, qs_fault *fault)
{
    queen_list queens;
    list_queens(board, &queens);
    return find_attack(&queens, board->size, fault);
}
