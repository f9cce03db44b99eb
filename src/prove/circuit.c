/* A clause is ready once all but one of its variables have a place. Two ways to choose the next
 * output lose no model:
 *   - all clauses with the literal are ready, as in a one-way counter, so nothing later needs it;
 *   - the ready clauses leave its variable no choice, as for a Tseitin gate.
 * Otherwise the output is a guess, which qs_circuit_refine mends where it fails. */
#include "prove/circuit.h"

#include "prove/clauses.h"
#include "sat/solver.h"

enum {
    DEFINITION_EFFORT = 100000
};

typedef struct use {
    uint32_t clause;
    uint32_t next; /* of the same literal; use 0 ends every list */
} use;

typedef struct tally {
    uint32_t first_use;
    uint32_t ready;   /* its clauses that are */
    uint32_t waiting; /* and that are not */
    bool is_queued;   /* among `changed` */
} tally;

typedef struct queue {
    qs_literals all;
    size_t taken;
} queue;

typedef struct finder {
    qs_circuit *circuit;
    const qs_formula *formula;
    qs_pool pool;
    QS_LIST(use) uses;
    tally *tallies;     /* by literal */
    uint32_t *unplaced; /* by clause: its variables that are */
    queue unwaited[2];  /* the positive and the negative literals with no waiting clause */
    queue changed;      /* variables with newly ready clauses, and some of each sign */
    int sign;           /* of the last output; an encoding mostly keeps to one */
    bool has_guessed;

    qs_literal *local; /* scratch: a variable's number in `definition` */
    qs_literals met;
    qs_formula definition;
    qs_solver solver;
} finder;

static bool is_unplaced(const qs_circuit *self, qs_literal literal)
{
    return qs_variable(literal) > self->inputs && self->places[qs_variable(literal)] == 0;
}

static void make_ready(finder *self, qs_clause clause)
{
    size_t i = 0;
    while (i < clause.length && !is_unplaced(self->circuit, clause.literals[i]))
        i++;
    if (i == clause.length) /* a tautology, which had the last variable twice */
        return;
    const qs_literal last = clause.literals[i];
    self->tallies[last].ready++;
    if (--self->tallies[last].waiting == 0)
        QS_PUSH(&self->pool, &self->unwaited[last < 0].all, last);
    bool *is_queued = &self->tallies[qs_variable(last)].is_queued;
    if (self->tallies[-last].ready > 0 && !*is_queued) {
        QS_PUSH(&self->pool, &self->changed.all, qs_variable(last));
        *is_queued = true;
    }
}

static void index_clauses(finder *self)
{
    for (uint32_t i = 0; i < qs_clause_count(self->formula) && !self->pool.failed; i++) {
        const qs_clause clause = qs_clause_at(self->formula, i);
        for (size_t k = 0; k < clause.length; k++) {
            tally *own = &self->tallies[clause.literals[k]];
            if (!is_unplaced(self->circuit, clause.literals[k]))
                continue;
            QS_PUSH(&self->pool, &self->uses, (use){i, own->first_use});
            own->first_use = (uint32_t)self->uses.count - 1;
            own->waiting++;
            self->unplaced[i]++;
        }
    }
    for (qs_literal literal = -self->formula->variable_count;
         literal <= self->formula->variable_count; literal++)
        if (is_unplaced(self->circuit, literal) && self->tallies[literal].waiting == 0)
            QS_PUSH(&self->pool, &self->unwaited[0].all, literal); /* a constant suits any sign */
    for (size_t i = 0; i < qs_clause_count(self->formula) && !self->pool.failed; i++)
        if (self->unplaced[i] == 1)
            make_ready(self, qs_clause_at(self->formula, i));
}

static void place(finder *self, qs_literal output)
{
    qs_circuit *circuit = self->circuit;
    assert(is_unplaced(circuit, output));
    circuit->outputs.items[circuit->outputs.count++] = output;
    circuit->places[qs_variable(output)] = (uint32_t)circuit->outputs.count;
    for (int sign = -1; sign <= 1; sign += 2)
        for (uint32_t at = self->tallies[sign * output].first_use; at != 0;
             at = self->uses.items[at].next) {
            qs_budget_spend(self->pool.budget, 1);
            if (--self->unplaced[self->uses.items[at].clause] == 1)
                make_ready(self, qs_clause_at(self->formula, self->uses.items[at].clause));
        }
}

