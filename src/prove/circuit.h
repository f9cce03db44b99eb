/* A circuit that computes a formula's auxiliary variables from its inputs: their Skolem functions.
 *
 * Each auxiliary variable has a place in an order, and one of its literals is its output. A clause
 * whose last literal in that order is an output is a reason for it. An output is true just when
 * one of its reasons has no other true literal. So the circuit satisfies every reason, and the
 * other clauses are what is left to prove. Since they are proved, the circuit need not be trusted.
 */
#ifndef QS_PROVE_CIRCUIT_H
#define QS_PROVE_CIRCUIT_H

#include "cnf/formula.h"

typedef struct qs_circuit {
    qs_formula *formula; /* whose variables up to `inputs` are those */
    qs_literal inputs;
    qs_literals outputs;    /* in order */
    uint32_t *places;       /* by variable, from 1; 0 for an input */
    uint32_t *reasons;      /* by variable: the first of a list of clauses, numbered from 1 */
    QS_LIST(uint32_t) next; /* in that list, by clause from 0; 0 at its end */
} qs_circuit;

/* All of these use the formula's pool, and its budget. */
qs_status qs_circuit_find(qs_circuit *self, qs_formula *formula, qs_literal inputs);

bool qs_is_reason(const qs_circuit *self, qs_clause clause);

/* Adds resolvents to the formula until the circuit gives a model for these inputs, which must have
 * one. `values` is by variable. */
qs_status qs_circuit_refine(qs_circuit *self, bool *values);

/* Appends an AND gate for each step of the circuit to `gates`, as a list of its operands. Each
 * takes the next variable there. `names` gives each input's literal, and gets each other's. */
void qs_circuit_write(const qs_circuit *self, qs_literal *names, qs_formula *gates);

/* Appends the clauses that define the gates, whose variables then end the formula's. */
void qs_define_gates(const qs_formula *gates, qs_formula *formula);

#endif
