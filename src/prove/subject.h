/* The formula under test, renumbered so that the shown variables come first and the auxiliary ones
 * follow. The shown ones are a constraint's inputs, or a board's squares with square i as variable
 * i + 1. Its clauses keep the file's order.
 *
 * A square that is not simply one of the file's literals gets a new variable, and clauses at the
 * end that define it. Where columns are numbers, each row's variables come right after the squares.
 */
#ifndef QS_PROVE_SUBJECT_H
#define QS_PROVE_SUBJECT_H

#include "board/symmetry.h"
#include "cnf/cnf.h"
#include "cnf/propagator.h"
#include "prove/clauses.h"
#include "prove/lines.h"
#include "reading/numbering.h"
#include "sat/solver.h"

/* Must not move once opened. */
typedef struct qs_subject {
    const qs_cnf *cnf;
    qs_literal shown;
    qs_literal inputs; /* the variables that a solution determines: those, and the rows' */

    /* For a board; otherwise all 0. */
    const qs_numbering *numbering;
    const qs_board *problem;
    uint32_t size;
    qs_literal squares;

    qs_pool pool;
    qs_formula formula;
    size_t own_clauses;       /* that are the file's */
    qs_literals numbers;      /* the file's literal for each variable; 0 for a new one */
    qs_propagator propagator; /* between uses, it has propagated the units and no more */
    struct qs_line_constraints *constraints; /* set before either proof begins */
    struct qs_tree *tree;                    /* of a counter; NULL until one is needed */
} qs_subject;

/* Release `pool` afterwards, even if this fails. */
qs_status qs_subject_open(qs_subject *self, const qs_cnf *cnf, const qs_numbering *numbering,
                          const qs_board *problem, qs_budget *budget);

/* Likewise, with these literals of the file as inputs. No two may share a variable. */
qs_status qs_subject_open_on(qs_subject *self, const qs_cnf *cnf, qs_clause inputs,
                             qs_budget *budget);

static inline bool qs_is_shown(const qs_subject *self, qs_literal literal)
{
    return qs_variable(literal) <= self->shown;
}

static inline bool qs_is_square(const qs_subject *self, qs_literal literal)
{
    return qs_variable(literal) <= self->squares;
}

static inline qs_square qs_square_of(const qs_subject *self, qs_literal literal)
{
    assert(literal != 0 && qs_is_square(self, literal));
    return qs_square_at(self->size, (size_t)qs_variable(literal) - 1);
}

static inline qs_literal qs_image_of_literal(uint32_t symmetry, uint32_t size, qs_literal literal)
{
    const qs_square square = qs_square_at(size, (size_t)qs_variable(literal) - 1);
    const size_t image = qs_square_index(size, qs_image_of_square(symmetry, size, square));
    return qs_with_sign((qs_literal)image + 1, literal);
}

/* Where columns are numbers: the square that a row's variables give that place. If the reading is
 * turned, such a row may be a column of the board. */
static inline qs_square qs_numbered_square(const qs_subject *self, uint32_t row, uint32_t place)
{
    return qs_image_of_square(self->numbering->symmetry, self->size, (qs_square){row, place});
}

static inline qs_literal qs_square_at_place(const qs_subject *self, uint32_t row, uint32_t place)
{
    return (qs_literal)qs_square_index(self->size, qs_numbered_square(self, row, place)) + 1;
}

/* The row that a variable after the squares, and among the inputs, belongs to. */
static inline uint32_t qs_row_of_input(const qs_subject *self, qs_literal literal)
{
    assert(!qs_is_square(self, literal) && qs_variable(literal) <= self->inputs);
    return (uint32_t)(qs_variable(literal) - self->squares - 1) / self->numbering->width;
}

/* The literal of such a variable that holds if its row has its queen at that place. */
qs_literal qs_input_literal(const qs_subject *self, qs_literal variable, uint32_t place);

/* How many of these squares the propagator has not made empty. */
qs_literal qs_count_possible(const qs_subject *self, qs_variables squares);

/* Whether the clause has a variable above this one. */
bool qs_reaches_past(qs_clause clause, qs_literal variable);

/* Whether the clause is on squares alone, and each literal has this sign. */
bool qs_is_square_clause(const qs_subject *self, qs_clause clause, int sign);

/* The file's literals that together say that a shown variable is true. */
qs_clause qs_in_file(const qs_subject *self, qs_literal variable);

#endif
