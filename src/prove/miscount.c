#include "prove/miscount.h"

#include "prove/input_order.h"
#include "prove/witness.h"

/* The counter takes the inputs in the formula's own order, so that their partial sums match. */
static qs_status add_counter(const qs_subject *subject, const qs_specification *breach,
                             qs_formula *formula)
{
    qs_pool *pool = formula->pool;
    qs_formula counter = {.pool = pool};
    qs_status status = qs_build_trusted(breach, &counter);
    qs_literal *names = qs_pool_alloc(pool, (size_t)counter.variable_count + 1, sizeof *names);
    if (status == QS_OK)
        status =
            names ? qs_order_inputs(&subject->propagator, subject->shown, names + 1, pool->budget)
                  : QS_OUT_OF_MEMORY;
    if (status != QS_OK)
        return status;
    for (qs_literal variable = subject->shown + 1; variable <= counter.variable_count; variable++)
        names[variable] = ++formula->variable_count;
    qs_formula_add_renamed(formula, &counter, names);
    return QS_OK;
}

static qs_status try_breach(qs_subject *subject, qs_relation relation, qs_literal bound,
                            qs_budget *budget, const bool **spurious)
{
    const qs_specification own = qs_specify_file(subject);
    const qs_specification breach = qs_specify_count(subject->shown, relation, (uint32_t)bound);
    qs_pool pool = {.budget = budget};
    qs_formula formula = {.pool = &pool};
    qs_status status = qs_build_trusted(&own, &formula);
    if (status == QS_OK)
        status = add_counter(subject, &breach, &formula);
    if (status != QS_OK)
        return qs_pool_finish(&pool, status);

    qs_solver solver;
    qs_solver_init(&solver, budget);
    qs_solver_load(&solver, &formula, QS_FOR_HARD_SEARCH);
    if (qs_solver_solve(&solver, QS_NO_ASSUMPTIONS, QS_ANY_EFFORT) == QS_SATISFIABLE &&
        !(*spurious = qs_witness_of_model(subject, &solver)))
        solver.status = QS_OUT_OF_MEMORY;
    qs_solver_release(&solver);
    return qs_pool_finish(&pool, solver.status);
}

qs_status qs_find_miscount(qs_subject *subject, const qs_specification *count, qs_budget *budget,
                           const bool **spurious)
{
    *spurious = NULL;
    qs_status status = QS_OK;
    if (count->most < count->inputs)
        status = try_breach(subject, QS_AT_LEAST, count->most + 1, budget, spurious);
    if (status == QS_OK && !*spurious && count->least > 0)
        status = try_breach(subject, QS_AT_MOST, count->least - 1, budget, spurious);
    return status;
}
