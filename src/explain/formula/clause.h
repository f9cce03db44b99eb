/* What a clause says about the board: its kind, and that in words.
 *
 * A clause is taken apart into terms. Each literal is one, except where columns are numbers: there
 * the literals of one row together say "the queen is on none of these squares". */
#ifndef QS_EXPLAIN_FORMULA_CLAUSE_H
#define QS_EXPLAIN_FORMULA_CLAUSE_H

#include "render/phrases.h"
#include "render/terms.h"

typedef enum qs_clause_kind {
    QS_CLAUSE_ROW_DEMAND,
    QS_CLAUSE_COLUMN_DEMAND,
    QS_CLAUSE_OTHER_DEMAND,
    QS_CLAUSE_ROW_PAIR,
    QS_CLAUSE_COLUMN_PAIR,
    QS_CLAUSE_DIAGONAL_PAIR,
    QS_CLAUSE_HARMLESS_PAIR,
    QS_CLAUSE_QUEEN,
    QS_CLAUSE_BLOCK,
    QS_CLAUSE_OTHER_SQUARES,
    QS_CLAUSE_AUXILIARY,
    QS_CLAUSE_SPARE_CODE,
    QS_CLAUSE_TAUTOLOGY,
    QS_CLAUSE_EMPTY,
    QS_CLAUSE_KINDS
} qs_clause_kind;

typedef struct qs_term {
    bool negative;
    qs_literal auxiliary; /* its variable, or 0 if the term is about squares */
    size_t first_square;  /* in the classifier's list */
    size_t square_count;
} qs_term;

/* Ready when the first two are set. The lists describe the clause last classified. */
typedef struct qs_classifier {
    const qs_subject *subject;
    qs_pool *pool;
    QS_LIST(qs_term) terms;
    qs_squares squares;
    qs_literals sorted;
} qs_classifier;

qs_clause_kind qs_classify_clause(qs_classifier *self, size_t index);

/* For the clause at `index`, which must be the one last classified. */
qs_gloss qs_gloss_clause(const qs_classifier *classifier, size_t index, qs_clause_kind kind,
                         qs_pool *pool);

#endif
