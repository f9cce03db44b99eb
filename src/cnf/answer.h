/* Reading what SAT solvers print. */
#ifndef QS_CNF_ANSWER_H
#define QS_CNF_ANSWER_H

#include "cnf/formula.h"

/* Receives a model's literals, sorted; it may leave variables out. Anything but QS_OK ends the
 * reading. */
typedef qs_status (*qs_assignment_fn)(void *context, qs_clause literals);

/* Reports each model of an answer. QS_INCOMPLETE if the solver reached no verdict. */
qs_status qs_read_answer(const char *path, qs_assignment_fn on_model, void *context,
                         qs_error *error);

#endif
