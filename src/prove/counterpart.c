#include "prove/counterpart.h"

#include "prove/canonical.h"
#include "prove/patterns.h"

#include <string.h>

enum {
    DEPTH = 40,
    MOST_BRANCHES = 1 << 20
};

static bool begin_alike(const qs_literals *a, const qs_literals *b, size_t count)
{
    return count == 0 || memcmp(a->items, b->items, count * sizeof *a->items) == 0;
}

static bool are_alike(const qs_component *a, const qs_component *b, qs_formula *copies)
{
    const size_t length = a->formula.literals.count;
    if (length != b->formula.literals.count)
        return false;
    if (begin_alike(&a->formula.literals, &b->formula.literals, length))
        return true;
    qs_copy_canonically(&copies[0], &a->formula, a->inputs, DEPTH);
    qs_copy_canonically(&copies[1], &b->formula, b->inputs, DEPTH);
    return !copies->pool->failed && begin_alike(&copies[0].literals, &copies[1].literals, length);
}

static qs_status try_to_imply(const qs_component *component, const qs_component *other,
                              qs_pool *pool)
{
    const qs_specification allowed = qs_specify_formula(&other->formula, other->inputs);
    const qs_part part = {qs_specify_formula(&component->formula, component->inputs), NULL};
    const bool *rejected = NULL;
    qs_oracle oracle;
    qs_status status = qs_oracle_open(&oracle, &allowed, QS_TRIVIAL_GROUP, pool->budget);
    if (status == QS_OK)
        status = qs_try_patterns(&part, &oracle, MOST_BRANCHES);
    status = qs_oracle_conclude(&oracle, status, pool, &rejected);
    return rejected ? QS_INCOMPLETE : status;
}

qs_status qs_find_counterpart(const qs_component *component, qs_components *others,
                              qs_budget *budget)
{
    qs_pool pool = {.budget = budget};
    qs_component other = {.formula.pool = &pool};
    qs_formula copies[2] = {{.pool = &pool}, {.pool = &pool}};
    qs_status status = QS_INCOMPLETE;
    for (int searches = 0; searches <= 1; searches++)
        for (qs_literal head = others->inputs + 1;
             status == QS_INCOMPLETE && head <= others->subject->formula.variable_count; head++) {
            if (others->first[head] == 0)
                continue;
            if (!qs_components_extract(others, (qs_clause){&head, 1}, &other) ||
                qs_budget_check(budget) != QS_OK)
                return qs_pool_finish(&pool, qs_budget_check(budget));
            if (other.inputs != component->inputs ||
                !begin_alike(&other.variables, &component->variables, (size_t)other.inputs))
                continue;
            status = searches                               ? try_to_imply(component, &other, &pool)
                     : are_alike(component, &other, copies) ? QS_OK
                                                            : QS_INCOMPLETE;
        }
    return qs_pool_finish(&pool, status);
}
