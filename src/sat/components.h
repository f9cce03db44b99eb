/* The components of a formula under an assignment: the sets of open variables that open clauses
 * connect. They are independent, so their counts multiply.
 *
 * A component's key is its variables, and those of its clauses that have lost a literal. Its other
 * clauses follow from the variables, so two components with one key are the same formula. */
#ifndef QS_SAT_COMPONENTS_H
#define QS_SAT_COMPONENTS_H

#include "cnf/propagator.h"

typedef struct qs_open_component {
    size_t key; /* its place in `keys` */
    size_t key_length;
    size_t size;          /* in variables */
    qs_literal projected; /* of those */
    qs_literal branch;    /* the variable to decide next: a projected one, if it has any */
} qs_open_component;

typedef struct qs_decomposer {
    QS_LIST(qs_open_component) components; /* a stack, which the caller may cut back */
    qs_literals keys;                      /* likewise */
    uint64_t effort;                       /* in literals visited */

    const qs_propagator *propagator;
    qs_literal projected;
    qs_pool *pool;
    /* A member of a component is a variable, or a counted clause numbered from here. */
    size_t first_clause;
    uint64_t search;       /* counts the searches */
    uint64_t *last_search; /* by member: the last that met it */
    uint32_t *key_bits;    /* by member, 32 to a word; all 0 between searches */
    qs_literals key_words; /* those that are not 0 */
    qs_literal *queue;
    qs_literal *variables; /* of the component in hand, rising */
    uint32_t *sweep_ranks; /* by variable; 0 where there is no sweep */
} qs_decomposer;

/* Pushes one component with every variable, to be decomposed. False without memory. */
bool qs_decomposer_open(qs_decomposer *self, const qs_propagator *propagator, qs_literal projected,
                        qs_pool *pool);

/* Pushes what `whole` has fallen into, the largest last. Returns how many of its projected
 * variables are free: open, but in no open clause. A lack of memory shows on the pool. */
size_t qs_decompose(qs_decomposer *self, qs_open_component whole);

/* Overwrites `out` with the component's clauses, its variables numbered from 1 in the same order.
 */
void qs_write_component(qs_decomposer *self, qs_open_component component, qs_formula *out);

static inline qs_clause qs_key_of(const qs_decomposer *self, qs_open_component component)
{
    return (qs_clause){self->keys.items + component.key, component.key_length};
}

#endif
