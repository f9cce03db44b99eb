#include "explain/reason/position.h"

bool qs_position_init_empty(qs_position *self, uint32_t size, qs_pool *pool)
{
    *self = (qs_position){.size = size,
                          .holders = qs_pool_alloc(pool, 6 * (size_t)size, sizeof *self->holders)};
    return self->holders != NULL;
}

static inline void count_if_open(qs_position *self, qs_square square, int change)
{
    const uint32_t difference = (uint32_t)(change * qs_is_open_square(self, square));
    self->room[square.row] += difference;
    self->room[self->size + square.column] += difference;
}

bool qs_position_init(qs_position *self, const qs_premises *premises, qs_pool *pool)
{
    const uint32_t size = premises->marks->size;
    qs_squares given = {0};
    qs_list_marks(premises->marks, QS_QUEEN, &given, pool);
    if (!qs_position_init_empty(self, size, pool))
        return false;
    for (size_t i = 0; i < given.count; i++)
        qs_position_put(self, given.items[i]);
    self->premises = premises;
    self->room = qs_pool_alloc(pool, 2 * (size_t)size, sizeof *self->room);
    for (qs_square at = {0, 0}; self->room && at.row < size; at.row++)
        for (at.column = 0; at.column < size; at.column++)
            count_if_open(self, at, 1);
    return !pool->failed;
}

/* Counts the open squares that a queen would attack, while it is off the board. */
static void count_rays(qs_position *self, qs_square queen, int change)
{
    for (uint32_t place = 0; place < self->size; place++) {
        count_if_open(self, (qs_square){queen.row, place}, change);
        /* Left of the board, these wrap around to numbers past its right. */
        const uint32_t falling = queen.column + place - queen.row;
        const uint32_t rising = queen.column + queen.row - place;
        if (place == queen.row)
            continue;
        count_if_open(self, (qs_square){place, queen.column}, change);
        if (falling < self->size)
            count_if_open(self, (qs_square){place, falling}, change);
        if (rising < self->size)
            count_if_open(self, (qs_square){place, rising}, change);
    }
}

static void hold_rays(qs_position *self, qs_holder holder)
{
    for (int direction = 0; direction < QS_RAYS_OF_SQUARE; direction++)
        self->holders[qs_ray_of(self->size, holder.queen, direction)] = holder;
}

void qs_position_put(qs_position *self, qs_square queen)
{
    assert(qs_count_attackers(self, queen) == 0);
    if (self->room)
        count_rays(self, queen, -1);
    hold_rays(self, (qs_holder){true, queen});
}

void qs_position_take(qs_position *self, qs_square queen)
{
    assert(self->holders[queen.row].present &&
           qs_same_square(self->holders[queen.row].queen, queen));
    hold_rays(self, (qs_holder){false, queen});
    if (self->room)
        count_rays(self, queen, 1);
}

int qs_position_tightest(const qs_position *self)
{
    int tightest = QS_NO_LINE;
    for (int line = 0; line < 2 * (int)self->size; line++)
        if (self->premises->demanded[line] && !self->holders[line].present &&
            (tightest == QS_NO_LINE || self->room[line] < self->room[tightest]))
            tightest = line;
    return tightest;
}
