#include "reading/cliques.h"

#include <queensat/limits.h>

#include <string.h>

enum {
    SMALLEST_LINE = 4,
    SURE_LINE = 6 /* up to five queens can attack each other without sharing a line */
};

typedef struct finder {
    qs_exclusions *graph;
    qs_vertex_sets cliques;
    qs_literals *holding; /* by vertex: the indices of the cliques that have it */
    bool *covered;        /* by vertex: it shares a sure line with the present one */
    qs_vertices members;
} finder;

static qs_literal count_marked(const qs_exclusions *graph, int32_t vertex, uint32_t mark)
{
    const qs_vertices *neighbours = &graph->vertices.items[vertex].neighbours;
    qs_literal count = 0;
    for (size_t i = 0; i < neighbours->count; i++)
        count += graph->vertices.items[neighbours->items[i]].mark == mark;
    return count;
}

/* The common neighbours of two squares are the rest of their line, and a few where other lines
 * cross. Those few have the fewest neighbours among them, and are peeled off. */
static void peel(finder *self, int32_t a, int32_t b)
{
    qs_exclusions *graph = self->graph;
    qs_vertices *members = &self->members;
    uint32_t mark = qs_mark_vertices(graph, qs_neighbours(graph, a));
    const qs_vertices *of_b = qs_neighbours(graph, b);
    members->count = 0;
    for (size_t i = 0; i < of_b->count; i++)
        if (graph->vertices.items[of_b->items[i]].mark == mark)
            QS_PUSH(&graph->pool, members, of_b->items[i]);

    while (members->count > 1) {
        mark = qs_mark_vertices(graph, members);
        size_t weakest = 0;
        qs_literal least = INT32_MAX;
        for (size_t i = 0; i < members->count; i++) {
            const qs_literal degree = count_marked(graph, members->items[i], mark);
            weakest = degree < least ? i : weakest;
            least = degree < least ? degree : least;
        }
        if ((size_t)least + 1 >= members->count)
            break;
        members->items[weakest] = members->items[--members->count];
    }
    QS_PUSH(&graph->pool, members, a);
    QS_PUSH(&graph->pool, members, b);
    qs_sort_unique(members);
}

static bool is_known(const finder *self, int32_t member)
{
    const qs_vertices *members = &self->members;
    for (size_t i = 0; i < self->holding[member].count; i++) {
        const qs_vertices *known = &self->cliques.items[self->holding[member].items[i]];
        if (known->count == members->count &&
            memcmp(known->items, members->items, members->count * sizeof *members->items) == 0)
            return true;
    }
    return false;
}

static void keep_clique(finder *self)
{
    qs_pool *pool = &self->graph->pool;
    QS_PUSH(pool, &self->cliques, self->members);
    for (size_t i = 0; !pool->failed && i < self->members.count; i++)
        QS_PUSH(pool, &self->holding[self->members.items[i]], (qs_literal)self->cliques.count - 1);
    self->members = (qs_vertices){0};
}

static void cover_lines_of(finder *self, int32_t vertex, bool covered)
{
    for (size_t i = 0; i < self->holding[vertex].count; i++) {
        assert(self->cliques.items);
        const qs_vertices *clique = &self->cliques.items[self->holding[vertex].items[i]];
        for (size_t k = 0; clique->count >= SURE_LINE && k < clique->count; k++)
            self->covered[clique->items[k]] = covered;
    }
}

static void find_cliques_of(finder *self, int32_t vertex)
{
    const qs_vertices *neighbours = qs_neighbours(self->graph, vertex);
    cover_lines_of(self, vertex, true);
    for (size_t i = 0; i < neighbours->count && !self->graph->pool.failed; i++) {
        const int32_t other = neighbours->items[i];
        if (other < vertex || self->covered[other])
            continue;
        if (qs_budget_check(self->graph->pool.budget) != QS_OK)
            break;
        peel(self, vertex, other);
        if (self->members.count >= SMALLEST_LINE && !is_known(self, vertex)) {
            keep_clique(self);
            cover_lines_of(self, vertex, true);
        }
    }
    cover_lines_of(self, vertex, false);
}

static uint32_t size_of_board(const finder *self)
{
    size_t counts[QS_MAX_SIZE + 1] = {0};
    for (size_t i = 0; i < self->cliques.count; i++)
        counts[self->cliques.items[i].count <= QS_MAX_SIZE ? self->cliques.items[i].count : 0]++;
    for (uint32_t size = QS_MAX_SIZE; size >= SMALLEST_LINE; size--)
        if (counts[size] + 1 >= size && (size_t)size * (size - 1) <= self->graph->vertices.count)
            return size;
    return 0;
}

uint32_t qs_find_line_cliques(qs_exclusions *graph, qs_vertex_sets *lines)
{
    assert(graph->whole);
    const size_t count = graph->vertices.count;
    finder self = {.graph = graph,
                   .holding = qs_pool_alloc(&graph->pool, count, sizeof *self.holding),
                   .covered = qs_pool_alloc(&graph->pool, count, sizeof *self.covered)};
    for (size_t vertex = 0; vertex < count && !graph->pool.failed; vertex++)
        find_cliques_of(&self, (int32_t)vertex);
    const uint32_t size = size_of_board(&self);
    for (size_t i = 0; i < self.cliques.count; i++)
        if (self.cliques.items[i].count == size)
            QS_PUSH(&graph->pool, lines, self.cliques.items[i]);
    return size;
}
