/* Clauses over the variables 1 to variable_count. */
#ifndef QS_CNF_FORMULA_H
#define QS_CNF_FORMULA_H

#include "base/pool.h"

#include <assert.h>

/* A variable, or its negation, as in DIMACS. */
typedef int32_t qs_literal;

typedef QS_LIST(qs_literal) qs_literals;

typedef struct qs_clause {
    const qs_literal *literals;
    size_t length;
} qs_clause;

/* Empty when only `pool` is set. Running out of memory shows on the pool. */
typedef struct qs_formula {
    qs_pool *pool;
    qs_literal variable_count;
    qs_literals literals;   /* each clause, then a 0 */
    QS_LIST(uint32_t) ends; /* where the clause after each begins */
} qs_formula;

/* Whether a caller's number is one. The lowest has no negation. */
static inline bool qs_is_literal(int32_t number)
{
    return number != 0 && number != INT32_MIN;
}

static inline qs_literal qs_variable(qs_literal literal)
{
    return literal < 0 ? -literal : literal;
}

/* The literal of `variable` that has the sign of `literal`. */
static inline qs_literal qs_with_sign(qs_literal variable, qs_literal literal)
{
    return literal < 0 ? -variable : variable;
}

/* Translates a literal through a table of variables. */
static inline qs_literal qs_rename(const qs_literal *table, qs_literal literal)
{
    return qs_with_sign(table[qs_variable(literal)], literal);
}

static inline qs_clause qs_clause_of(const qs_literals *literals)
{
    return (qs_clause){literals->items, literals->count};
}

static inline size_t qs_clause_count(const qs_formula *formula)
{
    return formula->ends.count;
}

static inline qs_clause qs_clause_at(const qs_formula *formula, size_t index)
{
    assert(index < formula->ends.count);
    const uint32_t begin = index > 0 ? formula->ends.items[index - 1] : 0;
    return (qs_clause){formula->literals.items + begin, formula->ends.items[index] - begin - 1};
}

/* A clause is built by pushing its literals and then ending it. */
static inline void qs_formula_push(qs_formula *formula, qs_literal literal)
{
    QS_PUSH(formula->pool, &formula->literals, literal);
}

static inline void qs_formula_end_clause(qs_formula *formula)
{
    qs_formula_push(formula, 0);
    if (!formula->pool->failed)
        QS_PUSH(formula->pool, &formula->ends, (uint32_t)formula->literals.count);
}

void qs_formula_add(qs_formula *formula, qs_clause clause);

/* Appends every clause of `other`, and makes room for its variables. */
void qs_formula_append(qs_formula *formula, const qs_formula *other);

/* Appends every clause of `other`, translated through a table of variables. */
void qs_formula_add_renamed(qs_formula *formula, const qs_formula *other, const qs_literal *table);

/* Empties the formula and keeps its memory. */
void qs_formula_clear(qs_formula *formula);

/* Sorts the list and drops repeats. */
void qs_sort_unique(qs_literals *list);

/* The place of `literal` in a sorted list, or -1. */
ptrdiff_t qs_find_sorted(const qs_literal *sorted, size_t count, qs_literal literal);

/* A variable that a sorted list has with both signs, or 0. */
qs_literal qs_find_both_signs(const qs_literals *sorted);

static inline void qs_add_renamed(qs_formula *formula, qs_clause clause, const qs_literal *names)
{
    for (size_t i = 0; i < clause.length; i++)
        qs_formula_push(formula, qs_rename(names, clause.literals[i]));
    qs_formula_end_clause(formula);
}

#endif
