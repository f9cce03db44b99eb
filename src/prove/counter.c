#include "prove/counter.h"

#include "base/union_find.h"
#include "prove/circuit.h"
#include "prove/line_constraints.h"
#include "prove/refutation.h"

enum {
    MOST_CLAUSES = 1 << 24
};

typedef struct builder {
    qs_tree *tree;
    qs_pool pool;
    qs_literal *sets;  /* of the nodes that are joined so far */
    qs_literals roots; /* to be joined next */
    qs_component component;
} builder;

qs_literal qs_common_ancestor(const qs_tree *tree, qs_literal a, qs_literal b)
{
    while (a != b && a != 0 && b != 0)
        if (a < b)
            a = tree->nodes[a].parent;
        else
            b = tree->nodes[b].parent;
    return a != 0 ? a : b;
}

/* Joins the listed sets in pairs, and then the pairs, so that the tree stays shallow. */
static void join_roots(builder *self)
{
    qs_tree *tree = self->tree;
    qs_literals *roots = &self->roots;
    qs_sort_unique(roots);
    for (size_t next = 0; next + 1 < roots->count; next += 2) {
        const qs_literal a = roots->items[next];
        const qs_literal b = roots->items[next + 1];
        const qs_literal sum = ++tree->root;
        tree->nodes[sum] = (qs_node){{a, b}, 0, tree->nodes[a].size + tree->nodes[b].size};
        tree->nodes[a].parent = tree->nodes[b].parent = self->sets[a] = self->sets[b] = sum;
        QS_PUSH(&self->pool, roots, sum);
    }
    roots->count = 0;
}

static qs_literal *home_of(const builder *self, qs_literal literal)
{
    return &self->tree->homes[self->component.variables.items[qs_variable(literal) - 1]];
}

static void list_roots(builder *self, qs_clause clause)
{
    for (size_t i = 0; i < clause.length; i++)
        if (*home_of(self, clause.literals[i]) != 0)
            QS_PUSH(&self->pool, &self->roots,
                    qs_find_root(self->sets, *home_of(self, clause.literals[i])));
}

/* Each output joins what it depends on. */
static void follow_output(builder *self, const qs_circuit *circuit, qs_literal output)
{
    const uint32_t first = circuit->reasons[qs_variable(output)];
    for (uint32_t reason = first; reason != 0; reason = circuit->next.items[reason - 1])
        list_roots(self, qs_clause_at(circuit->formula, reason - 1));
    join_roots(self);
    qs_literal home = 0;
    for (uint32_t reason = first; reason != 0; reason = circuit->next.items[reason - 1]) {
        const qs_clause clause = qs_clause_at(circuit->formula, reason - 1);
        for (size_t i = 0; i < clause.length; i++)
            home = qs_common_ancestor(self->tree, home, *home_of(self, clause.literals[i]));
    }
    *home_of(self, output) = home;
}

static qs_status grow_tree(builder *self, qs_subject *subject)
{
    qs_tree *tree = self->tree;
    qs_formula *formula = &self->component.formula;
    for (qs_literal input = 1; input <= subject->shown; input++) {
        tree->nodes[input].size = 1;
        tree->homes[input] = tree->root = input;
    }
    qs_components *components = &subject->constraints->components;
    qs_circuit circuit;
    qs_status status =
        qs_components_extract(components, qs_clause_of(&components->heads), &self->component)
            ? qs_circuit_find(&circuit, formula, self->component.inputs)
            : QS_OUT_OF_MEMORY;
    for (size_t i = 0; status == QS_OK && i < circuit.outputs.count; i++) {
        follow_output(self, &circuit, circuit.outputs.items[i]);
        status = self->pool.failed ? QS_OUT_OF_MEMORY : qs_budget_check(self->pool.budget);
    }
    for (size_t i = 0; status == QS_OK && i < qs_clause_count(formula); i++) {
        list_roots(self, qs_clause_at(formula, i));
        join_roots(self);
    }
    for (qs_literal node = 1; node <= tree->root; node++)
        if (self->sets[node] == 0)
            QS_PUSH(&self->pool, &self->roots, node);
    join_roots(self);
    assert(self->pool.failed || tree->nodes[tree->root].size == subject->shown);
    return status;
}

static qs_status find_tree(qs_subject *subject, qs_budget *budget)
{
    const size_t nodes = 2 * (size_t)subject->shown + 1;
    qs_tree *tree = qs_pool_alloc(&subject->pool, 1, sizeof *tree);
    if (!tree)
        return QS_OUT_OF_MEMORY;
    tree->nodes = qs_pool_alloc(&subject->pool, nodes, sizeof *tree->nodes);
    tree->homes = qs_pool_alloc(&subject->pool, (size_t)subject->formula.variable_count + 1,
                                sizeof *tree->homes);
    builder self = {.tree = tree, .pool.budget = budget};
    self.component.formula.pool = &self.pool;
    self.sets = qs_pool_alloc(&self.pool, nodes, sizeof *self.sets);
    const qs_status status =
        qs_pool_finish(&self.pool, self.sets && !subject->pool.failed ? grow_tree(&self, subject)
                                                                      : QS_OUT_OF_MEMORY);
    subject->tree = status == QS_OK ? tree : NULL;
    return status;
}

