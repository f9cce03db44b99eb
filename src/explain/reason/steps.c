/* Propagation as a person would do it: a line with one square left gets its queen there, until a
 * line has none. These are the deductions that unit propagation makes in the pairwise encoding. */
#include "explain/reason/deduction.h"

#include "board/names.h"
#include "explain/reason/position.h"

#include <string.h>

enum {
    TIGHT_SHARE = 4, /* a line is tight if at most one square in so many is open */
    CAUSES_TOLD = 12
};

static uint32_t line_of(uint32_t size, const qs_deduction *step)
{
    return step->line.index + (step->line.is_column ? size : 0);
}

/* Whether it ends at a line without room, which is then the last step. */
static bool propagate(qs_position *position, qs_deductions *steps, qs_pool *pool)
{
    const uint32_t size = position->size;
    for (int line;
         (line = qs_position_tightest(position)) != QS_NO_LINE && position->room[line] <= 1;) {
        qs_deduction step = {.line = qs_board_line_at(size, (uint32_t)line)};
        const bool refuted = position->room[line] == 0;
        for (uint32_t place = 0; !refuted && position->room[line] > 0; place++) {
            step.queen = qs_square_on_line(size, (uint32_t)line, place);
            if (qs_is_open_square(position, step.queen))
                qs_position_put(position, step.queen);
        }
        QS_PUSH(pool, steps, step);
        if (refuted)
            return !pool->failed;
    }
    return false;
}

/* Whether the steps, each made in turn, still end at a line without room. */
static bool steps_follow(qs_position *position, const qs_deduction *steps, size_t count)
{
    size_t made = 0;
    while (made + 1 < count && position->room[line_of(position->size, &steps[made])] == 1)
        qs_position_put(position, steps[made++].queen);
    const bool follow =
        made + 1 == count && position->room[line_of(position->size, &steps[made])] == 0;
    while (made > 0)
        qs_position_take(position, steps[--made].queen);
    return follow;
}

/* Drops each step that the later ones can do without, from the last to the first. That takes the
 * forced queens off the position again. Once the budget is spent, all the rest are kept. */
static void drop_idle_steps(qs_position *position, qs_deductions *steps, const qs_budget *budget)
{
    qs_deduction *const end = steps->items + steps->count;
    qs_deduction *kept = end - 1;
    for (size_t i = steps->count - 1; i-- > 0;) {
        qs_position_take(position, steps->items[i].queen);
        if (qs_budget_check(budget) != QS_OK || !steps_follow(position, kept, (size_t)(end - kept)))
            *--kept = steps->items[i];
    }
    steps->count = (size_t)(end - kept);
    memmove(steps->items, kept, steps->count * sizeof *kept);
}

/* The queen that rules a square out. It is absent if the square is blocked. */
static qs_holder cause_of(const qs_position *position, qs_square square)
{
    for (qs_direction direction = 0; direction < QS_DIRECTIONS; direction++)
        if (qs_holder_of(position, square, direction)->present &&
            qs_board_at(position->premises->marks, square) != QS_BLOCKED)
            return *qs_holder_of(position, square, direction);
    return (qs_holder){.present = false};
}

/* Takes the first square off the list, with all that have its cause, and names them and it. */
static const char *tell_cause(const qs_position *position, qs_squares *closed, qs_pool *pool)
{
    const qs_holder cause = cause_of(position, closed->items[0]);
    qs_squares alike = {0};
    size_t left = 0;
    for (size_t i = 0; i < closed->count; i++) {
        const qs_holder own = cause_of(position, closed->items[i]);
        if (own.present == cause.present && qs_same_square(own.queen, cause.queen))
            QS_PUSH(pool, &alike, closed->items[i]);
        else
            closed->items[left++] = closed->items[i];
    }
    closed->count = left;
    const char *names = qs_phrase_of_squares(position->size, &alike, "and", pool);
    const bool is_one = alike.count == 1;
    qs_pool_free(pool, alike.items);
    return cause.present ? qs_pool_printf(pool, "%s attacks %s",
                                          qs_name_of(position->size, cause.queen).text, names)
                         : qs_pool_printf(pool, "%s %s blocked", names, is_one ? "is" : "are");
}

static const char *tell_step(const qs_position *position, const qs_deduction *step, qs_pool *pool)
{
    const uint32_t size = position->size;
    qs_squares closed = {0};
    for (uint32_t place = 0; place < size; place++)
        if (!qs_is_open_square(position, qs_square_on_line(size, line_of(size, step), place)))
            QS_PUSH(pool, &closed, qs_square_on_line(size, line_of(size, step), place));
    const char *line = qs_phrase_of_lines(size, &step->line, 1, pool);
    const char *words = closed.count == size
                            ? qs_pool_printf(pool, "%s has no square left", line)
                            : qs_pool_printf(pool, "%s needs its queen on %s", line,
                                             qs_name_of(size, step->queen).text);
    for (int told = 0; closed.count > 0 && told < CAUSES_TOLD; told++)
        words = qs_pool_printf(pool, "%s%s %s", words, told == 0 ? ":" : ";",
                               tell_cause(position, &closed, pool));
    if (closed.count > 0)
        words = qs_pool_printf(pool, "%s; and so on for %zu more", words, closed.count);
    qs_pool_free(pool, closed.items);
    return qs_sentence(words, pool);
}

void qs_tell_steps(const qs_premises *premises, qs_deductions *steps, qs_pool *pool)
{
    qs_position position;
    if (!qs_position_init(&position, premises, pool) || !propagate(&position, steps, pool)) {
        steps->count = 0;
        return;
    }
    drop_idle_steps(&position, steps, pool->budget);
    for (size_t i = 0; i < steps->count; i++) {
        steps->items[i].words = tell_step(&position, &steps->items[i], pool);
        if (i + 1 < steps->count)
            qs_position_put(&position, steps->items[i].queen);
    }
}

bool qs_keep_tight_lines(qs_premises *premises, qs_pool *pool)
{
    const uint32_t size = premises->marks->size;
    qs_position position;
    qs_deductions steps = {0};
    if (!qs_position_init(&position, premises, pool))
        return false;
    const bool refuted = propagate(&position, &steps, pool);
    if (refuted)
        drop_idle_steps(&position, &steps, pool->budget);
    for (uint32_t line = 0; line < 2 * size; line++)
        premises->demanded[line] &= !refuted && !qs_line_holder(&position, line)->present &&
                                    position.room[line] * TIGHT_SHARE <= size;
    for (size_t i = 0; i < steps.count; i++)
        premises->demanded[line_of(size, &steps.items[i])] = true;
    return refuted;
}
