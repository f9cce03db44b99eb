#include "backtrack/open_squares.h"

#include <string.h>

/* Where the two searches were measured to cross, in rows without a given queen. */
enum {
    MOST_EASY_ROWS = 16, /* so few take moments in any order */
    MOST_DENSE_ROWS = 32 /* with more, a search from the top hardly finds one solution */
};

/* The lister has its own code for this, since it checks the line search. */
qs_open_squares qs_open_squares_of(const qs_board *problem)
{
    const uint32_t size = problem->size;
    assert(size <= QS_MAX_BACKTRACK_SIZE);
    qs_open_squares self = {.size = size};
    for (uint32_t row = 0; row < size; row++)
        for (uint32_t column = 0; column < size; column++)
            self.rows[row] |= (uint64_t)(problem->marks[row * size + column] != QS_BLOCKED)
                              << column;
    const uint8_t *end = problem->marks + qs_board_area(problem);
    for (const uint8_t *at = problem->marks; (at = memchr(at, QS_QUEEN, (size_t)(end - at))); at++)
        qs_open_squares_place(&self, qs_square_at(size, (size_t)(at - problem->marks)));
    return self;
}

size_t qs_open_squares_count(const qs_open_squares *self)
{
    size_t count = 0;
    for (uint32_t row = 0; row < self->size; row++)
        count += (size_t)__builtin_popcountll(self->rows[row]);
    return count;
}

void qs_open_squares_place(qs_open_squares *self, qs_square queen)
{
    const uint64_t column = UINT64_C(1) << queen.column;
    for (uint32_t row = 0; row < self->size; row++) {
        const uint32_t distance = row > queen.row ? row - queen.row : queen.row - row;
        self->rows[row] &=
            distance == 0 ? column : ~(column | column << distance | column >> distance);
    }
}

bool qs_is_sparse(const qs_board *problem)
{
    if (problem->size > QS_MAX_BACKTRACK_SIZE ||
        problem->size <= problem->queen_count + MOST_EASY_ROWS)
        return false;
    const uint32_t rows = problem->size - problem->queen_count;
    if (rows > MOST_DENSE_ROWS)
        return true;
    const qs_open_squares open = qs_open_squares_of(problem);
    return qs_open_squares_count(&open) <= problem->queen_count + rows * rows / 2;
}
