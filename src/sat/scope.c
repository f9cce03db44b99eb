#include "sat/scope.h"

/* A listed word is charged for its memory, which bounds what a task holds until it is released. */
enum {
    EFFORT_PER_WORD = 32
};

static void write_true_variables(const qs_scope *scope, qs_model_word *model)
{
    if (scope->excerpt)
        memcpy(model, scope->excerpt->fixed.items, scope->width * sizeof *model);
    else
        memset(model, 0, scope->width * sizeof *model);
    if (scope->is_small) {
        for (uint64_t left = scope->masks.assigned.positive & qs_first_variables(scope->projected);
             left != 0; left &= left - 1)
            qs_model_set(model, qs_scope_name(scope, qs_lowest_variable(left)));
        return;
    }
    const qs_propagator *propagator = &scope->propagator;
    for (size_t i = 0; i < propagator->assigned; i++)
        if (propagator->trail[i] > 0 && propagator->trail[i] <= scope->projected)
            qs_model_set(model, qs_scope_name(scope, propagator->trail[i]));
}

bool qs_scope_excerpt(const qs_scope *scope, qs_excerpt *excerpt)
{
    qs_residual *residual = &excerpt->residual;
    qs_pool *pool = residual->formula.pool;
    const bool written = scope->is_small ? qs_masks_residual(&scope->masks, residual)
                                         : qs_propagator_residual(&scope->propagator, residual);
    if (!written || !QS_RESERVE(pool, &excerpt->names, residual->outer.count) ||
        !QS_RESERVE(pool, &excerpt->fixed, scope->width))
        return false;
    for (size_t i = 0; i < residual->outer.count; i++)
        excerpt->names.items[i] = qs_scope_name(scope, residual->outer.items[i]);
    excerpt->projected = residual->formula.variable_count;
    while (residual->outer.items[excerpt->projected] > scope->projected)
        excerpt->projected--;
    write_true_variables(scope, excerpt->fixed.items);
    return true;
}

bool qs_scope_narrow(qs_scope *inner, qs_excerpt *excerpt, const qs_scope *outer)
{
    const qs_formula *formula = &excerpt->residual.formula;
    if (!qs_scope_excerpt(outer, excerpt))
        return false;
    inner->projected = excerpt->projected;
    inner->width = outer->width;
    inner->excerpt = excerpt;
    inner->is_small = formula->variable_count <= QS_MASK_VARIABLES;
    return inner->is_small ? qs_masks_load(&inner->masks, formula, formula->pool)
                           : qs_propagator_init(&inner->propagator, formula, formula->pool);
}

bool qs_scope_fits_masks(const qs_scope *scope)
{
    const qs_propagator *propagator = &scope->propagator;
    return scope->is_small ||
           (size_t)propagator->formula->variable_count - propagator->assigned <= QS_MASK_VARIABLES;
}

qs_literal qs_scope_assigned_since(const qs_scope *scope, qs_checkpoint checkpoint)
{
    if (scope->is_small)
        return __builtin_popcountll(qs_variables_of(scope->masks.assigned) &
                                    ~qs_variables_of(checkpoint.masks) &
                                    qs_first_variables(scope->projected));
    qs_literal count = 0;
    for (size_t i = checkpoint.trail; i < scope->propagator.assigned; i++)
        count += qs_variable(scope->propagator.trail[i]) <= scope->projected;
    return count;
}

uint64_t qs_scope_list_models(qs_scope *scope, qs_model_list *models, qs_pool *pool)
{
    qs_masks *masks = &scope->masks;
    const uint64_t open = qs_masks_open(masks);
    const uint64_t bound = qs_masks_bound(masks);
    uint64_t effort = masks->clauses.count;
    if (bound != 0) {
        const qs_literal_set before = masks->assigned;
        for (int sign = 1; sign >= -1; sign -= 2) {
            if (qs_masks_assume(masks, sign * qs_lowest_variable(bound)))
                effort += qs_scope_list_models(scope, models, pool);
            masks->assigned = before;
        }
        return effort;
    }
    /* Each open variable is free, and doubles the models. */
    const size_t first = models->count;
    if (!QS_RESERVE(pool, models, scope->width << __builtin_popcountll(open)))
        return effort;
    write_true_variables(scope, models->items + first);
    models->count += scope->width;
    for (uint64_t left = open; left != 0; left &= left - 1) {
        const size_t words = models->count - first;
        memcpy(models->items + models->count, models->items + first, words * sizeof *models->items);
        for (size_t i = 0; i < words; i += scope->width)
            qs_model_set(models->items + models->count + i,
                         qs_scope_name(scope, qs_lowest_variable(left)));
        models->count += words;
    }
    return effort + EFFORT_PER_WORD * (models->count - first);
}
