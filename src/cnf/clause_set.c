#include "cnf/clause_set.h"

#include <string.h>

enum {
    FEWEST_SLOTS = 64
};

uint32_t qs_clause_hash(qs_clause clause)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < clause.length; i++)
        sum = (sum + (uint32_t)clause.literals[i]) * UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)(sum >> 32);
}

static bool are_equal(qs_clause a, qs_clause b)
{
    return a.length == b.length &&
           (a.length == 0 || memcmp(a.literals, b.literals, a.length * sizeof *a.literals) == 0);
}

/* The slot that holds the clause, or else the one that would. */
static uint32_t *slot_of(const qs_clause_set *self, qs_clause clause)
{
    for (size_t place = qs_clause_hash(clause);; place++) {
        uint32_t *slot = &self->slots[place & (self->slot_count - 1)];
        if (*slot == 0 || are_equal(qs_clause_at(&self->clauses, *slot - 1), clause))
            return slot;
    }
}

static void grow(qs_clause_set *self)
{
    qs_pool *pool = self->clauses.pool;
    qs_pool_free(pool, self->slots);
    self->slot_count = self->slot_count > 0 ? 4 * self->slot_count : FEWEST_SLOTS;
    self->slots = qs_pool_alloc(pool, self->slot_count, sizeof *self->slots);
    for (uint32_t i = 0; self->slots && i < qs_clause_count(&self->clauses); i++)
        *slot_of(self, qs_clause_at(&self->clauses, i)) = i + 1;
}

size_t qs_clause_set_find(const qs_clause_set *self, qs_clause clause)
{
    const uint32_t slot = self->slots ? *slot_of(self, clause) : 0;
    return slot != 0 ? slot - 1 : qs_clause_count(&self->clauses);
}

size_t qs_clause_set_add(qs_clause_set *self, qs_clause clause)
{
    const size_t count = qs_clause_count(&self->clauses);
    if (2 * count >= self->slot_count)
        grow(self);
    if (self->clauses.pool->failed)
        return count;
    uint32_t *slot = slot_of(self, clause);
    if (*slot != 0)
        return *slot - 1;
    qs_formula_add(&self->clauses, clause);
    *slot = (uint32_t)count + 1;
    return count;
}
