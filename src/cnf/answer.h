/* Reading what SAT, pseudo-Boolean and SMT solvers print.
 *
 *   v 2 8 9 15 0          A model, also without the v. It may span lines, and the verdict may come
 *                         before, after or between them.
 *   v -x1 x2 -x3          The same, from a pseudo-Boolean solver.
 *   0 1 0 0, v 0100       Each variable's value. It ends on the line that has the last square.
 *   [2, 8, 9, 15]         A model, which the bracket ends. So are (...) and {...}.
 *   Solution 1: 2 8 9 15  A label that ends in : or = starts a model.
 *   Answer: 2             So does a heading, such as "Model 2", even in a comment.
 *   (error "...")         Skipped after unsat or unknown, which have no model. Otherwise an error.
 *   c ..., # ...          Comments.
 *   real 0m0.004s         Text with few numbers is skipped.
 *   found 2 8 9 15        Other text that may be a model is an error.
 *   2 4 1 3               So are the columns of the queens, which are a board file.
 *
 * smt_model.h has the models of SMT solvers. An answer with no verdict and no model is unknown.
 *
 * One or two numbers after a label are a statistic, unless something marks them as a model: a
 * closing 0, square or curly brackets, a label such as "Solution 2:", or earlier models with
 * labels.
 *
 * A plain list needs no closing 0: a label, a verdict, skipped text or the end of the file ends it.
 * Where the verdict comes first, on v lines or inside a bracket, a missing end may mean that the
 * answer was cut short. Such a model is accepted only if it gives every square a value. */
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
