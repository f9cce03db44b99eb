/* A recursive search would mispredict a branch for nearly every placement. So placements wait in a
 * list for each row, with the columns that they have yet to try as their tag, and a pass over a
 * list tries one column for each without a branch. */
#include "backtrack/quarters/placer.h"

#include <assert.h>
#include <string.h>

qs_quarter qs_quarter_of(const qs_quartered *problem, uint32_t row_parity, uint32_t column_parity)
{
    const uint32_t size = problem->size;
    const uint32_t colour = row_parity ^ column_parity;
    const uint32_t falling_diagonals = size - (size - 1 + colour) % 2;
    qs_quarter self = {.height = qs_lines_in(qs_all_lines(size, row_parity)),
                       .width = qs_lines_in(qs_all_lines(size, column_parity)),
                       .falling_at = QS_QUARTER_SIDE + (size - 1 + column_parity - row_parity) / 2,
                       .rising_at =
                           QS_QUARTER_SIDE + falling_diagonals + (row_parity + column_parity) / 2};
    for (uint32_t row = 0; row < self.height; row++)
        for (uint32_t column = 0; column < self.width; column++)
            self.open[row] |=
                (problem->open[2 * row + row_parity] >> (2 * column + column_parity) & 1) << column;
    return self;
}

/* Gives the last `count` placements of a level a queen in `row`. A child is kept if `next_row` has
 * a square for it, or if it is finished. */
static inline __attribute__((always_inline)) void extend(qs_placer *self, const qs_quarter *quarter,
                                                         uint32_t level, size_t count, uint32_t row,
                                                         uint32_t next_row, bool is_last)
{
    const uint64_t first_lines = 1 | UINT64_C(1) << qs_falling_bit(quarter, row, 0) |
                                 UINT64_C(1) << qs_rising_bit(quarter, row, 0);
    const uint32_t first_square = 1 + row * quarter->width;
    const uint32_t falling = qs_falling_bit(quarter, next_row, 0);
    const uint32_t rising = qs_rising_bit(quarter, next_row, 0);
    const qs_line_set open = quarter->open[next_row];

    qs_placement *const end = self->waiting[level] + self->counts[level];
    qs_placement *kept = end - count;
    qs_placement *child = self->waiting[level + 1] + self->counts[level + 1];
    for (const qs_placement *next = kept; next < end; next++) {
        const qs_queens queens = next->queens;
        const uint64_t parent_lines = next->lines;
        const uint32_t untried = next->queens.tag;
        const uint32_t column = (uint32_t)__builtin_ctz(untried);
        const uint64_t lines = parent_lines | first_lines << column;
        const qs_line_set free = open & ~(qs_line_set)(lines | lines >> falling | lines >> rising);

        child->queens = queens;
        child->queens.squares[level] = (uint8_t)(first_square + column);
        child->queens.tag = (uint16_t)(is_last ? 0 : free);
        child->lines = lines;
        child += is_last || free != 0;
        kept->queens = queens;
        kept->queens.tag = (uint16_t)(untried & (untried - 1));
        kept->lines = parent_lines;
        kept += (untried & (untried - 1)) != 0;
    }
    self->counts[level] = (size_t)(kept - self->waiting[level]);
    self->counts[level + 1] = (size_t)(child - self->waiting[level + 1]);
}

bool qs_place(qs_placer *self, const qs_quarter *quarter, qs_line_set rows,
              qs_placements_fn receive, void *context)
{
    uint32_t order[QS_QUARTER_SIDE] = {0};
    uint32_t depth = 0;
    for (; rows != 0; rows &= rows - 1) {
        order[depth] = (uint32_t)__builtin_ctz(rows);
        if (quarter->open[order[depth++]] == 0)
            return true;
    }
    memset(self->counts, 0, sizeof self->counts);
    self->waiting[0][self->counts[0]++] = (qs_placement){
        .queens = {.squares = {QS_NO_SQUARE}, .tag = (uint16_t)quarter->open[order[0]]}};

    /* A level waits for a full batch, unless all those above it are empty. */
    for (uint32_t top = 0, level = 0; top <= depth;) {
        const size_t waiting = self->counts[level];
        const size_t count = waiting < QS_PLACER_BATCH ? waiting : QS_PLACER_BATCH;
        if (level == top ? count == 0 : count < QS_PLACER_BATCH) {
            level = level == top ? ++top : level - 1;
        } else if (level == depth) {
            if (!receive(context, self->waiting[level], waiting))
                return false;
            self->counts[level] = 0;
        } else {
            assert(self->counts[level + 1] < QS_PLACER_BATCH); /* so the children have room */
            if (level + 1 == depth)
                extend(self, quarter, level, count, order[level], order[level], true);
            else
                extend(self, quarter, level, count, order[level], order[level + 1], false);
            level++;
        }
    }
    return true;
}
