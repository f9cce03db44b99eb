/* What a formula is held against. Each kind says which values of the variables 1 to `inputs` are
 * its solutions. */
#ifndef QS_PROVE_SPECIFICATION_H
#define QS_PROVE_SPECIFICATION_H

#include "prove/subject.h"

#include <queensat/validate.h>

typedef enum qs_specification_kind {
    QS_SPECIFIES_BOARD,  /* the inputs are squares, and hold a solution of the problem */
    QS_SPECIFIES_COUNT,  /* from `least` to `most` of the inputs are true */
    QS_SPECIFIES_FORMULA /* the formula has a model with those values */
} qs_specification_kind;

typedef struct qs_specification {
    qs_specification_kind kind;
    qs_literal inputs;
    const qs_board *problem;
    qs_relation relation;
    qs_literal least; /* up to inputs + 1 */
    qs_literal most;  /* up to inputs */
    const qs_formula *formula;
    qs_subject *file; /* that the formula belongs to, or NULL */
} qs_specification;

qs_specification qs_specify_board(const qs_board *problem);
qs_specification qs_specify_count(qs_literal inputs, qs_relation relation, uint32_t bound);
qs_specification qs_specify_formula(const qs_formula *formula, qs_literal inputs);
qs_specification qs_specify_file(qs_subject *file);

/* Fills an empty formula with an encoding of the specification that is taken to be right.
 * QS_INCOMPLETE if that would be too large. */
qs_status qs_build_trusted(const qs_specification *self, qs_formula *formula);

/* Tunes a solver that has that encoding, if it is a board's. */
void qs_favour_queens(const qs_specification *self, qs_solver *solver);

/* Tries a witness the plainest way, which shares nothing with the search that found it. */
qs_status qs_is_solution(const qs_specification *self, const bool *witness, qs_budget *budget,
                         bool *solves);

#endif
