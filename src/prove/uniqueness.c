/* Two copies of the formula share the shown variables, and a solver is asked whether they can
 * differ on an auxiliary one. Each "no" is added as an equality, which makes the question trivial
 * for a gate whose inputs have had their turn. Gates may be numbered either way, so passes
 * alternate. */
#include "prove/strength.h"

#include "prove/line_constraints.h"
#include "prove/premise.h"
#include "prove/witness.h"

enum {
    FIRST_EFFORT = 10000,
    MISSES_PER_PASS = 3
};

typedef struct miter {
    qs_subject *subject;
    qs_literal variables;  /* of one copy, with any unused one as the last */
    qs_literal unused;     /* its number, or 0 */
    qs_literal *copies[2]; /* the solver's variable for each */
    qs_literals open;      /* those not yet proved equal */
    qs_pool pool;
    qs_formula formula;
    qs_solver solver;
} miter;

/* Solvers count such a variable as free. */
static qs_literal find_unused(const qs_subject *subject, qs_pool *pool)
{
    qs_literals used = {0};
    for (size_t i = 1; i < subject->numbers.count; i++)
        if (subject->numbers.items[i] != 0)
            QS_PUSH(pool, &used, qs_variable(subject->numbers.items[i]));
    qs_sort_unique(&used);
    qs_literal below = 0;
    while ((size_t)below < used.count && used.items[below] == below + 1)
        below++;
    return below < subject->cnf->declared ? below + 1 : 0;
}

/* Lists the auxiliary variables of the components that are not known to be determined. */
static void list_open(miter *self)
{
    const qs_subject *subject = self->subject;
    const qs_components *components = &subject->constraints->components;
    bool *is_determined = qs_pool_alloc(&self->pool, (size_t)self->variables + 1, sizeof(bool));
    if (!is_determined)
        return;
    for (qs_literal head = subject->shown + 1; head <= subject->formula.variable_count; head++)
        for (uint32_t next = components->first[head];
             next != 0 && subject->constraints->determined[head]; next = components->next[next]) {
            const qs_clause clause = qs_clause_at(&subject->formula, next - 1);
            for (size_t i = 0; i < clause.length; i++)
                is_determined[qs_variable(clause.literals[i])] = true;
        }
    if (self->unused != 0)
        QS_PUSH(&self->pool, &self->open, self->variables);
    for (qs_literal variable = subject->formula.variable_count; variable > subject->shown;
         variable--)
        if (!is_determined[variable] && subject->propagator.values[variable] == 0)
            QS_PUSH(&self->pool, &self->open, variable);
}

/* The copies share all but the open variables, and the clauses that have none of those. */
static void add_copies(miter *self)
{
    const qs_subject *subject = self->subject;
    qs_formula *formula = &self->formula;
    for (size_t side = 0; side < 2; side++)
        self->copies[side] =
            qs_pool_alloc(&self->pool, (size_t)self->variables + 1, sizeof(qs_literal));
    if (self->pool.failed)
        return;
    for (qs_literal variable = 1; variable <= self->variables; variable++)
        self->copies[0][variable] = self->copies[1][variable] =
            variable <= subject->shown ? variable : ++formula->variable_count;
    const qs_literal last_shared = formula->variable_count;
    for (size_t i = 0; i < self->open.count; i++)
        self->copies[1][self->open.items[i]] = ++formula->variable_count;

    qs_formula_add_renamed(formula, &subject->formula, self->copies[0]);
    qs_literals copy = {0};
    for (size_t i = 0; i < qs_clause_count(&subject->formula); i++) {
        const qs_clause clause = qs_clause_at(&subject->formula, i);
        copy.count = 0;
        for (size_t k = 0; k < clause.length; k++)
            QS_PUSH(&self->pool, &copy, qs_rename(self->copies[1], clause.literals[k]));
        if (qs_reaches_past(qs_clause_of(&copy), last_shared))
            qs_formula_add(formula, qs_clause_of(&copy));
    }
}

