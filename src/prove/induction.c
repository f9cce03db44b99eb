#include "prove/induction.h"

/* What holds in all cases so far in which a node has some count. The first and the last count of a
 * node stand for all that lie beyond its window. */
typedef struct facts {
    bool is_possible; /* some case has had no conflict */
    uint32_t begin;   /* in `literals` */
    uint32_t count;
} facts;

typedef struct inducer {
    const qs_induction *task;
    const qs_node *nodes;
    qs_pool pool;
    uint32_t *first_clause; /* by node: a list, numbered from 1 */
    uint32_t *next_clause;
    qs_literal *last_use; /* by variable: the highest node with a clause on it */
    size_t *first_facts;  /* by node */
    facts *below;         /* that follow from the inputs below the node */
    facts *around;        /* and from all inputs */
    qs_literals literals;
    bool *has_failed; /* by goal: some case does not satisfy it */

    /* The node in hand, with its clauses as a formula of their own. */
    qs_literal node;
    qs_literal *local; /* by variable, or 0 */
    qs_literals outer;
    qs_formula clauses;
    QS_LIST(uint32_t) goals;
    qs_propagator propagator;
} inducer;

static facts *facts_of(const inducer *self, facts *table, qs_literal node, qs_literal count)
{
    const qs_window window = qs_window_of(self->task->counter, node);
    count = count < window.low ? window.low - 1 : count > window.high ? window.high : count;
    return &table[self->first_facts[node] + (size_t)(count - window.low + 1)];
}

static bool can_keep_bounds(const inducer *self, qs_literal node, qs_literal count)
{
    const qs_counter *counter = self->task->counter;
    return count <= counter->most &&
           count + counter->inputs - self->nodes[node].size >= counter->least;
}

static size_t first_goal(const inducer *self)
{
    return qs_clause_count(self->task->formula) - self->task->goal_count;
}

/* A clause belongs to the lowest sum above its variables. */
static void file_clause(inducer *self, uint32_t index)
{
    const qs_counter *counter = self->task->counter;
    const qs_clause clause = qs_clause_at(self->task->formula, index);
    qs_literal node = 0;
    for (size_t i = 0; i < clause.length; i++) {
        if (self->task->values[clause.literals[i]] > 0)
            return;
        if (self->task->values[clause.literals[i]] == 0)
            node = qs_common_ancestor(counter->tree, node,
                                      self->task->homes[qs_variable(clause.literals[i])]);
    }
    node = node == 0                 ? counter->tree->root
           : node <= counter->inputs ? self->nodes[node].parent
                                     : node;
    self->next_clause[index] = self->first_clause[node];
    self->first_clause[node] = index + 1;
    for (size_t i = 0; i < clause.length; i++)
        if (self->last_use[qs_variable(clause.literals[i])] < node)
            self->last_use[qs_variable(clause.literals[i])] = node;
}

static bool enter_node(inducer *self, qs_literal node, qs_pool *pool)
{
    qs_forget_local(self->local, &self->outer);
    qs_formula_clear(&self->clauses);
    self->outer.count = self->goals.count = 0;
    self->node = node;
    for (uint32_t at = self->first_clause[node]; at != 0; at = self->next_clause[at - 1]) {
        const qs_clause clause = qs_clause_at(self->task->formula, at - 1);
        const bool is_goal = at > first_goal(self);
        for (size_t i = 0; i < clause.length; i++) {
            const qs_literal literal =
                qs_localize(clause.literals[i], self->local, &self->outer, &self->pool);
            if (!is_goal && self->task->values[clause.literals[i]] == 0)
                qs_formula_push(&self->clauses, literal);
        }
        if (is_goal)
            QS_PUSH(&self->pool, &self->goals, at - 1);
        else
            qs_formula_end_clause(&self->clauses);
    }
    for (size_t side = 0; side < 2; side++)
        if (self->nodes[node].children[side] <= self->task->counter->inputs)
            qs_localize(self->nodes[node].children[side], self->local, &self->outer, &self->pool);
    self->clauses.variable_count = (qs_literal)self->outer.count;
    qs_budget_spend(pool->budget, self->clauses.literals.count);
    return !self->pool.failed && qs_propagator_init(&self->propagator, &self->clauses, pool);
}

static bool holds(const inducer *self, qs_literal literal)
{
    return self->propagator.values[qs_rename(self->local, literal)] > 0;
}

static bool assume_facts(inducer *self, const facts *known)
{
    bool consistent = known->is_possible && !self->propagator.refuted;
    for (uint32_t i = 0; consistent && i < known->count; i++) {
        const qs_literal literal = qs_rename(self->local, self->literals.items[known->begin + i]);
        consistent = literal == 0 || qs_propagator_assume(&self->propagator, literal);
    }
    return consistent;
}

/* Keeps only what the case in hand has too. Higher nodes need the variables that their clauses
 * have, and lower ones those that belong there. */
