#include "prove/refutation.h"

enum {
    FIRST_EFFORT = 100000,
    FIRST_EFFORT_PER_VARIABLE = 500
};

qs_literal *qs_record_names(const qs_record *self, qs_literal named, qs_literal count,
                            qs_pool *pool)
{
    qs_literal *names = self ? qs_pool_alloc(pool, (size_t)count + 1, sizeof *names) : NULL;
    for (qs_literal variable = 1; names && variable <= count; variable++)
        names[variable] =
            variable <= named ? self->premise[variable] : self->before_counter + variable - named;
    return names;
}

static qs_literal add_gate(qs_record *self, qs_literal a, qs_literal b)
{
    QS_PUSH(self->pool, &self->operands, a);
    QS_PUSH(self->pool, &self->operands, b);
    return self->before_gates + (qs_literal)(self->operands.count / 2);
}

qs_literal qs_record_and(qs_record *self, const qs_literal *names, qs_clause operands)
{
    qs_literal gate = operands.length > 0 ? qs_rename(names, operands.literals[0]) : self->truth;
    for (size_t i = 1; i < operands.length; i++)
        gate = add_gate(self, gate, qs_rename(names, operands.literals[i]));
    return operands.length < 2 ? add_gate(self, self->truth, gate) : gate;
}

void qs_record_lemma(qs_record *self, qs_clause lemma)
{
    if (!self)
        return;
    self->proof.names = self->premise;
    qs_proof_add(&self->proof, lemma);
}

void qs_refuter_open(qs_refuter *self, qs_record *record, const qs_literal *names, qs_pool *pool)
{
    *self = (qs_refuter){.pool = pool, .record = record, .names = names};
    qs_solver_init(&self->solver, pool->budget);
    self->solver.lemmas = record ? record->proof.learned : NULL;
}

/* Solvers share the record, so what one prints is taken at once, under its own names. */
static void begin_call(const qs_refuter *self)
{
    if (self->record)
        self->record->proof.names = self->names;
}

static void end_call(const qs_refuter *self)
{
    if (self->record)
        fflush(self->solver.lemmas);
}

void qs_refuter_load(qs_refuter *self, const qs_formula *formula, qs_purpose purpose)
{
    begin_call(self);
    qs_solver_load(&self->solver, formula, purpose);
    end_call(self);
}

void qs_refuter_add(qs_refuter *self, qs_clause clause)
{
    begin_call(self);
    qs_solver_add(&self->solver, clause);
    end_call(self);
}

qs_answer qs_refute(qs_refuter *self, qs_clause goal, uint64_t effort)
{
    self->negation.count = 0;
    for (size_t i = 0; i < goal.length; i++)
        QS_PUSH(self->pool, &self->negation, -goal.literals[i]);
    if (self->pool->failed)
        self->solver.status = QS_OUT_OF_MEMORY;
    begin_call(self);
    const qs_answer answer = qs_solver_solve(&self->solver, qs_clause_of(&self->negation), effort);
    end_call(self);
    if (answer == QS_UNSATISFIABLE && self->record)
        qs_proof_add(&self->record->proof, goal);
    if (answer == QS_UNSATISFIABLE)
        qs_refuter_add(self, goal);
    return answer;
}

void qs_refuter_aim(qs_refuter *self, const qs_formula *lemmas, const qs_formula *goals)
{
    for (size_t i = 0; self->solver.status == QS_OK && i < qs_clause_count(lemmas); i++) {
        if (!self->record)
            qs_solver_add(&self->solver, qs_clause_at(lemmas, i));
        else if (qs_refute(self, qs_clause_at(lemmas, i), QS_ANY_EFFORT) == QS_SATISFIABLE)
            self->solver.status = QS_CHECK_FAILED;
    }
    for (size_t i = 0; i < qs_clause_count(goals); i++)
        QS_PUSH(self->pool, &self->goals, qs_clause_at(goals, i));
    if (self->pool->failed)
        self->solver.status = QS_OUT_OF_MEMORY;
}

qs_answer qs_refute_goals(qs_refuter *self)
{
    qs_clause *goals = self->goals.items;
    uint64_t effort =
        FIRST_EFFORT + FIRST_EFFORT_PER_VARIABLE * (uint64_t)self->solver.variable_count;
    for (; self->proved < self->goals.count; effort *= 2)
        for (size_t i = self->proved; i < self->goals.count; i++) {
            const qs_clause goal = goals[i];
            const bool is_last = self->proved + 1 == self->goals.count;
            const qs_answer answer = qs_refute(self, goal, is_last ? QS_ANY_EFFORT : effort);
            if (answer == QS_SATISFIABLE)
                return answer;
            if (self->solver.status != QS_OK)
                return QS_UNKNOWN;
            if (answer == QS_UNSATISFIABLE) {
                goals[i] = goals[self->proved];
                goals[self->proved++] = goal;
            }
        }
    return QS_UNSATISFIABLE;
}
