#include "sat/branching.h"

#include <assert.h>

qs_branch qs_branch_in_order(const qs_scope *scope)
{
    const qs_propagator *propagator = scope->propagator;
    qs_literal variable = 1;
    while (propagator->values[variable] != 0)
        variable++;
    assert(variable <= scope->projected);
    const qs_literal_index *index = &propagator->occurrences;
    for (uint32_t i = index->begin[variable]; i < index->begin[variable + 1]; i++) {
        const uint64_t tally = propagator->tallies[index->entries[i]];
        if (tally < QS_SATISFIED)
            return (qs_branch){variable, (uint32_t)tally, false};
    }
    return (qs_branch){variable, 2, false};
}

static bool follows(const qs_scope *scope, const qs_model_word *known_model, qs_literal literal)
{
    return !known_model ||
           qs_model_has(known_model, qs_scope_name(scope, qs_variable(literal))) == (literal > 0);
}

/* Splitting on a hidden variable could put one model on both sides, and a clause that has one
 * open says little about the projected ones. 0 for such a clause. */
static qs_literal choose_literal(const qs_scope *scope, qs_clause clause,
                                 const qs_model_word *known_model)
{
    qs_literal chosen = 0;
    for (size_t i = clause.length; i-- > 0;) {
        const qs_literal literal = clause.literals[i];
        if (scope->propagator->values[literal] != 0)
            continue;
        if (qs_variable(literal) > scope->projected)
            return 0;
        if (follows(scope, known_model, literal))
            chosen = literal;
    }
    return chosen;
}

qs_branch qs_branch_on_shortest(const qs_scope *scope, const qs_model_word *known_model)
{
    const qs_propagator *propagator = scope->propagator;
    qs_branch best = {0, UINT32_MAX, false};
    for (size_t i = 0; i < propagator->counted_count && best.choices > 2; i++) {
        if (propagator->tallies[i] >= best.choices)
            continue;
        const qs_literal literal = choose_literal(scope, propagator->counted[i], known_model);
        if (literal != 0)
            best = (qs_branch){literal, (uint32_t)propagator->tallies[i], false};
    }
    if (best.literal == 0) {
        best = qs_branch_in_order(scope);
        if (!follows(scope, known_model, best.literal))
            best.literal = -best.literal;
    }
    return best;
}
