#include "reading/exclusions.h"

#include <stdlib.h>

enum {
    LEAST_REACH = 7,        /* a rook and the six squares that it attacks on the smallest board */
    NEAREST_CANDIDATES = 6, /* in a chain of gates, a literal has hundreds */
    PROBES_PER_CHECK = 256
};

static bool open_graph(qs_exclusions *self, qs_prober *prober)
{
    *self = (qs_exclusions){.prober = prober, .pool.budget = prober->pool.budget};
    const size_t variables = (size_t)prober->formula.variable_count;
    int32_t *table = qs_pool_alloc(&self->pool, 2 * variables + 1, sizeof *table);
    self->vertex_of = table ? table + variables : NULL;
    return table != NULL;
}

/* Returns the literal's vertex, unless the pool has failed. */
static int32_t add_vertex(qs_exclusions *self, qs_literal literal)
{
    if (self->vertex_of[literal] == 0) {
        QS_PUSH(&self->pool, &self->vertices, (qs_vertex){.literal = literal});
        self->vertex_of[literal] = (int32_t)self->vertices.count;
    }
    return self->vertex_of[literal] - 1;
}

bool qs_exclusions_of_lines(qs_exclusions *self, qs_prober *prober, uint32_t length)
{
    if (!open_graph(self, prober))
        return false;
    for (size_t i = 0; i < qs_clause_count(&prober->long_clauses); i++) {
        const qs_clause clause = qs_clause_at(&prober->long_clauses, i);
        if (clause.length != length)
            continue;
        qs_vertices line = {0};
        for (size_t k = 0; k < length; k++) {
            const int32_t vertex = add_vertex(self, clause.literals[k]);
            if (self->pool.failed)
                return false;
            QS_PUSH(&self->pool, &line, vertex);
            QS_PUSH(&self->pool, &self->vertices.items[vertex].lines,
                    (qs_literal)self->lines.count);
        }
        QS_PUSH(&self->pool, &self->lines, line);
    }
    return !self->pool.failed;
}

typedef struct reach {
    qs_literal literal;
    uint32_t length;
} reach;

static int compare_reaches(const void *left, const void *right)
{
    const reach *a = left;
    const reach *b = right;
    return a->length != b->length ? (a->length < b->length ? 1 : -1)
                                  : qs_variable(a->literal) - qs_variable(b->literal);
}

/* Both tables are by literal. */
typedef struct root_search {
    qs_exclusions *graph;
    uint32_t *reach_of;
    bool *is_root;
    qs_literals candidates;
} root_search;

static uint32_t count_excluded_roots(const root_search *self, qs_literal literal)
{
    const qs_clause follow = qs_probe(self->graph->prober, literal);
    uint32_t count = 0;
    for (size_t k = 0; k < follow.length; k++)
        count += self->is_root[-follow.literals[k]];
    return count;
}

/* A gate that is defined in one direction may imply a queen, and not follow from her. The square is
 * then the weakest literal that excludes nearly as much. */
static qs_literal weakest_equal(root_search *self, reach root)
{
    const qs_clause follow = qs_probe(self->graph->prober, root.literal);
    self->candidates.count = 0;
    for (size_t k = 1; k < follow.length && self->candidates.count < NEAREST_CANDIDATES; k++)
        if (2 * self->reach_of[follow.literals[k]] > follow.length)
            QS_PUSH(&self->graph->pool, &self->candidates, follow.literals[k]);
    qs_literal weakest = root.literal;
    for (size_t k = 0; k < self->candidates.count; k++) {
        const qs_literal literal = self->candidates.items[k];
        if (self->reach_of[literal] < self->reach_of[weakest] &&
            8 * count_excluded_roots(self, literal) > 7 * root.length)
            weakest = literal;
    }
    return weakest;
}

/* "This line is empty" is a root too, but it excludes one line where a square excludes two to four.
 */
static void keep_squares(root_search *self, reach *roots, size_t count)
{
    for (size_t i = 0; i < count; i++)
        roots[i].length = count_excluded_roots(self, roots[i].literal);
    qsort(roots, count, sizeof *roots, compare_reaches);
    for (size_t i = 0; i < count && 5 * roots[i].length > 3 * roots[count / 4].length; i++)
        add_vertex(self->graph, weakest_equal(self, roots[i]));
}

