/* How well a reading fits the clauses. Under the right one, a queen rules out the squares that it
 * attacks and no others, and the long clauses are rows and columns. */
#ifndef QS_READING_FIT_H
#define QS_READING_FIT_H

#include "reading/numbering.h"
#include "reading/probe.h"

typedef enum qs_attack_kind {
    QS_ROWS,
    QS_COLUMNS,
    QS_DIAGONALS,
    QS_ATTACK_KINDS
} qs_attack_kind;

typedef struct qs_fit {
    uint32_t size;
    uint32_t lines;         /* rows and columns that a clause spells out */
    uint32_t foreign_lines; /* what is like those, but runs across the board or off it */
    uint32_t other_long;    /* clauses of four or more literals that are neither */
    uint32_t twins;         /* squares that have the literal of an earlier one */
    bool by_rule;       /* the squares follow a layout or their names, and were not picked to fit */
    bool has_auxiliary; /* variables */

    /* Pairs of squares, from a sample that is scaled to the whole board. */
    double attacked[QS_ATTACK_KINDS];
    double excluded[QS_ATTACK_KINDS]; /* of those */
    double harmless;                  /* pairs that do not attack */
    double strays;                    /* of those, the ones excluded all the same */
    double hidden;                    /* squares that could not be probed */
} qs_fit;

static inline qs_attack_kind qs_kind_of_attack(qs_square a, qs_square b)
{
    return a.row == b.row ? QS_ROWS : a.column == b.column ? QS_COLUMNS : QS_DIAGONALS;
}

/* For a reading with one literal a square. Running out of memory shows on the prober's pool. */
qs_fit qs_measure_fit(qs_prober *prober, const qs_numbering *reading);

/* Higher for a better fit. */
double qs_fit_score(const qs_fit *fit);

#endif
