#include "backtrack/line_table.h"

#include <string.h>

/* Numbers the open squares by rows, and gives each the next slot of its row and of its column. */
static void fill_slots(qs_line_table *self, const qs_open_squares *open)
{
    uint8_t filled[QS_AXES][QS_MAX_BACKTRACK_SIZE] = {{0}};
    uint16_t index = 0;
    for (uint32_t row = 0; row < open->size; row++)
        for (uint64_t rest = open->rows[row]; rest != 0; rest &= rest - 1, index++) {
            qs_open_square *square = &self->squares[index];
            square->line[QS_ROWS] = (uint8_t)row;
            square->line[QS_COLUMNS] = (uint8_t)__builtin_ctzll(rest);
            for (qs_axis axis = QS_ROWS; axis < QS_AXES; axis++) {
                const uint8_t line = square->line[axis];
                const uint8_t slot = square->slot[axis] = filled[axis][line]++;
                self->square_in[axis][line][slot] = index;
                self->start[slot][axis] |= UINT64_C(1) << line;
                self->slots = slot < self->slots ? self->slots : slot + 1U;
            }
        }
}

static void find_spared(qs_line_table *self, const qs_open_squares *open, size_t index)
{
    qs_open_square *square = &self->squares[index];
    const qs_square queen = {square->line[QS_ROWS], square->line[QS_COLUMNS]};
    qs_line_set *spared = &self->spared[index * self->slots];
    memcpy(spared, self->start, self->slots * sizeof *spared);
    for (uint32_t row = 0; row < open->size; row++)
        for (uint64_t rest = open->rows[row] & qs_attacked_in_row(queen, row); rest != 0;
             rest &= rest - 1) {
            const int slot = __builtin_popcountll(open->rows[row] & (rest - 1) & ~rest);
            const qs_open_square *victim = &self->squares[self->square_in[QS_ROWS][row][slot]];
            for (qs_axis axis = QS_ROWS; axis < QS_AXES; axis++)
                spared[victim->slot[axis]][axis] &= ~(UINT64_C(1) << victim->line[axis]);
            square->attacks++;
        }
}

const qs_line_table *qs_line_table_new(const qs_open_squares *open, qs_pool *pool)
{
    const size_t count = qs_open_squares_count(open);
    qs_line_table *self = qs_pool_alloc(pool, 1, sizeof *self);
    qs_open_square *squares = qs_pool_alloc(pool, count, sizeof *squares);
    if (!self || !squares)
        return NULL;
    self->squares = squares;
    fill_slots(self, open);
    self->spared = qs_pool_alloc(pool, count * self->slots, sizeof *self->spared);
    if (!self->spared)
        return NULL;
    for (size_t index = 0; index < count; index++)
        find_spared(self, open, index);
    return self;
}
