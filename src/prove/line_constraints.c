#include "prove/line_constraints.h"

#include "prove/canonical.h"

#include <string.h>

enum {
    LINE_DEPTH = 3 /* to which the auxiliary variables of a line are told apart */
};

typedef struct shape {
    qs_literals clauses;
    qs_responses responses;
    bool rejects_each_two;
} shape;

typedef struct shape_cache {
    shape *by_squares; /* the last seen for each number of squares */
    bool irregular;    /* two lines have differed, perhaps only in their order */
    qs_formula canonical;
} shape_cache;

/* Where the component's squares are on one line, its index. */
static bool find_line(const qs_subject *subject, const qs_component *component, size_t *line)
{
    const qs_literal *squares = component->variables.items;
    for (qs_direction direction = 0; component->inputs >= 2 && direction < QS_DIRECTIONS;
         direction++) {
        *line = qs_line_index(subject->size, qs_square_of(subject, squares[0]), direction);
        qs_literal on_it = 1;
        while (on_it < component->inputs &&
               qs_line_index(subject->size, qs_square_of(subject, squares[on_it]), direction) ==
                   *line)
            on_it++;
        if (on_it == component->inputs)
            return true;
    }
    return false;
}

bool qs_rejects_each_two(qs_propagator *propagator, qs_literal inputs, qs_budget *budget)
{
    const size_t assigned = propagator->assigned;
    bool rejects = true;
    for (qs_literal one = 1; rejects && one <= inputs; one++) {
        qs_literal other = qs_propagator_assume(propagator, one) ? one + 1 : inputs + 1;
        while (other <= inputs && propagator->values[other] < 0)
            other++;
        qs_propagator_undo(propagator, assigned);
        rejects = other > inputs && qs_propagator_charge(propagator, budget) == QS_OK;
    }
    return rejects;
}

/* Otherwise its clauses take the place of the cached ones, and their shape must be checked. */
static bool is_cached(shape_cache *cache, const qs_component *component)
{
    qs_pool *pool = component->formula.pool;
    qs_literals *cached = &cache->by_squares[component->inputs].clauses;
    if (cache->irregular)
        qs_copy_canonically(&cache->canonical, &component->formula, component->inputs, LINE_DEPTH);
    const qs_literals *clauses =
        cache->irregular ? &cache->canonical.literals : &component->formula.literals;
    if (!pool->failed && cached->count == clauses->count) {
        if (memcmp(cached->items, clauses->items, clauses->count * sizeof *clauses->items) == 0)
            return true;
        cache->irregular = true;
    }
    cached->count = 0;
    for (size_t i = 0; i < clauses->count; i++)
        QS_PUSH(pool, cached, clauses->items[i]);
    return false;
}

static void try_trues(qs_propagator *propagator, qs_literal inputs, qs_clause trues,
                      qs_response *all)
{
    const size_t assigned = propagator->assigned;
    const bool consistent = qs_assume_just(propagator, inputs, trues);
    all->determines &=
        !consistent || propagator->assigned == (size_t)propagator->formula->variable_count;
    all->accepts &= consistent && qs_completes_greedily(propagator);
    qs_propagator_undo(propagator, assigned);
}

qs_responses qs_try_up_to_one(qs_propagator *propagator, qs_literal inputs, qs_budget *budget)
{
    qs_responses found = {{true, true}, {true, true}};
    try_trues(propagator, inputs, (qs_clause){NULL, 0}, &found.to_none);
    for (qs_literal one = 1; one <= inputs; one++) {
        try_trues(propagator, inputs, QS_CLAUSE(one), &found.to_each_one);
        if (qs_propagator_charge(propagator, budget) != QS_OK)
            return (qs_responses){{false, false}, {false, false}};
    }
    return found;
}

static qs_status check_shape(const qs_component *component, shape *found)
{
    qs_pool pool = {.budget = component->formula.pool->budget};
    qs_propagator propagator;
    *found = (shape){.clauses = found->clauses};
    if (qs_propagator_init(&propagator, &component->formula, &pool) && !propagator.refuted) {
        found->responses = qs_try_up_to_one(&propagator, component->inputs, pool.budget);
        found->rejects_each_two = qs_rejects_each_two(&propagator, component->inputs, pool.budget);
    }
    return qs_pool_finish(&pool, qs_budget_check(pool.budget));
}

