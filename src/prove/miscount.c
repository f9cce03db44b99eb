#include "prove/directions.h"

#include "prove/induction.h"
#include "prove/line_constraints.h"
#include "prove/witness.h"

/* Tries to give just one input too many this sign, without backtracking. That finds most faults,
 * and needs no counter. */
static qs_status overshoot(qs_subject *subject, int sign, qs_literal bound, qs_budget *budget,
                           const bool **spurious)
{
    qs_propagator *propagator = &subject->propagator;
    const size_t units = propagator->assigned;
    qs_literal count = 0;
    bool consistent = true;
    qs_status status = QS_OK;
    for (qs_literal input = 1; status == QS_OK && consistent && input <= subject->shown; input++) {
        const qs_literal wanted = count <= bound ? sign * input : -sign * input;
        const size_t assigned = propagator->assigned;
        if (!qs_propagator_assume(propagator, wanted)) {
            qs_propagator_undo(propagator, assigned);
            consistent = qs_propagator_assume(propagator, -wanted);
        }
        count += propagator->values[sign * input] > 0;
        status = propagator->steps > 0 ? qs_propagator_charge(propagator, budget) : QS_OK;
    }
    if (status == QS_OK && consistent && count > bound && qs_completes_greedily(propagator)) {
        bool *witness = qs_witness_new(subject);
        for (qs_literal input = 1; witness && input <= subject->shown; input++)
            witness[input] = propagator->values[input] > 0;
        *spurious = witness;
        status = witness ? QS_OK : QS_OUT_OF_MEMORY;
    }
    qs_propagator_undo(propagator, units);
    return status;
}

static bool is_at_most_one(qs_subject *subject, const qs_specification *count, qs_budget *budget)
{
    qs_propagator *propagator = &subject->propagator;
    const size_t units = propagator->assigned;
    const bool keeps_least =
        count->least == 0 ||
        (count->least == 1 && !qs_assume_just(propagator, subject->shown, QS_NO_ASSUMPTIONS));
    qs_propagator_undo(propagator, units);
    return keeps_least && qs_rejects_each_two(propagator, subject->shown, budget);
}

static qs_status refute_bounds(qs_subject *subject, const qs_counter *counter,
                               const qs_formula *lemmas, qs_record *record, const bool **spurious)
{
    qs_pool *pool = lemmas->pool;
    qs_formula formula = {.pool = pool};
    qs_formula bounds = {.pool = pool};
    qs_formula_append(&formula, &subject->formula);
    qs_counter_bound(counter, &bounds);
    qs_status status = qs_counter_define(counter, &formula);
    if (status != QS_OK)
        return status;
    qs_refuter refuter;
    qs_refuter_open(
        &refuter, record,
        qs_record_names(record, subject->formula.variable_count, formula.variable_count, pool),
        pool);
    qs_refuter_load(&refuter, &formula, QS_FOR_HARD_SEARCH);
    qs_refuter_aim(&refuter, lemmas, &bounds);
    if (qs_refute_goals(&refuter) == QS_SATISFIABLE &&
        !(*spurious = qs_witness_of_model(subject, &refuter.solver)))
        status = QS_OUT_OF_MEMORY;
    qs_solver_release(&refuter.solver);
    return status == QS_OK ? refuter.solver.status : status;
}

qs_status qs_find_miscount(qs_subject *subject, const qs_goal *goal, qs_record *record,
                           qs_budget *budget, const bool **spurious)
{
    const qs_specification *count = &goal->specification;
    *spurious = NULL;
    qs_status status = QS_OK;
    if (!goal->no_shortcuts && count->most < count->inputs)
        status = overshoot(subject, 1, count->most, budget, spurious);
    if (status == QS_OK && !*spurious && !goal->no_shortcuts && count->least > 0)
        status = overshoot(subject, -1, count->inputs - count->least, budget, spurious);
    if (status != QS_OK || *spurious || (count->least == 0 && count->most == count->inputs))
        return status;

    qs_pool pool = {.budget = budget};
    qs_formula lemmas = {.pool = &pool};
    qs_counter counter;
    bool settled = false;
    status = qs_counter_open(&counter, subject, count, subject->formula.variable_count, &pool);
    if (status == QS_OK && !goal->no_shortcuts) {
        const qs_induction task = {&counter, &subject->formula, counter.tree->homes,
                                   .values = subject->propagator.values};
        status = qs_induce(&task, record != NULL, &lemmas, &settled);
    }
    if (status == QS_OK && !settled && !goal->no_shortcuts && !record && count->most == 1)
        settled = is_at_most_one(subject, count, budget);
    if (status == QS_OK && (record || !settled))
        status = refute_bounds(subject, &counter, &lemmas, record, spurious);
    return qs_pool_finish(&pool, status);
}
