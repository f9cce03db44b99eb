#include "reading/fit.h"

#include "board/rules.h"
#include "reading/trust.h"

#include <math.h>

enum {
    EXTRA_SAMPLES = 100,
    SAMPLE_STEP = 7919 /* a prime above any size, so no square repeats */
};

typedef struct gauge {
    qs_prober *prober;
    uint32_t size;
    qs_literal *literals; /* the formula's, by square */
    /* The squares of each literal, as a list. They count from 1 here, and 0 ends it. */
    uint32_t *first_square;
    uint32_t *next_square;
    bool *spelled; /* by row, then by column */
    qs_fit fit;
} gauge;

static bool index_squares(gauge *self, const qs_numbering *reading, qs_pool *pool)
{
    const qs_cnf *cnf = self->prober->cnf;
    const size_t variables = (size_t)cnf->formula.variable_count;
    const uint32_t area = self->size * self->size;
    self->literals = qs_pool_alloc(pool, area, sizeof *self->literals);
    self->first_square = qs_pool_alloc(pool, 2 * variables + 1, sizeof *self->first_square);
    self->next_square = qs_pool_alloc(pool, area + 1, sizeof *self->next_square);
    self->spelled = qs_pool_alloc(pool, 2 * (size_t)self->size, sizeof *self->spelled);
    if (pool->failed)
        return false;
    self->first_square += variables;
    size_t distinct = 0;
    for (uint32_t square = 0; square < area; square++) {
        const qs_literal literal = self->literals[square] =
            qs_cnf_literal(cnf, reading->literals[square]);
        distinct += literal != 0 && self->first_square[literal] == 0;
        self->fit.twins += literal != 0 && self->first_square[literal] != 0;
        self->next_square[square + 1] = self->first_square[literal];
        self->first_square[literal] = square + 1;
    }
    self->fit.has_auxiliary = distinct < variables;
    return true;
}

static uint32_t line_of(const gauge *self, uint32_t listed, bool is_column)
{
    return is_column ? self->size + (listed - 1) % self->size : (listed - 1) / self->size;
}

static size_t count_on_line(const gauge *self, qs_clause clause, int sign, uint32_t line)
{
    size_t count = 0;
    for (size_t i = 0; i < clause.length; i++)
        for (uint32_t at = self->first_square[sign * clause.literals[i]]; at != 0;
             at = self->next_square[at])
            count += line_of(self, at, line >= self->size) == line;
    return count;
}

/* The line that has all of the clause but perhaps a gate, or UINT32_MAX. A row that stops one
 * square short is still that row, unless the reading needs another fault to be believed. */
static uint32_t line_spelled(const gauge *self, qs_clause clause, int sign)
{
    const bool strict = !qs_size_is_telling(self->size) || self->fit.twins > 0;
    const size_t least = strict ? self->size : self->size - 1;
    const size_t needed = clause.length > self->size ? clause.length - 1 : clause.length;
    for (size_t i = 0; needed >= least && needed <= self->size && i < 2; i++)
        for (uint32_t at = self->first_square[sign * clause.literals[i]]; at != 0;
             at = self->next_square[at])
            for (int is_column = 0; is_column <= 1; is_column++)
                if (count_on_line(self, clause, sign, line_of(self, at, is_column)) >= needed)
                    return line_of(self, at, is_column);
    return UINT32_MAX;
}

static bool is_mostly_squares(const gauge *self, qs_clause clause)
{
    size_t squares = 0;
    for (size_t i = 0; i < clause.length; i++)
        squares += self->first_square[clause.literals[i]] != 0;
    return squares + 1 >= self->size && 2 * squares > clause.length;
}

