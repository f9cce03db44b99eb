#include "explain/reason/premises.h"

#include "board/crowding.h"
#include "board/rules.h"

#include <queensat/limits.h>

#include <string.h>

qs_board *qs_pool_board(const qs_board *board, qs_pool *pool)
{
    const size_t bytes = sizeof *board + qs_board_area(board);
    qs_board *copy = qs_pool_alloc(pool, 1, bytes);
    return copy ? memcpy(copy, board, bytes) : NULL;
}

bool *qs_demand_all(uint32_t size, qs_pool *pool)
{
    bool *demanded = qs_pool_alloc(pool, 2 * (size_t)size, sizeof *demanded);
    for (uint32_t line = 0; demanded && line < 2 * size; line++)
        demanded[line] = true;
    return demanded;
}

void qs_set_implied_demands(qs_premises *self, bool demanded)
{
    const uint32_t size = self->marks->size;
    bool *rows = self->demanded;
    bool *columns = rows + size;
    bool *implied = !memchr(rows, false, size)      ? columns
                    : !memchr(columns, false, size) ? rows
                                                    : NULL;
    if (implied)
        memset(implied, demanded, size);
}

void qs_list_marks(const qs_board *board, qs_mark mark, qs_squares *squares, qs_pool *pool)
{
    assert(mark != QS_FREE);
    const uint8_t *next = board->marks;
    for (uint32_t left = mark == QS_QUEEN ? board->queen_count : board->blocked_count; left > 0;
         left--, next++) {
        next = memchr(next, (int)mark, qs_board_area(board) - (size_t)(next - board->marks));
        QS_PUSH(pool, squares, qs_square_at(board->size, (size_t)(next - board->marks)));
    }
}

bool qs_premises_are_met(const qs_premises *self, const qs_squares *queens)
{
    const uint32_t size = self->marks->size;
    bool has_queen[2 * QS_MAX_SIZE] = {false};
    uint32_t given = 0;
    bool met = true;
    for (size_t i = 0; i < queens->count; i++) {
        const qs_square queen = queens->items[i];
        for (size_t k = 0; k < i; k++)
            met &= !qs_attacks(queens->items[k], queen);
        met &= qs_board_at(self->marks, queen) != QS_BLOCKED;
        given += qs_board_at(self->marks, queen) == QS_QUEEN;
        has_queen[queen.row] = has_queen[size + queen.column] = true;
    }
    for (uint32_t line = 0; line < 2 * size; line++)
        met &= has_queen[line] || !self->demanded[line];
    return met && given == self->marks->queen_count;
}

bool qs_is_hall_violator(const qs_premises *premises)
{
    const qs_board *marks = premises->marks;
    return qs_is_crowded(qs_count_crowding(marks, premises->demanded, false)) ||
           qs_is_crowded(qs_count_crowding(marks, premises->demanded + marks->size, true));
}
