/* Writing out what is left of a formula under a propagator's assignment. */
#include "cnf/propagator.h"

#include <assert.h>

static bool number_open_variables(const qs_propagator *self, qs_residual *residual)
{
    const qs_literal variables = self->formula->variable_count;
    qs_pool *pool = residual->formula.pool;
    residual->outer.count = residual->inner.count = 0;
    if (!QS_RESERVE(pool, &residual->outer, (size_t)variables - self->assigned + 2) ||
        !QS_RESERVE(pool, &residual->inner, (size_t)variables + 1))
        return false;
    qs_literal open = 0;
    residual->outer.items[0] = 0;
    for (qs_literal variable = 1; variable <= variables; variable++) {
        residual->outer.items[open + 1] = variable;
        open += self->values[variable] == 0;
        residual->inner.items[variable] = open;
    }
    residual->outer.count = (size_t)open + 1;
    residual->formula.variable_count = open;
    return true;
}

static void copy_counted_clauses(const qs_propagator *self, qs_residual *residual)
{
    for (size_t i = 0; i < self->counted_count; i++) {
        if (self->tallies[i] >= QS_SATISFIED)
            continue;
        const qs_clause clause = self->counted[i];
        for (size_t k = 0; k < clause.length; k++)
            if (self->values[clause.literals[k]] == 0)
                qs_formula_push(&residual->formula,
                                qs_rename(residual->inner.items, clause.literals[k]));
        qs_formula_end_clause(&residual->formula);
    }
}

/* Copies the pairs that hold `literal` and a later open variable. Each is written, and then kept
 * or not, because a branch here would be mispredicted half the time. */
static void copy_implications(const qs_propagator *self, qs_residual *residual, qs_literal literal)
{
    qs_formula *formula = &residual->formula;
    const qs_clause others = qs_entries_of(self->implied, -literal);
    const size_t count = others.length;
    if (count == 0 || !QS_RESERVE(formula->pool, &formula->literals, 3 * count) ||
        !QS_RESERVE(formula->pool, &formula->ends, count))
        return;
    const qs_literal own = qs_rename(residual->inner.items, literal);
    qs_literal *literals = formula->literals.items;
    size_t used = formula->literals.count;
    size_t clauses = formula->ends.count;
    for (size_t i = 0; i < count; i++) {
        const qs_literal other = others.literals[i];
        literals[used] = own;
        literals[used + 1] = qs_rename(residual->inner.items, other);
        literals[used + 2] = 0;
        formula->ends.items[clauses] = (uint32_t)used + 3;
        const size_t keep = (size_t)(self->values[other] == 0) &
                            (size_t)(qs_variable(other) >= qs_variable(literal));
        used += 3 * keep;
        clauses += keep;
    }
    formula->literals.count = used;
    formula->ends.count = clauses;
}

bool qs_propagator_residual(const qs_propagator *self, qs_residual *residual)
{
    assert(self->conflict_at == 0 && self->tallied == self->assigned);
    qs_formula_clear(&residual->formula);
    if (!number_open_variables(self, residual))
        return false;
    copy_counted_clauses(self, residual);
    for (size_t i = 1; i < residual->outer.count; i++) {
        copy_implications(self, residual, -residual->outer.items[i]);
        copy_implications(self, residual, residual->outer.items[i]);
    }
    return !residual->formula.pool->failed;
}
