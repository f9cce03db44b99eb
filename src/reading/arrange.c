#include "reading/arrange.h"

#include "board/rules.h"

#include <string.h>

enum {
    /* What an exclusion from above says for a column. One that is missing costs 1. */
    COLUMN_VOTE = 5,
    DIAGONAL_VOTE = 3,
    MOST_VOTERS = 48
};

typedef QS_LIST(qs_square) squares;

typedef struct arranger {
    qs_exclusions *graph;
    qs_arrangement plan;
    uint32_t size;
    qs_pool pool;
    qs_literal *grid;

    uint32_t *row_of;    /* by vertex: its set among the plan's rows, plus 1; 0 for none */
    bool *typical;       /* by vertex */
    int64_t *squares_in; /* by row of the plan: how many are */
    uint32_t *order;     /* the plan's rows, from the top */
    squares *attackers;  /* by vertex: the placed squares that exclude it */
    bool *placed;        /* by variable */
    int32_t *votes;      /* scratch: size + 1 numbers */
    bool attacks_left;   /* down the board; a common fault leaves out one way */
    bool attacks_right;
} arranger;

static qs_literal literal_of(const arranger *self, int32_t vertex)
{
    return self->graph->vertices.items[vertex].literal;
}

/* A faulty clause may have put a literal into a row that attacks nothing outside it, or made a
 * square exclude more of some row than a queen can. Such a one would mislead about distances. */
static bool is_typical(arranger *self, int32_t vertex)
{
    if (!self->graph->whole)
        return true;
    const qs_vertices *neighbours = qs_neighbours(self->graph, vertex);
    int32_t *by_row = memset(self->votes, 0, (self->size + 1) * sizeof *self->votes);
    for (size_t i = 0; i < neighbours->count; i++) {
        const uint32_t row = self->row_of[neighbours->items[i]];
        if (++by_row[row] > 3 && row != 0 && row != self->row_of[vertex])
            return false;
    }
    return 2 * neighbours->count > 3 * (size_t)self->size;
}

static void find_typical_squares(arranger *self)
{
    for (uint32_t row = 0; row < self->size; row++)
        for (size_t i = 0; i < self->plan.rows[row].count; i++) {
            const int32_t vertex = self->plan.rows[row].items[i];
            self->typical[vertex] = is_typical(self, vertex);
            self->squares_in[row] += self->typical[vertex];
        }
}

/* Adds to each row's total the pairs that join it to this one, in hundredths, as if it were whole.
 */
static void add_ties(arranger *self, uint32_t row, int64_t *totals)
{
    const qs_vertices *members = &self->plan.rows[row];
    int32_t *ties = memset(self->votes, 0, (self->size + 1) * sizeof *self->votes);
    for (size_t i = 0; i < members->count; i++) {
        const qs_vertices *neighbours = qs_neighbours(self->graph, members->items[i]);
        for (size_t k = 0; k < neighbours->count; k++)
            ties[self->row_of[neighbours->items[k]]] +=
                self->typical[members->items[i]] && self->typical[neighbours->items[k]];
    }
    int64_t most = 0;
    for (uint32_t other = 0; other < self->size; other++)
        if (other != row) {
            const int64_t scaled = 100 * (int64_t)ties[other + 1] * self->size /
                                   (self->squares_in[other] > 0 ? self->squares_in[other] : 1);
            totals[other] += scaled;
            most = scaled > most ? scaled : most;
        }
    totals[row] += most + 200; /* as if it lay at no distance */
}

/* Moves to `order[next]` whichever of the rest has the highest total, times `sign`. */
static void take_extreme(uint32_t *order, uint32_t next, uint32_t count, const int64_t *totals,
                         int sign)
{
    uint32_t best = next;
    for (uint32_t i = next + 1; i < count; i++)
        if (sign * totals[order[i]] > sign * totals[order[best]])
            best = i;
    const uint32_t taken = order[best];
    memmove(order + next + 1, order + next, (best - next) * sizeof *order);
    order[next] = taken;
}

/* The row with the fewest ties is at an end. The next has the most ties to those before it. */
static void sort_rows(arranger *self, int64_t *totals)
{
    const uint32_t size = self->size;
    find_typical_squares(self);
    for (uint32_t row = 0; row < size; row++) {
        self->order[row] = row;
        if (row < self->plan.probed_rows)
            add_ties(self, row, totals);
    }
    take_extreme(self->order, 0, size, totals, -1);
    for (int pass = 0; pass <= self->plan.upside_down; pass++) {
        const uint32_t last = self->order[size - 1];
        if (pass > 0) {
            self->order[size - 1] = self->order[0];
            self->order[0] = last;
        }
        memset(totals, 0, size * sizeof *totals);
        for (uint32_t next = 1; next < size; next++) {
            if (next <= self->plan.probed_rows)
                add_ties(self, self->order[next - 1], totals);
            take_extreme(self->order, next, size, totals, 1);
        }
    }
}

