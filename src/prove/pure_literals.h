/* A literal is pure if its negation is in no clause that is still unsatisfied. Making a pure
 * auxiliary literal true changes nothing about which inputs a formula accepts. It clears away what
 * a one-way encoding leaves open about inputs that already have their values. */
#ifndef QS_PROVE_PURE_LITERALS_H
#define QS_PROVE_PURE_LITERALS_H

#include "cnf/propagator.h"

/* Assumes pure literals of the variables above `inputs`, until none is left. */
void qs_assume_pure_literals(qs_propagator *propagator, qs_literal inputs);

/* The same, where none was left when the trail had this length. */
void qs_assume_newly_pure_literals(qs_propagator *propagator, qs_literal inputs, size_t assigned);

#endif
