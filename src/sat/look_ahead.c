#include "sat/look_ahead.h"

bool qs_look_ahead_refutes(const qs_scope *scope, qs_pool *pool, qs_literals *lemmas)
{
    qs_propagator *propagator = scope->propagator;
    const size_t start = propagator->assigned;
    bool refuted = false;
    bool promising = false;
    lemmas->count = 0;
    for (qs_literal variable = 1; variable <= scope->projected && !refuted && !promising;
         variable++) {
        if (propagator->values[variable] != 0)
            continue;
        const size_t assigned = propagator->assigned;
        const bool possible = qs_propagator_assume(propagator, variable);
        promising = possible && propagator->assigned == (size_t)propagator->formula->variable_count;
        qs_propagator_undo(propagator, assigned);
        if (!possible) {
            QS_PUSH(pool, lemmas, -variable);
            refuted = !qs_propagator_assume(propagator, -variable);
        }
    }
    qs_propagator_undo(propagator, start);
    return refuted;
}
