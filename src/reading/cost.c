#include "reading/cost.h"

#include "board/rules.h"

#include <queensat/limits.h>

#include <math.h>

enum {
    EXTRA_QUEENS = 100,
    SAMPLE_STEP = 7919,   /* a prime above any size, so no square repeats */
    ROWS_PER_QUEEN = 3,   /* where columns are numbers, and each pair takes a probe of its own */
    QUEENS_TO_GIVE_UP = 8 /* likewise, since there are thousands of such readings to try */
};

/* A formula may well leave out a rule, but seldom adds one. */
#define OMISSION_WEIGHT 0.25

/* Pairs of squares, from a sample that is scaled to the whole board. */
typedef struct pair_counts {
    double excluded; /* that attack each other, and that the formula keeps apart */
    double missing;  /* that attack each other, and that it does not */
    double hidden;   /* that attack each other, but cannot be probed, as beside a given queen */
    double harmless; /* that do not attack, and can be probed */
    double strays;   /* of those, the ones that are kept apart all the same */
} pair_counts;

typedef struct gauge {
    qs_prober *prober;
    const qs_numbering *reading;
    uint32_t size;
    qs_pool pool;
    uint32_t *square_of; /* by the formula's literal, plus 1; where each square has one */
    int8_t *is_possible; /* by square: 1 or -1, or 0 until it is known */
    size_t variables;    /* of the formula that are the reading's */
    uint32_t negated;    /* squares whose literal is negative */
    uint32_t shared;     /* squares that have the literal of an earlier one */

    pair_counts pairs;
    uint32_t demanded[2]; /* the rows, and the columns, that must have a queen */
    uint32_t spelled[2];  /* of those, the ones that a clause spells out */
    bool guards_diagonal;
    bool implies_square; /* some clause says that one queen brings another */
    uint32_t foreign;    /* long clauses on the squares that are no such demand */
} gauge;

static void index_squares(gauge *self)
{
    const qs_numbering *reading = self->reading;
    const bool by_squares = reading->kind == QS_READ_SQUARES;
    for (size_t i = 0; i < (size_t)self->size * (by_squares ? self->size : reading->width); i++) {
        const size_t place =
            by_squares ? i : (i - i % reading->width) * self->size + i % reading->width;
        const qs_literal literal = qs_cnf_literal(self->prober->cnf, reading->literals[place]);
        self->negated += by_squares && reading->literals[place] < 0;
        self->shared +=
            self->square_of[literal] != 0 || (!by_squares && self->square_of[-literal] != 0);
        self->variables += literal != 0 && self->square_of[literal] == 0;
        if (literal != 0)
            self->square_of[literal] = (uint32_t)i + 1;
    }
}

/* The rows are lines 0 to size - 1, and the columns follow. */
static uint32_t line_of(const gauge *self, qs_literal literal, bool is_column)
{
    const uint32_t square = self->square_of[literal] - 1;
    return self->square_of[literal] == 0 ? UINT32_MAX
           : is_column                   ? self->size + square % self->size
                                         : square / self->size;
}

/* The line that has all of the clause, or UINT32_MAX. A row that stops one square short is still
 * that row, unless so little is left of it that it would match by chance. */
static uint32_t line_spelled(const gauge *self, qs_clause clause)
{
    if (clause.length > self->size || clause.length < self->size - (self->size > 3))
        return UINT32_MAX;
    for (int is_column = 0; is_column <= 1; is_column++) {
        const uint32_t line = line_of(self, clause.literals[0], is_column);
        size_t count = 1;
        while (count < clause.length && line_of(self, clause.literals[count], is_column) == line)
            count++;
        if (line != UINT32_MAX && count == clause.length)
            return line;
    }
    return UINT32_MAX;
}

static bool is_on_board(const gauge *self, qs_clause clause)
{
    for (size_t i = 0; i < clause.length; i++)
        if (self->square_of[clause.literals[i]] == 0 && self->square_of[-clause.literals[i]] == 0)
            return false;
    return true;
}

/* Empties a line from one end, and says whether just its last open square must then have a queen.
 */
static bool ends_in_queen(const gauge *self, uint32_t line, bool backwards)
{
    const uint32_t size = self->size;
    qs_prober *prober = self->prober;
    qs_prober_reset(prober);
    uint32_t queens = 0;
    for (uint32_t i = 0; i < size; i++) {
        const uint32_t place = backwards ? size - 1 - i : i;
        const qs_literal empty =
            -self->reading
                 ->literals[line < size ? line * size + place : place * size + line - size];
        const int8_t value = prober->propagator.values[qs_cnf_literal(prober->cnf, empty)];
        if (value == 0 && (queens > 0 || !qs_prober_assume(prober, (qs_clause){&empty, 1})))
            return queens == 0 && i + 2 >= size;
        queens += value < 0;
    }
    return queens == 1;
}