/* Several encodings keep neighbours apart by plain pairs, which belong to no component. */
static void add_plain_pairs(const qs_subject *subject, qs_component *component)
{
    const qs_literal_index *implied = &subject->propagator.implied;
    const qs_literal *squares = component->variables.items;
    for (qs_literal own = 0; own < component->inputs; own++)
        for (uint32_t i = implied->begin[squares[own]]; i < implied->begin[squares[own] + 1]; i++) {
            const qs_literal excluded = -implied->entries[i];
            const bool is_later_square = excluded > squares[own] && excluded <= subject->squares;
            const qs_literal other =
                is_later_square
                    ? (qs_literal)qs_find_sorted(squares, (size_t)component->inputs, excluded)
                    : -1;
            if (other >= 0)
                qs_formula_add(&component->formula, QS_CLAUSE(-own - 1, -other - 1));
        }
}

/* Examines the components of one line together. */
static qs_status check_line(qs_line_constraints *constraints, size_t line, qs_clause heads,
                            qs_component *component, shape_cache *cache)
{
    const qs_subject *subject = constraints->components.subject;
    if (!qs_components_extract(&constraints->components, heads, component))
        return QS_OUT_OF_MEMORY;
    add_plain_pairs(subject, component);
    shape *found = &cache->by_squares[component->inputs];
    const bool known = !component->formula.pool->failed && is_cached(cache, component);
    if (component->formula.pool->failed)
        return QS_OUT_OF_MEMORY;
    const qs_status status = known ? QS_OK : check_shape(component, found);
    const qs_direction direction = qs_direction_of_line(subject->size, line);
    constraints->on_diagonal |= direction >= QS_DOWN_RIGHT;
    const bool never_empty =
        direction <= QS_DOWN_COLUMN && (uint32_t)component->inputs == subject->size;
    for (size_t i = 0; i < heads.length; i++) {
        constraints->harmless[heads.literals[i]] =
            found->responses.to_each_one.accepts &&
            (found->responses.to_none.accepts || never_empty);
        constraints->determined[heads.literals[i]] =
            found->responses.to_each_one.determines &&
            (found->responses.to_none.determines || never_empty);
    }
    const qs_variables squares =
        qs_line_through(subject->size, component->variables.items[0], direction);
    constraints->guarded[line] =
        found->rejects_each_two && qs_count_possible(subject, squares) == component->inputs;
    return status;
}

static qs_status check_lines(qs_line_constraints *constraints, qs_pool *pool)
{
    qs_components *components = &constraints->components;
    const uint32_t size = components->subject->size;
    qs_component component = {.formula.pool = pool};
    shape_cache cache = {.by_squares = qs_pool_alloc(pool, (size_t)size + 1, sizeof(shape)),
                         .canonical.pool = pool};
    qs_literals *heads = qs_pool_alloc(pool, qs_line_limit(size), sizeof *heads); /* by line */
    for (size_t i = 0, line; !pool->failed && i < components->heads.count; i++)
        if (qs_components_extract(components, QS_CLAUSE(components->heads.items[i]), &component) &&
            find_line(components->subject, &component, &line))
            QS_PUSH(pool, &heads[line], components->heads.items[i]);
    qs_status status = qs_pool_status(pool);
    for (size_t line = 0; status == QS_OK && line < qs_line_limit(size); line++)
        if (heads[line].count > 0)
            status = check_line(constraints, line, qs_clause_of(&heads[line]), &component, &cache);
    return status == QS_OUT_OF_TIME ? QS_OK : status;
}

qs_status qs_find_line_constraints(qs_subject *subject, qs_budget *budget)
{
    if (subject->constraints)
        return QS_OK;
    const size_t variables = (size_t)subject->formula.variable_count + 1;
    qs_line_constraints *found = subject->constraints =
        qs_pool_alloc(&subject->pool, 1, sizeof *found);
    if (!found)
        return QS_OUT_OF_MEMORY;
    found->harmless = qs_pool_alloc(&subject->pool, variables, sizeof(bool));
    found->determined = qs_pool_alloc(&subject->pool, variables, sizeof(bool));
    found->guarded = qs_pool_alloc(&subject->pool, qs_line_limit(subject->size), sizeof(bool));
    if (!qs_components_find(&found->components, subject, subject->inputs, &subject->pool))
        return QS_OUT_OF_MEMORY;
    if (!subject->problem || subject->inputs > subject->squares || subject->propagator.refuted)
        return QS_OK;
    qs_pool pool = {.budget = budget};
    return qs_pool_finish(&pool, check_lines(found, &pool));
}
