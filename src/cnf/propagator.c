#include "cnf/propagator.h"

#include <assert.h>
#include <string.h>

static bool is_implication(qs_clause clause)
{
    return clause.length == 2 && (clause.literals[0] < 0 || clause.literals[1] < 0);
}

/* An index is built in two passes over the clauses: the first sizes each list, and the second,
 * once `entries` exists, fills each from its end. */
static void enter(qs_literal_index *index, qs_literal literal, int32_t entry)
{
    if (index->entries)
        index->entries[--index->begin[literal]] = entry;
    else
        index->begin[literal]++;
}

static void enter_clauses(qs_propagator *self)
{
    size_t counted = self->counted_count;
    for (size_t i = qs_clause_count(self->formula); i-- > 0;) {
        const qs_clause clause = qs_clause_at(self->formula, i);
        if (is_implication(clause)) {
            enter(&self->implied, -clause.literals[0], clause.literals[1]);
            enter(&self->implied, -clause.literals[1], clause.literals[0]);
            continue;
        }
        if (self->counted)
            self->counted[--counted] = clause;
        else
            self->counted_count++;
        for (size_t k = 0; k < clause.length; k++)
            enter(&self->occurrences, clause.literals[k], (int32_t)counted);
    }
}

static void allot_entries(qs_literal_index *index, qs_literal variables, qs_pool *pool)
{
    for (qs_literal literal = -variables; literal <= variables; literal++)
        index->begin[literal + 1] += index->begin[literal];
    index->entries = qs_pool_alloc(pool, index->begin[variables + 1], sizeof *index->entries);
}

static bool build_index(qs_propagator *self, qs_pool *pool)
{
    const qs_literal variables = self->formula->variable_count;
    const size_t slots = 2 * (size_t)variables + 2;
    uint32_t *begins = qs_pool_alloc(pool, 2 * slots, sizeof *begins);
    if (!begins)
        return false;
    self->implied.begin = begins + variables;
    self->occurrences.begin = begins + slots + variables;
    enter_clauses(self);
    allot_entries(&self->implied, variables, pool);
    allot_entries(&self->occurrences, variables, pool);
    self->counted = qs_pool_alloc(pool, self->counted_count, sizeof *self->counted);
    if (pool->failed)
        return false;
    enter_clauses(self);
    return true;
}

static bool allot_state(qs_propagator *self, qs_pool *pool)
{
    const size_t variables = (size_t)self->formula->variable_count;
    int8_t *values = qs_pool_alloc(pool, 2 * variables + 1, sizeof *values);
    self->values = values ? values + variables : NULL;
    self->tallies = qs_pool_alloc(pool, self->counted_count, sizeof *self->tallies);
    self->trail = qs_pool_alloc(pool, variables + 1, sizeof *self->trail);
    return values && self->tallies && self->trail && !pool->failed;
}

bool qs_propagator_init(qs_propagator *self, const qs_formula *formula, qs_pool *pool)
{
    *self = (qs_propagator){.formula = formula};
    if (!build_index(self, pool) || !allot_state(self, pool))
        return false;
    for (size_t i = 0; i < self->counted_count; i++)
        self->tallies[i] = self->counted[i].length;
    for (size_t i = 0; i < self->counted_count && !self->refuted; i++) {
        const qs_clause clause = self->counted[i];
        self->refuted = clause.length == 0 ||
                        (clause.length == 1 && !qs_propagator_assume(self, clause.literals[0]));
    }
    self->conflict_at = 0; /* `refuted` stands for it, since there is nothing to undo */
    return true;
}

bool qs_propagator_fork(qs_propagator *self, const qs_propagator *original, qs_pool *pool)
{
    assert(original->conflict_at == 0);
    *self = *original;
    if (!allot_state(self, pool))
        return false;
    const size_t variables = (size_t)self->formula->variable_count;
    memcpy(self->values - variables, original->values - variables, 2 * variables + 1);
    memcpy(self->tallies, original->tallies, self->counted_count * sizeof *self->tallies);
    memcpy(self->trail, original->trail, self->assigned * sizeof *self->trail);
    return true;
}

