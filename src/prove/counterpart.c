#include "prove/counterpart.h"

#include "prove/canonical.h"

#include <string.h>

enum {
    DEPTH = 40
};

static bool begin_alike(const qs_literals *a, const qs_literals *b, size_t count)
{
    return count == 0 || memcmp(a->items, b->items, count * sizeof *a->items) == 0;
}

static bool are_alike(const qs_component *a, const qs_component *b, qs_formula *copies)
{
    const size_t length = a->formula.literals.count;
    if (a->inputs != b->inputs || length != b->formula.literals.count ||
        !begin_alike(&a->variables, &b->variables, (size_t)a->inputs))
        return false;
    if (begin_alike(&a->formula.literals, &b->formula.literals, length))
        return true;
    qs_copy_canonically(&copies[0], &a->formula, a->inputs, DEPTH);
    qs_copy_canonically(&copies[1], &b->formula, b->inputs, DEPTH);
    return !copies->pool->failed && begin_alike(&copies[0].literals, &copies[1].literals, length);
}

qs_status qs_find_counterpart(const qs_component *component, qs_components *others,
                              qs_budget *budget)
{
    qs_pool pool = {.budget = budget};
    qs_component other = {.formula.pool = &pool};
    qs_formula copies[2] = {{.pool = &pool}, {.pool = &pool}};
    qs_status status = QS_OK;
    for (qs_literal head = others->inputs + 1;
         status == QS_OK && head <= others->subject->formula.variable_count; head++) {
        if (others->first[head] == 0)
            continue;
        if (qs_components_extract(others, (qs_clause){&head, 1}, &other) &&
            are_alike(component, &other, copies))
            return qs_pool_finish(&pool, QS_OK);
        status = qs_budget_check(budget);
    }
    return qs_pool_finish(&pool, status == QS_OK ? QS_INCOMPLETE : status);
}
