/* A formula as every solver of a comparison gets it, and the check of what they answer. */
#ifndef QS_COMPARE_INSTANCE_H
#define QS_COMPARE_INSTANCE_H

#include "cnf/formula.h"

#include <queensat/compare.h>

/* Its variables are those that occur, numbered from 1. Must not move once opened. */
typedef struct qs_instance {
    qs_formula formula;
    const qs_board *problem; /* NULL if it is about no board */
    qs_numbering *reading;
    qs_pool pool;
} qs_instance;

/* The board is read as in `validation` or, if that is NULL, as in our exports. Unless `seed` is
 * NULL, it decides the order of the variables and of the clauses. Release it even if this fails. */
qs_status qs_instance_open(qs_instance *self, const qs_cnf *cnf, const qs_board *problem,
                           const qs_validation *validation, const uint64_t *seed);
void qs_instance_release(qs_instance *self);

/* As DIMACS. A failure shows in ferror. */
void qs_instance_write(const qs_instance *self, FILE *out);

/* These two give QS_CHECK_FAILED for a model whose board breaks a rule or, with no board, that
 * fails a clause. The first fills in the trial from `solvable` on, and the second fails as
 * qs_decode does. */
qs_status qs_instance_solve(const qs_instance *self, const qs_options *options, qs_trial *trial,
                            qs_error *error);
qs_status qs_instance_check_answer(const qs_instance *self, const char *path,
                                   const qs_options *options, qs_answer_claims *claims,
                                   bool *has_model, qs_error *error);

#endif