static void place(arranger *self, qs_square square, int32_t vertex)
{
    self->grid[qs_square_index(self->size, square)] = literal_of(self, vertex);
    self->placed[qs_variable(literal_of(self, vertex))] = true;
    if (square.row >= self->plan.probed_rows)
        return;
    const qs_vertices *neighbours = qs_neighbours(self->graph, vertex);
    for (size_t i = 0; i < neighbours->count; i++)
        if (!self->placed[qs_variable(literal_of(self, neighbours->items[i]))])
            QS_PUSH(&self->pool, &self->attackers[neighbours->items[i]], square);
}

/* Adds, for each square of the top row, how many of the second both it and this one attack. */
static void add_shared(arranger *self, const qs_vertices *below, uint32_t own, int weight,
                       int64_t *totals)
{
    const uint32_t mark = qs_mark_vertices(self->graph, &below[own]);
    for (uint32_t other = 0; other < self->size; other++)
        for (size_t k = 0; other != own && k < below[other].count; k++)
            totals[other] +=
                self->graph->vertices.items[below[other].items[k]].mark == mark ? weight : 0;
}

static bool place_top_row(arranger *self, int64_t *totals)
{
    const uint32_t size = self->size;
    const qs_vertices *top = &self->plan.rows[self->order[0]];
    qs_vertices *below = qs_pool_alloc(&self->pool, size, sizeof *below);
    uint32_t *order = qs_pool_alloc(&self->pool, size, sizeof *order);
    if (top->count != size || self->pool.failed)
        return false;
    for (uint32_t i = 0; i < size; i++) {
        order[i] = i;
        const qs_vertices *neighbours = qs_neighbours(self->graph, top->items[i]);
        for (size_t k = 0; k < neighbours->count; k++)
            if (self->row_of[neighbours->items[k]] == self->order[1] + 1)
                QS_PUSH(&self->pool, &below[i], neighbours->items[k]);
    }
    memset(totals, 0, size * sizeof *totals);
    for (uint32_t i = 0; i < size; i++)
        add_shared(self, below, i, 1, totals);
    take_extreme(order, 0, size, totals, -1);
    for (uint32_t next = 1; next < size; next++) {
        memset(totals, 0, size * sizeof *totals);
        add_shared(self, below, order[next - 1], 2, totals);
        if (next > 1)
            add_shared(self, below, order[next - 2], 1, totals);
        take_extreme(order, next, size, totals, 1);
    }
    size_t ties = 0;
    for (uint32_t column = 0; column < size; column++) {
        place(self, (qs_square){0, column}, top->items[order[column]]);
        ties += below[column].count;
    }
    const bool one_way = ties == 2 * (size_t)size - 1;
    self->attacks_left = !one_way || below[order[size - 1]].count > 1;
    self->attacks_right = !one_way || below[order[0]].count > 1;
    return true;
}

/* How many squares of the probed rows above attack this one. */
static int32_t count_attackers(const arranger *self, qs_square square)
{
    const uint32_t rows = square.row < self->plan.probed_rows ? square.row : self->plan.probed_rows;
    const uint32_t nearest = square.row - rows + 1;
    int32_t count = (int32_t)rows;
    const uint32_t room[] = {self->attacks_right ? square.column : 0,
                             self->attacks_left ? self->size - 1 - square.column : 0};
    for (size_t side = 0; side < 2; side++)
        if (room[side] >= nearest)
            count += (int32_t)((room[side] < square.row ? room[side] : square.row) - nearest + 1);
    return count;
}

/* The free column that best explains the vertex's attackers, and its score. */
static int32_t best_column(arranger *self, uint32_t row, int32_t vertex, uint32_t *best)
{
    const uint32_t size = self->size;
    int32_t *votes = memset(self->votes, 0, size * sizeof *self->votes);
    const squares *attackers = &self->attackers[vertex];
    for (size_t i = 0; i < attackers->count; i++) {
        const qs_square from = attackers->items[i];
        const uint32_t distance = row - from.row;
        votes[from.column] += distance > 0 ? COLUMN_VOTE : 0;
        if (self->attacks_right && distance > 0 && from.column + distance < size)
            votes[from.column + distance] += DIAGONAL_VOTE;
        if (self->attacks_left && distance > 0 && from.column >= distance)
            votes[from.column - distance] += DIAGONAL_VOTE;
    }
    int32_t highest = 0;
    for (uint32_t column = 0; column < size; column++) {
        if (votes[column] == 0 || self->grid[(size_t)row * size + column] != 0)
            continue;
        const int32_t score = votes[column] - count_attackers(self, (qs_square){row, column});
        if (score > highest) {
            highest = score;
            *best = column;
        }
    }
    return highest;
}

/* Each column goes to the strongest claim on it. Those who lose try once more. */
static void place_row(arranger *self, uint32_t row, int64_t *claims, int32_t *claimants)
{
    const qs_vertices *members = &self->plan.rows[self->order[row]];
    for (int round = 0; round < 2; round++) {
        memset(claims, 0, self->size * sizeof *claims);
        for (size_t i = 0; i < members->count; i++) {
            uint32_t column = 0;
            const int32_t vertex = members->items[i];
            const int32_t score = self->placed[qs_variable(literal_of(self, vertex))]
                                      ? 0
                                      : best_column(self, row, vertex, &column);
            if (score > claims[column]) {
                claims[column] = score;
                claimants[column] = vertex;
            }
        }
        for (uint32_t column = 0; column < self->size; column++)
            if (claims[column] > 0 &&
                !self->placed[qs_variable(literal_of(self, claimants[column]))])
                place(self, (qs_square){row, column}, claimants[column]);
    }
}

