/* The models that SMT solvers print, over any number of lines, for variables named x1, x2 and so
 * on:
 *
 *     ((define-fun x1 () Int 0) (define-fun x2 () Bool true))      after (get-model)
 *     ((x1 0) (x2 true))                                           after (get-value ...)
 *     (define-fun x1 () Bool false) (define-fun x2 () Bool true)   from z3's model().sexpr()
 */
#ifndef QS_CNF_SMT_MODEL_H
#define QS_CNF_SMT_MODEL_H

#include "base/reader.h"
#include "base/words.h"
#include "cnf/formula.h"

/* Zeroed, it is outside any model. */
typedef struct qs_smt_model {
    size_t depth; /* of parentheses */
    bool is_bare; /* the model has no parentheses of its own, though `depth` counts a pair */
    bool has_literal;
    bool entry_is_named;
    qs_literal variable; /* of the open entry; 0 for another name */
    qs_literal literal;  /* that the entry's last word gives, or 0 */
} qs_smt_model;

/* Whether the line belongs to a model. `opened` says that the model's first parenthesis may have
 * stood on a line above. */
bool qs_smt_takes_line(qs_smt_model *self, const char *line, bool opened);

/* Takes the next literal, or the 0 that ends the model, and moves the cursor past it. False at the
 * end of the line, and after a failure, which is the reader's. */
bool qs_smt_next_literal(qs_smt_model *self, qs_reader *reader, const char **cursor,
                         qs_literal *literal);

/* Reads a literal as OPB solvers print it, and SMT solvers its variable: x3 or -x3. */
bool qs_read_x_literal(qs_word word, qs_literal *literal);

#endif
