/* The formula under test, renumbered so that square i is variable i + 1 and the auxiliary
 * variables follow. Its clauses keep the file's order. */
#ifndef QS_PROVE_SUBJECT_H
#define QS_PROVE_SUBJECT_H

#include "board/symmetry.h"
#include "cnf/cnf.h"
#include "cnf/propagator.h"
#include "reading/numbering.h"
#include "sat/solver.h"

#include <assert.h>

/* Must not move once opened. */
typedef struct qs_subject {
    const qs_cnf *cnf;
    const qs_numbering *numbering;
    const qs_board *problem;
    uint32_t size;
    qs_literal squares;

    qs_pool pool;
    qs_formula formula;
    qs_literals numbers;      /* the file's number for each variable */
    qs_propagator propagator; /* between uses, it has propagated the units and no more */
    struct qs_line_constraints *constraints; /* set before either proof begins */
} qs_subject;

/* Release `pool` afterwards, even if this fails. */
qs_status qs_subject_open(qs_subject *self, const qs_cnf *cnf, const qs_numbering *numbering,
                          const qs_board *problem, qs_budget *budget);

static inline bool qs_is_square(const qs_subject *self, qs_literal literal)
{
    return qs_variable(literal) <= self->squares;
}

static inline qs_square qs_square_of(const qs_subject *self, qs_literal literal)
{
    assert(literal != 0 && qs_is_square(self, literal));
    return qs_square_at(self->size, (size_t)qs_variable(literal) - 1);
}

/* Whether the clause is on squares alone, and each literal has this sign. */
bool qs_is_square_clause(const qs_subject *self, qs_clause clause, int sign);

/* The clause in the file's numbers, with its 0. */
const char *qs_clause_text(const qs_subject *self, qs_clause clause, qs_pool *pool);

/* Asks a fresh solver whether the file, as it was read, has a model with this board. */
qs_status qs_recheck_board(const qs_subject *self, const qs_board *board, qs_budget *budget,
                           bool *admitted);

#endif
