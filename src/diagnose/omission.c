/* Slips that leave out a whole class of pairs, or that encode a count near the one asked for. */
#include "diagnose/draft.h"
#include "prove/line_constraints.h"

/* Clauses on a line may guard nothing, for a wrong sign or a given queen, yet were written. Those
 * that only demand a queen in a row or column do not count. */
static bool tries_to_guard(const qs_draft *self, bool diagonals)
{
    bool found = diagonals && self->subject->constraints->on_diagonal;
    for (size_t i = 0; !found && i < self->subject->own_clauses; i++) {
        const qs_clause clause = qs_own_clause(self, i);
        const qs_direction direction = qs_direction_of(self, clause);
        found = diagonals ? direction == QS_DOWN_RIGHT || direction == QS_DOWN_LEFT
                          : direction <= QS_DOWN_COLUMN && qs_count_negative(clause) > 0;
    }
    return found;
}

static bool census_fits(const qs_draft *self)
{
    const qs_census *census = &self->symptoms->gap->census;
    const uint64_t *open = census->by_direction;
    const uint64_t *guarded = census->guarded;
    const bool straight_open = open[QS_ALONG_ROW] + open[QS_DOWN_COLUMN] > 0;
    const bool diagonal_open = open[QS_DOWN_RIGHT] + open[QS_DOWN_LEFT] > 0;
    const bool diagonal_guarded = guarded[QS_DOWN_RIGHT] + guarded[QS_DOWN_LEFT] > 0;
    switch (self->cause->kind) {
    case QS_CAUSE_ROOKS:
        return census->on_longest_diagonals > 0 && diagonal_open && !diagonal_guarded &&
               !straight_open && !tries_to_guard(self, true);
    case QS_CAUSE_BISHOPS:
        return straight_open && guarded[QS_ALONG_ROW] + guarded[QS_DOWN_COLUMN] == 0 &&
               !diagonal_open && !tries_to_guard(self, false);
    case QS_CAUSE_NEIGHBOURS_ONLY:
        return diagonal_open && diagonal_guarded && census->adjacent + census->guarded_afar == 0;
    default: /* a short line has no other pairs, so a long one must show it */
        return census->at_line_end == census->others + 1 &&
               census->others >= 2 * (uint64_t)self->size && self->size > QS_SMALLEST_SOLVED &&
               (straight_open || census->on_longest_diagonals > 0);
    }
}

static bool is_in_class(const qs_draft *self, qs_literal a, qs_literal b, qs_direction direction)
{
    switch (self->cause->kind) {
    case QS_CAUSE_ROOKS:
        return direction >= QS_DOWN_RIGHT;
    case QS_CAUSE_BISHOPS:
        return direction < QS_DOWN_RIGHT;
    case QS_CAUSE_NEIGHBOURS_ONLY:
        return b - a > qs_ray_from(self->subject->size, a, direction).step;
    default:
        return qs_ends_line(self->subject->size, a, b, direction);
    }
}

bool qs_suspect_unguarded_class(qs_draft *self)
{
    if (self->size < QS_SMALLEST_SOLVED || !self->symptoms->gap->census.whole || !census_fits(self))
        return false;
    for (qs_literal a = 1;
         a <= self->subject->squares && qs_budget_check(self->pool->budget) == QS_OK; a++) {
        qs_budget_spend(self->pool->budget, QS_DIRECTIONS * (uint64_t)self->size);
        for (qs_direction direction = 0; direction < QS_DIRECTIONS; direction++) {
            const qs_ray ray = qs_ray_from(self->subject->size, a, direction);
            for (qs_literal b = a + ray.step; b <= ray.last; b += ray.step)
                if (is_in_class(self, a, b, direction))
                    qs_add_pair(self, a, b);
        }
    }
    return true;
}

static bool allows(const qs_specification *count, const bool *witness)
{
    qs_literal trues = 0;
    for (qs_literal input = 1; input <= count->inputs; input++)
        trues += witness[input];
    return trues >= count->least && trues <= count->most;
}

bool qs_suspect_other_count(qs_draft *self)
{
    const qs_findings *findings = self->symptoms->findings;
    qs_specification *count = &self->edit->goal.specification;
    const qs_cause_kind kind = self->cause->kind;
    qs_relation relation = count->relation;
    qs_literal bound = relation == QS_AT_LEAST ? count->least : count->most;
    if (kind == QS_CAUSE_NEGATED_INPUTS) {
        relation = relation == QS_AT_MOST    ? QS_AT_LEAST
                   : relation == QS_AT_LEAST ? QS_AT_MOST
                                             : relation;
        bound = count->inputs - bound;
    } else if (kind >= QS_CAUSE_AT_MOST) {
        relation = (qs_relation)(QS_AT_MOST + kind - QS_CAUSE_AT_MOST);
    } else {
        bound += kind == QS_CAUSE_BOUND_TOO_LOW ? -1 : 1;
    }
    if (bound < 0 || bound > count->inputs)
        return false;
    self->cause->relation = relation;
    self->cause->bound = (uint32_t)bound;
    *count = qs_specify_count(count->inputs, relation, (uint32_t)bound);
    /* A formula that allows everything fits a count only by chance. */
    return count->most - count->least < count->inputs &&
           (!findings->spurious || allows(count, findings->spurious)) &&
           (!findings->lost || !allows(count, findings->lost));
}
