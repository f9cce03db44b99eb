/* Counting a cube's models as a product over its independent parts.
 *
 * PicoSAT lists the models of each part, so parts with 3, 4 and 5 models take 12 calls that find
 * one, and not 60. The same small parts turn up in cube after cube, so their counts are remembered.
 */
#ifndef QS_SAT_PRODUCT_H
#define QS_SAT_PRODUCT_H

#include "cnf/clause_set.h"
#include "sat/cube.h"
#include "sat/model_count.h"
#include "sat/parts.h"

/* Must not move once initialized. */
typedef struct qs_product {
    qs_literal largest; /* the projected variables of the cube's largest part */
    qs_literal busiest; /* the scope's variable that is in most of that part's clauses */
    uint64_t effort;    /* since the cube was factored, in literals */

    qs_pool *pool;
    qs_excerpt cube;
    qs_parts parts;
    qs_formula part;
    qs_scope part_scope;
    qs_clause_set known; /* each part that was counted, written as one list of numbers */
    QS_LIST(uint64_t) known_counts;
} qs_product;

void qs_product_init(qs_product *self, qs_pool *pool);

/* Finds the parts of a small scope's cube. False without memory. */
bool qs_product_factor(qs_product *self, const qs_scope *scope);

/* Counts the models of that cube, unless a part leaves `cubes` dense. */
qs_status qs_product_count(qs_product *self, qs_cube_solver *cubes, qs_model_count *count);

#endif
