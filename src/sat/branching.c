#include "sat/branching.h"

#include <assert.h>

/* The way to a known model may have a branch for each variable, too many to read these at each. */
enum {
    MANY_CLAUSES = 10000
};

/* The open literals of the first open clause that has the variable; 2 without one. */
static uint32_t choices_beside(const qs_propagator *propagator, qs_literal variable)
{
    const qs_literal_index *index = &propagator->occurrences;
    for (uint32_t i = index->begin[variable]; i < index->begin[variable + 1]; i++) {
        const uint64_t tally = propagator->tallies[index->entries[i]];
        if (tally < QS_SATISFIED)
            return (uint32_t)tally;
    }
    return 2;
}

qs_branch qs_branch_in_order(const qs_scope *scope)
{
    const qs_literal variable = qs_scope_next_open(scope, 0);
    assert(variable != 0);
    return (qs_branch){variable, scope->is_small ? 2 : choices_beside(&scope->propagator, variable),
                       false};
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
        if (scope->propagator.values[literal] != 0)
            continue;
        if (qs_variable(literal) > scope->projected)
            return 0;
        if (follows(scope, known_model, literal))
            chosen = literal;
    }
    return chosen;
}

static qs_branch shortest_in_lists(const qs_scope *scope, const qs_model_word *known_model)
{
    const qs_propagator *propagator = &scope->propagator;
    qs_branch best = {0, UINT32_MAX, false};
    for (size_t i = 0; i < propagator->counted_count && best.choices > 2; i++) {
        if (propagator->tallies[i] >= best.choices)
            continue;
        const qs_literal literal = choose_literal(scope, propagator->counted[i], known_model);
        if (literal != 0)
            best = (qs_branch){literal, (uint32_t)propagator->tallies[i], false};
    }
    return best;
}

static qs_branch shortest_in_masks(const qs_scope *scope)
{
    const qs_masks *masks = &scope->masks;
    const uint64_t hidden = ~qs_first_variables(scope->projected);
    qs_branch best = {0, UINT32_MAX, false};
    for (size_t i = 0; i < masks->clauses.count && best.choices > 2; i++) {
        const qs_literal_set clause = masks->clauses.items[i];
        const uint64_t open = qs_variables_of(clause) & qs_masks_open(masks);
        if (qs_masks_satisfy(masks, clause) || (open & hidden) != 0)
            continue;
        const uint32_t length = (uint32_t)__builtin_popcountll(open);
        const qs_literal variable = qs_lowest_variable(open);
        if (length < best.choices)
            best = (qs_branch){clause.positive & qs_variable_bit(variable) ? variable : -variable,
                               length, false};
    }
    return best;
}

qs_branch qs_branch_on_shortest(const qs_scope *scope, const qs_model_word *known_model)
{
    qs_branch best = {0};
    if (scope->is_small)
        best = shortest_in_masks(scope);
    else if (!known_model || qs_scope_long_clauses(scope) <= MANY_CLAUSES)
        best = shortest_in_lists(scope, known_model);
    if (best.literal == 0)
        best = qs_branch_in_order(scope);
    if (!follows(scope, known_model, best.literal))
        best.literal = -best.literal;
    return best;
}