static void meet(inducer *self, facts *known, bool upwards)
{
    if (!known->is_possible) {
        known->begin = (uint32_t)self->literals.count;
        for (size_t i = 0; i < self->propagator.assigned; i++) {
            const qs_literal set = self->propagator.trail[i];
            const qs_literal variable = self->outer.items[qs_variable(set) - 1];
            if (upwards ? self->last_use[variable] > self->node
                        : self->task->homes[variable] != self->node)
                QS_PUSH(&self->pool, &self->literals, qs_with_sign(variable, set));
        }
        known->count = (uint32_t)self->literals.count - known->begin;
        known->is_possible = true;
        return;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < known->count; i++)
        if (holds(self, self->literals.items[known->begin + i]))
            self->literals.items[known->begin + kept++] = self->literals.items[known->begin + i];
    known->count = kept;
}

static void check_goals(inducer *self)
{
    for (size_t i = 0; i < self->goals.count; i++) {
        const qs_clause goal = qs_clause_at(self->task->formula, self->goals.items[i]);
        size_t k = 0;
        while (k < goal.length && !holds(self, goal.literals[k]))
            k++;
        self->has_failed[self->goals.items[i] - first_goal(self)] |= k == goal.length;
    }
    self->propagator.steps += self->goals.count;
}

/* With the first child's facts for `i` assumed. */
static void try_case(inducer *self, qs_literal i, qs_literal j, bool upwards)
{
    const qs_literal node = self->node;
    const qs_literal *children = self->nodes[node].children;
    if ((self->task->within_bounds && !can_keep_bounds(self, node, i + j)) ||
        !assume_facts(self, facts_of(self, self->below, children[1], j)))
        return;
    if (upwards) {
        meet(self, facts_of(self, self->below, node, i + j), true);
        check_goals(self);
    } else if (assume_facts(self, facts_of(self, self->around, node, i + j))) {
        meet(self, facts_of(self, self->around, children[0], i), false);
        meet(self, facts_of(self, self->around, children[1], j), false);
    }
}

static qs_status try_node(inducer *self, qs_literal node, bool upwards)
{
    qs_pool pool = {.budget = self->pool.budget};
    qs_propagator *propagator = &self->propagator;
    const qs_literal *children = self->nodes[node].children;
    const qs_window a = qs_window_of(self->task->counter, children[0]);
    const qs_window b = qs_window_of(self->task->counter, children[1]);
    qs_status status = enter_node(self, node, &pool) ? QS_OK : QS_OUT_OF_MEMORY;
    for (qs_literal i = a.low - 1; status == QS_OK && i <= a.high; i++) {
        const size_t at_start = propagator->assigned;
        const bool consistent = assume_facts(self, facts_of(self, self->below, children[0], i));
        const size_t with_first = propagator->assigned;
        for (qs_literal j = b.low - 1; consistent && j <= b.high; j++) {
            try_case(self, i, j, upwards);
            qs_propagator_undo(propagator, with_first);
        }
        qs_propagator_undo(propagator, at_start);
        status =
            self->pool.failed ? QS_OUT_OF_MEMORY : qs_propagator_charge(propagator, pool.budget);
    }
    return qs_pool_finish(&pool, status);
}

static void start_input(inducer *self, qs_literal input, qs_literal literal)
{
    const bool is_assumed = literal * self->task->sign >= 0;
    *facts_of(self, self->below, input, literal > 0) =
        (facts){!is_assumed || self->task->values[literal] >= 0, (uint32_t)self->literals.count,
                is_assumed};
    QS_PUSH(&self->pool, &self->literals, literal);
}

/* QS_INCOMPLETE if there is no sum to go by. */
static qs_status go_up(inducer *self)
{
    const qs_induction *task = self->task;
    const qs_literal root = task->counter->tree->root;
    if (root <= 1 || qs_window_of(task->counter, root).high == 0)
        return QS_INCOMPLETE;
    qs_pool *pool = self->clauses.pool = &self->pool;
    const size_t variables = (size_t)task->formula->variable_count + 1;
    self->nodes = task->counter->tree->nodes;
    self->first_clause = qs_pool_alloc(pool, (size_t)root + 1, sizeof *self->first_clause);
    self->next_clause = qs_pool_alloc(pool, qs_clause_count(task->formula), sizeof(uint32_t));
    self->last_use = qs_pool_alloc(pool, variables, sizeof *self->last_use);
    self->local = qs_pool_alloc(pool, variables, sizeof *self->local);
    self->has_failed = qs_pool_alloc(pool, task->goal_count, sizeof *self->has_failed);
    self->first_facts = qs_pool_alloc(pool, (size_t)root + 2, sizeof *self->first_facts);
    for (qs_literal node = 1; !pool->failed && node <= root; node++) {
        const qs_window window = qs_window_of(task->counter, node);
        self->first_facts[node + 1] =
            self->first_facts[node] + (size_t)(window.high - window.low + 2);
    }
    if (pool->failed ||
        !(self->below = qs_pool_alloc(pool, self->first_facts[root + 1], sizeof(facts))))
        return QS_OUT_OF_MEMORY;
    qs_status status = QS_OK;
    for (size_t i = qs_clause_count(task->formula); status == QS_OK && i-- > 0;) {
        file_clause(self, (uint32_t)i);
        status = qs_budget_tick(pool->budget, i);
    }
    for (qs_literal input = 1; input <= task->counter->inputs; input++) {
        start_input(self, input, input);
        start_input(self, input, -input);
    }
    for (qs_literal node = task->counter->inputs + 1; status == QS_OK && node <= root; node++)
        status = pool->failed ? QS_OUT_OF_MEMORY : try_node(self, node, true);
    return status;
}

