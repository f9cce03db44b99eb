/* A first look at the components whose squares lie on one line, which is most of a compact
 * encoding. Lines of one length are nearly always encoded alike, so each shape is examined once.
 * That keeps the time close to linear in the file, where trying every square would be cubic in the
 * size. */
#ifndef QS_PROVE_LINE_CONSTRAINTS_H
#define QS_PROVE_LINE_CONSTRAINTS_H

#include "prove/components.h"

typedef struct qs_line_constraints {
    qs_components components;
    bool *harmless;   /* by head: the component accepts every solution */
    bool *determined; /* by head: each solution forces all its variables */
    bool *guarded;    /* by qs_line_index: no model has two queens on the line */
    bool on_diagonal; /* some component lies along one, whether or not it guards it */
} qs_line_constraints;

/* Sets the subject's `constraints`, once. If time runs out, what it has found so far holds. Unless
 * squares are variables, it only finds the components. */
qs_status qs_find_line_constraints(qs_subject *subject, qs_budget *budget);

/* What unit propagation shows of a formula on some values of its inputs. */
typedef struct qs_response {
    bool accepts;
    bool determines; /* all the auxiliary variables */
} qs_response;

typedef struct qs_responses {
    qs_response to_none; /* of the inputs true */
    qs_response to_each_one;
} qs_responses;

/* The two trials of a line, which suit any "at most one". False means only "not sure". */
qs_responses qs_try_up_to_one(qs_propagator *propagator, qs_literal inputs, qs_budget *budget);
bool qs_rejects_each_two(qs_propagator *propagator, qs_literal inputs, qs_budget *budget);

#endif