bool qs_exclusions_of_roots(qs_exclusions *self, qs_prober *prober)
{
    if (!open_graph(self, prober))
        return false;
    const qs_literal variables = prober->formula.variable_count;
    QS_LIST(reach) reaches = {0};
    const uint64_t limit = qs_prober_step_limit(prober);
    for (qs_literal literal = -variables; literal <= variables; literal++) {
        const size_t length = literal != 0 ? qs_probe(prober, literal).length : 0;
        if (prober->steps > limit ||
            (literal % PROBES_PER_CHECK == 0 && qs_budget_check(self->pool.budget) != QS_OK))
            return true;
        if (length >= LEAST_REACH)
            QS_PUSH(&self->pool, &reaches, (reach){literal, (uint32_t)length});
    }
    bool *forced = qs_pool_alloc(&self->pool, 2 * (size_t)variables + 1, sizeof *forced);
    bool *is_root = qs_pool_alloc(&self->pool, 2 * (size_t)variables + 1, sizeof *is_root);
    uint32_t *reach_of = qs_pool_alloc(&self->pool, 2 * (size_t)variables + 1, sizeof *reach_of);
    if (self->pool.failed || reaches.count == 0)
        return !self->pool.failed;

    /* A literal reaches further than any that it forces, or as far as one that is equivalent. */
    qsort(reaches.items, reaches.count, sizeof *reaches.items, compare_reaches);
    size_t roots = 0;
    for (size_t i = 0; i < reaches.count; i++) {
        reach_of[variables + reaches.items[i].literal] = reaches.items[i].length;
        if (forced[variables + reaches.items[i].literal])
            continue;
        reaches.items[roots++] = reaches.items[i];
        is_root[variables + reaches.items[i].literal] = true;
        const qs_clause follow = qs_probe(prober, reaches.items[i].literal);
        for (size_t k = 0; k < follow.length; k++)
            forced[variables + follow.literals[k]] = true;
    }
    root_search search = {self, reach_of + variables, is_root + variables, {0}};
    keep_squares(&search, reaches.items, roots);
    return !self->pool.failed;
}

uint32_t qs_mark_vertices(qs_exclusions *self, const qs_vertices *vertices)
{
    self->last_mark++;
    for (size_t i = 0; i < vertices->count; i++)
        self->vertices.items[vertices->items[i]].mark = self->last_mark;
    return self->last_mark;
}

static void join(qs_exclusions *self, qs_vertex *vertex, int32_t neighbour, uint32_t mark)
{
    if (self->vertices.items[neighbour].mark != mark)
        QS_PUSH(&self->pool, &vertex->neighbours, neighbour);
    self->vertices.items[neighbour].mark = mark;
}

static void probe_vertex(qs_exclusions *self, qs_vertex *vertex)
{
    const qs_clause follow = qs_probe(self->prober, vertex->literal);
    vertex->probed = true;
    vertex->unreliable = follow.length == 0;
    for (size_t i = 1; i < follow.length; i++)
        vertex->unreliable |=
            self->vertex_of[follow.literals[i]] != 0 && self->vertex_of[-follow.literals[i]] == 0;

    const uint32_t mark = vertex->mark = ++self->last_mark;
    for (size_t i = 1; !vertex->unreliable && i < follow.length; i++)
        if (self->vertex_of[-follow.literals[i]] != 0)
            join(self, vertex, self->vertex_of[-follow.literals[i]] - 1, mark);
    for (size_t i = 0; i < vertex->lines.count; i++) {
        const qs_vertices *line = &self->lines.items[vertex->lines.items[i]];
        for (size_t k = 0; k < line->count; k++)
            join(self, vertex, line->items[k], mark);
    }
}

const qs_vertices *qs_neighbours(qs_exclusions *self, int32_t vertex)
{
    qs_vertex *own = &self->vertices.items[vertex];
    if (!own->probed)
        probe_vertex(self, own);
    return &own->neighbours;
}

/* An attack goes both ways, while a faulty clause often makes one square exclude another in one
 * direction alone. An unreliable vertex cannot say, so it takes the other's word. */
static void keep_mutual(qs_exclusions *self, int32_t own)
{
    qs_vertex *vertices = self->vertices.items;
    qs_vertices *neighbours = &vertices[own].neighbours;
    size_t kept = 0;
    for (size_t i = 0; i < neighbours->count; i++) {
        qs_vertex *other = &vertices[neighbours->items[i]];
        if (other->unreliable)
            QS_PUSH(&self->pool, &other->neighbours, own);
        if (other->unreliable ||
            qs_find_sorted(other->neighbours.items, other->neighbours.count, own) >= 0)
            neighbours->items[kept++] = neighbours->items[i];
    }
    neighbours->count = kept;
}

void qs_exclusions_complete(qs_exclusions *self)
{
    qs_vertex *vertices = self->vertices.items;
    const int32_t count = self->whole ? 0 : (int32_t)self->vertices.count;
    for (int32_t i = 0; i < count; i++) {
        if (i % PROBES_PER_CHECK == 0 && qs_budget_check(self->pool.budget) != QS_OK)
            return;
        qs_neighbours(self, i);
        qs_sort_unique(&vertices[i].neighbours);
    }
    for (int32_t i = 0; i < count; i++)
        if (!vertices[i].unreliable)
            keep_mutual(self, i);
    for (int32_t i = 0; i < count; i++)
        if (vertices[i].unreliable)
            qs_sort_unique(&vertices[i].neighbours);
    self->whole = true;
}
