#include "reading/probe.h"

#include <queensat/limits.h>

enum {
    SHORT = 3,
    LEAST_STEPS = 5000000,
    STEPS_PER_LITERAL = 300,
    TINY_FORMULA = 200 /* clauses; only such a file can have a line of two or three squares */
};

static size_t open_length(qs_clause clause, const int8_t *values)
{
    size_t open = 0;
    for (size_t i = 0; i < clause.length; i++)
        open += !values || values[clause.literals[i]] >= 0;
    return open;
}

/* A long clause demands a queen in a line, perhaps through a gate, whose sign is the odd one out.
 */
static bool mark_lines(qs_prober *self)
{
    const qs_formula *file = &self->cnf->formula;
    self->is_in_line = qs_pool_alloc(&self->pool, (size_t)file->variable_count + 1, sizeof(bool));
    for (size_t i = 0; self->is_in_line && i < qs_clause_count(file); i++) {
        const qs_clause clause = qs_clause_at(file, i);
        size_t positive = 0;
        for (size_t k = 0; k < clause.length; k++)
            positive += clause.literals[k] > 0;
        for (size_t k = 0; clause.length > SHORT && k < clause.length; k++)
            if ((clause.literals[k] > 0 ? positive : clause.length - positive) > 1)
                self->is_in_line[qs_variable(clause.literals[k])] = true;
    }
    return self->is_in_line != NULL;
}

static bool is_given(const qs_prober *self, qs_clause clause)
{
    return self->is_in_line && clause.length == 1 &&
           self->is_in_line[qs_variable(clause.literals[0])];
}

/* Takes the clauses of these lengths, less the literals that `values` make false, if there are any.
 */
static bool load(qs_prober *self, size_t shortest, size_t longest, const int8_t *values)
{
    const qs_formula *file = &self->cnf->formula;
    self->formula = (qs_formula){.pool = &self->pool, .variable_count = file->variable_count};
    if (!QS_RESERVE(&self->pool, &self->formula.literals, file->literals.count) ||
        !QS_RESERVE(&self->pool, &self->formula.ends, file->ends.count))
        return false;
    for (size_t i = 0; i < qs_clause_count(file); i++)
        if (qs_clause_at(file, i).length >= shortest && !is_given(self, qs_clause_at(file, i)) &&
            open_length(qs_clause_at(file, i), values) <= longest)
            qs_formula_add(&self->formula, qs_clause_at(file, i));
    return qs_propagator_init(&self->propagator, &self->formula, &self->pool);
}

static void copy_long_clauses(qs_prober *self, const int8_t *values)
{
    const qs_formula *file = &self->cnf->formula;
    const size_t least = qs_clause_count(file) < TINY_FORMULA ? 2 : SHORT + 1;
    for (size_t i = 0; i < qs_clause_count(file); i++) {
        const qs_clause clause = qs_clause_at(file, i);
        if (clause.length < least || open_length(clause, values) < least)
            continue;
        for (size_t k = 0; k < clause.length; k++)
            if (values[clause.literals[k]] >= 0)
                qs_formula_push(&self->long_clauses, clause.literals[k]);
        qs_formula_end_clause(&self->long_clauses);
    }
}

size_t qs_count_mixed_clauses(const qs_formula *formula, const uint32_t *is_queen)
{
    size_t mixed = 0;
    for (size_t i = 0; i < qs_clause_count(formula); i++) {
        const qs_clause clause = qs_clause_at(formula, i);
        size_t queens = 0;
        for (size_t k = 0; k < clause.length; k++)
            queens += is_queen ? is_queen[clause.literals[k]] != 0 : clause.literals[k] > 0;
        mixed += queens > 0 && queens < clause.length;
    }
    return mixed;
}

bool qs_prober_open(qs_prober *self, const qs_cnf *cnf, qs_probe_mode mode, qs_budget *budget)
{
    *self = (qs_prober){.cnf = cnf, .pool.budget = budget};
    self->long_clauses.pool = &self->pool;
    self->mixed_clauses = qs_count_mixed_clauses(&cnf->formula, NULL);
    if (mode == QS_OPEN_PAIRS && !mark_lines(self))
        return false;
    if (mode == QS_SHORT_CLAUSES ? !load(self, 2, SHORT, NULL) : !load(self, 1, SIZE_MAX, NULL))
        return false;
    if (self->propagator.refuted
            ? !load(self, 2, SIZE_MAX, NULL)
            : mode == QS_OPEN_PAIRS && !load(self, 1, 2, self->propagator.values))
        return false;
    assert(!self->propagator.refuted);
    copy_long_clauses(self, self->propagator.values);
    self->settled = self->propagator.assigned;
    return !self->pool.failed;
}

void qs_prober_reset(qs_prober *self)
{
    qs_propagator_undo(&self->propagator, self->settled);
}

static bool assume(qs_prober *self, qs_literal literal)
{
    const size_t before = self->propagator.assigned;
    const bool consistent = qs_propagator_assume(&self->propagator, literal);
    const size_t steps = 1 + self->propagator.assigned - before;
    self->steps += steps;
    qs_budget_spend(self->pool.budget, steps);
    return consistent;
}

uint64_t qs_prober_step_limit(const qs_prober *self)
{
    return self->steps + LEAST_STEPS + STEPS_PER_LITERAL * self->formula.literals.count;
}

qs_clause qs_probe(qs_prober *self, qs_literal literal)
{
    const qs_propagator *propagator = &self->propagator;
    qs_prober_reset(self);
    if (propagator->values[literal] == 0 && !assume(self, literal))
        qs_prober_reset(self);
    return (qs_clause){propagator->trail + self->settled, propagator->assigned - self->settled};
}

bool qs_prober_assume(qs_prober *self, qs_clause conjunction)
{
    for (size_t i = 0; i < conjunction.length; i++) {
        const qs_literal literal = qs_cnf_literal(self->cnf, conjunction.literals[i]);
        if (literal != 0 && !assume(self, literal))
            return false;
    }
    return true;
}

uint32_t qs_next_line_length(const qs_prober *self, uint32_t limit)
{
    size_t counts[QS_MAX_SIZE + 1] = {0};
    for (size_t i = 0; i < qs_clause_count(&self->long_clauses); i++) {
        const size_t length = qs_clause_at(&self->long_clauses, i).length;
        counts[length <= QS_MAX_SIZE ? length : 0]++;
    }
    for (uint32_t length = limit > QS_MAX_SIZE ? QS_MAX_SIZE : limit - 1; length > SHORT; length--)
        if (counts[length] + 1 >= length)
            return length;
    return 0;
}
