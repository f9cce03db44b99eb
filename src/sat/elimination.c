/* Davis and Putnam's elimination. The clauses with a hidden variable h give way to all their
 * resolvents on it, which say as much about the other variables:
 *
 *     (-a h) (-b h) (-h -c) (-h -d)     become     (-a -c) (-a -d) (-b -c) (-b -d)
 *
 * A compact encoding of "at most one" only chains exclusions in this way, and ends as pairs. Pairs
 * cost the splitter next to nothing, so they may multiply; longer clauses may not.
 *
 * Each clause waits in the bucket of its lowest hidden variable. When a variable's turn comes, the
 * lower ones have been dealt with, so its bucket holds all of its clauses.
 */
#include "sat/elimination.h"

#include "cnf/clause_set.h"

#include <stdlib.h>

/* In literals read: some milliseconds. A formula that needs more would grow too large to gain. */
enum {
    MOST_EFFORT = 500000
};

typedef QS_LIST(uint32_t) clause_indexes;

typedef struct bucket {
    clause_indexes positive, negative;
} bucket;

typedef struct eliminator {
    qs_pool pool;
    qs_literal projected;
    qs_clause_set seen; /* every clause so far, with its variables in order */
    bucket *buckets;    /* by variable, from the first hidden one */
    qs_formula resolvents;
    qs_literals open, merged;
    uint64_t effort;
    qs_formula *result;
} eliminator;

static qs_clause clause_at(const eliminator *self, size_t index)
{
    return qs_clause_at(&self->seen.clauses, index);
}

/* Puts a clause in the bucket of its next variable after `done`, or else in the result. */
static void pass_on(eliminator *self, size_t index, qs_literal done)
{
    const qs_clause clause = clause_at(self, index);
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal literal = clause.literals[i];
        if (qs_variable(literal) > done) {
            bucket *next = &self->buckets[qs_variable(literal) - self->projected - 1];
            clause_indexes *side = literal > 0 ? &next->positive : &next->negative;
            QS_PUSH(&self->pool, side, (uint32_t)index);
            return;
        }
    }
    qs_formula_add(self->result, clause);
}

static void add_if_new(eliminator *self, qs_clause clause, qs_literal done)
{
    const size_t count = qs_clause_count(&self->seen.clauses);
    if (qs_clause_set_add(&self->seen, clause) == count && !self->pool.failed)
        pass_on(self, count, done);
}

static int compare_variables(const void *left, const void *right)
{
    return qs_variable(*(const qs_literal *)left) - qs_variable(*(const qs_literal *)right);
}

/* Leaves in `merged` the literals of two sorted clauses, sorted and each once, but for those of
 * `pivot`. False if that clause is always true. */
static bool merge(eliminator *self, qs_clause a, qs_clause b, qs_literal pivot)
{
    qs_literals *merged = &self->merged;
    merged->count = 0;
    self->effort += a.length + b.length;
    qs_literal last = 0;
    for (size_t i = 0, k = 0; i < a.length || k < b.length;) {
        const bool from_a = k == b.length || (i < a.length && qs_variable(a.literals[i]) <
                                                                  qs_variable(b.literals[k]));
        const qs_literal literal = from_a ? a.literals[i++] : b.literals[k++];
        if (literal == -last)
            return false;
        if (literal != last && qs_variable(literal) != pivot)
            QS_PUSH(&self->pool, merged, last = literal);
    }
    return true;
}

/* Takes in what the propagator's assignment leaves of a clause. */
static void add_given(eliminator *self, const qs_propagator *propagator, qs_clause clause)
{
    qs_literals *open = &self->open;
    open->count = 0;
    for (size_t i = 0; i < clause.length; i++) {
        if (propagator->values[clause.literals[i]] > 0)
            return;
        if (propagator->values[clause.literals[i]] == 0)
            QS_PUSH(&self->pool, open, clause.literals[i]);
    }
    if (self->pool.failed)
        return;
    qsort(open->items, open->count, sizeof *open->items, compare_variables);
    if (merge(self, qs_clause_of(open), (qs_clause){0}, 0))
        add_if_new(self, qs_clause_of(&self->merged), self->projected);
}

static size_t count_long(const eliminator *self, const clause_indexes *side)
{
    size_t count = 0;
    for (size_t i = 0; i < side->count; i++)
        count += clause_at(self, side->items[i]).length > 2;
    return count;
}

/* Lists the resolvents on a variable. False if they are not worth having. */
static bool resolve(eliminator *self, qs_literal variable, const bucket *own)
{
    size_t long_allowed = count_long(self, &own->positive) + count_long(self, &own->negative);
    qs_formula_clear(&self->resolvents);
    for (size_t i = 0; i < own->positive.count; i++)
        for (size_t k = 0; k < own->negative.count; k++) {
            if (self->effort > MOST_EFFORT)
                return false;
            if (!merge(self, clause_at(self, own->positive.items[i]),
                       clause_at(self, own->negative.items[k]), variable))
                continue;
            if (self->merged.count > 2 && long_allowed-- == 0)
                return false;
            qs_formula_add(&self->resolvents, qs_clause_of(&self->merged));
        }
    return !self->pool.failed;
}

static bool eliminate(eliminator *self, qs_literal variable)
{
    const bucket *own = &self->buckets[variable - self->projected - 1];
    if (!resolve(self, variable, own)) {
        for (size_t i = 0; i < own->positive.count; i++)
            pass_on(self, own->positive.items[i], variable);
        for (size_t i = 0; i < own->negative.count; i++)
            pass_on(self, own->negative.items[i], variable);
        return false;
    }
    for (size_t i = 0; i < qs_clause_count(&self->resolvents); i++)
        add_if_new(self, qs_clause_at(&self->resolvents, i), variable);
    qs_formula_add(self->result, (qs_clause){&variable, 1});
    return true;
}

bool qs_eliminate_hidden(const qs_propagator *propagator, qs_literal projected, qs_proof *proof,
                         qs_formula *result)
{
    assert(!propagator->refuted);
    const qs_formula *formula = propagator->formula;
    if (projected == formula->variable_count || formula->literals.count > MOST_EFFORT / 2)
        return false;
    eliminator self = {
        .pool.budget = result->pool->budget, .projected = projected, .result = result};
    self.seen.clauses.pool = self.resolvents.pool = &self.pool;
    self.buckets = qs_pool_alloc(&self.pool, (size_t)(formula->variable_count - projected),
                                 sizeof *self.buckets);
    result->variable_count = formula->variable_count;
    for (size_t i = 0; !self.pool.failed && i < qs_clause_count(formula); i++)
        add_given(&self, propagator, qs_clause_at(formula, i));
    for (size_t i = 0; i < propagator->assigned; i++)
        qs_formula_add(result, (qs_clause){&propagator->trail[i], 1});

    const size_t given = qs_clause_count(&self.seen.clauses);
    bool gained = false;
    for (qs_literal variable = projected + 1;
         !self.pool.failed && variable <= formula->variable_count; variable++)
        gained |= propagator->values[variable] == 0 && eliminate(&self, variable);
    gained &= self.effort <= MOST_EFFORT;
    for (size_t i = given; gained && proof->out && i < qs_clause_count(&self.seen.clauses); i++)
        qs_proof_add(proof, clause_at(&self, i));
    result->pool->failed |= self.pool.failed;
    qs_pool_release(&self.pool);
    return gained && !result->pool->failed;
}
