#include "sat/product.h"

/* A part with this many models is better split: its pieces are likely to be known. */
enum {
    MOST_PART_MODELS = 30
};

void qs_product_init(qs_product *self, qs_pool *pool)
{
    *self = (qs_product){.pool = pool,
                         .cube.residual.formula.pool = pool,
                         .parts.pool = pool,
                         .part.pool = pool,
                         .known.clauses.pool = pool};
}

bool qs_product_factor(qs_product *self, const qs_scope *scope)
{
    assert(scope->is_small);
    const qs_residual *residual = &self->cube.residual;
    if (!qs_scope_excerpt(scope, &self->cube) ||
        !qs_parts_find(&self->parts, &residual->formula, self->cube.projected))
        return false;
    self->effort = residual->formula.literals.count + scope->width;
    self->largest = 0;
    for (size_t i = 0; i < self->parts.list.count; i++) {
        const qs_formula_part *part = &self->parts.list.items[i];
        if (part->projected > self->largest) {
            self->largest = part->projected;
            self->busiest = residual->outer.items[part->busiest];
        }
    }
    return true;
}

static qs_status count_model(void *count, const qs_model_word *model)
{
    (void)model;
    return ++*(uint64_t *)count < MOST_PART_MODELS ? QS_OK : QS_STOPPED;
}

/* The place of the part among those known. Its clauses alone do not say which variables are
 * projected. */
static size_t look_up(qs_product *self, qs_literal projected)
{
    qs_literals *text = &self->part.literals;
    QS_PUSH(self->pool, text, projected);
    if (self->pool->failed)
        return 0;
    return qs_clause_set_add(&self->known, (qs_clause){text->items, text->count--});
}

static qs_status count_part(qs_product *self, const qs_formula_part *part, qs_cube_solver *cubes,
                            uint64_t *count)
{
    qs_parts_write(&self->parts, part, &self->part);
    const size_t place = look_up(self, part->projected);
    if (self->pool->failed)
        return QS_OUT_OF_MEMORY;
    if (place < self->known_counts.count) {
        *count = self->known_counts.items[place];
        return QS_OK;
    }
    if (!qs_scope_load(&self->part_scope, &self->part, part->projected, self->pool))
        return QS_OUT_OF_MEMORY;
    *count = 0;
    const qs_status status = qs_enumerate_cube(cubes, &self->part_scope, QS_FOR_EASY_MODELS,
                                               (qs_model_sink){count_model, count});
    self->effort += cubes->effort;
    QS_PUSH(self->pool, &self->known_counts, *count);
    return *count == MOST_PART_MODELS ? QS_OK : status;
}

qs_status qs_product_count(qs_product *self, qs_cube_solver *cubes, qs_model_count *count)
{
    *count = qs_count_free(self->parts.free_count);
    cubes->dense = false;
    for (size_t i = 0; i < self->parts.list.count && count->value > 0 && !cubes->dense; i++) {
        uint64_t models = 0;
        const qs_status status = count_part(self, &self->parts.list.items[i], cubes, &models);
        if (status != QS_OK)
            return status;
        cubes->dense = models == MOST_PART_MODELS;
        *count = qs_count_product(*count, qs_count_of(models));
    }
    return QS_OK;
}
