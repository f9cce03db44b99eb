#include "backtrack/line_table.h"

enum {
    DIRECTIONS = 4,
    TRACKS_PER_SIZE = 6
};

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

/* A track is a row, a column or a diagonal. This numbers the four through a square. */
static size_t track_through(const qs_open_square *square, size_t direction, size_t size)
{
    const size_t row = square->line[QS_ROWS];
    const size_t column = square->line[QS_COLUMNS];
    const size_t tracks[DIRECTIONS] = {row, size + column, 2 * size + row + column,
                                       5 * size + row - column};
    return tracks[direction];
}

/* `on_track` is zeroed room for a position for each track: that of its own squares. */
static void find_spared(qs_line_table *self, size_t count, size_t size, qs_line_masks *on_track)
{
    const size_t slots = self->slots;
    uint8_t lengths[TRACKS_PER_SIZE * QS_MAX_BACKTRACK_SIZE] = {0};
    for (const qs_open_square *square = self->squares; square < self->squares + count; square++)
        for (size_t direction = 0; direction < DIRECTIONS; direction++) {
            const size_t track = track_through(square, direction, size);
            lengths[track]++;
            for (qs_axis axis = QS_ROWS; axis < QS_AXES; axis++)
                on_track[track * slots + square->slot[axis]][axis] |= UINT64_C(1)
                                                                      << square->line[axis];
        }
    for (size_t index = 0; index < count; index++) {
        qs_open_square *square = &self->squares[index];
        const qs_line_masks *attacked[DIRECTIONS];
        for (size_t direction = 0; direction < DIRECTIONS; direction++) {
            const size_t track = track_through(square, direction, size);
            attacked[direction] = &on_track[track * slots];
            square->attacks += (uint16_t)(lengths[track] - 1);
        }
        for (size_t slot = 0; slot < slots; slot++)
            self->spared[index * slots + slot] =
                ~(attacked[0][slot] | attacked[1][slot] | attacked[2][slot] | attacked[3][slot]);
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
    qs_line_masks *on_track =
        qs_pool_alloc(pool, (size_t)TRACKS_PER_SIZE * open->size * self->slots, sizeof *on_track);
    if (!self->spared || !on_track)
        return NULL;
    find_spared(self, count, open->size, on_track);
    qs_pool_free(pool, on_track);
    return self;
}
