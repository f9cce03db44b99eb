/* A formula under an assignment, which is the present cube.
 *
 * Deep in the tree most of a formula is settled, and only in the way. So a cube can be written out
 * as an excerpt, a formula of its own, and a narrower scope made of that. A scope propagates on bit
 * masks if its formula is small enough, and otherwise on lists. */
#ifndef QS_SAT_SCOPE_H
#define QS_SAT_SCOPE_H

#include "sat/masks.h"
#include "sat/model.h"

#include <string.h>

/* A scope's cube with its open variables numbered from 1. Empty when only the pool of its formula
 * is set. */
typedef struct qs_excerpt {
    qs_residual residual;
    qs_literal projected; /* these come first */
    qs_literals names;    /* the whole formula's variable for each */
    qs_model_list fixed;  /* one model: the whole formula's variables that are true already */
} qs_excerpt;

typedef struct qs_scope {
    qs_literal projected;      /* its variables 1 to `projected` tell models apart */
    size_t width;              /* of a model of the whole formula */
    const qs_excerpt *excerpt; /* that it was made of; NULL for the whole formula */
    bool is_small;             /* whether `masks` is in use, or `propagator` */
    qs_propagator propagator;
    qs_masks masks;
} qs_scope;

/* An assignment to return to. */
typedef union qs_checkpoint {
    size_t trail;
    qs_literal_set masks;
} qs_checkpoint;

/* Overwrites the excerpt. False without memory. */
bool qs_scope_excerpt(const qs_scope *scope, qs_excerpt *excerpt);

/* Overwrites `inner` with the cube of `outer`, by way of `excerpt`. It is zeroed, or was last
 * narrowed in the same pool. False without memory. */
bool qs_scope_narrow(qs_scope *inner, qs_excerpt *excerpt, const qs_scope *outer);

/* Whether a scope narrowed to the present cube would be small. */
bool qs_scope_fits_masks(const qs_scope *scope);

/* How many projected variables have been assigned since the checkpoint. */
qs_literal qs_scope_assigned_since(const qs_scope *scope, qs_checkpoint checkpoint);

/* The whole formula's literal for one of the scope's. */
static inline qs_literal qs_scope_name(const qs_scope *scope, qs_literal literal)
{
    return scope->excerpt ? qs_rename(scope->excerpt->names.items, literal) : literal;
}

/* Makes a literal true and propagates. False on a conflict, which must be undone. */
static inline bool qs_scope_assume(qs_scope *scope, qs_literal literal)
{
    return scope->is_small ? qs_masks_assume(&scope->masks, literal)
                           : qs_propagator_assume(&scope->propagator, literal);
}

static inline qs_checkpoint qs_scope_checkpoint(const qs_scope *scope)
{
    return scope->is_small ? (qs_checkpoint){.masks = scope->masks.assigned}
                           : (qs_checkpoint){.trail = scope->propagator.assigned};
}

static inline void qs_scope_undo(qs_scope *scope, qs_checkpoint checkpoint)
{
    if (scope->is_small)
        scope->masks.assigned = checkpoint.masks;
    else
        qs_propagator_undo(&scope->propagator, checkpoint.trail);
}

static inline bool qs_scope_is_open(const qs_scope *scope, qs_literal literal)
{
    return scope->is_small ? (qs_masks_open(&scope->masks) & qs_variable_bit(literal)) != 0
                           : scope->propagator.values[literal] == 0;
}

/* The lowest open projected variable above `after`, or 0. */
static inline qs_literal qs_scope_next_open(const qs_scope *scope, qs_literal after)
{
    if (scope->is_small) {
        const uint64_t open = qs_masks_open(&scope->masks) & qs_first_variables(scope->projected) &
                              ~qs_first_variables(after);
        return open != 0 ? qs_lowest_variable(open) : 0;
    }
    const int8_t *values = scope->propagator.values;
    const int8_t *open = memchr(values + after + 1, 0, (size_t)(scope->projected - after));
    return open ? (qs_literal)(open - values) : 0;
}

/* Whether every variable has a value, the hidden ones too. */
static inline bool qs_scope_is_total(const qs_scope *scope)
{
    return scope->is_small
               ? qs_masks_open(&scope->masks) == 0
               : scope->propagator.assigned == (size_t)scope->propagator.formula->variable_count;
}

/* The clauses that are not implications. Each branch looks at them all. */
static inline size_t qs_scope_long_clauses(const qs_scope *scope)
{
    return scope->is_small ? scope->masks.clauses.count : scope->propagator.counted_count;
}

/* Appends every model of the cube of a small scope that has no open hidden variable, by branching.
 * Returns the effort, in literals touched. */
uint64_t qs_scope_list_models(qs_scope *scope, qs_model_list *models, qs_pool *pool);

/* Tries each open projected variable as true, once, and rules out those that conflict. Returns
 * whether that refutes the cube; if so, `lemmas` has the negated variables, in the order of their
 * proof. The cube is left as it was: what look-ahead learns is never passed to PicoSAT. */
bool qs_look_ahead_refutes(qs_scope *scope, qs_pool *pool, qs_literals *lemmas);

#endif
