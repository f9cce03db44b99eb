/* The independent parts of a formula: sets of clauses that share no variable with the rest.
 * The formula has as many models as the product of theirs. */
#ifndef QS_SAT_PARTS_H
#define QS_SAT_PARTS_H

#include "cnf/formula.h"

typedef struct qs_formula_part {
    qs_literal variables;
    qs_literal projected;
    qs_literal busiest;    /* of those, the one in most clauses, as the formula numbers it */
    uint32_t first_clause; /* from 1 */
} qs_formula_part;

/* Empty when only `pool` is set. */
typedef struct qs_parts {
    qs_pool *pool;
    QS_LIST(qs_formula_part) list;
    size_t free_count; /* projected variables in no clause, and so in no part */

    const qs_formula *formula;
    qs_literals parents;                    /* by variable: the root of a part is its lowest */
    QS_LIST(struct qs_part_member) members; /* by variable */
    QS_LIST(uint32_t) next_clause;          /* of the same part, from 1; 0 after its last */
} qs_parts;

/* Overwrites the parts. The formula must outlive them, and have no empty clause. Its variables 1
 * to `projected` tell models apart. False without memory. */
bool qs_parts_find(qs_parts *self, const qs_formula *formula, qs_literal projected);

/* Overwrites `out` with the part, its variables numbered from 1 in the same order. */
void qs_parts_write(const qs_parts *self, const qs_formula_part *part, qs_formula *out);

#endif