/* Squares that attack the hole vote for each literal that they exclude, and others against. */
static qs_literal elect_literal(arranger *self, qs_square hole, int32_t *votes)
{
    const qs_literal variables = self->graph->prober->formula.variable_count;
    const size_t area = (size_t)self->size * self->size;
    memset(votes - variables, 0, (2 * (size_t)variables + 1) * sizeof *votes);
    int32_t voters[2] = {0, 0};
    for (size_t i = 0; i < area; i++) {
        const size_t index = i * 7919 % area; /* a prime step spreads the voters over all lines */
        const bool attacks = qs_attacks(hole, qs_square_at(self->size, index));
        if (self->grid[index] == 0 || voters[attacks] == MOST_VOTERS)
            continue;
        const qs_clause follow = qs_probe(self->graph->prober, self->grid[index]);
        voters[attacks] += follow.length > 0;
        for (size_t k = 0; k < follow.length; k++)
            votes[-follow.literals[k]] += attacks ? 1 : -1;
    }
    qs_literal best = 0;
    votes[0] = voters[1] / 2;
    for (qs_literal literal = -variables; literal <= variables; literal++)
        if (votes[literal] > votes[best] && !self->placed[qs_variable(literal)])
            best = literal;
    return best;
}

static qs_literal leftover_of(const arranger *self, uint32_t row)
{
    const qs_vertices *members = &self->plan.rows[self->order[row]];
    for (size_t i = 0; i < members->count; i++)
        if (!self->placed[qs_variable(literal_of(self, members->items[i]))])
            return literal_of(self, members->items[i]);
    return 0;
}

static bool fill_holes(arranger *self)
{
    const size_t area = (size_t)self->size * self->size;
    const size_t variables = (size_t)self->graph->prober->formula.variable_count;
    size_t holes = 0;
    for (size_t i = 0; i < area; i++)
        holes += self->grid[i] == 0;
    if (holes == 0 || holes > 2 * (size_t)self->size)
        return holes == 0;
    int32_t *votes = qs_pool_alloc(&self->pool, 2 * variables + 1, sizeof *votes);
    for (size_t i = 0; votes && i < area; i++) {
        if (self->grid[i] != 0)
            continue;
        const qs_square hole = qs_square_at(self->size, i);
        const qs_literal elected = elect_literal(self, hole, votes + variables);
        self->grid[i] = elected != 0 ? elected : leftover_of(self, hole.row);
        if (self->grid[i] == 0)
            return false;
        self->placed[qs_variable(self->grid[i])] = true;
    }
    return votes != NULL;
}

static void index_rows(arranger *self)
{
    memset(self->row_of, 0, self->graph->vertices.count * sizeof *self->row_of);
    memset(self->squares_in, 0, self->size * sizeof *self->squares_in);
    for (uint32_t row = 0; row < self->size; row++)
        for (size_t i = 0; i < self->plan.rows[row].count; i++)
            self->row_of[self->plan.rows[row].items[i]] = row + 1;
}

bool qs_arrange(qs_exclusions *graph, const qs_arrangement *plan, qs_literal *grid)
{
    const uint32_t size = plan->size;
    arranger self = {.graph = graph,
                     .plan = *plan,
                     .size = size,
                     .pool.budget = graph->pool.budget,
                     .grid = grid};
    qs_pool *pool = &self.pool;
    self.row_of = qs_pool_alloc(pool, graph->vertices.count, sizeof *self.row_of);
    self.attackers = qs_pool_alloc(pool, graph->vertices.count, sizeof *self.attackers);
    self.placed =
        qs_pool_alloc(pool, (size_t)graph->prober->formula.variable_count + 1, sizeof *self.placed);
    self.squares_in = qs_pool_alloc(pool, size, sizeof *self.squares_in);
    self.typical = qs_pool_alloc(pool, graph->vertices.count, sizeof *self.typical);
    self.order = qs_pool_alloc(pool, size, sizeof *self.order);
    self.votes = qs_pool_alloc(pool, (size_t)size + 1, sizeof *self.votes);
    int64_t *totals = qs_pool_alloc(pool, size, sizeof *totals);
    int32_t *claimants = qs_pool_alloc(pool, size, sizeof *claimants);
    bool whole = !pool->failed;
    if (whole) {
        memset(grid, 0, (size_t)size * size * sizeof *grid);
        index_rows(&self);
        sort_rows(&self, totals);

        whole = place_top_row(&self, totals);
    }
    for (uint32_t row = 1; whole && row < size; row++)
        place_row(&self, row, totals, claimants);
    whole = whole && fill_holes(&self);

    graph->pool.failed |= pool->failed;
    return qs_pool_finish(pool, QS_OK) == QS_OK && whole;
}
