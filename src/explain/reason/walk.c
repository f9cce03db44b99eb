/* A move takes a line that lacks its queen, puts one on its least attacked square, and removes the
 * attackers. Given queens stay. */
#include "explain/reason/walk.h"

#include "base/random.h"

#include <limits.h>

enum {
    LEAST_MOVES = 200,
    MOVES_PER_ROW = 30,
    MOVES_PER_CHECK = 256,
    MOVES_PER_BLUNDER = 64 /* a square taken at random, which leads out of cycles */
};

static bool is_allowed(const qs_position *position, const qs_board *marks, qs_square square)
{
    bool allowed = qs_board_at(marks, square) != QS_BLOCKED;
    for (qs_direction direction = 0; allowed && direction < QS_DIRECTIONS; direction++) {
        const qs_holder *holder = qs_holder_of(position, square, direction);
        allowed = !holder->present || qs_board_at(marks, holder->queen) != QS_QUEEN;
    }
    return allowed;
}

static void move_to(qs_position *position, qs_square square)
{
    for (qs_direction direction = 0; direction < QS_DIRECTIONS; direction++)
        if (qs_holder_of(position, square, direction)->present)
            qs_position_take(position, qs_holder_of(position, square, direction)->queen);
    qs_position_put(position, square);
}

/* False if two given queens attack each other. */
static bool obey_marks(qs_position *position, const qs_board *marks, const qs_squares *given)
{
    for (uint32_t row = 0; row < position->size; row++)
        if (position->holders[row].present &&
            qs_board_at(marks, position->holders[row].queen) == QS_BLOCKED)
            qs_position_take(position, position->holders[row].queen);
    for (size_t i = 0; i < given->count; i++) {
        const qs_holder *holder = &position->holders[given->items[i].row];
        if (holder->present && qs_same_square(holder->queen, given->items[i]))
            continue;
        if (!is_allowed(position, marks, given->items[i]))
            return false;
        move_to(position, given->items[i]);
    }
    return true;
}

static int pick_line(qs_walk *self, const bool *demanded)
{
    int picked = QS_NO_LINE;
    for (uint32_t line = 0, seen = 0; line < 2 * self->position.size; line++)
        if (demanded[line] && !qs_line_holder(&self->position, line)->present &&
            qs_random_below(&self->random, ++seen) == 0)
            picked = (int)line;
    return picked;
}

/* False if the marks leave the line no square. */
static bool serve(qs_walk *self, const qs_board *marks, uint32_t line)
{
    qs_position *position = &self->position;
    const bool blunders = qs_random_below(&self->random, MOVES_PER_BLUNDER) == 0;
    qs_square best = {0, 0};
    int fewest = INT_MAX;
    uint32_t ties = 0;
    for (uint32_t place = 0; place < position->size; place++) {
        const qs_square square = qs_square_on_line(position->size, line, place);
        const int attackers = blunders ? 0 : qs_count_attackers(position, square);
        if (attackers > fewest || !is_allowed(position, marks, square))
            continue;
        ties = attackers < fewest ? 1 : ties + 1;
        fewest = attackers;
        best = qs_random_below(&self->random, ties) == 0 ? square : best;
    }
    if (ties > 0)
        move_to(position, best);
    return ties > 0;
}

bool qs_walk_to_witness(qs_walk *self, const qs_premises *premises, qs_squares *queens,
                        qs_pool *pool)
{
    const uint32_t size = self->position.size;
    queens->count = 0;
    qs_list_marks(premises->marks, QS_QUEEN, queens, pool);
    if (!obey_marks(&self->position, premises->marks, queens))
        return false;
    uint32_t moves = 0;
    for (int line; (line = pick_line(self, premises->demanded)) != QS_NO_LINE; moves++)
        if (moves == LEAST_MOVES + MOVES_PER_ROW * size ||
            (moves % MOVES_PER_CHECK == 0 && qs_budget_check(pool->budget) != QS_OK) ||
            !serve(self, premises->marks, (uint32_t)line))
            return false;
    queens->count = 0;
    for (uint32_t row = 0; row < size; row++)
        if (self->position.holders[row].present)
            QS_PUSH(pool, queens, self->position.holders[row].queen);
    return !pool->failed;
}
