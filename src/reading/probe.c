#include "reading/probe.h"

#include <queensat/limits.h>

enum {
    SHORT = 3,
    TINY_FORMULA = 200 /* clauses; only such a file can have a line of two or three squares */
};

static bool negates(qs_clause clause)
{
    for (size_t i = 0; i < clause.length; i++)
        if (clause.literals[i] < 0)
            return true;
    return false;
}

/* `values` is NULL until the units are known. */
static size_t open_length(qs_clause clause, const int8_t *values)
{
    size_t open = 0;
    for (size_t i = 0; values && i < clause.length; i++)
        open += values[clause.literals[i]] >= 0;
    return values ? open : clause.length;
}

static bool takes_part(qs_probe_mode mode, qs_clause clause, const int8_t *values)
{
    switch (mode) {
    case QS_SHORT_CLAUSES:
        return clause.length > 1 && clause.length <= SHORT;
    case QS_ALL_BUT_LONG:
    case QS_UNITS_AND_PAIRS:
        return clause.length > 0 &&
               (!values || open_length(clause, values) <= (mode == QS_ALL_BUT_LONG ? SHORT : 2));
    case QS_NEGATING_CLAUSES:
        return clause.length > 1 && negates(clause);
    case QS_ALL_BUT_UNITS:
        return clause.length > 1;
    default:
        return clause.length > 0;
    }
}

static bool load(qs_prober *self, qs_probe_mode mode, const int8_t *values)
{
    const qs_formula *file = &self->cnf->formula;
    self->formula = (qs_formula){.pool = &self->pool, .variable_count = file->variable_count};
    if (!QS_RESERVE(&self->pool, &self->formula.literals, file->literals.count) ||
        !QS_RESERVE(&self->pool, &self->formula.ends, file->ends.count))
        return false;
    for (size_t i = 0; i < qs_clause_count(file); i++)
        if (takes_part(mode, qs_clause_at(file, i), values))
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
            if (!values || values[clause.literals[k]] >= 0)
                qs_formula_push(&self->long_clauses, clause.literals[k]);
        qs_formula_end_clause(&self->long_clauses);
    }
}

bool qs_prober_open(qs_prober *self, const qs_cnf *cnf, qs_probe_mode mode, qs_budget *budget)
{
    *self = (qs_prober){.cnf = cnf, .pool.budget = budget};
    self->long_clauses.pool = &self->pool;
    if (!load(self, mode, NULL))
        return false;
    const int8_t *values = self->propagator.refuted ? NULL : self->propagator.values;
    copy_long_clauses(self, values);
    if ((mode == QS_ALL_BUT_LONG || mode == QS_UNITS_AND_PAIRS) && values &&
        !load(self, mode, values))
        return false;
    self->settled = self->propagator.assigned;
    return !self->pool.failed;
}

void qs_prober_reset(qs_prober *self)
{
    qs_propagator_undo(&self->propagator, self->settled);
}

qs_clause qs_probe(qs_prober *self, qs_literal literal)
{
    qs_propagator *propagator = &self->propagator;
    qs_prober_reset(self);
    if (!propagator->refuted && propagator->values[literal] == 0 &&
        !qs_propagator_assume(propagator, literal))
        qs_prober_reset(self);
    return (qs_clause){propagator->trail + self->settled, propagator->assigned - self->settled};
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
