/* Unit propagation on a formula of at most 64 variables, with a bit for each.
 *
 * Nearly every node of the splitter's tree is this small. A set of literals is then two words, so
 * all that a literal implies is set by two ORs, and to undo is to put two words back. */
#ifndef QS_SAT_MASKS_H
#define QS_SAT_MASKS_H

#include "cnf/propagator.h"

enum {
    QS_MASK_VARIABLES = 64
};

/* Variable 1 is the lowest bit. */
typedef struct qs_literal_set {
    uint64_t positive;
    uint64_t negative;
} qs_literal_set;

/* As in qs_propagator, the pairs with a negative literal are kept as implications. */
typedef struct qs_masks {
    uint64_t variables;
    qs_literal_set if_true[QS_MASK_VARIABLES]; /* what each variable's values imply */
    qs_literal_set if_false[QS_MASK_VARIABLES];
    qs_literal_set implying; /* the literals that imply any */
    QS_LIST(qs_literal_set) clauses;
    qs_literal_set assigned;
} qs_masks;

/* Overwrites the masks, which are zeroed or have been loaded from the same pool. Unit clauses wait
 * for the first assumption. False without memory. */
bool qs_masks_load(qs_masks *self, const qs_formula *formula, qs_pool *pool);

/* Makes a literal true and propagates. False on a conflict. */
bool qs_masks_assume(qs_masks *self, qs_literal literal);

/* The open variables that are in some open clause. */
uint64_t qs_masks_bound(const qs_masks *self);

/* As qs_propagator_residual, but without `inner`. */
bool qs_masks_residual(const qs_masks *self, qs_residual *residual);

/* The variables 1 to `count`. */
static inline uint64_t qs_first_variables(qs_literal count)
{
    assert(count >= 0 && count <= QS_MASK_VARIABLES);
    return count == QS_MASK_VARIABLES ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

static inline uint64_t qs_variable_bit(qs_literal literal)
{
    assert(literal != 0 && qs_variable(literal) <= QS_MASK_VARIABLES);
    return UINT64_C(1) << (qs_variable(literal) - 1);
}

static inline qs_literal qs_lowest_variable(uint64_t variables)
{
    assert(variables != 0);
    return __builtin_ctzll(variables) + 1;
}

static inline uint64_t qs_variables_of(qs_literal_set set)
{
    return set.positive | set.negative;
}

static inline uint64_t qs_masks_open(const qs_masks *self)
{
    return self->variables & ~qs_variables_of(self->assigned);
}

static inline bool qs_masks_satisfy(const qs_masks *self, qs_literal_set clause)
{
    return ((clause.positive & self->assigned.positive) |
            (clause.negative & self->assigned.negative)) != 0;
}

#endif
