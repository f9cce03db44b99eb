/* Ridding a formula of hidden variables, which the splitter can neither branch on nor skip. */
#ifndef QS_SAT_ELIMINATION_H
#define QS_SAT_ELIMINATION_H

#include "cnf/propagator.h"
#include "sat/proof.h"

/* Fills `result`, which is empty, with a formula that has the same models as the propagator's on
 * the variables 1 to `projected`. An eliminated variable stays as a unit clause, so the others keep
 * their numbers. Each new clause goes to the proof, if there is one. False if the formula is best
 * left as it is, or without memory, which shows on the pool of `result`. */
bool qs_eliminate_hidden(const qs_propagator *propagator, qs_literal projected, qs_proof *proof,
                         qs_formula *result);

#endif
