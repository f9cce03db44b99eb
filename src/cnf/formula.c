#include "cnf/formula.h"

#include <assert.h>
#include <stdlib.h>

void qs_formula_add(qs_formula *formula, qs_clause clause)
{
    for (size_t i = 0; i < clause.length; i++)
        qs_formula_push(formula, clause.literals[i]);
    qs_formula_end_clause(formula);
}

void qs_formula_append(qs_formula *formula, const qs_formula *other)
{
    if (QS_RESERVE(formula->pool, &formula->literals, other->literals.count))
        for (size_t i = 0; i < qs_clause_count(other); i++)
            qs_formula_add(formula, qs_clause_at(other, i));
    if (formula->variable_count < other->variable_count)
        formula->variable_count = other->variable_count;
}

void qs_formula_add_renamed(qs_formula *formula, const qs_formula *other, const qs_literal *table)
{
    assert(formula != other);
    if (!QS_RESERVE(formula->pool, &formula->literals, other->literals.count) ||
        !QS_RESERVE(formula->pool, &formula->ends, other->ends.count))
        return;
    for (size_t i = 0; i < other->literals.count; i++) {
        if (other->literals.items[i] == 0)
            qs_formula_end_clause(formula);
        else
            qs_formula_push(formula, qs_rename(table, other->literals.items[i]));
    }
}

void qs_formula_clear(qs_formula *formula)
{
    formula->variable_count = 0;
    formula->literals.count = 0;
    formula->ends.count = 0;
}

static int compare_literals(const void *left, const void *right)
{
    const qs_literal a = *(const qs_literal *)left;
    const qs_literal b = *(const qs_literal *)right;
    return (a > b) - (a < b);
}

void qs_sort_unique(qs_literals *list)
{
    if (list->count == 0)
        return;
    qsort(list->items, list->count, sizeof *list->items, compare_literals);
    size_t kept = 1;
    for (size_t i = 1; i < list->count; i++)
        if (list->items[i] != list->items[kept - 1])
            list->items[kept++] = list->items[i];
    list->count = kept;
}

ptrdiff_t qs_find_sorted(const qs_literal *sorted, size_t count, qs_literal literal)
{
    const qs_literal *found =
        count > 0 ? bsearch(&literal, sorted, count, sizeof literal, compare_literals) : NULL;
    return found ? found - sorted : -1;
}

qs_literal qs_find_both_signs(const qs_literals *sorted)
{
    for (size_t i = 0; i < sorted->count && sorted->items[i] < 0; i++)
        if (qs_find_sorted(sorted->items, sorted->count, -sorted->items[i]) >= 0)
            return -sorted->items[i];
    return 0;
}
