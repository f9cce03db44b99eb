/* Reading what SAT, pseudo-Boolean and SMT solvers print. */
#ifndef QS_CNF_ANSWER_H
#define QS_CNF_ANSWER_H

#include "cnf/formula.h"

#include <queensat/encode.h>

/* Both functions get a model's literals, sorted. A model may leave variables out. */
typedef struct qs_answer_sink {
    /* Anything but QS_OK ends the reading. */
    qs_status (*accept)(void *context, qs_clause literals);
    /* Whether a model assigns all that matters, so that nothing is lost if its end was cut off. */
    bool (*is_whole)(void *context, qs_clause literals);
    void *context;
    qs_literal last_variable; /* that matters, where a list of 0s and 1s may end */
    uint32_t rows; /* so many literals up to this number all lie in one line of the board; or 0 */
} qs_answer_sink;

/* Reports each model of an answer. QS_INCOMPLETE if the solver reached no verdict. */
qs_status qs_read_answer(const char *path, const qs_answer_sink *sink, qs_answer_claims *claims,
                         qs_budget *budget, qs_error *error);

#endif
