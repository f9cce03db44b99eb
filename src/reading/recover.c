/* Squares in no regular order, recovered from what they exclude. */
#include "reading/proposers.h"

#include "reading/arrange.h"
#include "reading/cliques.h"

enum {
    QUICK_ROWS = 3,
    MOST_FAMILIES = 24, /* only a small board has more than its rows and its columns */
    MOST_STEPS = 20000,
    MOST_LINES_PER_ROW = 40,
    LARGEST_WHOLLY_PROBED = 200
};

typedef struct recovery {
    qs_ranking *ranking;
    qs_exclusions graph;
    uint32_t size;
    const qs_vertex_sets *lines;

    qs_vertices *rows; /* the family so far */
    bool *taken;       /* by variable: a row of it has that */
    qs_literal *grid;
    uint32_t families;
    uint32_t steps;
} recovery;

static qs_literal variable_of(const recovery *self, int32_t vertex)
{
    return qs_variable(self->graph.vertices.items[vertex].literal);
}

static void arrange_family(recovery *self)
{
    const uint32_t size = self->size;
    const qs_arrangement plans[] = {{size, self->rows, QUICK_ROWS, false},
                                    {size, self->rows, size, false},
                                    {size, self->rows, size, true}};
    self->families++;
    for (size_t i = 0;
         i < (size <= LARGEST_WHOLLY_PROBED ? 3U : 1U) && qs_ranking_is_open(self->ranking); i++) {
        if (plans[i].probed_rows > QUICK_ROWS)
            qs_exclusions_complete(&self->graph);
        if (qs_arrange(&self->graph, &plans[i], self->grid))
            qs_propose_grid(self->ranking, size, self->grid);
    }
}

/* A faulty row is no line, but it is what the others leave. */
static void arrange_with_remainder(recovery *self)
{
    qs_vertices *last = &self->rows[self->size - 1];
    *last = (qs_vertices){0};
    for (int32_t vertex = 0; vertex < (int32_t)self->graph.vertices.count; vertex++)
        if (!self->taken[variable_of(self, vertex)])
            QS_PUSH(&self->graph.pool, last, vertex);
    if (2 * last->count > self->size && last->count <= 2 * (size_t)self->size)
        arrange_family(self);
}

static bool is_free(const recovery *self, const qs_vertices *line)
{
    for (size_t i = 0; i < line->count; i++)
        if (self->taken[variable_of(self, line->items[i])])
            return false;
    return true;
}

static void take(recovery *self, const qs_vertices *line, bool taken)
{
    for (size_t i = 0; i < line->count; i++)
        self->taken[variable_of(self, line->items[i])] = taken;
}

static bool goes_on(recovery *self)
{
    return self->families < MOST_FAMILIES && self->steps++ < MOST_STEPS + self->size &&
           !self->graph.pool.failed && qs_ranking_is_open(self->ranking);
}

/* Extends a family of `chosen` lines to `wanted`, with lines from `next` on. */
static void choose_rows(recovery *self, uint32_t chosen, uint32_t wanted, size_t next)
{
    if (chosen == wanted) {
        (wanted == self->size ? arrange_family : arrange_with_remainder)(self);
        return;
    }
    size_t free_lines = 0;
    for (size_t i = next; i < self->lines->count && free_lines <= wanted - chosen; i++)
        free_lines += is_free(self, &self->lines->items[i]);
    const bool has_spare = free_lines > wanted - chosen;
    for (size_t i = next; free_lines >= wanted - chosen && i < self->lines->count; i++) {
        const qs_vertices *line = &self->lines->items[i];
        if (!is_free(self, line))
            continue;
        if (!goes_on(self))
            return;
        self->rows[chosen] = *line;
        take(self, line, true);
        choose_rows(self, chosen + 1, wanted, i + 1);
        take(self, line, false);
        if (!has_spare)
            return;
    }
}

static void propose_families(recovery *self)
{
    const uint32_t size = self->size;
    qs_pool *pool = &self->graph.pool;
    if (size == 0 || self->lines->count > (size_t)MOST_LINES_PER_ROW * size)
        return;
    self->rows = qs_pool_alloc(pool, size, sizeof *self->rows);
    self->grid = qs_pool_alloc(pool, (size_t)size * size, sizeof *self->grid);
    self->taken = qs_pool_alloc(pool, (size_t)self->ranking->cnf->formula.variable_count + 1,
                                sizeof *self->taken);
    if (!pool->failed)
        choose_rows(self, 0, size, 0);
    if (!pool->failed && self->families == 0)
        choose_rows(self, 0, size - 1, 0);
}

static void finish(recovery *self)
{
    self->ranking->pool.failed |= qs_pool_finish(&self->graph.pool, QS_OK) != QS_OK;
}

void qs_propose_boards_of_clauses(qs_ranking *ranking)
{
    for (uint32_t size = qs_next_line_length(ranking->prober, UINT32_MAX);
         size > 0 && qs_ranking_is_open(ranking);
         size = qs_next_line_length(ranking->prober, size)) {
        recovery self = {.ranking = ranking, .size = size, .lines = &self.graph.lines};
        if (qs_exclusions_of_lines(&self.graph, ranking->prober, size))
            propose_families(&self);
        finish(&self);
    }
}

void qs_propose_boards_of_cliques(qs_ranking *ranking)
{
    qs_vertex_sets cliques = {0};
    recovery self = {.ranking = ranking, .lines = &cliques};
    if (qs_exclusions_of_roots(&self.graph, ranking->prober))
        qs_exclusions_complete(&self.graph);
    if (self.graph.whole && qs_ranking_is_open(ranking)) {
        self.size = qs_find_line_cliques(&self.graph, &cliques);
        propose_families(&self);
    }
    finish(&self);
}