static void count_lines(gauge *self)
{
    const qs_formula *clauses = &self->prober->long_clauses;
    for (size_t i = 0; i < qs_clause_count(clauses); i++) {
        const qs_clause clause = qs_clause_at(clauses, i);
        const uint32_t line = line_spelled(self, clause, 1);
        if (line != UINT32_MAX) {
            self->fit.lines += !self->spelled[line];
            self->spelled[line] = true;
        } else if (clause.length >= self->size && clause.length > 2 &&
                   (is_mostly_squares(self, clause) ||
                    line_spelled(self, clause, -1) != UINT32_MAX)) {
            self->fit.foreign_lines++;
        } else {
            self->fit.other_long += clause.length > 3;
        }
    }
}

/* A literal of several squares is rightly excluded if any of them is attacked. */
static void count_exclusion(gauge *self, uint32_t queen, qs_literal excluded, double weight)
{
    if (self->first_square[excluded] == 0)
        return;
    const qs_square from = qs_square_at(self->size, queen);
    bool explained = false;
    for (uint32_t at = self->first_square[excluded]; at != 0; at = self->next_square[at]) {
        const qs_square other = qs_square_at(self->size, at - 1);
        if (qs_attacks(from, other))
            self->fit.excluded[qs_kind_of_attack(from, other)] += weight;
        for (uint32_t twin = self->first_square[self->literals[queen]]; twin != 0;
             twin = self->next_square[twin])
            explained |= qs_attacks(qs_square_at(self->size, twin - 1), other);
    }
    self->fit.strays += explained ? 0 : weight;
}

static void probe_square(gauge *self, uint32_t square, double weight)
{
    const qs_literal literal = self->literals[square];
    const qs_clause forced = literal != 0 ? qs_probe(self->prober, literal) : (qs_clause){NULL, 0};
    if (literal != 0 && forced.length == 0) {
        self->fit.hidden += weight;
        return;
    }
    const double others = self->size - 1;
    const qs_square queen = qs_square_at(self->size, square);
    const double diagonal = 2 * others - fabs((double)queen.row - queen.column) -
                            fabs((double)queen.row + queen.column - others);
    self->fit.attacked[QS_ROWS] += weight * others;
    self->fit.attacked[QS_COLUMNS] += weight * others;
    self->fit.attacked[QS_DIAGONALS] += weight * diagonal;
    self->fit.harmless += weight * (others * others - diagonal);
    for (size_t i = 1; i < forced.length; i++)
        count_exclusion(self, square, -forced.literals[i], weight);
}

/* The main diagonal attacks every square along its row and its column, so a sample that has it
 * cannot overlook a square that is out of place. */
static void probe_sample(gauge *self)
{
    const uint32_t size = self->size;
    const uint32_t area = size * size;
    const bool all = area <= size + EXTRA_SAMPLES;
    const uint32_t samples = all ? area : size + EXTRA_SAMPLES;
    for (uint32_t i = 0; i < samples; i++) {
        const uint64_t spread = (uint64_t)i * SAMPLE_STEP * (size + 2) % area;
        probe_square(self,
                     all        ? i
                     : i < size ? i * (size + 1)
                                : (uint32_t)spread,
                     (double)area / samples);
    }
}

qs_fit qs_measure_fit(qs_prober *prober, const qs_numbering *reading)
{
    assert(reading->width == 1);
    qs_pool pool = {.budget = prober->pool.budget};
    gauge self = {
        .prober = prober,
        .size = reading->size,
        .fit = {.size = reading->size, .by_rule = reading->orientation != QS_ANY_SIDE_UP}};
    if (index_squares(&self, reading, &pool)) {
        count_lines(&self);
        probe_sample(&self);
    }
    prober->pool.failed |= qs_pool_finish(&pool, QS_OK) != QS_OK;
    return self.fit;
}

static double sum(const double *by_kind)
{
    return by_kind[QS_ROWS] + by_kind[QS_COLUMNS] + by_kind[QS_DIAGONALS];
}

double qs_fit_score(const qs_fit *fit)
{
    const double unguarded = sum(fit->attacked) - sum(fit->excluded);
    return (2.0 * fit->lines - fit->foreign_lines) * fit->size * fit->size + sum(fit->excluded) -
           fit->strays - unguarded / 4;
}
