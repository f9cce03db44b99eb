#include "prove/pure_literals.h"

static bool is_wanted(const qs_propagator *propagator, qs_literal literal)
{
    const qs_literal_index pairs = propagator->implied;
    for (uint32_t i = pairs.begin[-literal]; i < pairs.begin[-literal + 1]; i++)
        if (propagator->values[pairs.entries[i]] <= 0)
            return true;
    const qs_literal_index clauses = propagator->occurrences;
    for (uint32_t i = clauses.begin[literal]; i < clauses.begin[literal + 1]; i++)
        if (propagator->tallies[clauses.entries[i]] < QS_SATISFIED)
            return true;
    return false;
}

/* That only satisfies clauses, so it gives no conflict. */
static void refuse_if_unwanted(qs_propagator *propagator, qs_literal inputs, qs_literal literal)
{
    if (propagator->values[literal] == 0 && qs_variable(literal) > inputs &&
        !is_wanted(propagator, literal))
        qs_propagator_assume(propagator, -literal);
}

void qs_assume_newly_pure_literals(qs_propagator *propagator, qs_literal inputs, size_t assigned)
{
    if (propagator->formula->variable_count == inputs)
        return;
    const qs_literal_index pairs = propagator->implied;
    const qs_literal_index clauses = propagator->occurrences;
    for (size_t next = assigned; next < propagator->assigned; next++) {
        const qs_literal literal = propagator->trail[next];
        for (uint32_t i = pairs.begin[-literal]; i < pairs.begin[-literal + 1]; i++)
            refuse_if_unwanted(propagator, inputs, pairs.entries[i]);
        for (uint32_t i = clauses.begin[literal]; i < clauses.begin[literal + 1]; i++) {
            const qs_clause satisfied = propagator->counted[clauses.entries[i]];
            for (size_t k = 0; k < satisfied.length; k++)
                refuse_if_unwanted(propagator, inputs, satisfied.literals[k]);
        }
    }
}

void qs_assume_pure_literals(qs_propagator *propagator, qs_literal inputs)
{
    const size_t assigned = propagator->assigned;
    for (qs_literal variable = inputs + 1; variable <= propagator->formula->variable_count;
         variable++) {
        refuse_if_unwanted(propagator, inputs, variable);
        refuse_if_unwanted(propagator, inputs, -variable);
    }
    qs_assume_newly_pure_literals(propagator, inputs, assigned);
}
