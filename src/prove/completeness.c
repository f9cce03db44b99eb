/* A solution is rejected by the units, by a clause on inputs alone, or by one component. Each of
 * those rejects some patterns, and the oracle says whether a real solution has one. */
#include "prove/completeness.h"

#include "prove/circuit.h"
#include "prove/line_constraints.h"
#include "prove/numbered_rows.h"
#include "prove/patterns.h"
#include "prove/witness.h"

enum {
    SPARE_PATTERNS = 256,
    CLAUSES_PER_CHECK = 1 << 16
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
        status = pool->failed ? QS_OUT_OF_MEMORY : qs_oracle_report(oracle, qs_clause_of(&pattern));
        if (status == QS_OK && i % CLAUSES_PER_CHECK == 0)
            status = qs_budget_check(pool->budget);
    }
    return status;
}

/* Tries each component on its patterns. If `large` is given, it receives those with too many. */
static qs_status try_components(qs_components *components, qs_clause heads, qs_oracle *oracle,
                                qs_component *component, qs_literals *large)
{
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < heads.length; i++) {
        if (!qs_components_extract(components, (qs_clause){heads.literals + i, 1}, component))
            return QS_OUT_OF_MEMORY;
        const qs_part part = {qs_specify_formula(&component->formula, component->inputs),
                              component->variables.items};
        status = qs_try_patterns(&part, oracle,
                                 large ? (uint64_t)component->inputs + SPARE_PATTERNS : UINT64_MAX);
        if (status == QS_INCOMPLETE && large) {
            QS_PUSH(component->formula.pool, large, heads.literals[i]);
            status = QS_OK;
        }
    }
    return status;
}

static qs_status try_all_components(const qs_subject *subject, qs_oracle *oracle, qs_pool *pool)
{
    qs_components *components = &subject->constraints->components;
    qs_component component = {.formula.pool = pool};
    qs_literals heads = {0};
    qs_literals large = {0};

    for (qs_literal variable = subject->shown + 1; variable <= subject->formula.variable_count;
         variable++)
        if (components->first[variable] != 0 && !subject->constraints->harmless[variable])
            QS_PUSH(pool, &heads, variable);
    qs_status status = try_components(components, qs_clause_of(&heads), oracle, &component, &large);
    if (status != QS_OK || large.count == 0)
        return status;
    status = qs_components_extract(components, qs_clause_of(&large), &component)
                 ? qs_prove_as_circuit(&component, oracle)
                 : QS_OUT_OF_MEMORY;
    return status == QS_INCOMPLETE
               ? try_components(components, qs_clause_of(&large), oracle, &component, NULL)
               : status;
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
    *lost = NULL;
    qs_oracle oracle;
    qs_status status = qs_oracle_open(&oracle, specification, group, budget);
    if (status == QS_OK)
        status = report_rejected_patterns(subject, &oracle);
    if (status == QS_OK)
        status = qs_oracle_settle(&oracle);
    if (status == QS_STOPPED && oracle.found) {
        *lost = qs_witness_copy(subject, oracle.lost);
        status = *lost ? QS_OK : QS_OUT_OF_MEMORY;
    }
    return qs_oracle_close(&oracle, status);
}
