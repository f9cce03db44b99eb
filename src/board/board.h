/* What a board holds. */
#ifndef QS_BOARD_BOARD_H
#define QS_BOARD_BOARD_H

#include <queensat/board.h>
#include <queensat/limits.h>

#include <assert.h>

/* In our SVG, a line that starts so lists a board's rows. */
#define QS_ROWS_IN_SVG "<!-- queensat board: "

struct qs_board {
    uint32_t size;
    uint32_t queen_count;
    uint32_t blocked_count;
    /* Of each row, a bit for each stretch of columns in which a queen has been put. */
    uint32_t stretches[QS_MAX_SIZE];
    uint8_t marks[]; /* a qs_mark for each square, by rows */
};

static inline size_t qs_square_index(uint32_t size, qs_square square)
{
    assert(square.row < size && square.column < size);
    return (size_t)square.row * size + square.column;
}

static inline qs_square qs_square_at(uint32_t size, size_t index)
{
    return (qs_square){(uint32_t)(index / size), (uint32_t)(index % size)};
}

static inline size_t qs_board_area(const qs_board *board)
{
    return (size_t)board->size * board->size;
}

static inline bool qs_same_square(qs_square a, qs_square b)
{
    return a.row == b.row && a.column == b.column;
}

/* The lines that hold a given queen. */
typedef struct qs_held_lines {
    bool row[QS_MAX_SIZE], column[QS_MAX_SIZE], falling[2 * QS_MAX_SIZE], rising[2 * QS_MAX_SIZE];
} qs_held_lines;

qs_held_lines qs_lines_held(const qs_board *board);

/* Whether the square is free, and on none of those lines. */
static inline bool qs_is_open(const qs_board *board, const qs_held_lines *held, qs_square at)
{
    return qs_board_at(board, at) == QS_FREE && !held->row[at.row] && !held->column[at.column] &&
           !held->falling[board->size + at.row - at.column] && !held->rising[at.row + at.column];
}

/* QS_OK if a board may have this size. */
qs_status qs_check_size(uint64_t size, qs_error *error);

/* Sets a square of the board, whatever it held. */
void qs_board_set(qs_board *board, qs_square square, qs_mark mark);

/* Moves to the first queen from this square on, by rows, or else below the last row. Only stretches
 * that have had a queen are searched, so visiting all queens costs about a step for each row. */
bool qs_seek_queen(const qs_board *board, qs_square *at);

/* Frees the squares that have a queen, at that cost too. */
void qs_board_remove_queens(qs_board *board);

/* Both return NULL without memory. */
qs_board *qs_board_copy(const qs_board *board);
qs_board *qs_board_of_solution(const uint32_t *columns, uint32_t size);

/* The listing order of two solutions, as strcmp. */
int qs_compare_solutions(const uint32_t *a, const uint32_t *b, uint32_t size);

#endif
