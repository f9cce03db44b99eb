/* The two formulas. This file is what gives a certificate its meaning. */
#include "check.h"

#include <stdlib.h>

/* A node of the counter has variables for "at least t" from t = low to high. */
typedef struct node {
    int32_t size;
    int32_t low;
    int32_t high;
    int32_t first; /* the variable for `low` */
} node;

typedef struct builder {
    const claim *stated;
    int32_t truth;            /* the variable, which those of FILE follow */
    int32_t before_reference; /* or the counter */
    int32_t before_gates;
    node *nodes;
    formula result;
    list goals;
} builder;

/* A literal that is 0 is left out. */
static void add(list *to, int32_t a, int32_t b, int32_t c)
{
    const int32_t literals[] = {a, b, c};
    for (size_t i = 0; i < 3; i++)
        if (literals[i] != 0)
            push(to, literals[i]);
    push(to, 0);
}

static int32_t from_aiger(const builder *self, int32_t literal)
{
    const int32_t index = literal / 2;
    const int32_t inputs = self->stated->inputs;
    const int32_t plain = index == 0        ? -self->truth
                          : index <= inputs ? index
                                            : self->before_gates + index - inputs;
    return literal % 2 == 0 ? plain : -plain;
}

/* A literal of a file, whose variables are under the circuit's `values`, or else follow `before`.
 */
static int32_t from_file(const builder *self, int32_t literal, const list *values, int32_t before)
{
    if (literal == 0)
        return 0;
    const int32_t plain =
        values ? from_aiger(self, values->items[abs(literal) - 1]) : before + abs(literal);
    return literal > 0 ? plain : -plain;
}

static void add_file(const builder *self, const list *clauses, const list *values, int32_t before,
                     list *to)
{
    for (size_t i = 0; i < clauses->count; i++)
        push(to, from_file(self, clauses->items[i], values, before));
    const int32_t *literals = self->stated->reading.items;
    for (int32_t input = 1; input <= self->stated->inputs; input++) {
        const size_t length = length_of(literals);
        for (size_t i = 0; i < length; i++)
            add(to, -input, from_file(self, literals[i], values, before), 0);
        for (size_t i = 0; i < length; i++)
            push(to, -from_file(self, literals[i], values, before));
        add(to, input, 0, 0);
        literals += length + 1;
    }
}

static void add_gates(const builder *self, list *to)
{
    const list *gates = &self->stated->gates;
    for (size_t i = 0; i < gates->count; i += 2) {
        const int32_t gate = self->before_gates + 1 + (int32_t)(i / 2);
        const int32_t x = from_aiger(self, gates->items[i]);
        const int32_t y = from_aiger(self, gates->items[i + 1]);
        add(to, -gate, x, 0);
        add(to, -gate, y, 0);
        add(to, gate, -x, -y);
    }
}

bool attacks(int32_t size, int32_t a, int32_t b)
{
    const int32_t down = abs((a - 1) / size - (b - 1) / size);
    const int32_t across = abs((a - 1) % size - (b - 1) % size);
    return a != b && (down == 0 || across == 0 || down == across);
}

/* The full rules demand a queen in both rows and columns, and the weak ones in one of the two. */
static void add_rules(const claim *stated, bool in_rows, bool in_columns, list *to)
{
    const int32_t n = stated->size;
    for (int32_t row = 0; in_rows && row < n; row++, push(to, 0))
        for (int32_t column = 0; column < n; column++)
            push(to, row * n + column + 1);
    for (int32_t column = 0; in_columns && column < n; column++, push(to, 0))
        for (int32_t row = 0; row < n; row++)
            push(to, row * n + column + 1);
    for (int32_t a = 1; a <= n * n; a++)
        for (int32_t b = a + 1; b <= n * n; b++)
            if (attacks(n, a, b) && (in_columns || (a - 1) / n != (b - 1) / n) &&
                (in_rows || (b - a) % n != 0))
                add(to, -a, -b, 0);
    for (size_t i = 0; i < stated->marks.count; i++)
        add(to, stated->marks.items[i], 0, 0);
}

static bool has_counter(const claim *stated)
{
    return stated->kind == COUNT && stated->least <= stated->most &&
           (stated->least > 0 || stated->most < stated->inputs);
}

