/* A hidden variable is defined if the projected ones settle its value, as a circuit's inputs do for
 * its gates. Projecting on it too changes no count, and lets a counter cut the formula there. */
#ifndef QS_SAT_DEFINITIONS_H
#define QS_SAT_DEFINITIONS_H

#include "cnf/formula.h"

/* Fills `result`, which is empty, with the formula renumbered so that the defined variables follow
 * the projected ones, and raises `projected` past them. A variable that takes long to decide stays
 * hidden. Adds its PicoSAT calls to `calls`. */
qs_status qs_project_on_defined(const qs_formula *formula, qs_literal *projected,
                                qs_formula *result, uint64_t *calls);

#endif
