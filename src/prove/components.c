#include "prove/components.h"

#include "base/union_find.h"

bool qs_clause_is_settled(const qs_components *components, qs_clause clause, qs_literal *auxiliary)
{
    *auxiliary = 0;
    for (size_t i = 0; i < clause.length; i++) {
        const int8_t value = components->subject->propagator.values[clause.literals[i]];
        if (value > 0)
            return true;
        if (value == 0 && qs_variable(clause.literals[i]) > components->inputs)
            *auxiliary = qs_variable(clause.literals[i]);
    }
    return false;
}

static void join(const qs_components *components, qs_literal *parent, qs_clause clause,
                 qs_literal auxiliary)
{
    const qs_literal head = qs_find_root(parent, auxiliary);
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal variable = qs_variable(clause.literals[i]);
        if (variable > components->inputs &&
            components->subject->propagator.values[variable] == 0 &&
            qs_find_root(parent, variable) != head)
            parent[qs_find_root(parent, variable)] = head;
    }
}

bool qs_components_find(qs_components *components, const qs_subject *subject, qs_literal inputs,
                        qs_pool *pool)
{
    const qs_formula *formula = &subject->formula;
    const size_t variables = (size_t)formula->variable_count + 1;
    *components = (qs_components){.subject = subject, .inputs = inputs};
    components->first = qs_pool_alloc(pool, variables, sizeof *components->first);
    components->next = qs_pool_alloc(pool, qs_clause_count(formula) + 1, sizeof *components->next);
    components->local = qs_pool_alloc(pool, variables, sizeof *components->local);
    qs_literal *parent = qs_pool_alloc(pool, variables, sizeof *parent);
    if (pool->failed)
        return false;
    qs_literal auxiliary = 0;
    for (size_t i = 0; i < qs_clause_count(formula); i++)
        if (!qs_clause_is_settled(components, qs_clause_at(formula, i), &auxiliary) &&
            auxiliary != 0)
            join(components, parent, qs_clause_at(formula, i), auxiliary);
    for (size_t i = qs_clause_count(formula); i > 0; i--)
        if (!qs_clause_is_settled(components, qs_clause_at(formula, i - 1), &auxiliary) &&
            auxiliary != 0) {
            uint32_t *first = &components->first[qs_find_root(parent, auxiliary)];
            components->next[i] = *first;
            *first = (uint32_t)i;
        }
    qs_pool_free(pool, parent);
    for (qs_literal head = inputs + 1; head <= formula->variable_count; head++)
        if (components->first[head] != 0)
            QS_PUSH(pool, &components->heads, head);
    return !pool->failed;
}

static void copy_clause(qs_components *components, qs_clause clause, qs_component *component)
{
    for (size_t i = 0; i < clause.length; i++)
        if (components->subject->propagator.values[clause.literals[i]] == 0) {
            qs_formula_push(&component->formula, clause.literals[i]);
            qs_localize(clause.literals[i], components->local, &component->variables,
                        component->formula.pool);
        }
    qs_formula_end_clause(&component->formula);
}

bool qs_components_extract(qs_components *components, qs_clause heads, qs_component *component)
{
    assert(components->subject->propagator.conflict_at == 0);
    qs_formula *formula = &component->formula;
    qs_formula_clear(formula);
    component->variables.count = 0;
    component->inputs = 0;
    for (size_t i = 0; i < heads.length; i++)
        for (uint32_t clause = components->first[heads.literals[i]]; clause != 0;
             clause = components->next[clause])
            copy_clause(components, qs_clause_at(&components->subject->formula, clause - 1),
                        component);

    qs_budget_spend(formula->pool->budget, formula->literals.count);
    qs_sort_unique(&component->variables); /* they were numbered as met, and get their order back */
    for (size_t i = 0; i < component->variables.count; i++) {
        components->local[component->variables.items[i]] = ++formula->variable_count;
        component->inputs += component->variables.items[i] <= components->inputs;
    }
    for (size_t i = 0; i < formula->literals.count; i++)
        formula->literals.items[i] = qs_rename(components->local, formula->literals.items[i]);
    qs_forget_local(components->local, &component->variables);
    return !formula->pool->failed;
}

bool qs_completes_greedily(qs_propagator *propagator)
{
    for (qs_literal variable = 1; variable <= propagator->formula->variable_count; variable++) {
        const size_t assigned = propagator->assigned;
        if (propagator->values[variable] != 0 || qs_propagator_assume(propagator, -variable))
            continue;
        qs_propagator_undo(propagator, assigned);
        if (!qs_propagator_assume(propagator, variable))
            return false;
    }
    return true;
}

bool qs_assume_just(qs_propagator *propagator, qs_literal inputs, qs_clause trues)
{
    bool consistent = !propagator->refuted;
    for (size_t i = 0; consistent && i < trues.length; i++)
        consistent = qs_propagator_assume(propagator, trues.literals[i]);
    size_t next = 0;
    for (qs_literal input = 1; consistent && input <= inputs; input++) {
        if (next < trues.length && trues.literals[next] == input)
            next++;
        else if (propagator->values[input] >= 0)
            consistent = qs_propagator_assume(propagator, -input);
    }
    assert(!consistent || next == trues.length);
    return consistent;
}
