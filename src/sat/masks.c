#include "sat/masks.h"

#include <string.h>

static void insert(qs_literal_set *set, qs_literal literal)
{
    *(literal > 0 ? &set->positive : &set->negative) |= qs_variable_bit(literal);
}

static void unite(qs_literal_set *set, qs_literal_set more)
{
    set->positive |= more.positive;
    set->negative |= more.negative;
}

static void add_implication(qs_masks *self, qs_literal cause, qs_literal effect)
{
    insert(&self->implying, cause);
    insert(cause > 0 ? &self->if_true[cause - 1] : &self->if_false[-cause - 1], effect);
}

bool qs_masks_load(qs_masks *self, const qs_formula *formula, qs_pool *pool)
{
    self->variables = qs_first_variables(formula->variable_count);
    memset(self->if_true, 0, (size_t)formula->variable_count * sizeof *self->if_true);
    memset(self->if_false, 0, (size_t)formula->variable_count * sizeof *self->if_false);
    self->implying = self->assigned = (qs_literal_set){0};
    self->clauses.count = 0;
    for (size_t i = 0; i < qs_clause_count(formula); i++) {
        const qs_clause clause = qs_clause_at(formula, i);
        const qs_literal *literals = clause.literals;
        if (clause.length == 2 && (literals[0] < 0 || literals[1] < 0) &&
            qs_variable(literals[0]) != qs_variable(literals[1])) {
            add_implication(self, -literals[0], literals[1]);
            add_implication(self, -literals[1], literals[0]);
            continue;
        }
        qs_literal_set set = {0};
        for (size_t k = 0; k < clause.length; k++)
            insert(&set, literals[k]);
        if ((set.positive & set.negative) == 0) /* else it is always true */
            QS_PUSH(pool, &self->clauses, set);
    }
    return !pool->failed;
}

static qs_literal_set implied_by(const qs_masks *self, qs_literal_set causes)
{
    qs_literal_set implied = {0};
    for (uint64_t left = causes.positive; left != 0; left &= left - 1)
        unite(&implied, self->if_true[qs_lowest_variable(left) - 1]);
    for (uint64_t left = causes.negative; left != 0; left &= left - 1)
        unite(&implied, self->if_false[qs_lowest_variable(left) - 1]);
    return implied;
}

/* Makes true each literal that is the last of its clause. False if a clause has none. Written
 * without branches, since which clauses those are cannot be predicted. */
static bool force_last_literals(const qs_masks *self, qs_literal_set *assigned)
{
    const qs_literal_set before = *assigned;
    qs_literal_set forced = before;
    bool possible = true;
    for (size_t i = 0; i < self->clauses.count; i++) {
        const qs_literal_set clause = self->clauses.items[i];
        const uint64_t left =
            (clause.positive & ~before.negative) | (clause.negative & ~before.positive);
        const uint64_t last = left & -(uint64_t)((left & (left - 1)) == 0);
        unite(&forced, (qs_literal_set){clause.positive & last, clause.negative & last});
        possible &= left != 0;
    }
    *assigned = forced;
    return possible;
}

/* The literals that are assigned, and whose implications are still to be followed. */
static qs_literal_set pending(const qs_masks *self, qs_literal_set assigned,
                              qs_literal_set followed)
{
    return (qs_literal_set){assigned.positive & ~followed.positive & self->implying.positive,
                            assigned.negative & ~followed.negative & self->implying.negative};
}

bool qs_masks_assume(qs_masks *self, qs_literal literal)
{
    qs_literal_set assigned = self->assigned;
    qs_literal_set followed = assigned;
    insert(&assigned, literal);
    while ((assigned.positive & assigned.negative) == 0) {
        const qs_literal_set causes = pending(self, assigned, followed);
        followed = assigned;
        if (qs_variables_of(causes) != 0) {
            unite(&assigned, implied_by(self, causes));
        } else if (!force_last_literals(self, &assigned)) {
            return false;
        } else if (qs_variables_of(assigned) == qs_variables_of(followed)) {
            self->assigned = assigned;
            return true;
        }
    }
    return false;
}

uint64_t qs_masks_bound(const qs_masks *self)
{
    const uint64_t open = qs_masks_open(self);
    uint64_t bound = qs_variables_of(implied_by(self, (qs_literal_set){open, open}));
    for (size_t i = 0; i < self->clauses.count; i++)
        bound |= qs_variables_of(self->clauses.items[i]) &
                 -(uint64_t)!qs_masks_satisfy(self, self->clauses.items[i]);
    return bound & open;
}

/* Writes a clause of `own` and each of `others`, which take the sign of `sign`. */
static void copy_pairs(qs_formula *formula, qs_literal own, uint64_t others, qs_literal sign,
                       const qs_literal *inner)
{
    if (others == 0 ||
        !QS_RESERVE(formula->pool, &formula->literals, (size_t)3 * QS_MASK_VARIABLES) ||
        !QS_RESERVE(formula->pool, &formula->ends, QS_MASK_VARIABLES))
        return;
    qs_literal *literals = formula->literals.items;
    size_t used = formula->literals.count;
    for (; others != 0; others &= others - 1) {
        literals[used++] = own;
        literals[used++] = sign * inner[qs_lowest_variable(others)];
        literals[used++] = 0;
        formula->ends.items[formula->ends.count++] = (uint32_t)used;
    }
    formula->literals.count = used;
}

static void copy_clause(qs_formula *formula, qs_literal_set clause, uint64_t open,
                        const qs_literal *inner)
{
    for (uint64_t left = qs_variables_of(clause) & open; left != 0; left &= left - 1) {
        const qs_literal variable = inner[qs_lowest_variable(left)];
        qs_formula_push(formula, clause.positive & left & -left ? variable : -variable);
    }
    qs_formula_end_clause(formula);
}

bool qs_masks_residual(const qs_masks *self, qs_residual *residual)
{
    qs_formula *formula = &residual->formula;
    const uint64_t open = qs_masks_open(self);
    qs_literal inner[QS_MASK_VARIABLES + 1];
    qs_formula_clear(formula);
    formula->variable_count = 0;
    residual->outer.count = 0;
    QS_PUSH(formula->pool, &residual->outer, 0);
    for (uint64_t left = open; left != 0; left &= left - 1) {
        QS_PUSH(formula->pool, &residual->outer, qs_lowest_variable(left));
        inner[qs_lowest_variable(left)] = ++formula->variable_count;
    }
    for (size_t i = 0; i < self->clauses.count; i++)
        if (!qs_masks_satisfy(self, self->clauses.items[i]))
            copy_clause(formula, self->clauses.items[i], open, inner);
    for (uint64_t later = open; later != 0;) {
        const qs_literal variable = qs_lowest_variable(later);
        const qs_literal own = inner[variable];
        later &= later - 1;
        copy_pairs(formula, -own, self->if_true[variable - 1].negative & later, -1, inner);
        copy_pairs(formula, -own, self->if_true[variable - 1].positive & later, 1, inner);
        copy_pairs(formula, own, self->if_false[variable - 1].negative & later, -1, inner);
    }
    return !formula->pool->failed;
}
