/* A reading makes each square a conjunction of literals. A plain variable, a negated one and the
 * bits of a row's column are then one case. */
#ifndef QS_READING_NUMBERING_H
#define QS_READING_NUMBERING_H

#include "board/symmetry.h"
#include "cnf/formula.h"

#include <queensat/encode.h>

enum {
    QS_MAX_NUMBERED_SIZE = 200 /* where columns are numbers */
};

/* The rules look the same from every side, but given queens and blocked squares do not. */
typedef enum qs_orientation {
    QS_KNOWN_SIDE_UP, /* the caller has placed each square */
    QS_REGULAR_ORDER, /* by a rule or by names, whose author may have meant another side up */
    QS_ANY_SIDE_UP    /* the literals were picked one by one to fit the clauses */
} qs_orientation;

/* What a reading rests on. */
typedef enum qs_basis {
    QS_STATED,  /* the word of the caller, or of the file's comments or names */
    QS_GUESSED, /* its fit */
    QS_ASSUMED  /* only its size */
} qs_basis;

/* How well a reading fits the formula: see cost.h. */
typedef struct qs_fit {
    double cost;           /* below 0 if it explains more than it contradicts */
    double distance;       /* from the rules, as a share of them; 0 is a perfect fit */
    size_t solutions;      /* how many the listed models are, if each is one */
    bool spells_lines;     /* each row, or each column, is a clause */
    bool spells_both;      /* each row and each column is */
    bool shows_order;      /* some diagonal is guarded; rows and columns fit in any order */
    bool only_omits;       /* the formula has no rule that the reading lacks */
    bool is_unusual;       /* a queen is false, or squares share variables */
    bool is_part;          /* its lines go on past an edge, so the board is larger */
    bool has_rival;        /* a dearer reading of its size is closer to the rules */
    bool has_impostor;     /* a square may be auxiliary: another implies it, and no line lists it */
    bool has_auxiliary;    /* there are variables besides, or clauses treat the squares as gates */
    bool has_more_squares; /* other variables are defined by no clauses, or make whole rows */
} qs_fit;

/* The distance below which a reading is close: no other could fit much better. */
#define QS_CLOSE 0.25

struct qs_numbering {
    uint32_t size;
    uint32_t width; /* the literals of a square */
    qs_reading_kind kind;
    qs_reading_source source;
    qs_orientation orientation;
    qs_basis basis;
    qs_fit fit;
    bool is_named; /* by names that give each square its row and its column */
    bool size_is_guessed;
    qs_numbering *next; /* in the ranking; it is freed with this one */
    qs_layout layout;   /* all 0 if the squares follow no such rule */
    uint32_t symmetry;  /* that has turned it since it was found */
    double seconds;     /* that it took to find */
    char words[160];    /* "squares are variables 1-64 by rows" */

    /* By rows, in the file's numbers. A guess may give two squares one literal, or one square 0. */
    qs_literal literals[];
};

/* The first variables have every rule and no other, and each row and column is a clause. */
static inline bool qs_fits_perfectly(const qs_numbering *self)
{
    return self->fit.distance == 0 && self->fit.spells_both && self->size > 1 &&
           self->layout.first_variable == 1 && self->layout.row_stride == self->size;
}

static inline qs_clause qs_conjunction_of(const qs_numbering *self, size_t square)
{
    return (qs_clause){self->literals + square * self->width, self->width};
}

/* These return NULL without memory. */

/* A stated map, or wider reading, whose literals are yet to be filled in. */
qs_numbering *qs_numbering_allocate(uint32_t size, uint32_t width);

/* Takes the layout as it is, complete and unchecked. `sign` is -1 if a queen is false. */
qs_numbering *qs_numbering_of_layout(qs_layout layout, int sign);

/* The reading in which each square has moved to its image, with no others after it. */
qs_numbering *qs_numbering_turned(const qs_numbering *self, uint32_t symmetry);

/* Whether `image` has the same literals, as they are or turned. */
bool qs_numbering_is_any_turn(const qs_numbering *self, const qs_numbering *image);

/* Gives the members that are not stated their usual values. */
qs_layout qs_layout_complete(qs_layout layout);

/* QS_BAD_ARGUMENT if two squares of a complete layout share a variable, or one overflows. */
qs_status qs_layout_check(qs_layout layout, qs_error *error);

/* A complete layout's variable for a square. May pass INT32_MAX. */
static inline uint64_t qs_layout_variable(qs_layout layout, qs_square square)
{
    return layout.first_variable + (uint64_t)square.row * layout.row_stride +
           (uint64_t)square.column * layout.column_stride;
}

/* "8x8, squares are variables 1-64 by rows, as stated". */
const char *qs_numbering_describe(const qs_numbering *numbering, qs_pool *pool);

/* QS_BAD_ARGUMENT unless the two have the same size. */
qs_status qs_numbering_check_size(const qs_numbering *numbering, const qs_board *problem,
                                  qs_error *error);

#endif
