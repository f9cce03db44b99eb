#include "prove/input_order.h"

/* A breadth-first search for each input. Marks hold the number of the search that made them. */
typedef struct search {
    const qs_propagator *propagator;
    qs_literal inputs;
    bool *is_placed;
    qs_literal number;
    qs_literal *variable_marks;
    qs_literal *clause_marks;
    qs_literal *queue;
    size_t queued;
    qs_literal found; /* the lowest input left on the level being reached, or 0 */
} search;

static void reach(search *self, qs_literal literal)
{
    const qs_literal variable = qs_variable(literal);
    if (self->variable_marks[variable] == self->number || self->propagator->values[variable] != 0)
        return;
    self->variable_marks[variable] = self->number;
    self->queue[self->queued++] = variable;
    if (variable <= self->inputs && !self->is_placed[variable] &&
        (self->found == 0 || variable < self->found))
        self->found = variable;
}

static void reach_neighbours(search *self, qs_literal literal)
{
    const qs_propagator *propagator = self->propagator;
    const qs_literal_index pairs = propagator->implied;
    for (uint32_t i = pairs.begin[literal]; i < pairs.begin[literal + 1]; i++)
        reach(self, pairs.entries[i]);
    const qs_literal_index clauses = propagator->occurrences;
    for (uint32_t i = clauses.begin[literal]; i < clauses.begin[literal + 1]; i++) {
        const int32_t index = clauses.entries[i];
        if (self->clause_marks[index] == self->number || propagator->tallies[index] >= QS_SATISFIED)
            continue;
        self->clause_marks[index] = self->number;
        for (size_t k = 0; k < propagator->counted[index].length; k++)
            reach(self, propagator->counted[index].literals[k]);
    }
}

/* The lowest input left on the first level that has one, or on the last. Whole levels are taken, so
 * that the order of the clauses plays no part. */
static qs_literal search_from(search *self, qs_literal input, bool farthest)
{
    qs_literal found = 0;
    self->number++;
    self->queued = 0;
    reach(self, input);
    for (size_t next = 0; next < self->queued && (farthest || found == 0);) {
        self->found = 0;
        for (const size_t level_end = self->queued; next < level_end; next++) {
            reach_neighbours(self, self->queue[next]);
            reach_neighbours(self, -self->queue[next]);
        }
        found = self->found != 0 ? self->found : found;
    }
    return found;
}

/* An end of the chain, if there is one. There and back, so that a chain in order keeps its order.
 */
static qs_literal find_start(search *self)
{
    const qs_literal far = search_from(self, 1, true);
    return far != 0 ? search_from(self, far, true) : 0;
}

qs_status qs_order_inputs(const qs_propagator *propagator, qs_literal inputs, qs_literal *order,
                          qs_budget *budget)
{
    qs_pool pool = {.budget = budget};
    const size_t variables = (size_t)propagator->formula->variable_count + 1;
    search self = {.propagator = propagator, .inputs = inputs};
    self.is_placed = qs_pool_alloc(&pool, (size_t)inputs + 1, sizeof *self.is_placed);
    self.variable_marks = qs_pool_alloc(&pool, variables, sizeof *self.variable_marks);
    self.clause_marks = qs_pool_alloc(&pool, propagator->counted_count, sizeof *self.clause_marks);
    self.queue = qs_pool_alloc(&pool, variables, sizeof *self.queue);
    qs_status status = qs_pool_status(&pool);
    for (qs_literal place = 0, lowest_left = 1; status == QS_OK && place < inputs; place++) {
        while (self.is_placed[lowest_left])
            lowest_left++;
        const qs_literal nearest =
            place > 0 ? search_from(&self, order[place - 1], false) : find_start(&self);
        order[place] = nearest != 0 ? nearest : lowest_left;
        self.is_placed[order[place]] = true;
        qs_budget_spend(budget, self.queued);
        status = qs_budget_check(budget);
    }
    return qs_pool_finish(&pool, status);
}
