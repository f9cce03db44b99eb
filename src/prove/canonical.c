/* Colour refinement. An input's colour is its number. Each round gives an auxiliary variable the
 * sum of its clauses' colours, and a clause has the sum of its literals'. */
#include "prove/canonical.h"

#include "cnf/clause_set.h"

#include <stdlib.h>

enum {
    SHARED_DEPTH = 40
};

typedef struct coloured {
    uint64_t colour;
    size_t index;
} coloured;

static uint64_t scatter(uint64_t colour)
{
    colour = (colour ^ colour >> 31) * UINT64_C(0x9e3779b97f4a7c15);
    return colour ^ colour >> 29;
}

static uint64_t colour_of_clause(qs_clause clause, const coloured *variables)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < clause.length; i++)
        sum += scatter(2 * variables[qs_variable(clause.literals[i])].colour +
                       (clause.literals[i] < 0) + 1);
    return sum;
}

static void refine(const qs_formula *formula, qs_literal inputs, coloured *variables,
                   coloured *clauses)
{
    for (size_t i = 0; i < qs_clause_count(formula); i++)
        clauses[i] = (coloured){colour_of_clause(qs_clause_at(formula, i), variables), i};
    for (size_t i = 0; i < qs_clause_count(formula); i++) {
        const qs_clause clause = qs_clause_at(formula, i);
        for (size_t k = 0; k < clause.length; k++)
            if (qs_variable(clause.literals[k]) > inputs)
                variables[qs_variable(clause.literals[k])].colour +=
                    scatter(clauses[i].colour + (clause.literals[k] < 0));
    }
}

static int compare_colours(const void *left, const void *right)
{
    const coloured *a = left;
    const coloured *b = right;
    return a->colour != b->colour ? (a->colour > b->colour) - (a->colour < b->colour)
                                  : (a->index > b->index) - (a->index < b->index);
}

static void add_in_order(qs_formula *copy, const qs_formula *formula, const coloured *clauses,
                         const qs_literal *names)
{
    qs_literals sorted = {0};
    for (size_t i = 0; i < qs_clause_count(formula); i++) {
        const qs_clause clause = qs_clause_at(formula, clauses[i].index);
        sorted.count = 0;
        for (size_t k = 0; k < clause.length; k++)
            QS_PUSH(copy->pool, &sorted, qs_rename(names, clause.literals[k]));
        qs_sort_unique(&sorted);
        qs_formula_add(copy, qs_clause_of(&sorted));
    }
    qs_pool_free(copy->pool, sorted.items);
}

void qs_copy_canonically(qs_formula *copy, const qs_formula *formula, qs_literal inputs, int depth)
{
    qs_pool pool = {.budget = copy->pool->budget};
    const size_t count = (size_t)formula->variable_count;
    coloured *variables = qs_pool_alloc(&pool, count + 1, sizeof *variables);
    coloured *clauses = qs_pool_alloc(&pool, qs_clause_count(formula) + 1, sizeof *clauses);
    qs_literal *names = qs_pool_alloc(&pool, count + 1, sizeof *names);
    qs_formula_clear(copy);
    if (!pool.failed) {
        for (size_t i = 0; i < qs_clause_count(formula); i++)
            clauses[i].index = i;
        for (size_t i = 1; i <= count; i++)
            variables[i] = (coloured){i <= (size_t)inputs ? i : 0, i};
        for (int round = 0; round < depth && qs_budget_check(pool.budget) == QS_OK; round++) {
            refine(formula, inputs, variables, clauses);
            qs_budget_spend(pool.budget, qs_clause_count(formula));
        }
        qsort(variables + inputs + 1, count - (size_t)inputs, sizeof *variables, compare_colours);
        qsort(clauses, qs_clause_count(formula), sizeof *clauses, compare_colours);
        for (size_t i = 1; i <= count; i++)
            names[variables[i].index] = (qs_literal)i;
        add_in_order(copy, formula, clauses, names);
    }
    copy->pool->failed |= qs_pool_finish(&pool, QS_OK) != QS_OK;
}

/* The index in the set of the component's clauses followed by its inputs. */
static size_t look_up(qs_clause_set *seen, qs_components *components, qs_literal head,
                      bool canonically, qs_component *scratch, qs_formula *copy)
{
    if (qs_components_extract(components, QS_CLAUSE(head), scratch) && canonically)
        qs_copy_canonically(copy, &scratch->formula, scratch->inputs, SHARED_DEPTH);
    qs_literals *key = canonically ? &copy->literals : &scratch->formula.literals;
    for (qs_literal i = 0; !copy->pool->failed && i < scratch->inputs; i++)
        QS_PUSH(copy->pool, key, scratch->variables.items[i]);
    return qs_clause_set_add(seen, qs_clause_of(key));
}

qs_status qs_drop_shared(qs_components *own, qs_components *others, qs_literals *heads,
                         qs_budget *budget)
{
    qs_pool pool = {.budget = budget};
    qs_component scratch = {.formula.pool = &pool};
    qs_formula copy = {.pool = &pool};
    for (int canonically = 0; canonically <= 1 && heads->count > 0; canonically++) {
        qs_clause_set seen = {.clauses.pool = &pool};
        for (size_t i = 0; i < others->heads.count; i++)
            look_up(&seen, others, others->heads.items[i], canonically, &scratch, &copy);
        const size_t theirs = qs_clause_count(&seen.clauses);
        size_t left = 0;
        for (size_t i = 0; i < heads->count; i++)
            if (look_up(&seen, own, heads->items[i], canonically, &scratch, &copy) >= theirs)
                heads->items[left++] = heads->items[i];
        heads->count = left;
    }
    return qs_pool_finish(&pool, qs_budget_check(budget));
}
