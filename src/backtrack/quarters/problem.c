#include "backtrack/quarters/problem.h"

#include <assert.h>

qs_square qs_quartered_image(const qs_quartered *self, uint32_t symmetry, qs_square square)
{
    const uint32_t row = symmetry & QS_TRANSPOSE ? square.column : square.row;
    const uint32_t column = symmetry & QS_TRANSPOSE ? square.row : square.column;
    return (qs_square){symmetry & QS_FLIP_ROWS ? self->size - 1 - row : row,
                       symmetry & QS_FLIP_COLUMNS ? self->size - 1 - column : column};
}

static void close_attacked_squares(qs_quartered *self, qs_square queen)
{
    const uint32_t column = 1U << queen.column;
    self->open[queen.row] &= column;
    for (uint32_t away = 1; away < self->size; away++) {
        const uint32_t attacked = column | column << away | column >> away;
        if (away <= queen.row)
            self->open[queen.row - away] &= ~attacked;
        if (queen.row + away < self->size)
            self->open[queen.row + away] &= ~attacked;
    }
}

qs_quartered qs_quartered_of(const qs_board *board)
{
    assert(board->size <= QS_QUARTERS_MAX_SIZE);
    qs_quartered self = {.size = board->size, .group = (1U << QS_SYMMETRIES) - 1};
    for (uint32_t row = 0; row < self.size; row++)
        self.open[row] = (1U << self.size) - 1;
    for (size_t i = 0; i < qs_board_area(board); i++) {
        const qs_square square = qs_square_at(self.size, i);
        if (board->marks[i] == QS_BLOCKED)
            self.open[square.row] &= ~(1U << square.column);
        if (board->marks[i] == QS_QUEEN)
            close_attacked_squares(&self, square);
        for (uint32_t symmetry = 0; symmetry < QS_SYMMETRIES; symmetry++)
            if (board->marks[i] != qs_board_at(board, qs_quartered_image(&self, symmetry, square)))
                self.group &= ~(1U << symmetry);
    }
    return self;
}
