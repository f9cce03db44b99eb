#include "support/encoders.h"

#include <stdlib.h>
#include <string.h>

int or_gate(formula *self, int a, int b)
{
    const int out = self->variables + 1;
    ADD(self, -a, out);
    ADD(self, -b, out);
    ADD(self, a, b, -out);
    return out;
}

void encode_as_circuit(formula *self, int n, int spared_direction)
{
    static const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    self->variables = n * n;
    self->count = 0;
    int broken = 0;
    for (int direction = 0; direction < 4; direction++)
        for (int start = 0; direction != spared_direction && start < n * n; start++) {
            const int *step = steps[direction];
            int row = start / n - step[0];
            int column = start % n - step[1];
            if (row >= 0 && column >= 0 && column < n)
                continue;
            int seen = start + 1;
            for (row += 2 * step[0], column += 2 * step[1]; row < n && column >= 0 && column < n;
                 row += step[0], column += step[1]) {
                const int clash = -or_gate(self, -seen, -(row * n + column + 1));
                broken = broken ? or_gate(self, broken, clash) : clash;
                seen = or_gate(self, seen, row * n + column + 1);
            }
            if (direction == 0)
                broken = or_gate(self, broken, -seen);
        }
    ADD(self, -broken);
}

static int width_of(int n, column_style style)
{
    int bits = 1;
    while (1 << bits < n + (style == BITS_FROM_ONE_HIGHEST_FIRST))
        bits++;
    return style >= AT_MOST ? n - 1 : bits;
}

/* The literal of a row's k-th variable that holds if its queen has that column. */
static int column_literal(int n, column_style style, int row, int column, int k)
{
    const int width = width_of(n, style);
    const bool holds = style == BITS_FROM_ZERO ? column >> k & 1
                       : style == BITS_FROM_ONE_HIGHEST_FIRST
                           ? (column + 1) >> (width - 1 - k) & 1
                           : (column <= k) != (style == MORE_THAN);
    return (holds ? 1 : -1) * (row * width + k + 1);
}

/* Appends the literals that say "not this column", and returns their end. */
static int *forbid(int *end, int n, column_style style, int row, int column)
{
    for (int k = 0; k < width_of(n, style); k++)
        if (style < AT_MOST || k == column || k == column - 1)
            *end++ = -column_literal(n, style, row, column, k);
    *end = 0;
    return end;
}

/* A new variable that implies that one row's column, plus `gap`, is less than the other's. */
static int less_than(formula *self, int n, int low, int high, int gap)
{
    const int less = ++self->variables;
    for (int most = 0; most < n; most++) { /* of the higher */
        const int bound = most - gap - 1;
        int clause[4] = {-less};
        int *end = clause + 1;
        if (most < n - 1)
            *end++ = -(high * (n - 1) + most + 1);
        if (bound >= 0)
            *end = low * (n - 1) + bound + 1;
        if (bound < n - 1)
            formula_add(self, clause);
    }
    return less;
}

static void keep_rows_apart(formula *self, int n, column_style style, int a, int b)
{
    int clause[LONGEST_CLAUSE + 1];
    for (int gap = a - b; gap <= b - a; gap += b - a) {
        if (style == AT_MOST_WITH_LESS_THAN) {
            const int less = less_than(self, n, a, b, gap);
            const int more = less_than(self, n, b, a, -gap);
            ADD(self, less, more);
        }
        for (int column = 0; style != AT_MOST_WITH_LESS_THAN && column < n; column++)
            if (column + gap >= 0 && column + gap < n) {
                forbid(forbid(clause, n, style, a, column), n, style, b, column + gap);
                formula_add(self, clause);
            }
    }
}

void encode_columns(formula *self, int n, column_style style)
{
    const int width = width_of(n, style);
    int clause[LONGEST_CLAUSE + 1];
    self->variables = n * width;
    self->count = 0;
    for (int row = 0; row < n; row++) {
        for (int column = n; style < AT_MOST && column < 1 << width; column++) {
            forbid(clause, n, style, row, column);
            formula_add(self, clause);
        }
        for (int k = 0; style >= AT_MOST && k + 1 < width; k++)
            ADD(self, -column_literal(n, style, row, 0, k),
                column_literal(n, style, row, 0, k + 1));
        for (int above = 0; above < row; above++)
            keep_rows_apart(self, n, style, above, row);
    }
}

void add_squares(formula *self, int n, column_style style)
{
    const int shift = n * n;
    for (size_t i = 0; i < self->count; i++)
        for (int *literal = self->clauses[i]; *literal; literal++)
            *literal += *literal < 0 ? -shift : shift;
    self->variables += shift;
    for (int square = 0; square < n * n; square++) {
        int clause[LONGEST_CLAUSE + 1] = {square + 1};
        for (int k = 0; k < width_of(n, style); k++) {
            const int literal = column_literal(n, style, square / n, square % n, k);
            clause[k + 1] = -literal - (literal < 0 ? -shift : shift);
            ADD(self, -square - 1, -clause[k + 1]);
        }
        formula_add(self, clause);
    }
}

static int mostly_negative_literal(const formula *self, uint64_t *seed)
{
    const int variable = 1 + (int)random_below(seed, (uint32_t)self->variables);
    return random_below(seed, 3) == 0 ? variable : -variable;
}

void mutate(formula *self, uint64_t *seed)
{
    const size_t index = random_below(seed, (uint32_t)self->count);
    int *clause = self->clauses[index];
    uint32_t length = 1;
    while (clause[length] != 0)
        length++;
    int added[4] = {0};
    switch (random_below(seed, 4)) {
    case 0:
        formula_remove(self, index);
        break;
    case 1:
        clause[random_below(seed, length)] *= -1;
        break;
    case 2:
        clause += random_below(seed, length);
        *clause = mostly_negative_literal(self, seed);
        break;
    default:
        for (uint32_t i = 1 + random_below(seed, 3); i-- > 0;)
            added[i] = mostly_negative_literal(self, seed);
        formula_add(self, added);
    }
}

static void swap_back(int *items, int last, uint64_t *seed)
{
    const uint32_t other = random_below(seed, (uint32_t)last + 1);
    const int kept = items[last];
    items[last] = items[other];
    items[other] = kept;
}

void scramble(formula *self, uint64_t *seed, uint32_t percent_negated)
{
    int *names = calloc((size_t)self->variables, sizeof *names);
    for (int i = 0; i < self->variables; i++) {
        names[i] = random_below(seed, 100) < percent_negated ? -i - 1 : i + 1;
        swap_back(names, i, seed);
    }
    for (size_t i = 0; i < self->count; i++)
        for (int *literal = self->clauses[i]; *literal; literal++)
            *literal = (*literal < 0 ? -1 : 1) * names[abs(*literal) - 1];
    free(names);
}

void shuffle(formula *self, uint64_t *seed)
{
    for (size_t i = 0; i < self->count; i++) {
        int clause[LONGEST_CLAUSE + 1];
        for (int k = 0; self->clauses[i][k] != 0; k++)
            swap_back(self->clauses[i], k, seed);
        int *other = self->clauses[random_below(seed, (uint32_t)i + 1)];
        memcpy(clause, other, sizeof clause);
        memmove(other, self->clauses[i], sizeof clause);
        memcpy(self->clauses[i], clause, sizeof clause);
    }
}
