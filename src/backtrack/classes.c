#include "backtrack/classes.h"

#include <queensat/limits.h>

#include <assert.h>
#include <string.h>

typedef struct grid {
    uint8_t marks[QS_MAX_BACKTRACK_SIZE][QS_MAX_BACKTRACK_SIZE];
} grid;

/* A solution: each row's column. */
typedef struct queens {
    uint8_t columns[QS_MAX_BACKTRACK_SIZE];
} queens;

/* Where a square goes from one view to the next: a quarter turn, and after four a reflection. */
static qs_square in_next_view(uint32_t view, uint32_t size, uint32_t row, uint32_t column)
{
    return (qs_square){column, view + 1 == QS_TURNS ? row : size - 1 - row};
}

qs_classes qs_classes_of(const qs_board *problem)
{
    const uint32_t size = problem->size;
    assert(size <= QS_MAX_BACKTRACK_SIZE);
    grid original = {{{0}}};
    for (uint32_t row = 0; row < size; row++)
        memcpy(original.marks[row], problem->marks + (size_t)row * size, size);

    qs_classes classes;
    grid seen = original;
    for (uint32_t view = 0; view < QS_VIEWS; view++) {
        classes.looks_same[view] = memcmp(&seen, &original, sizeof seen) == 0;
        const grid before = seen;
        for (uint32_t row = 0; row < size; row++)
            for (uint32_t column = 0; column < size; column++) {
                const qs_square moved = in_next_view(view, size, row, column);
                seen.marks[moved.row][moved.column] = before.marks[row][column];
            }
    }
    return classes;
}

bool qs_leads_its_class(const qs_classes *self, const uint32_t *columns, uint32_t size)
{
    if (!self->looks_same[0])
        return true;
    queens original = {{0}};
    for (uint32_t row = 0; row < size; row++)
        original.columns[row] = (uint8_t)columns[row];

    queens seen = original;
    for (uint32_t view = 0; view < QS_VIEWS; view++) {
        if (self->looks_same[view] && memcmp(&seen, &original, size) < 0)
            return false;
        const queens before = seen;
        for (uint32_t row = 0; row < size; row++) {
            const qs_square moved = in_next_view(view, size, row, before.columns[row]);
            seen.columns[moved.row] = (uint8_t)moved.column;
        }
    }
    return true;
}
