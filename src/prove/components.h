/* Once the inputs are fixed, clauses interact only through auxiliary variables. A component is a
 * set of clauses that those connect, after the units are propagated. */
#ifndef QS_PROVE_COMPONENTS_H
#define QS_PROVE_COMPONENTS_H

#include "prove/subject.h"

typedef struct qs_components {
    const qs_subject *subject;
    qs_literal inputs; /* the variables up to this one connect nothing */
    /* Lists of clauses, numbered from 1 here: the first of the component that each auxiliary
     * variable heads, if any, and the next after each clause. */
    uint32_t *first;
    uint32_t *next;
    qs_literals heads; /* that have one */
    qs_literal *local; /* scratch: each variable's number in the component being extracted */
} qs_components;

/* A component as a formula of its own. Its inputs come first; both kinds keep their order. */
typedef struct qs_component {
    qs_formula formula;
    qs_literals variables; /* the subject's variable for each, from index 0 */
    qs_literal inputs;
} qs_component;

/* Whether the units satisfy the clause. If not, `auxiliary` is an open one of it, or 0. */
bool qs_clause_is_settled(const qs_components *components, qs_clause clause, qs_literal *auxiliary);

bool qs_components_find(qs_components *components, const qs_subject *subject, qs_literal inputs,
                        qs_pool *pool);

/* Overwrites `component`, whose formula names the pool to use, with the union of the components
 * that these variables head. False without memory. */
bool qs_components_extract(qs_components *components, qs_clause heads, qs_component *component);

/* Looks for a model by propagating and guessing, with no backtracking. It is far faster than a
 * solver, but false means only "not sure". The propagator is left for the caller to undo. */
bool qs_completes_greedily(qs_propagator *propagator);

/* Assumes that just these of the inputs, given in rising order, are true. False on a conflict.
 * The propagator is left for the caller to undo. */
bool qs_assume_just(qs_propagator *propagator, qs_literal inputs, qs_clause trues);

#endif