static void count_demands(gauge *self)
{
    bool spelled[2 * QS_MAX_SIZE] = {false};
    const qs_formula *clauses = &self->prober->cnf->formula;
    for (size_t i = 0; i < qs_clause_count(clauses); i++) {
        const qs_clause clause = qs_clause_at(clauses, i);
        self->implies_square |=
            clause.length == 2 && is_on_board(self, clause) &&
            !self->square_of[clause.literals[0]] != !self->square_of[clause.literals[1]];
        if (clause.length + 1 < self->size)
            continue;
        const uint32_t line = line_spelled(self, clause);
        if (line != UINT32_MAX)
            spelled[line] = true;
        else
            self->foreign += clause.length > 3 && is_on_board(self, clause);
    }
    for (uint32_t line = 0; line < 2 * self->size; line++) {
        self->spelled[line >= self->size] += spelled[line];
        self->demanded[line >= self->size] +=
            spelled[line] || (ends_in_queen(self, line, false) && ends_in_queen(self, line, true));
    }
}

static qs_clause conjunction_at(const gauge *self, qs_square square)
{
    return qs_conjunction_of(self->reading, qs_square_index(self->size, square));
}

/* A square's one literal is made false. Several make nothing false, but conflict together. */
static bool is_excluded(const gauge *self, qs_square square)
{
    qs_propagator *propagator = &self->prober->propagator;
    const qs_clause conjunction = conjunction_at(self, square);
    if (conjunction.length == 1)
        return propagator->values[qs_cnf_literal(self->prober->cnf, conjunction.literals[0])] < 0;
    const size_t assigned = propagator->assigned;
    const bool conflicts = !qs_prober_assume(self->prober, conjunction);
    qs_propagator_undo(propagator, assigned);
    return conflicts;
}

typedef struct target {
    qs_square square;
    double weight; /* how many pairs it stands for */
} target;

typedef QS_LIST(target) targets;

/* The squares of a row that the queen attacks, and one of those that it does not. */
static void aim_at_row(gauge *self, qs_square queen, uint32_t row, double weight, targets *aims)
{
    const uint32_t size = self->size;
    const uint32_t distance = row > queen.row ? row - queen.row : queen.row - row;
    const uint32_t columns[] = {queen.column, queen.column + distance, queen.column - distance};
    uint32_t harmless = size;
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++)
        if (columns[i] < size) {
            QS_PUSH(&self->pool, aims, (target){{row, columns[i]}, weight});
            harmless--;
        }
    qs_square other = {row, ((queen.row * size + queen.column) * SAMPLE_STEP + row * row * 31) / 7 %
                                size};
    while (harmless > 0 && qs_attacks(queen, other))
        other.column = (other.column + 1) % size;
    if (harmless > 0)
        QS_PUSH(&self->pool, aims, (target){other, weight * harmless});
}

/* A column's number cannot put two queens in its row, so that rule is no evidence for it. */
static void aim(gauge *self, qs_square queen, double weight, targets *aims)
{
    const uint32_t others = self->size - 1;
    const bool by_squares = self->reading->kind == QS_READ_SQUARES;
    const uint32_t rows = by_squares || others < ROWS_PER_QUEEN ? others : ROWS_PER_QUEEN;
    const uint32_t first = queen.row + queen.column;
    aims->count = 0;
    for (uint32_t i = 0; i < rows; i++) {
        const uint32_t offset = 1 + (first + i * others / rows) % others;
        aim_at_row(self, queen, (queen.row + offset) % self->size, weight * others / rows, aims);
        if (by_squares)
            QS_PUSH(&self->pool, aims,
                    (target){{queen.row, (queen.column + 1 + i) % self->size}, weight});
    }
}

/* Whether the square is open before any queen is assumed. */
static bool is_possible(gauge *self, qs_square square)
{
    int8_t *known = &self->is_possible[qs_square_index(self->size, square)];
    if (*known == 0)
        *known = is_excluded(self, square) ? -1 : 1;
    return *known > 0;
}

