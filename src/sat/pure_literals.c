#include "sat/pure_literals.h"

static bool is_in_open_clause(const qs_propagator *propagator, qs_literal literal)
{
    const qs_clause others = qs_entries_of(propagator->implied, -literal);
    for (size_t i = 0; i < others.length; i++)
        if (propagator->values[others.literals[i]] == 0)
            return true;
    const qs_clause indexes = qs_entries_of(propagator->occurrences, literal);
    for (size_t i = 0; i < indexes.length; i++)
        if (propagator->tallies[indexes.literals[i]] < QS_SATISFIED)
            return true;
    return false;
}

/* Makes false each of these literals that is hidden, and that no open clause has. */
static void drop_unneeded(qs_propagator *propagator, qs_literal projected, qs_clause literals)
{
    for (size_t i = 0; i < literals.length; i++) {
        const qs_literal literal = literals.literals[i];
        if (qs_variable(literal) > projected && propagator->values[literal] == 0 &&
            !is_in_open_clause(propagator, literal))
            qs_propagator_assume(propagator, -literal);
    }
}

/* Only a clause that has just been satisfied can leave a literal unneeded. */
void qs_assume_pure_literals_since(qs_propagator *propagator, qs_literal projected, size_t assigned)
{
    if (projected == propagator->formula->variable_count)
        return;
    for (size_t next = assigned; next < propagator->assigned; next++) {
        const qs_literal literal = propagator->trail[next];
        drop_unneeded(propagator, projected, qs_entries_of(propagator->implied, -literal));
        const qs_clause indexes = qs_entries_of(propagator->occurrences, literal);
        for (size_t i = 0; i < indexes.length; i++)
            drop_unneeded(propagator, projected, propagator->counted[indexes.literals[i]]);
    }
}

void qs_assume_pure_literals(qs_propagator *propagator, qs_literal projected)
{
    const size_t assigned = propagator->assigned;
    for (qs_literal hidden = projected + 1; hidden <= propagator->formula->variable_count; hidden++)
        drop_unneeded(propagator, projected, (qs_clause){(qs_literal[]){hidden, -hidden}, 2});
    qs_assume_pure_literals_since(propagator, projected, assigned);
}
