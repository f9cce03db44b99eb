/* Does unit propagation enforce the specification?
 *
 * For a board: each queen must make the squares that it attacks false, or give a conflict.
 *
 * For a count: any values of some inputs must give each conflict and set each forced input. More
 * assumptions never propagate less, so it is enough to try those that just reach a bound: each K
 * true inputs must make the others false. These are also the smallest that can show a weakness. */
#include "prove/strength.h"

#include "prove/induction.h"

enum {
    FIRST_CHOICES = 1000 /* which catch most weak encodings */
};

typedef struct trial {
    qs_subject *subject;
    qs_budget *budget;
    qs_weakness *weakness;
    int sign; /* of the literals that the bound limits */
    qs_literal bound;
} trial;

static bool find_missed_square(qs_subject *subject, qs_literal queen, qs_weakness *weakness)
{
    for (qs_direction direction = 0; direction < QS_DIRECTIONS; direction++) {
        const qs_ray ray = qs_ray_from(subject->size, queen, direction);
        for (qs_literal other = qs_line_start(subject->size, queen, direction); other <= ray.last;
             other += ray.step)
            if (other != queen && subject->propagator.values[other] >= 0) {
                QS_PUSH(&subject->pool, &weakness->assumed, queen);
                weakness->missed = -other;
                return true;
            }
    }
    return false;
}

static qs_status try_queens(qs_subject *subject, qs_budget *budget, qs_weakness *weakness)
{
    qs_propagator *propagator = &subject->propagator;
    const size_t assigned = propagator->assigned;
    qs_status status = QS_OK;
    for (qs_literal queen = 1; status == QS_OK && !weakness->found && queen <= subject->squares;
         queen++) {
        weakness->found =
            qs_propagator_assume(propagator, queen) && find_missed_square(subject, queen, weakness);
        qs_propagator_undo(propagator, assigned);
        status = qs_propagator_charge(propagator, budget);
    }
    return status;
}

/* With the chosen literals, which are rising, assumed. */
static void find_missed_input(const trial *self, const qs_literal *chosen)
{
    qs_subject *subject = self->subject;
    qs_weakness *weakness = self->weakness;
    for (qs_literal input = 1, next = 0; !weakness->found && input <= subject->shown; input++) {
        if (next < self->bound && chosen[next] == input) {
            next++;
        } else if (subject->propagator.values[self->sign * input] >= 0) {
            weakness->found = true;
            weakness->missed = -self->sign * input;
        }
    }
    for (qs_literal i = 0; weakness->found && i < self->bound; i++)
        QS_PUSH(&subject->pool, &weakness->assumed, self->sign * chosen[i]);
}

/* Goes through the choices in order, sharing the propagation of what they have in common.
 * QS_INCOMPLETE after `most`. */
static qs_status try_choices(const trial *self, uint64_t most, qs_literal *chosen, size_t *assigned)
{
    qs_propagator *propagator = &self->subject->propagator;
    qs_literal depth = 0;
    qs_literal next = 1;
    assigned[0] = propagator->assigned;
    qs_status status = QS_OK;
    while (status == QS_OK) {
        if (depth < self->bound && next + self->bound - depth - 1 <= self->subject->shown) {
            chosen[depth] = next++;
            if (qs_propagator_assume(propagator, self->sign * chosen[depth]))
                assigned[++depth] = propagator->assigned;
            else
                qs_propagator_undo(propagator, assigned[depth]);
            continue;
        }
        if (depth == self->bound) {
            find_missed_input(self, chosen);
            status = most-- == 0 ? QS_INCOMPLETE : QS_OK;
        }
        if (depth == 0 || self->weakness->found)
            break;
        next = chosen[--depth] + 1;
        qs_propagator_undo(propagator, assigned[depth]);
        status = status == QS_OK ? qs_propagator_charge(propagator, self->budget) : status;
    }
    qs_propagator_undo(propagator, assigned[0]);
    return self->weakness->found ? QS_OK : status;
}

static qs_status induce(const trial *self, qs_pool *pool, bool *settled)
{
    qs_subject *subject = self->subject;
    const qs_literal trues = self->sign > 0 ? self->bound : subject->shown - self->bound;
    const qs_specification exactly = qs_specify_count(subject->shown, QS_EXACTLY, (uint32_t)trues);
    qs_counter counter;
    const qs_status status = qs_counter_open(&counter, subject, &exactly, 0, pool);
    if (status != QS_OK)
        return status == QS_INCOMPLETE ? QS_OK : status;
    const qs_induction task = {&counter,
                               &subject->formula,
                               counter.tree->homes,
                               subject->propagator.values,
                               .within_bounds = true,
                               .sign = self->sign};
    return qs_induce_propagation(&task, pool->budget, settled);
}

static qs_status try_bound(const trial *self)
{
    if (self->bound >= self->subject->shown || self->weakness->found)
        return QS_OK;
    qs_pool pool = {.budget = self->budget};
    qs_literal *chosen = qs_pool_alloc(&pool, (size_t)self->bound + 1, sizeof *chosen);
    size_t *assigned = qs_pool_alloc(&pool, (size_t)self->bound + 1, sizeof *assigned);
    qs_status status =
        pool.failed ? QS_OUT_OF_MEMORY : try_choices(self, FIRST_CHOICES, chosen, assigned);
    bool settled = status != QS_INCOMPLETE;
    if (!settled)
        status = induce(self, &pool, &settled);
    if (status == QS_OK && !settled)
        status = try_choices(self, UINT64_MAX, chosen, assigned);
    return qs_pool_finish(&pool, status);
}

static qs_status try_count(qs_subject *subject, const qs_specification *count, qs_budget *budget,
                           qs_weakness *weakness)
{
    weakness->found = count->least > count->most;
    const trial sides[2] = {{subject, budget, weakness, 1, count->most},
                            {subject, budget, weakness, -1, count->inputs - count->least}};
    const bool smaller = sides[1].bound < sides[0].bound;
    const qs_status status = try_bound(&sides[smaller]);
    return status == QS_OK ? try_bound(&sides[!smaller]) : status;
}

qs_status qs_decide_propagation(qs_subject *subject, const qs_specification *specification,
                                qs_budget *budget, qs_weakness *weakness)
{
    assert(specification->kind != QS_SPECIFIES_FORMULA);
    *weakness = (qs_weakness){.found = false};
    if (subject->propagator.refuted)
        return QS_OK;
    const qs_status status = specification->kind == QS_SPECIFIES_BOARD
                                 ? try_queens(subject, budget, weakness)
                                 : try_count(subject, specification, budget, weakness);
    return weakness->found ? qs_pool_status(&subject->pool) : status;
}
