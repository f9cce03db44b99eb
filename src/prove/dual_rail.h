/* Unit propagation as a formula, for counts with too many choices of inputs to try.
 *
 * Each literal gets a variable, its rail, that means "propagation has set this". A clause says that
 * once all but one of its literals are set false, the last is set true. The models are then the
 * states in which propagation has nothing left to do, and no conflict.
 *
 * Each input gets two variables: "taken" sets its literal, and "missed" leaves it open although it
 * is not taken. At most one is missed. So K taken and one missed are a weakness, and the encoding
 * propagates just when this formula is sound for "at most K": a question for the prover. */
#ifndef QS_PROVE_DUAL_RAIL_H
#define QS_PROVE_DUAL_RAIL_H

#include "prove/subject.h"

typedef struct qs_rails {
    const qs_subject *subject;
    int sign; /* of the literals that the bound limits */
    qs_literal bound;
    /* Unless 0, only the clauses that count upwards are used: those with at most one literal that
     * is an input's of `sign`, or an auxiliary's of this sign. They are the half of a two-way
     * counter that does the work, and far easier to reason about alone. */
    int auxiliary_sign;
} qs_rails;

/* If it `is_weak`, writes `bound` rising inputs whose literals do not propagate. QS_INCOMPLETE if
 * the clauses are too long for this method. */
qs_status qs_find_weak_choice(const qs_rails *rails, qs_budget *budget, bool *is_weak,
                              qs_literal *chosen);

#endif