/* The next literal of the queue that has no place, or 0. */
static qs_literal take(const finder *self, queue *from)
{
    while (from->taken < from->all.count)
        if (is_unplaced(self->circuit, from->all.items[from->taken++]))
            return from->all.items[from->taken - 1];
    return 0;
}

static void add_without(finder *self, qs_clause clause, qs_literal left_out)
{
    for (size_t i = 0; i < clause.length; i++)
        if (qs_variable(clause.literals[i]) != left_out)
            qs_formula_push(&self->definition,
                            qs_localize(clause.literals[i], self->local, &self->met, &self->pool));
    qs_formula_end_clause(&self->definition);
}

/* Whether some ready clause always needs the variable, with one sign or the other. */
static bool is_defined(finder *self, qs_literal variable)
{
    self->tallies[variable].is_queued = false;
    qs_formula_clear(&self->definition);
    for (int sign = -1; sign <= 1; sign += 2)
        for (uint32_t at = self->tallies[sign * variable].first_use; at != 0;
             at = self->uses.items[at].next)
            if (self->unplaced[self->uses.items[at].clause] == 1)
                add_without(self, qs_clause_at(self->formula, self->uses.items[at].clause),
                            variable);
    self->definition.variable_count = (qs_literal)self->met.count;
    qs_forget_local(self->local, &self->met);
    self->met.count = 0;
    qs_solver_load(&self->solver, &self->definition, QS_FOR_EASY_MODELS);
    return qs_solver_solve(&self->solver, QS_NO_ASSUMPTIONS, DEFINITION_EFFORT) == QS_UNSATISFIABLE;
}

/* Whether its clauses wait only for literals of its own sign: for alternatives, not for causes. */
static bool has_its_causes(const finder *self, qs_literal literal)
{
    for (uint32_t at = self->tallies[literal].first_use; at != 0; at = self->uses.items[at].next) {
        const qs_clause clause = qs_clause_at(self->formula, self->uses.items[at].clause);
        for (size_t i = 0; i < clause.length; i++)
            if ((clause.literals[i] < 0) != (literal < 0) &&
                is_unplaced(self->circuit, clause.literals[i]))
                return false;
    }
    return true;
}

/* The literal with most ready clauses. A `likely` one is like the carry of a modulo totalizer,
 * which is an alternative to each digit; there may be none. */
static qs_literal guess(const finder *self, bool likely)
{
    qs_literal best = 0;
    for (qs_literal variable = self->circuit->inputs + 1; variable <= self->formula->variable_count;
         variable++) {
        const qs_literal literal = self->sign * variable;
        if (is_unplaced(self->circuit, literal) &&
            (self->tallies[literal].ready > self->tallies[best].ready || (best == 0 && !likely)) &&
            (!likely || has_its_causes(self, literal)))
            best = literal;
    }
    qs_budget_spend(self->pool.budget, (uint64_t)self->formula->variable_count / 16);
    return best;
}

static qs_literal take_other_sign(finder *self)
{
    const qs_literal output = take(self, &self->unwaited[self->sign > 0]);
    self->sign = output != 0 ? -self->sign : self->sign;
    return output;
}

/* A file may negate any of its auxiliary variables, so either sign is better than a first guess.
 * After one, a literal of the other sign more often just echoes the guess. */
static qs_literal choose_output(finder *self)
{
    qs_literal output = take(self, &self->unwaited[self->sign < 0]);
    if (output == 0 && !self->has_guessed)
        output = take_other_sign(self);
    for (qs_literal variable; output == 0 && (variable = take(self, &self->changed)) != 0;)
        output = is_defined(self, variable) ? self->sign * variable : 0;
    self->has_guessed |= output == 0;
    if (output == 0)
        output = guess(self, true);
    if (output == 0)
        output = take_other_sign(self);
    return output != 0 ? output : guess(self, false);
}