static void probe_queen(gauge *self, qs_square queen, const targets *aims)
{
    qs_prober *prober = self->prober;
    qs_prober_reset(prober);
    for (size_t i = 0; i < aims->count; i++)
        is_possible(self, aims->items[i].square);
    const bool placed = qs_prober_assume(prober, conjunction_at(self, queen));
    const bool is_given = placed && prober->propagator.assigned == prober->settled;
    const bool fails_rightly = !placed && self->size < 4; /* such a board has no solution */
    for (size_t i = 0; i < aims->count; i++) {
        const target *aim = &aims->items[i];
        const bool is_open = placed && is_possible(self, aim->square);
        if (!qs_attacks(queen, aim->square)) {
            self->pairs.harmless += is_open ? aim->weight : 0;
            self->pairs.strays += is_open && is_excluded(self, aim->square) ? aim->weight : 0;
        } else if (!is_open && !is_given && !fails_rightly) {
            self->pairs.hidden += aim->weight;
        } else if (fails_rightly || is_excluded(self, aim->square)) {
            self->pairs.excluded += aim->weight;
            self->guards_diagonal |=
                queen.row != aim->square.row && queen.column != aim->square.column;
        } else {
            self->pairs.missing += aim->weight;
        }
    }
}

/* Attacks that are excluded no more often than harmless pairs are explain nothing. */
static double pairs_explained(pair_counts pairs)
{
    const double by_chance = pairs.harmless > 0 ? pairs.strays / pairs.harmless : 0;
    return pairs.excluded - by_chance * (pairs.excluded + pairs.missing);
}

static double cost_of_pairs(pair_counts pairs)
{
    return OMISSION_WEIGHT * (pairs.missing + pairs.hidden) - pairs_explained(pairs);
}

/* The main diagonal attacks every square along its row and its column, so a sample that has it
 * cannot overlook a square that is out of place. */
static void count_pairs(gauge *self)
{
    const uint32_t size = self->size;
    const uint32_t area = size * size;
    const uint32_t queens = area < size + EXTRA_QUEENS ? area : size + EXTRA_QUEENS;
    targets aims = {0};
    for (uint32_t i = 0; i < queens && !self->pool.failed; i++) {
        if (self->reading->kind != QS_READ_SQUARES && i >= QUEENS_TO_GIVE_UP &&
            cost_of_pairs(self->pairs) >= 0)
            return;
        const uint64_t spread = (uint64_t)i * SAMPLE_STEP % area;
        const qs_square queen =
            queens < area && i < size ? (qs_square){i, i} : qs_square_at(size, (size_t)spread);
        aim(self, queen, (double)area / queens, &aims);
        probe_queen(self, queen, &aims);
    }
}

/* Whether some literal is a square past the left edge of the turned board: just the queens that
 * would attack it there exclude it. The nearest queens come first, and leave few literals to test.
 */
static bool has_square_past_edge(gauge *self, uint32_t symmetry)
{
    const uint32_t size = self->size;
    const qs_propagator *propagator = &self->prober->propagator;
    qs_literals fitting = {0};
    for (uint32_t i = 0; i < size * size && (i == 0 || fitting.count > 0); i++) {
        const qs_square queen = {(size / 2 + i) % size, i / size};
        const bool attacks =
            qs_attacks((qs_square){size / 2, 0}, (qs_square){queen.row, queen.column + 1});
        qs_prober_reset(self->prober);
        if (!qs_prober_assume(self->prober,
                              conjunction_at(self, qs_image_of_square(symmetry, size, queen))))
            return false;
        for (size_t k = self->prober->settled; i == 0 && k < propagator->assigned; k++)
            QS_PUSH(&self->pool, &fitting, propagator->trail[k]);
        for (size_t k = fitting.count; k-- > 0;)
            if ((propagator->values[fitting.items[k]] > 0) != attacks)
                fitting.items[k] = fitting.items[--fitting.count];
    }
    return fitting.count > 0;
}

/* False unless the model is a solution. */
static bool hash_solution(const qs_model_table *models, size_t model, const qs_numbering *reading,
                          qs_literal *hash)
{
    qs_square queens[QS_MAX_SIZE];
    uint32_t count = 0;
    uint32_t sum = 0;
    for (size_t i = 0; i < (size_t)reading->size * reading->size; i++) {
        const qs_clause conjunction = qs_conjunction_of(reading, i);
        size_t held = 0;
        while (held < conjunction.length && qs_model_has(models, model, conjunction.literals[held]))
            held++;
        if (held < conjunction.length)
            continue;
        const qs_square square = qs_square_at(reading->size, i);
        for (uint32_t k = 0; k < count; k++)
            if (qs_attacks(queens[k], square))
                return false;
        queens[count++] = square;
        sum = sum * SAMPLE_STEP + square.column;
    }
    *hash = (qs_literal)(sum & INT32_MAX);
    return count == reading->size;
}

