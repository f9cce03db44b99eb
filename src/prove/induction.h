/* Induction over a counter's tree. For each node and each number of true inputs below it, this
 * finds the literals that unit propagation sets, whichever inputs those are. It tries each way to
 * share the number between the node's children, on that node's clauses alone, and keeps what all
 * ways have in common. The results are the lemmas that a solver would be slow to find. */
#ifndef QS_PROVE_INDUCTION_H
#define QS_PROVE_INDUCTION_H

#include "prove/counter.h"

typedef struct qs_induction {
    const qs_counter *counter;
    const qs_formula *formula; /* whose first variables are the counter's inputs */
    const qs_literal *homes;   /* of its variables, as in a tree */
    const int8_t *values;      /* that its units force, by literal */
    size_t goal_count;         /* its last clauses are not given, but to be proved */
    bool within_bounds;        /* the counter's bounds are given too */
    int sign;                  /* unless 0, only inputs with this sign are assumed */
} qs_induction;

/* `settled` says whether all the goals follow or, if the bounds are not given, whether those do.
 * `lemmas` gets what was found, if that is not so or they are wanted `always`. */
qs_status qs_induce(const qs_induction *task, bool always, qs_formula *lemmas, bool *settled);

/* For two equal bounds and a sign: whether it follows that unit propagation, from that many inputs
 * or the rest, sets all the others or gives a conflict. */
qs_status qs_induce_propagation(const qs_induction *task, qs_budget *budget, bool *settled);

#endif
