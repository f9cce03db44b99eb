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
    qs_relation relation; /* QS_EXACTLY for any two bounds */
    qs_literal least;     /* up to inputs + 1 */
    qs_literal most;      /* up to inputs */
    qs_subject *file;     /* the formula, or NULL */
} qs_specification;

typedef struct qs_goal {
    qs_specification specification;
    qs_group group; /* a solution is lost only if all these images of it are rejected */
    bool completeness_only;

    /* For tests, which force each way to a verdict in turn. */
    bool replay_only; /* where it can be used */
    bool never_replay;
    bool no_shortcuts; /* past the circuit and the solver */
} qs_goal;

qs_specification qs_specify_board(const qs_board *problem);
qs_specification qs_specify_count(qs_literal inputs, qs_relation relation, uint32_t bound);
qs_specification qs_specify_range(qs_literal inputs, uint32_t least, uint32_t most);
qs_specification qs_specify_file(qs_subject *file);

/* Tunes a solver that has an encoding of it, if that is a board's. */
void qs_favour_queens(const qs_specification *self, qs_solver *solver);

/* Tries a witness the plainest way, which shares nothing with the search that found it. */
qs_status qs_is_solution(const qs_specification *self, const bool *witness, qs_budget *budget,
                         bool *solves);

#endif
