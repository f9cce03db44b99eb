#include "validate/parts.h"

bool qs_clause_is_settled(const qs_subject *subject, qs_clause clause, qs_literal *auxiliary)
{
    *auxiliary = 0;
    for (size_t i = 0; i < clause.length; i++) {
        const int8_t value = subject->propagator.values[clause.literals[i]];
        if (value > 0)
            return true;
        if (value == 0 && !qs_is_square(subject, clause.literals[i]))
            *auxiliary = qs_variable(clause.literals[i]);
    }
    return false;
}

/* Union-find, in which 0 marks a head. */
static qs_literal head_of(qs_literal *parent, qs_literal variable)
{
    while (parent[variable] != 0) {
        const qs_literal above = parent[variable];
        if (parent[above] != 0)
            parent[variable] = parent[above];
        variable = above;
    }
    return variable;
}

static void join(const qs_subject *subject, qs_literal *parent, qs_clause clause,
                 qs_literal auxiliary)
{
    const qs_literal head = head_of(parent, auxiliary);
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal variable = qs_variable(clause.literals[i]);
        if (!qs_is_square(subject, variable) && subject->propagator.values[variable] == 0 &&
            head_of(parent, variable) != head)
            parent[head_of(parent, variable)] = head;
    }
}

bool qs_parts_find(qs_parts *parts, const qs_subject *subject, qs_pool *pool)
{
    const qs_formula *formula = &subject->formula;
    const size_t variables = (size_t)formula->variable_count + 1;
    *parts = (qs_parts){.subject = subject};
    parts->first = qs_pool_alloc(pool, variables, sizeof *parts->first);
    parts->next = qs_pool_alloc(pool, qs_clause_count(formula) + 1, sizeof *parts->next);
    parts->local = qs_pool_alloc(pool, variables, sizeof *parts->local);
    qs_literal *parent = qs_pool_alloc(pool, variables, sizeof *parent);
    if (pool->failed)
        return false;
    qs_literal auxiliary = 0;
    for (size_t i = 0; i < qs_clause_count(formula); i++)
        if (!qs_clause_is_settled(subject, qs_clause_at(formula, i), &auxiliary) && auxiliary != 0)
            join(subject, parent, qs_clause_at(formula, i), auxiliary);
    for (size_t i = qs_clause_count(formula); i > 0; i--)
        if (!qs_clause_is_settled(subject, qs_clause_at(formula, i - 1), &auxiliary) &&
            auxiliary != 0) {
            uint32_t *first = &parts->first[head_of(parent, auxiliary)];
            parts->next[i] = *first;
            *first = (uint32_t)i;
        }
    qs_pool_free(pool, parent);
    return true;
}

static void copy_clause(qs_parts *parts, qs_clause clause, qs_part *part)
{
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal variable = qs_variable(clause.literals[i]);
        if (parts->subject->propagator.values[variable] != 0)
            continue;
        qs_formula_push(&part->formula, clause.literals[i]);
        if (parts->local[variable] == 0)
            QS_PUSH(part->formula.pool, &part->variables, variable);
        parts->local[variable] = 1;
    }
    qs_formula_end_clause(&part->formula);
}

bool qs_parts_extract(qs_parts *parts, qs_clause heads, qs_part *part)
{
    qs_formula *formula = &part->formula;
    qs_formula_clear(formula);
    part->variables.count = 0;
    part->squares = 0;
    for (size_t i = 0; i < heads.length; i++)
        for (uint32_t clause = parts->first[heads.literals[i]]; clause != 0;
             clause = parts->next[clause])
            copy_clause(parts, qs_clause_at(&parts->subject->formula, clause - 1), part);

    qs_sort_unique(&part->variables);
    for (size_t i = 0; i < part->variables.count; i++) {
        parts->local[part->variables.items[i]] = ++formula->variable_count;
        part->squares += qs_is_square(parts->subject, part->variables.items[i]);
    }
    for (size_t i = 0; i < formula->literals.count; i++)
        formula->literals.items[i] = qs_rename(parts->local, formula->literals.items[i]);
    for (size_t i = 0; i < part->variables.count; i++)
        parts->local[part->variables.items[i]] = 0;
    return !formula->pool->failed;
}

bool qs_extends_greedily(qs_propagator *propagator, qs_literal squares, qs_clause queens)
{
    const size_t assigned = propagator->assigned;
    bool consistent = !propagator->refuted;
    for (size_t i = 0; consistent && i < queens.length; i++)
        consistent = qs_propagator_assume(propagator, queens.literals[i]);
    size_t taken = 0;
    for (qs_literal variable = 1; consistent && variable <= propagator->formula->variable_count;
         variable++) {
        if (propagator->values[variable] == 0)
            consistent = qs_propagator_assume(propagator, -variable);
        taken += variable <= squares && propagator->values[variable] > 0;
    }
    qs_propagator_undo(propagator, assigned);
    return consistent && taken == queens.length;
}
