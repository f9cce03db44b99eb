#include "explain/reason/position.h"

#include <queensat/limits.h>

#include <string.h>

enum {
    QUEENS_PER_CHECK = 1024
};

bool qs_position_init_empty(qs_position *self, uint32_t size, qs_pool *pool)
{
    *self = (qs_position){
        .size = size, .holders = qs_pool_alloc(pool, qs_line_limit(size), sizeof *self->holders)};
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
static void count_attacked(qs_position *self, qs_square queen, int change)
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

static void hold_lines(qs_position *self, qs_holder holder)
{
    for (qs_direction direction = 0; direction < QS_DIRECTIONS; direction++)
        self->holders[qs_line_index(self->size, holder.queen, direction)] = holder;
}

void qs_position_put(qs_position *self, qs_square queen)
{
    assert(qs_count_attackers(self, queen) == 0);
    if (self->room)
        count_attacked(self, queen, -1);
    hold_lines(self, (qs_holder){true, queen});
}

void qs_position_take(qs_position *self, qs_square queen)
{
    assert(self->holders[queen.row].present &&
           qs_same_square(self->holders[queen.row].queen, queen));
    hold_lines(self, (qs_holder){false, queen});
    if (self->room)
        count_attacked(self, queen, 1);
}

int qs_position_tightest(const qs_position *self)
{
    int tightest = QS_NO_LINE;
    for (int line = 0; line < 2 * (int)self->size; line++)
        if (self->premises->demanded[line] && !qs_line_holder(self, (uint32_t)line)->present &&
            (tightest == QS_NO_LINE || self->room[line] < self->room[tightest]))
            tightest = line;
    return tightest;
}

typedef struct search {
    qs_position position;
    const qs_budget *budget;
    uint64_t queens_tried;
} search;

/* Tries each square of the line that has fewest. */
static qs_status refute(search *self)
{
    qs_position *position = &self->position;
    const int line = qs_position_tightest(position);
    if (line == QS_NO_LINE)
        return QS_CHECK_FAILED;
    qs_status status =
        ++self->queens_tried % QUEENS_PER_CHECK == 0 ? qs_budget_check(self->budget) : QS_OK;
    for (uint32_t place = 0; status == QS_OK && place < position->size; place++) {
        const qs_square square = qs_square_on_line(position->size, (uint32_t)line, place);
        if (!qs_is_open_square(position, square))
            continue;
        qs_position_put(position, square);
        status = refute(self);
        qs_position_take(position, square);
    }
    return status;
}

qs_status qs_recheck_reason(const qs_premises *reason, qs_budget *budget)
{
    qs_fault clash;
    if (qs_board_find_attack(reason->marks, &clash) || qs_is_hall_violator(reason))
        return QS_OK;
    qs_pool pool = {.budget = budget};
    search self = {.budget = budget};
    const size_t lines = 2 * (size_t)reason->marks->size;
    bool demanded[2 * QS_MAX_SIZE];
    qs_premises widened = {reason->marks, memcpy(demanded, reason->demanded, lines)};
    qs_set_implied_demands(&widened, true);
    return qs_pool_finish(&pool, qs_position_init(&self.position, &widened, &pool)
                                     ? refute(&self)
                                     : QS_OUT_OF_MEMORY);
}
