/* What each square of a board should show, in any format. */
#ifndef QS_RENDER_PICTURE_H
#define QS_RENDER_PICTURE_H

#include <queensat/queensat.h>

typedef enum cell {
    CELL_EMPTY,
    CELL_BLOCKED,
    CELL_AT_FAULT, /* between two attackers, in an empty row, or under a missing queen */
    CELL_QUEEN,
    CELL_GIVEN_QUEEN,
    CELL_QUEEN_AT_FAULT,
    CELL_KINDS
} cell;

typedef struct picture {
    uint32_t size;
    uint8_t *cells; /* a cell for each square, by rows */
    qs_fault fault;
} picture;

/* The caller gives `size` and `cells`. `fault` may be NULL. */
void qs_picture_board(picture *self, const qs_board *board, const qs_board *problem,
                      const qs_fault *fault);
void qs_picture_solution(picture *self, const uint32_t *columns, const qs_board *problem);

static inline cell cell_at(const picture *self, uint32_t row, uint32_t column)
{
    return (cell)self->cells[(size_t)row * self->size + column];
}

static inline bool is_queen(cell shown)
{
    return shown >= CELL_QUEEN;
}

#endif
