/* A first look at the components whose squares lie on one line, which is most of a compact
 * encoding. Lines of one length are nearly always encoded alike, so each shape is examined once.
 * That keeps the time close to linear in the file, where trying every square would be cubic in the
 * size. */
#ifndef QS_PROVE_LINE_CONSTRAINTS_H
#define QS_PROVE_LINE_CONSTRAINTS_H

#include "prove/components.h"
#include "prove/lines.h"

typedef struct qs_line_constraints {
    qs_components components;
    bool *harmless;   /* by head: the component accepts every solution */
    bool *determined; /* by head: each solution forces all its variables */
    bool *guarded;    /* by qs_line_index: no model has two queens on the line */
} qs_line_constraints;

/* Uses the subject's pool. If time runs out, what it has found so far holds. Without a board, it
 * only finds the components. */
qs_status qs_find_line_constraints(qs_line_constraints *constraints, qs_subject *subject,
                                   qs_budget *budget);

#endif
