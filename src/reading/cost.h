/* The one measure of how well a reading fits a formula.
 *
 * Under the right reading a queen excludes the squares that it attacks and no others, the long
 * clauses demand a queen in each row or column, and each model is a solution. What a reading
 * explains lowers its cost, and what it contradicts raises it. So a whole board beats any part of
 * itself, and nothing is gained by taking in variables that do not belong. */
#ifndef QS_READING_COST_H
#define QS_READING_COST_H

#include "reading/models.h"
#include "reading/numbering.h"

/* `models` may be NULL. Running out of memory shows on the prober's pool. */
qs_fit qs_measure_fit(qs_prober *prober, const qs_model_table *models, const qs_numbering *reading);

/* Many clauses mix signs, as in gates and in columns as numbers. */
static inline bool qs_has_gates(const qs_formula *formula, const uint32_t *is_queen)
{
    return 4 * qs_count_mixed_clauses(formula, is_queen) > qs_clause_count(formula);
}

#endif
