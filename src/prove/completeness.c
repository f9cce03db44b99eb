/* A solution is rejected by the units, by a clause on squares alone, or by one component. Each of
 * those rejects some patterns, and the oracle says whether a real solution has one. */
#include "prove/completeness.h"

#include "prove/circuit.h"
#include "prove/line_constraints.h"
#include "prove/numbered_rows.h"
#include "prove/patterns.h"

enum {
    SPARE_PATTERNS = 256,
    CLAUSES_PER_CHECK = 1 << 16
};

static qs_status try_units(const qs_subject *subject, qs_oracle *oracle)
{
    const qs_propagator *propagator = &subject->propagator;
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < propagator->assigned; i++) {
        const qs_literal opposite = -propagator->trail[i];
        if (qs_is_square(subject, opposite))
            status = qs_oracle_report(oracle, (qs_clause){&opposite, 1});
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
            if (qs_is_square(subject, clause.literals[k]))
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
        status = qs_try_patterns(component, oracle,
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

    for (qs_literal variable = subject->squares + 1; variable <= subject->formula.variable_count;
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
    qs_status status = try_units(subject, oracle);
    if (status == QS_OK && subject->inputs > subject->squares) {
        status = qs_try_numbered_rows(subject, oracle);
        if (status != QS_INCOMPLETE)
            return status;
        status = QS_OK;
    }
    qs_pool pool = {.budget = oracle->pool.budget};
    if (status == QS_OK)
        status = try_plain_clauses(subject, oracle, &pool);
    if (status == QS_OK)
        status = try_all_components(subject, oracle, &pool);
    return qs_pool_finish(&pool, status);
}

qs_status qs_prove_completeness(const qs_subject *subject, qs_group group, qs_budget *budget,
                                qs_board **lost)
{
    *lost = NULL;
    qs_oracle oracle;
    qs_status status = qs_oracle_open(&oracle, subject, group, budget);
    if (status == QS_OK)
        status = report_rejected_patterns(subject, &oracle);
    if (status == QS_OK)
        status = qs_oracle_settle(&oracle);
    if (status == QS_STOPPED && oracle.found) {
        *lost = qs_board_of_solution(oracle.lost, subject->size);
        status = *lost ? QS_OK : QS_OUT_OF_MEMORY;
    }
    return qs_oracle_close(&oracle, status);
}