static qs_literal last_literal(const qs_circuit *self, qs_clause clause)
{
    qs_literal last = 0;
    for (size_t i = 0; i < clause.length; i++)
        if (self->places[qs_variable(clause.literals[i])] > self->places[qs_variable(last)])
            last = clause.literals[i];
    return last;
}

bool qs_is_reason(const qs_circuit *self, qs_clause clause)
{
    const qs_literal last = last_literal(self, clause);
    for (size_t i = 0; i < clause.length; i++)
        if (clause.literals[i] == -last) /* a tautology would make the output depend on itself */
            return false;
    return last != 0 && last == self->outputs.items[self->places[qs_variable(last)] - 1];
}

static void list_new_reasons(qs_circuit *self)
{
    for (size_t i = self->next.count; i < qs_clause_count(self->formula); i++) {
        const qs_clause clause = qs_clause_at(self->formula, i);
        uint32_t *first = &self->reasons[qs_variable(last_literal(self, clause))];
        QS_PUSH(self->formula->pool, &self->next, *first);
        if (qs_is_reason(self, clause) && !self->formula->pool->failed)
            *first = (uint32_t)i + 1;
    }
}

qs_status qs_circuit_find(qs_circuit *self, qs_formula *formula, qs_literal inputs)
{
    qs_pool *pool = formula->pool;
    const size_t variables = (size_t)formula->variable_count;
    *self = (qs_circuit){.formula = formula, .inputs = inputs};
    self->places = qs_pool_alloc(pool, variables + 1, sizeof *self->places);
    self->reasons = qs_pool_alloc(pool, variables + 1, sizeof *self->reasons);
    if (!QS_RESERVE(pool, &self->outputs, variables - (size_t)inputs) || pool->failed)
        return QS_OUT_OF_MEMORY;

    finder search = {.circuit = self, .formula = formula, .pool.budget = pool->budget, .sign = 1};
    search.definition.pool = &search.pool;
    tally *tallies = qs_pool_alloc(&search.pool, 2 * variables + 1, sizeof *tallies);
    search.unplaced = qs_pool_alloc(&search.pool, qs_clause_count(formula), sizeof(uint32_t));
    search.local = qs_pool_alloc(&search.pool, variables + 1, sizeof *search.local);
    QS_PUSH(&search.pool, &search.uses, (use){0, 0});
    if (search.pool.failed)
        return qs_pool_finish(&search.pool, QS_OUT_OF_MEMORY);
    search.tallies = tallies + variables;
    qs_status status = qs_budget_check(pool->budget);
    if (status == QS_OK)
        index_clauses(&search);
    qs_solver_init(&search.solver, pool->budget);
    while (status == QS_OK && !search.pool.failed &&
           self->outputs.count < variables - (size_t)inputs) {
        place(&search, choose_output(&search));
        status =
            search.solver.status != QS_OK ? search.solver.status : qs_budget_check(pool->budget);
    }
    qs_solver_release(&search.solver);
    if (status == QS_OK && !search.pool.failed)
        list_new_reasons(self);
    return qs_pool_finish(&search.pool, pool->failed ? QS_OUT_OF_MEMORY : status);
}

/* Whether no literal but that one is true. */
static bool needs(qs_clause clause, qs_literal literal, const bool *values)
{
    for (size_t i = 0; i < clause.length; i++)
        if (clause.literals[i] != literal &&
            values[qs_variable(clause.literals[i])] == (clause.literals[i] > 0))
            return false;
    return true;
}

/* The first reason that needs the output, from 1, or 0. */
static uint32_t find_cause(const qs_circuit *self, qs_literal output, const bool *values)
{
    uint32_t reason = self->reasons[qs_variable(output)];
    while (reason != 0 && !needs(qs_clause_at(self->formula, reason - 1), output, values))
        reason = self->next.items[reason - 1];
    return reason;
}

