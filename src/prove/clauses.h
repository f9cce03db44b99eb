/* Writing clauses: on the spot, or as the definition of a gate. */
#ifndef QS_PROVE_CLAUSES_H
#define QS_PROVE_CLAUSES_H

#include "cnf/formula.h"

#define QS_CLAUSE(...)                                                                             \
    ((qs_clause){(const qs_literal[]){__VA_ARGS__},                                                \
                 sizeof((const qs_literal[]){__VA_ARGS__}) / sizeof(qs_literal)})

/* Appends that `output` is true just when all the operands are. */
static inline void qs_define_gate(qs_formula *formula, qs_literal output, qs_clause operands)
{
    for (size_t i = 0; i < operands.length; i++)
        qs_formula_add(formula, QS_CLAUSE(-output, operands.literals[i]));
    for (size_t i = 0; i < operands.length; i++)
        qs_formula_push(formula, -operands.literals[i]);
    qs_formula_add(formula, QS_CLAUSE(output));
}

/* Numbers a few of a large formula's variables from 1, as they are met. `local` gives each one's
 * number, or 0, and `met` lists them from index 0. */
static inline qs_literal qs_localize(qs_literal literal, qs_literal *local, qs_literals *met,
                                     qs_pool *pool)
{
    if (local[qs_variable(literal)] == 0 && QS_RESERVE(pool, met, 1)) {
        met->items[met->count++] = qs_variable(literal);
        local[qs_variable(literal)] = (qs_literal)met->count;
    }
    return qs_rename(local, literal);
}

/* Makes `local` all 0 again, in the time that it took to fill. */
static inline void qs_forget_local(qs_literal *local, const qs_literals *met)
{
    for (size_t i = 0; i < met->count; i++)
        local[met->items[i]] = 0;
}

#endif