/* Returns the last of the counter's variables. */
static int32_t number_counter(builder *self)
{
    const claim *stated = self->stated;
    const int32_t n = stated->inputs;
    const int32_t low = stated->least > 0 ? stated->least : stated->most + 1;
    const int32_t high = stated->most < n ? stated->most + 1 : stated->least;
    node *nodes = self->nodes = zeroed(2 * (size_t)n, sizeof *nodes);
    int32_t last = self->before_reference;
    for (int32_t input = 1; input <= n; input++)
        nodes[input] = (node){1, 1, 1, input};
    for (size_t i = 0; i < stated->sums.count; i += 2) {
        const int32_t size =
            nodes[stated->sums.items[i]].size + nodes[stated->sums.items[i + 1]].size;
        const node sum = {size, low - (n - size) > 1 ? low - (n - size) : 1,
                          high < size ? high : size, last + 1};
        nodes[(size_t)n + 1 + i / 2] = sum;
        last += sum.high - sum.low + 1;
        if (last > 3 * MOST_VARIABLES)
            reject("the counter is too large");
    }
    return last;
}

/* 0 for "at least none" and "more than all". The counter asks for no other t outside the range. */
static int32_t at_least(node of, int32_t t)
{
    if (t != 0 && t != of.size + 1 && (t < of.low || t > of.high))
        reject("the counter lacks a variable, which is a bug in queensat-check");
    return t == 0 || t == of.size + 1 ? 0 : of.first + t - of.low;
}

static void add_counter(const builder *self, list *to)
{
    const list *sums = &self->stated->sums;
    for (size_t k = 0; has_counter(self->stated) && k < sums->count; k += 2) {
        const node a = self->nodes[sums->items[k]];
        const node b = self->nodes[sums->items[k + 1]];
        const node sum = self->nodes[(size_t)self->stated->inputs + 1 + k / 2];
        for (int32_t t = sum.low; t <= sum.high; t++) {
            for (int32_t i = t > b.size ? t - b.size : 0; i <= t && i <= a.size; i++)
                add(to, -at_least(a, i), -at_least(b, t - i), at_least(sum, t));
            for (int32_t i = t > b.size ? t - b.size : 1; i <= t && i <= a.size + 1; i++)
                add(to, at_least(a, i), at_least(b, t + 1 - i), -at_least(sum, t));
            if (t > sum.low)
                add(to, at_least(sum, t - 1), -at_least(sum, t), 0);
        }
    }
}

static void add_bounds(const builder *self, list *to)
{
    const claim *stated = self->stated;
    if (stated->least > stated->most)
        push(to, 0);
    if (has_counter(stated) && stated->least > 0)
        add(to, at_least(self->nodes[2 * stated->inputs - 1], stated->least), 0, 0);
    if (has_counter(stated) && stated->most < stated->inputs)
        add(to, -at_least(self->nodes[2 * stated->inputs - 1], stated->most + 1), 0, 0);
}

static builder start(const claim *stated)
{
    builder self = {.stated = stated, .truth = stated->inputs + 1};
    self.before_reference = self.truth + (int32_t)stated->outputs.count;
    self.before_gates = has_counter(stated) ? number_counter(&self)
                                            : self.before_reference + (int32_t)stated->values.count;
    self.result.variables = self.before_gates + (int32_t)(stated->gates.count / 2);
    add(&self.result.clauses, self.truth, 0, 0);
    return self;
}

static formula make_goals_fail(builder *self)
{
    formula *result = &self->result;
    const int32_t first = result->variables + 1;
    for (size_t i = 0; i < self->goals.count; i++) {
        if (self->goals.items[i] != 0)
            add(&result->clauses, -(result->variables + 1), -self->goals.items[i], 0);
        else if (++result->variables > 5 * MOST_VARIABLES)
            reject("there are too many clauses");
    }
    for (int32_t fails = first; fails <= result->variables; fails++)
        push(&result->clauses, fails);
    push(&result->clauses, 0);
    return *result;
}

formula build_sound(const claim *stated, const dimacs *file)
{
    builder self = start(stated);
    list *given = &self.result.clauses;
    add_file(&self, &file->clauses, NULL, self.truth, given);
    if (stated->kind == BOARD) {
        add_rules(stated, !stated->by_columns, stated->by_columns, &self.goals);
    } else if (stated->kind == COUNT) {
        add_counter(&self, given);
        add_bounds(&self, &self.goals);
    } else {
        add_gates(&self, given);
        add_file(&self, &stated->reference, &stated->values, 0, &self.goals);
    }
    return make_goals_fail(&self);
}

formula build_complete(const claim *stated, const dimacs *file)
{
    builder self = start(stated);
    list *given = &self.result.clauses;
    if (stated->kind == BOARD) {
        add_rules(stated, true, true, given);
    } else if (stated->kind == COUNT) {
        add_counter(&self, given);
        add_bounds(&self, given);
    } else {
        add_file(&self, &stated->reference, NULL, self.before_reference, given);
    }
    add_gates(&self, given);
    add_file(&self, &file->clauses, &stated->outputs, 0, &self.goals);
    return make_goals_fail(&self);
}
