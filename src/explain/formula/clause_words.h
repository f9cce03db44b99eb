/* What a clause says about the board. */
#ifndef QS_EXPLAIN_FORMULA_CLAUSE_WORDS_H
#define QS_EXPLAIN_FORMULA_CLAUSE_WORDS_H

#include "explain/formula/clause_kind.h"

/* For the clause at `index`, which must be the one last classified. */
qs_gloss qs_gloss_clause(const qs_classifier *classifier, size_t index, qs_clause_kind kind,
                         qs_pool *pool);

#endif
