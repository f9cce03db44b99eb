/* A Hall violator is a set of rows that have their open squares in too few columns, or the reverse.
 * A SAT solver needs exponential time to refute one, but a matching finds it at once.
 *
 * Each line is matched to a crossing line through an open square, along augmenting paths. Where
 * there is no such path, the lines that the search reached are one more than the crossing lines
 * that it reached, and no part of them is a Hall violator (Hall's theorem). */
#include "explain/reason/deduction.h"

#include "explain/reason/position.h"

#include <string.h>

typedef struct matching {
    const qs_position *position;
    uint32_t first; /* of the lines to be matched: the first row, or the first column */
    int *partner;   /* by place along those lines: the line that has it, or QS_NO_LINE */
    bool *reached;  /* by line, in the last search */
} matching;

static bool augment(matching *self, uint32_t line)
{
    const uint32_t size = self->position->size;
    bool *crossed = self->reached + (size - self->first);
    self->reached[line] = true;
    /* Looking for a free place first keeps the paths short. */
    for (int displaces = 0; displaces <= 1; displaces++)
        for (uint32_t place = 0; place < size; place++) {
            if (crossed[place] || (self->partner[place] != QS_NO_LINE) != displaces ||
                !qs_is_open_square(self->position, qs_square_on_line(size, line, place)))
                continue;
            crossed[place] = true;
            if (!displaces || augment(self, (uint32_t)self->partner[place])) {
                self->partner[place] = (int)line;
                return true;
            }
        }
    return false;
}

/* The lines of the violator that is left in `reached`, or 0. */
static uint32_t find_violator(matching *self, qs_pool *pool)
{
    const uint32_t size = self->position->size;
    self->partner = qs_pool_alloc(pool, size, sizeof *self->partner);
    self->reached = qs_pool_alloc(pool, 2 * (size_t)size, sizeof *self->reached);
    if (!self->partner || !self->reached)
        return 0;
    for (uint32_t place = 0; place < size; place++)
        self->partner[place] = QS_NO_LINE;
    for (uint32_t line = self->first;
         line < self->first + size && qs_budget_check(pool->budget) == QS_OK; line++) {
        memset(self->reached, 0, 2 * (size_t)size * sizeof *self->reached);
        if (qs_line_holder(self->position, line)->present || augment(self, line))
            continue;
        uint32_t count = 0;
        for (uint32_t i = 0; i < size; i++)
            count += self->reached[self->first + i];
        return count;
    }
    return 0;
}

static void keep_reached(const matching *self, qs_premises *premises)
{
    const uint32_t size = self->position->size;
    const bool *crossed = self->reached + (size - self->first);
    memset(premises->demanded, 0, 2 * (size_t)size * sizeof(bool));
    for (uint32_t line = self->first; line < self->first + size; line++) {
        premises->demanded[line] = self->reached[line];
        for (uint32_t place = 0; place < size; place++) {
            const qs_square square = qs_square_on_line(size, line, place);
            const bool confines = self->reached[line] && !crossed[place] &&
                                  qs_count_attackers(self->position, square) == 0;
            if (!confines && qs_board_at(premises->marks, square) == QS_BLOCKED)
                qs_board_set(premises->marks, square, QS_FREE);
        }
    }
}

bool qs_keep_violator(qs_premises *premises, qs_pool *pool)
{
    qs_position position;
    if (!qs_position_init(&position, premises, pool))
        return false;
    matching rows = {.position = &position, .first = 0};
    matching columns = {.position = &position, .first = position.size};
    const uint32_t of_rows = find_violator(&rows, pool);
    if (of_rows == 0)
        return false;
    const uint32_t of_columns = find_violator(&columns, pool);
    const bool columns_are_fewer = of_columns > 0 && of_columns < of_rows;
    keep_reached(columns_are_fewer ? &columns : &rows, premises);
    return true;
}
