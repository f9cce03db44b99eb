/* What a proof of completeness assumes: that the inputs hold a solution. Where columns are numbers,
 * the rows' variables are inputs too, with the values that the solution gives them. */
#ifndef QS_PROVE_PREMISE_H
#define QS_PROVE_PREMISE_H

#include "prove/components.h"
#include "prove/specification.h"

/* Fills an empty formula with an encoding of the premise, on the subject's inputs. It is as a
 * certificate has it if `pairwise`. QS_INCOMPLETE if that would be too large. */
qs_status qs_build_premise(qs_subject *subject, const qs_specification *specification,
                           bool pairwise, qs_formula *formula);

/* The same for the rules among the few squares that a component of a board's formula depends on.
 * Its inputs keep their numbers there. `outer` gets the subject's variable for each, from index 0.
 * False if the squares are not few. */
bool qs_build_local_premise(const qs_subject *subject, const qs_component *component,
                            qs_formula *formula, qs_literals *outer);

#endif