static void assign(qs_propagator *self, qs_literal literal)
{
    assert(self->values[literal] == 0);
    self->values[literal] = 1;
    self->values[-literal] = -1;
    self->trail[self->assigned++] = literal;
}

/* Written without branches, since whether a literal is still open cannot be predicted. */
static bool follow_implications(qs_propagator *self, qs_literal literal)
{
    int8_t *restrict values = self->values;
    qs_literal *restrict trail = self->trail;
    const qs_clause implied = qs_entries_of(self->implied, literal);
    const qs_literal *entry = implied.literals;
    const qs_literal *end = entry + implied.length;
    size_t assigned = self->assigned;
    for (; entry < end && values[*entry] >= 0; entry++) {
        trail[assigned] = *entry;
        assigned += values[*entry] == 0;
        values[*entry] = 1;
        values[-*entry] = -1;
    }
    self->assigned = assigned;
    return entry == end;
}

/* For a clause with at most one literal that is not false. */
static bool force_last_literal(qs_propagator *self, qs_clause clause)
{
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal literal = clause.literals[i];
        if (self->values[literal] == 0)
            assign(self, literal);
        if (self->values[literal] > 0)
            return true;
    }
    return false;
}

/* Finishes even after a conflict, so that undo has a whole step to reverse. */
static bool update_tallies(qs_propagator *self, qs_literal literal)
{
    const qs_literal_index index = self->occurrences;
    bool consistent = true;
    for (uint32_t i = index.begin[literal]; i < index.begin[literal + 1]; i++)
        self->tallies[index.entries[i]] += QS_SATISFIED;
    for (uint32_t i = index.begin[-literal]; i < index.begin[-literal + 1]; i++)
        if (--self->tallies[index.entries[i]] <= 1 && consistent)
            consistent = force_last_literal(self, self->counted[index.entries[i]]);
    return consistent;
}

bool qs_propagator_assume(qs_propagator *self, qs_literal literal)
{
    assert(literal != 0 && qs_variable(literal) <= self->formula->variable_count);
    assert(self->conflict_at == 0);
    if (self->values[literal] != 0)
        return self->values[literal] > 0;
    const size_t start = self->assigned;
    assign(self, literal);
    while (self->tallied < self->assigned) {
        const qs_literal next = self->trail[self->tallied++];
        if (!update_tallies(self, next) || !follow_implications(self, next)) {
            self->conflict_at = start + 1;
            return false;
        }
    }
    return true;
}

void qs_propagator_undo(qs_propagator *self, size_t assigned)
{
    assert(assigned <= self->assigned);
    const qs_literal_index index = self->occurrences;
    while (self->tallied > assigned) {
        const qs_literal literal = self->trail[--self->tallied];
        for (uint32_t i = index.begin[literal]; i < index.begin[literal + 1]; i++)
            self->tallies[index.entries[i]] -= QS_SATISFIED;
        for (uint32_t i = index.begin[-literal]; i < index.begin[-literal + 1]; i++)
            self->tallies[index.entries[i]]++;
    }
    int8_t *restrict values = self->values;
    for (size_t i = assigned; i < self->assigned; i++)
        values[self->trail[i]] = values[-self->trail[i]] = 0;
    self->steps += self->assigned - assigned;
    self->assigned = assigned;
    assert(self->conflict_at == 0 || assigned < self->conflict_at);
    self->conflict_at = 0;
}

bool qs_propagator_allows(qs_propagator *self, qs_literal literal)
{
    const size_t assigned = self->assigned;
    const bool consistent = qs_propagator_assume(self, literal);
    qs_propagator_undo(self, assigned);
    return consistent;
}

qs_status qs_propagator_charge(qs_propagator *self, qs_budget *budget)
{
    qs_budget_spend(budget, self->steps + 1);
    self->steps = 0;
    return qs_budget_check(budget);
}