/* Runs the circuit, and gives the clause that fails first in its order, from 1, or 0. */
static size_t find_failure(const qs_circuit *self, bool *values)
{
    for (size_t i = 0; i < self->outputs.count; i++) {
        const qs_literal output = self->outputs.items[i];
        values[qs_variable(output)] = (find_cause(self, output, values) != 0) == (output > 0);
    }
    size_t first = 0;
    uint32_t earliest = UINT32_MAX;
    for (size_t i = 0; i < qs_clause_count(self->formula); i++) {
        const qs_clause clause = qs_clause_at(self->formula, i);
        if (needs(clause, 0, values) &&
            self->places[qs_variable(last_literal(self, clause))] < earliest) {
            earliest = self->places[qs_variable(last_literal(self, clause))];
            first = i + 1;
        }
    }
    return first;
}

static void append_without(qs_pool *pool, qs_literals *list, qs_clause clause, qs_literal left_out)
{
    for (size_t i = 0; i < clause.length; i++)
        if (clause.literals[i] != left_out)
            QS_PUSH(pool, list, clause.literals[i]);
}

/* A false clause that is no reason ends in the negation of an output, which some reason needed.
 * Their resolvent is false too, and ends earlier. So in the end it is a reason that was missing. */
qs_status qs_circuit_refine(qs_circuit *self, bool *values)
{
    qs_formula *formula = self->formula;
    qs_pool pool = {.budget = formula->pool->budget};
    qs_literals resolvents[2] = {{0}};
    qs_status status = QS_OK;
    for (size_t failure; status == QS_OK && (failure = find_failure(self, values)) != 0;) {
        qs_clause clause = qs_clause_at(formula, failure - 1);
        for (size_t turn = 0; !pool.failed && !qs_is_reason(self, clause); turn ^= 1) {
            const qs_literal last = last_literal(self, clause);
            assert(last != 0); /* or the inputs would have no model */
            qs_literals *resolvent = &resolvents[turn];
            resolvent->count = 0;
            append_without(&pool, resolvent, clause, last);
            append_without(&pool, resolvent,
                           qs_clause_at(formula, find_cause(self, -last, values) - 1), -last);
            qs_sort_unique(resolvent);
            clause = qs_clause_of(resolvent);
        }
        if (!pool.failed)
            qs_formula_add(formula, clause);
        list_new_reasons(self);
        qs_budget_spend(pool.budget, qs_clause_count(formula));
        status =
            pool.failed || formula->pool->failed ? QS_OUT_OF_MEMORY : qs_budget_check(pool.budget);
    }
    return qs_pool_finish(&pool, status);
}

/* Empties the list. One operand needs no gate. */
static qs_literal add_gate(qs_formula *gates, qs_literals *operands)
{
    qs_sort_unique(operands);
    const qs_clause all = qs_clause_of(operands);
    operands->count = 0;
    if (all.length == 1)
        return all.literals[0];
    qs_formula_add(gates, all);
    return ++gates->variable_count;
}

void qs_circuit_write(const qs_circuit *self, qs_literal *names, qs_formula *gates)
{
    qs_literals unneeded = {0};
    qs_literals others_false = {0};
    for (size_t i = 0; i < self->outputs.count; i++) {
        const qs_literal output = self->outputs.items[i];
        for (uint32_t reason = self->reasons[qs_variable(output)]; reason != 0;
             reason = self->next.items[reason - 1]) {
            const qs_clause clause = qs_clause_at(self->formula, reason - 1);
            for (size_t k = 0; k < clause.length; k++)
                if (clause.literals[k] != output)
                    QS_PUSH(gates->pool, &others_false, -qs_rename(names, clause.literals[k]));
            QS_PUSH(gates->pool, &unneeded, -add_gate(gates, &others_false));
        }
        names[qs_variable(output)] = qs_with_sign(-add_gate(gates, &unneeded), output);
    }
}

void qs_define_gates(const qs_formula *gates, qs_formula *formula)
{
    formula->variable_count = gates->variable_count;
    qs_literal gate = gates->variable_count - (qs_literal)qs_clause_count(gates);
    for (size_t i = 0; i < qs_clause_count(gates); i++)
        qs_define_gate(formula, ++gate, qs_clause_at(gates, i));
}
