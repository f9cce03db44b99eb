/* How well a guess at the layout fits the clauses. */
#ifndef QS_READING_FIT_H
#define QS_READING_FIT_H

#include "cnf/cnf.h"
#include "cnf/propagator.h"
#include "reading/numbering.h"

/* A clause whose positive literals are evenly spaced, as those of a row or column are. */
typedef struct qs_stripe {
    uint32_t length;
    uint32_t step;
    uint32_t start;
    bool gated; /* it also has one negative literal, as in an OR gate */
} qs_stripe;

/* Sorted by length, step and start, without repeats. */
typedef QS_LIST(qs_stripe) qs_stripes;

typedef enum qs_line_kind {
    QS_ROWS,
    QS_COLUMNS,
    QS_DIAGONALS,
    QS_LINE_KINDS
} qs_line_kind;

typedef struct qs_fit {
    uint32_t lines;         /* rows and columns that are stripes */
    uint32_t foreign_lines; /* stripes like those, but off the board or too long for it */

    /* For a sample of squares, what a queen there makes false; scaled to the whole board. */
    double attacked[QS_LINE_KINDS];
    double excluded[QS_LINE_KINDS]; /* of those */
    double non_attacking;
    double strays; /* non-attacking, yet false */
} qs_fit;

void qs_find_stripes(const qs_cnf *cnf, qs_stripes *stripes, qs_pool *pool);

/* Fills an empty formula with the clauses that keep queens apart. Demands for a queen would blur
 * what one excludes, and so may units; but without its units and pairs a circuit excludes nothing.
 */
void qs_copy_exclusions(const qs_cnf *cnf, bool with_units, qs_formula *formula);

qs_fit qs_measure_fit(const qs_cnf *cnf, const qs_stripes *stripes, qs_propagator *exclusions,
                      qs_layout layout);

/* Higher for a better fit. */
double qs_fit_score(const qs_fit *fit, uint32_t size);

/* Many diagonal pairs unguarded and as many non-attacking pairs forbidden: the squares are in
 * another order. */
bool qs_fit_is_scrambled(const qs_fit *fit);

bool qs_fit_convinces(const qs_fit *fit, uint32_t size);

#endif