static qs_answer try_to_differ(miter *self, qs_literal variable, uint64_t effort)
{
    const qs_literal first = self->copies[0][variable];
    const qs_literal second = self->copies[1][variable];
    const qs_answer answer = qs_solver_solve(&self->solver, QS_CLAUSE(first, -second), effort);
    for (int sign = -1; answer == QS_UNSATISFIABLE && sign <= 1; sign += 2)
        qs_solver_add(&self->solver, QS_CLAUSE(sign * first, -sign * second));
    return answer;
}

/* Turns the open list round, and works through it until it proves too hard. Returns a variable on
 * which the copies differ, or 0. */
static qs_literal make_pass(miter *self, uint64_t effort)
{
    qs_literal *open = self->open.items;
    for (size_t low = 0, high = self->open.count - 1; low < high; low++, high--) {
        const qs_literal moved = open[low];
        open[low] = open[high];
        open[high] = moved;
    }
    size_t left = 0;
    for (size_t i = 0, misses = 0; i < self->open.count; i++) {
        const qs_answer answer =
            misses < MISSES_PER_PASS ? try_to_differ(self, open[i], effort) : QS_UNKNOWN;
        if (answer == QS_SATISFIABLE)
            return open[i];
        misses += answer == QS_UNKNOWN;
        if (answer == QS_UNKNOWN)
            open[left++] = open[i];
    }
    self->open.count = left;
    return 0;
}

static bool is_model(const miter *self, const qs_literal *names)
{
    const qs_formula *formula = &self->subject->formula;
    for (size_t i = 0; i < qs_clause_count(formula); i++) {
        const qs_clause clause = qs_clause_at(formula, i);
        size_t k = 0;
        while (k < clause.length &&
               qs_solver_value(&self->solver, names[qs_variable(clause.literals[k])]) !=
                   (clause.literals[k] > 0))
            k++;
        if (k == clause.length)
            return false;
    }
    return true;
}

static qs_status take_witness(const miter *self, const qs_specification *specification,
                              qs_literal variable, qs_ambiguity *ambiguity)
{
    qs_subject *subject = self->subject;
    const bool *solution = qs_witness_of_model(subject, &self->solver);
    bool solves = false;
    const qs_status status =
        solution ? qs_is_solution(specification, solution, self->pool.budget, &solves)
                 : QS_OUT_OF_MEMORY;
    if (status != QS_OK)
        return status;
    if (!solves || !is_model(self, self->copies[0]) || !is_model(self, self->copies[1]))
        return QS_CHECK_FAILED;
    const bool is_unused = variable > subject->formula.variable_count;
    *ambiguity = (qs_ambiguity){
        solution, is_unused ? self->unused : qs_variable(subject->numbers.items[variable]),
        is_unused};
    return QS_OK;
}

static qs_status compare_copies(miter *self, const qs_specification *specification,
                                qs_ambiguity *ambiguity)
{
    add_copies(self);
    qs_solver_load(&self->solver, &self->formula, QS_FOR_EASY_MODELS);
    qs_favour_queens(specification, &self->solver);
    uint64_t effort = FIRST_EFFORT + (uint64_t)self->formula.variable_count;
    for (; self->solver.status == QS_OK && self->open.count > 0; effort *= 2) {
        const qs_literal variable = make_pass(self, effort);
        if (variable != 0)
            return take_witness(self, specification, variable, ambiguity);
    }
    return self->solver.status;
}

qs_status qs_decide_uniqueness(qs_subject *subject, const qs_specification *specification,
                               bool is_sound, qs_budget *budget, qs_ambiguity *ambiguity)
{
    *ambiguity = (qs_ambiguity){0};
    miter self = {.subject = subject, .pool.budget = budget};
    self.formula = (qs_formula){.pool = &self.pool, .variable_count = subject->shown};
    self.unused = find_unused(subject, &self.pool);
    self.variables = subject->formula.variable_count + (self.unused != 0);
    list_open(&self);
    if (self.open.count == 0)
        return qs_pool_finish(&self.pool, QS_OK);
    qs_solver_init(&self.solver, budget);
    qs_status status =
        is_sound ? QS_OK : qs_build_premise(subject, specification, false, &self.formula);
    if (status == QS_OK)
        status = compare_copies(&self, specification, ambiguity);
    qs_solver_release(&self.solver);
    return qs_pool_finish(&self.pool, status);
}