qs_window qs_window_of(const qs_counter *self, qs_literal node)
{
    const qs_literal size = self->tree->nodes[node].size;
    const qs_literal low = (self->least > 0 ? self->least : self->most + 1) - (self->inputs - size);
    const qs_literal high = self->least > self->most    ? 0
                            : self->most < self->inputs ? self->most + 1
                                                        : self->least;
    return (qs_window){low > 1 ? low : 1, high < size ? high : size};
}

qs_status qs_counter_open(qs_counter *self, qs_subject *subject, const qs_specification *count,
                          qs_literal after, qs_pool *pool)
{
    const qs_status status = subject->tree ? QS_OK : find_tree(subject, pool->budget);
    if (status != QS_OK)
        return status;
    const qs_tree *tree = subject->tree;
    *self = (qs_counter){
        tree,         count->inputs,
        count->least, count->most,
        after,        qs_pool_alloc(pool, (size_t)tree->root + 1, sizeof *self->firsts)};
    int64_t clauses = 0;
    for (qs_literal node = 1; self->firsts && node <= tree->root; node++) {
        const qs_window own = qs_window_of(self, node);
        self->firsts[node] = node <= self->inputs ? node : self->variable_count + 1;
        if (node <= self->inputs || own.low > own.high)
            continue;
        const qs_window a = qs_window_of(self, tree->nodes[node].children[0]);
        const qs_window b = qs_window_of(self, tree->nodes[node].children[1]);
        self->variable_count += own.high - own.low + 1;
        clauses += (int64_t)(a.high - a.low + 2) * (b.high - b.low + 2);
        if (clauses > MOST_CLAUSES)
            return QS_INCOMPLETE;
    }
    return qs_pool_status(pool);
}

qs_literal qs_at_least(const qs_counter *self, qs_literal node, qs_literal t)
{
    const qs_window window = qs_window_of(self, node);
    return t >= window.low && t <= window.high ? self->firsts[node] + t - window.low : 0;
}

/* A 0 is "fewer than none" or "more than all", which is false. */
static void add_rule(qs_formula *formula, qs_literal a, qs_literal b, qs_literal own)
{
    if (a != 0)
        qs_formula_push(formula, a);
    if (b != 0)
        qs_formula_push(formula, b);
    qs_formula_add(formula, QS_CLAUSE(own));
}

static void define_sum(const qs_counter *self, qs_literal node, qs_literal t, qs_formula *formula)
{
    const qs_node *nodes = self->tree->nodes;
    const qs_literal a = nodes[node].children[0];
    const qs_literal b = nodes[node].children[1];
    const qs_literal own = qs_at_least(self, node, t);
    const qs_literal first = t - nodes[b].size;
    for (qs_literal i = first > 0 ? first : 0; i <= t && i <= nodes[a].size; i++)
        add_rule(formula, -qs_at_least(self, a, i), -qs_at_least(self, b, t - i), own);
    for (qs_literal i = first > 1 ? first : 1; i <= t && i <= nodes[a].size + 1; i++)
        add_rule(formula, qs_at_least(self, a, i), qs_at_least(self, b, t + 1 - i), -own);
    if (qs_at_least(self, node, t - 1) != 0)
        qs_formula_add(formula, QS_CLAUSE(own - 1, -own));
}

qs_status qs_counter_define(const qs_counter *self, qs_formula *formula)
{
    qs_status status = QS_OK;
    for (qs_literal node = self->inputs + 1; status == QS_OK && node <= self->tree->root; node++) {
        const qs_window window = qs_window_of(self, node);
        for (qs_literal t = window.low; t <= window.high; t++)
            define_sum(self, node, t, formula);
        status = formula->pool->failed ? QS_OUT_OF_MEMORY : qs_budget_check(formula->pool->budget);
    }
    formula->variable_count = self->variable_count;
    return status;
}

void qs_counter_bound(const qs_counter *self, qs_formula *formula)
{
    if (self->least > self->most) {
        qs_formula_end_clause(formula);
        return;
    }
    if (self->least > 0)
        qs_formula_add(formula, QS_CLAUSE(qs_at_least(self, self->tree->root, self->least)));
    if (self->most < self->inputs)
        qs_formula_add(formula, QS_CLAUSE(-qs_at_least(self, self->tree->root, self->most + 1)));
}
