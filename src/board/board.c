#include "board/board.h"

#include "base/error.h"
#include "board/names.h"

#include <queensat/limits.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    STRETCH = QS_MAX_SIZE / 32 + 1 /* columns */
};

qs_status qs_check_size(uint64_t size, qs_error *error)
{
    if (size == 0)
        return qs_fail(error, QS_BAD_ARGUMENT, "a board needs a size of 1 or more");
    if (size > QS_MAX_SIZE)
        return qs_fail(error, QS_TOO_LARGE, "size %" PRIu64 " is past the limit of %d", size,
                       QS_MAX_SIZE);
    return QS_OK;
}

qs_status qs_board_new(uint32_t size, qs_board **board, qs_error *error)
{
    *board = NULL;
    const qs_status status = qs_check_size(size, error);
    if (status != QS_OK)
        return status;
    *board = calloc(1, sizeof **board + (size_t)size * size);
    if (!*board)
        return qs_with_message(error, QS_OUT_OF_MEMORY);
    (*board)->size = size;
    return QS_OK;
}

void qs_board_free(qs_board *board)
{
    free(board);
}

qs_board *qs_board_copy(const qs_board *board)
{
    const size_t bytes = sizeof *board + qs_board_area(board);
    qs_board *copy = malloc(bytes);
    return copy ? memcpy(copy, board, bytes) : NULL;
}

qs_board *qs_board_of_solution(const uint32_t *columns, uint32_t size)
{
    qs_board *board = NULL;
    qs_board_new(size, &board, NULL);
    for (uint32_t row = 0; board && row < size; row++)
        qs_board_set(board, (qs_square){row, columns[row]}, QS_QUEEN);
    return board;
}

uint32_t qs_board_size(const qs_board *board)
{
    return board->size;
}

qs_mark qs_board_at(const qs_board *board, qs_square square)
{
    if (square.row >= board->size || square.column >= board->size)
        return QS_FREE;
    return (qs_mark)board->marks[qs_square_index(board->size, square)];
}

void qs_board_set(qs_board *board, qs_square square, qs_mark mark)
{
    uint8_t *held = &board->marks[qs_square_index(board->size, square)];
    board->queen_count -= *held == QS_QUEEN;
    board->blocked_count -= *held == QS_BLOCKED;
    *held = (uint8_t)mark;
    board->queen_count += mark == QS_QUEEN;
    board->blocked_count += mark == QS_BLOCKED;
    board->stretches[square.row] |= (uint32_t)(mark == QS_QUEEN) << square.column / STRETCH;
}

bool qs_seek_queen(const qs_board *board, qs_square *at)
{
    const uint32_t size = board->size;
    for (uint32_t row = at->row, from = at->column; row < size; row++, from = 0) {
        const uint8_t *marks = board->marks + (size_t)row * size;
        uint32_t left = board->stretches[row] & UINT32_MAX << from / STRETCH;
        for (; left != 0; left &= left - 1) {
            uint32_t begin = (uint32_t)__builtin_ctz(left) * STRETCH;
            const uint32_t end = begin + STRETCH < size ? begin + STRETCH : size;
            begin = begin > from ? begin : from;
            const uint8_t *queen = memchr(marks + begin, QS_QUEEN, end - begin);
            if (queen) {
                *at = (qs_square){row, (uint32_t)(queen - marks)};
                return true;
            }
        }
    }
    *at = (qs_square){size, 0};
    return false;
}

void qs_board_remove_queens(qs_board *board)
{
    for (qs_square at = {0, 0}; board->queen_count > 0 && qs_seek_queen(board, &at);)
        qs_board_set(board, at, QS_FREE);
    memset(board->stretches, 0, board->size * sizeof *board->stretches);
}

qs_status qs_board_mark(qs_board *board, qs_square square, qs_mark mark, qs_error *error)
{
    if (square.row >= board->size || square.column >= board->size)
        return qs_fail(error, QS_BAD_ARGUMENT, "row %u, column %u (from 0) is off the %ux%u board",
                       square.row, square.column, board->size, board->size);
    if ((unsigned)mark > QS_BLOCKED)
        return qs_fail(error, QS_BAD_ARGUMENT, "this release has no such mark");
    const qs_mark held = qs_board_at(board, square);
    if (held != QS_FREE && mark != QS_FREE && held != mark)
        return qs_fail(error, QS_BAD_ARGUMENT, "%s is both a given queen and blocked; drop one",
                       qs_name_of(board->size, square).text);
    qs_board_set(board, square, mark);
    return QS_OK;
}

int qs_compare_solutions(const uint32_t *a, const uint32_t *b, uint32_t size)
{
    for (uint32_t row = 0; row < size; row++)
        if (a[row] != b[row])
            return a[row] < b[row] ? -1 : 1;
    return 0;
}

qs_held_lines qs_lines_held(const qs_board *board)
{
    qs_held_lines held = {.row = {false}};
    for (qs_square at = {0, 0}; qs_seek_queen(board, &at); at.column++) {
        held.row[at.row] = held.column[at.column] = true;
        held.falling[board->size + at.row - at.column] = held.rising[at.row + at.column] = true;
    }
    return held;
}
