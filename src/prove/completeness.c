/* A solution is rejected by the units, by a clause on inputs alone, or by one component. Each of
 * those rejects some patterns, and the oracle says whether a real solution has one. */
#include "prove/completeness.h"

#include "prove/circuit.h"
#include "prove/counterpart.h"
#include "prove/line_constraints.h"
#include "prove/numbered_rows.h"
#include "prove/patterns.h"

enum {
    SOME_BRANCHES = 1 << 20,
    CLAUSES_PER_CHECK = 1 << 10
};

/* The solutions that break a unit are then dealt with, so the oracle keeps to the others. */
static qs_status try_units(const qs_subject *subject, qs_oracle *oracle, bool *any_left)
{
    const qs_propagator *propagator = &subject->propagator;
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && *any_left && i < propagator->assigned; i++) {
        const qs_literal opposite = -propagator->trail[i];
        if (!qs_is_shown(subject, opposite))
            continue;
        status = qs_oracle_report(oracle, (qs_clause){&opposite, 1});
        *any_left = qs_tracker_assume(&oracle->tracker, -opposite);
    }
    return status;
}

static qs_status try_plain_clauses(const qs_subject *subject, qs_oracle *oracle, qs_pool *pool)
{
    qs_literals pattern = {0};
    const size_t steps = oracle->tracker.steps.count;
    qs_literal held = 0;
    bool is_possible = true;
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < qs_clause_count(&subject->formula); i++) {
        const qs_clause clause = qs_clause_at(&subject->formula, i);
        qs_literal auxiliary = 0;
        if (qs_clause_is_settled(&subject->constraints->components, clause, &auxiliary) ||
            auxiliary != 0)
            continue;
        pattern.count = 0;
        for (size_t k = 0; k < clause.length; k++)
            if (qs_is_shown(subject, clause.literals[k]))
                QS_PUSH(pool, &pattern, -clause.literals[k]);
        if (pool->failed)
            return QS_OUT_OF_MEMORY;
        /* Clauses in a row often begin alike, and the oracle then propagates that literal once. */
        const qs_literal first = pattern.count > 0 ? pattern.items[0] : 0;
        if (first != held) {
            qs_tracker_undo(&oracle->tracker, steps);
            held = first;
            is_possible = first == 0 || qs_tracker_assume(&oracle->tracker, first);
        }
        status = is_possible ? qs_oracle_report(oracle, qs_clause_of(&pattern)) : QS_OK;
        qs_budget_spend(pool->budget, 1);
        if (status == QS_OK && i % CLAUSES_PER_CHECK == 0)
            status = qs_propagator_charge(&oracle->tracker.propagator, pool->budget);
    }
    qs_tracker_undo(&oracle->tracker, steps);
    return status;
}

/* From the cheapest to the one that never gives up. */
typedef enum approach {
    FEW_PATTERNS,
    COUNTERPART,
    SOME_PATTERNS,
    CIRCUIT,
    ALL_PATTERNS
} approach;

static qs_status try_component(const qs_component *component, approach chosen, qs_oracle *oracle)
{
    const qs_specification *specification = &oracle->tracker.specification;
    const qs_part part = {qs_specify_formula(&component->formula, component->inputs),
                          component->variables.items};
    switch (chosen) {
    case FEW_PATTERNS:
        return qs_try_few_patterns(&part, oracle);
    case COUNTERPART:
        return !specification->file
                   ? QS_INCOMPLETE
                   : qs_find_counterpart(component, &specification->file->constraints->components,
                                         oracle->pool.budget);
    case SOME_PATTERNS:
        return specification->problem ? QS_INCOMPLETE
                                      : qs_try_patterns(&part, oracle, SOME_BRANCHES);
    case CIRCUIT:
        return qs_prove_as_circuit(component, oracle);
    default:
        return qs_try_patterns(&part, oracle, UINT64_MAX);
    }
}

/* Leaves the heads of the components that this does not settle. A circuit takes them all at once,
 * since it loads the whole of the trusted encoding. */
static qs_status try_components(qs_components *components, qs_literals *heads, approach chosen,
                                qs_oracle *oracle, qs_component *component)
{
    const size_t at_once = chosen == CIRCUIT ? heads->count : 1;
    size_t left = 0;
    for (size_t i = 0; i < heads->count; i += at_once) {
        if (!qs_components_extract(components, (qs_clause){heads->items + i, at_once}, component))
            return QS_OUT_OF_MEMORY;
        const qs_status status = try_component(component, chosen, oracle);
        if (status != QS_OK && status != QS_INCOMPLETE)
            return status;
        for (size_t k = 0; status == QS_INCOMPLETE && k < at_once; k++)
            heads->items[left++] = heads->items[i + k];
    }
    heads->count = left;
    return QS_OK;
}

static qs_status try_all_components(const qs_subject *subject, qs_oracle *oracle, qs_pool *pool)
{
    qs_components *components = &subject->constraints->components;
    qs_component component = {.formula.pool = pool};
    qs_literals heads = {0};
    for (qs_literal variable = subject->shown + 1; variable <= subject->formula.variable_count;
         variable++)
        if (components->first[variable] != 0 && !subject->constraints->harmless[variable])
            QS_PUSH(pool, &heads, variable);
    qs_status status = QS_OK;
    for (approach next = FEW_PATTERNS; status == QS_OK && next <= ALL_PATTERNS; next++)
        status = try_components(components, &heads, next, oracle, &component);
    return status == QS_OK && heads.count > 0 ? QS_INCOMPLETE : status;
}

static qs_status report_rejected_patterns(const qs_subject *subject, qs_oracle *oracle)
{
    if (subject->propagator.refuted)
        return qs_oracle_report(oracle, (qs_clause){NULL, 0});
    bool any_left = qs_tracker_can_start(&oracle->tracker);
    qs_status status = try_units(subject, oracle, &any_left);
    if (status != QS_OK || !any_left)
        return status;
    if (subject->inputs > subject->shown) {
        status = qs_try_numbered_rows(subject, oracle);
        if (status != QS_INCOMPLETE)
            return status;
    }
    qs_pool pool = {.budget = oracle->pool.budget};
    status = try_plain_clauses(subject, oracle, &pool);
    if (status == QS_OK)
        status = try_all_components(subject, oracle, &pool);
    return qs_pool_finish(&pool, status);
}

qs_status qs_prove_completeness(qs_subject *subject, const qs_specification *specification,
                                qs_group group, qs_budget *budget, const bool **lost)
{
    qs_oracle oracle;
    qs_status status = qs_oracle_open(&oracle, specification, group, budget);
    if (status == QS_OK)
        status = report_rejected_patterns(subject, &oracle);
    return qs_oracle_conclude(&oracle, status, &subject->pool, lost);
}

qs_status qs_prove_count_kept(const qs_specification *formula, const qs_specification *count,
                              qs_budget *budget, qs_pool *pool, const bool **spurious)
{
    const qs_part part = {*count, NULL};
    qs_oracle oracle;
    qs_status status = qs_oracle_open(&oracle, formula, QS_TRIVIAL_GROUP, budget);
    if (status == QS_OK)
        status = qs_try_few_patterns(&part, &oracle);
    if (status == QS_INCOMPLETE)
        status = qs_try_patterns(&part, &oracle, UINT64_MAX);
    return qs_oracle_conclude(&oracle, status, pool, spurious);
}