static size_t count_solutions(gauge *self, const qs_model_table *models)
{
    qs_literals hashes = {0};
    for (size_t model = 0; model < models->count; model++) {
        qs_literal hash = 0;
        if (!hash_solution(models, model, self->reading, &hash))
            return 0;
        QS_PUSH(&self->pool, &hashes, hash);
    }
    qs_sort_unique(&hashes);
    return hashes.count;
}

/* A demand, a model and a square that has another's literal each weigh as much as a line's pairs.
 */
static qs_fit fit_of(const gauge *self, size_t solutions)
{
    const pair_counts pairs = self->pairs;
    const qs_formula *formula = &self->prober->cnf->formula;
    const bool by_squares = self->reading->kind == QS_READ_SQUARES;
    const int64_t others = formula->variable_count - (int64_t)self->variables;
    const bool has_auxiliary = others > 0 || (by_squares && qs_has_gates(formula, self->square_of));
    const double line = (double)self->size * self->size;
    /* A board that is too large has a line too many, and any long clauses can be picked for rows.
     */
    double demands = 0;
    for (size_t side = 0; side < 2; side++)
        demands += fmax(0, 3.0 * self->demanded[side] - 2.0 * self->size);
    if (self->reading->orientation == QS_ANY_SIDE_UP && has_auxiliary)
        demands *= pairs.excluded / (pairs.excluded + pairs.missing + pairs.hidden);
    const double undemanded =
        by_squares ? self->size - fmax(self->demanded[0], self->demanded[1]) : 0;
    const double edits =
        pairs.missing + pairs.hidden + pairs.strays + line * (self->foreign + undemanded);
    const double rules = pairs.excluded + pairs.missing + pairs.hidden + line * self->size;
    const bool is_unusual =
        self->shared > 0 ||
        self->negated >=
            (self->reading->orientation == QS_ANY_SIDE_UP ? self->size * self->size : 1);
    const double solved =
        (double)solutions - (solutions > 0 && self->reading->orientation == QS_ANY_SIDE_UP ? 2 : 0);
    const double cost =
        cost_of_pairs(pairs) + line * (self->foreign + self->shared - 2 * (demands + solved));
    const int64_t width = self->reading->width;
    const bool has_more_rows = self->reading->kind == QS_READ_BINARY && others > 0 &&
                               others % width == 0 &&
                               self->size + others / width <= INT64_C(1) << width;
    return (qs_fit){
        .cost = cost / (1 + has_auxiliary) / (1 + is_unusual) *
                (self->reading->orientation == QS_ANY_SIDE_UP ? 0.75 : 1),
        .shows_order = self->guards_diagonal || solutions > 0,
        .is_unusual = is_unusual,
        .only_omits = pairs.strays == 0 && self->foreign == 0,
        .spells_lines = self->spelled[0] == self->size || self->spelled[1] == self->size,
        .spells_both = self->spelled[0] == self->size && self->spelled[1] == self->size,
        .distance = edits / rules,
        .solutions = solutions,
        .has_auxiliary = has_auxiliary,
        .has_more_squares = has_more_rows || (int64_t)self->prober->mixed_clauses <
                                                 (others < self->size ? others : self->size)};
}

qs_fit qs_measure_fit(qs_prober *prober, const qs_model_table *models, const qs_numbering *reading)
{
    const size_t variables = (size_t)prober->formula.variable_count;
    gauge self = {.prober = prober,
                  .reading = reading,
                  .size = reading->size,
                  .pool.budget = prober->pool.budget};
    self.square_of = qs_pool_alloc(&self.pool, 2 * variables + 1, sizeof *self.square_of);
    self.is_possible = qs_pool_alloc(&self.pool, (size_t)self.size * self.size, 1);
    if (!self.pool.failed) {
        self.square_of += variables;
        index_squares(&self);
        if (reading->kind == QS_READ_SQUARES)
            count_demands(&self);
        count_pairs(&self);
    }
    /* The prover takes the bits of the rows' numbers to be different variables. */
    const bool is_void = self.pool.failed || (reading->kind != QS_READ_SQUARES && self.shared > 0);
    qs_fit fit = is_void ? (qs_fit){0} : fit_of(&self, models ? count_solutions(&self, models) : 0);
    fit.has_impostor = self.implies_square && self.variables < variables && !fit.spells_lines;
    for (uint32_t turn = 0; fit.cost < 0 && self.size > 3 && turn < QS_SYMMETRIES; turn++)
        fit.is_part |= fit.has_auxiliary && has_square_past_edge(&self, turn);
    prober->pool.failed |= qs_pool_finish(&self.pool, QS_OK) != QS_OK;
    return fit;
}