/* Ends a lemma with "or else the node's count is not from `from` to `to`". */
static void end_lemma(const inducer *self, qs_formula *lemmas, qs_literal node, qs_literal from,
                      qs_literal to)
{
    const qs_literal limits[2] = {-qs_at_least(self->task->counter, node, from),
                                  qs_at_least(self->task->counter, node, to + 1)};
    for (size_t i = 0; i < 2; i++)
        if (limits[i] != 0)
            qs_formula_push(lemmas, limits[i]);
    qs_formula_end_clause(lemmas);
}

static bool has_fact(const inducer *self, const facts *known, qs_literal literal)
{
    for (uint32_t i = 0; i < known->count; i++)
        if (self->literals.items[known->begin + i] == literal)
            return true;
    return false;
}

/* A fact gets one lemma for each run of counts that have it. */
static void state_lemmas(const inducer *self, qs_literal node, qs_formula *lemmas)
{
    const qs_window window = qs_window_of(self->task->counter, node);
    for (qs_literal count = window.low - 1; count <= window.high; count++) {
        const facts *known = facts_of(self, self->below, node, count);
        if (!known->is_possible)
            end_lemma(self, lemmas, node, count, count);
        for (uint32_t i = 0; i < known->count; i++) {
            const qs_literal literal = self->literals.items[known->begin + i];
            if (count >= window.low && has_fact(self, known - 1, literal))
                continue;
            qs_literal last = count;
            while (last < window.high && has_fact(self, known + (last + 1 - count), literal))
                last++;
            qs_formula_push(lemmas, literal);
            end_lemma(self, lemmas, node, count, last);
        }
    }
}

qs_status qs_induce(const qs_induction *task, bool always, qs_formula *lemmas, bool *settled)
{
    inducer self = {.task = task, .pool.budget = lemmas->pool->budget};
    const qs_literal root = task->counter->tree->root;
    qs_status status = go_up(&self);
    *settled = status == QS_OK;
    for (size_t i = 0; *settled && i < task->goal_count; i++)
        *settled = !self.has_failed[i];
    for (qs_literal count = 0; *settled && count <= task->counter->inputs; count++)
        *settled = can_keep_bounds(&self, root, count) ||
                   !facts_of(&self, self.below, root, count)->is_possible;
    for (qs_literal node = task->counter->inputs + 1;
         status == QS_OK && (always || !*settled) && node <= root; node++) {
        state_lemmas(&self, node, lemmas);
        status = lemmas->pool->failed ? QS_OUT_OF_MEMORY : qs_budget_check(self.pool.budget);
    }
    return qs_pool_finish(&self.pool, status == QS_INCOMPLETE ? QS_OK : status);
}

/* The count of all inputs is known, so that of a node tells how many lie outside it. */
qs_status qs_induce_propagation(const qs_induction *task, qs_budget *budget, bool *settled)
{
    const qs_counter *counter = task->counter;
    assert(task->within_bounds && task->sign != 0 && counter->least == counter->most);
    inducer self = {.task = task, .pool.budget = budget};
    const qs_literal root = counter->tree->root;
    qs_status status = go_up(&self);
    if (status == QS_OK &&
        !(self.around = qs_pool_alloc(&self.pool, self.first_facts[root + 1], sizeof(facts))))
        status = QS_OUT_OF_MEMORY;
    if (status == QS_OK)
        facts_of(&self, self.around, root, counter->most)->is_possible = true;
    for (qs_literal node = root; status == QS_OK && node > counter->inputs; node--)
        status = try_node(&self, node, false);
    *settled = status == QS_OK;
    for (qs_literal input = 1; *settled && input <= counter->inputs; input++) {
        const facts *left_out = facts_of(&self, self.around, input, task->sign < 0);
        *settled = !left_out->is_possible || task->values[-task->sign * input] > 0 ||
                   has_fact(&self, left_out, -task->sign * input);
    }
    return qs_pool_finish(&self.pool, status == QS_INCOMPLETE ? QS_OK : status);
}
