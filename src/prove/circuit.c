#include "prove/circuit.h"

enum {
    EFFORT = 2000000,
    EFFORT_PER_VARIABLE = 500
};

/* Generators number gates from the inputs or from the output, and may use either polarity. */
typedef struct reading {
    bool descending;
    int sign;
} reading;

typedef struct circuit {
    const qs_component *component;
    qs_oracle *oracle;
    reading reading;
    qs_pool pool;
    qs_formula formula; /* the trusted encoding, and then the definitions */
    qs_literal *names;  /* its variable for each of the component's */
    qs_solver solver;
    qs_literals literals;
} circuit;

/* The literal of the clause's last auxiliary variable in the order. */
static qs_literal output_of(const circuit *self, qs_clause clause)
{
    qs_literal output = 0;
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal variable = qs_variable(clause.literals[i]);
        if (variable > self->component->inputs &&
            (output == 0 || (variable < qs_variable(output)) == self->reading.descending))
            output = clause.literals[i];
    }
    return output;
}

static bool is_tautology_on(qs_clause clause, qs_literal output)
{
    for (size_t i = 0; i < clause.length; i++)
        if (clause.literals[i] == -output)
            return true;
    return false;
}

/* Adds the clause, and returns a new variable that implies that the clause needs its output. */
static qs_literal add_reason(circuit *self, qs_clause clause, qs_literal output)
{
    qs_formula *formula = &self->formula;
    const qs_literal reason = ++formula->variable_count;
    for (size_t i = 0; i < clause.length; i++)
        qs_formula_push(formula, qs_rename(self->names, clause.literals[i]));
    qs_formula_end_clause(formula);
    for (size_t i = 0; i < clause.length; i++)
        if (clause.literals[i] != output)
            qs_formula_add(
                formula,
                (qs_clause){
                    (const qs_literal[]){-reason, -qs_rename(self->names, clause.literals[i])}, 2});
    return reason;
}

static void define_outputs(circuit *self)
{
    const qs_component *component = self->component;
    const size_t variables = (size_t)component->formula.variable_count;
    self->names = qs_pool_alloc(&self->pool, variables + 1, sizeof *self->names);
    qs_literals *reasons = qs_pool_alloc(&self->pool, variables + 1, sizeof *reasons);
    if (self->pool.failed)
        return;
    for (qs_literal variable = 1; variable <= component->formula.variable_count; variable++)
        self->names[variable] = variable <= component->inputs
                                    ? component->variables.items[variable - 1]
                                    : ++self->formula.variable_count;
    for (size_t i = 0; i < qs_clause_count(&component->formula); i++) {
        const qs_clause clause = qs_clause_at(&component->formula, i);
        const qs_literal output = output_of(self, clause);
        if (output * self->reading.sign > 0 && !is_tautology_on(clause, output))
            QS_PUSH(&self->pool, &reasons[qs_variable(output)], add_reason(self, clause, output));
    }
    for (qs_literal variable = component->inputs + 1; variable <= component->formula.variable_count;
         variable++) {
        qs_formula_push(&self->formula, -self->reading.sign * self->names[variable]);
        qs_formula_add(&self->formula, qs_clause_of(&reasons[variable]));
    }
}

/* The definition fails on this solution. Either the component rejects it, or the reading is wrong.
 */
static qs_status try_counterexample(circuit *self)
{
    const qs_component *component = self->component;
    qs_literals *pattern = &self->literals;
    pattern->count = 0;
    for (qs_literal variable = 1; variable <= component->inputs; variable++)
        QS_PUSH(&self->pool, pattern,
                qs_solver_value(&self->solver, self->names[variable]) ? variable : -variable);
    qs_solver_load(&self->solver, &component->formula, QS_FOR_HARD_SEARCH);
    const qs_answer answer = qs_solver_solve(&self->solver, qs_clause_of(pattern), QS_ANY_EFFORT);
    for (size_t i = 0; i < pattern->count; i++)
        pattern->items[i] = qs_rename(self->names, pattern->items[i]);
    const qs_status status = answer == QS_UNSATISFIABLE
                                 ? qs_oracle_report(self->oracle, qs_clause_of(pattern))
                                 : self->solver.status;
    return status == QS_OK ? QS_INCOMPLETE : status;
}

static qs_status prove_constraints(circuit *self)
{
    const qs_formula *clauses = &self->component->formula;
    const uint64_t effort = EFFORT + EFFORT_PER_VARIABLE * (uint64_t)self->formula.variable_count;
    qs_solver_load(&self->solver, &self->formula, QS_FOR_HARD_SEARCH);
    qs_favour_queens(&self->oracle->tracker.specification, &self->solver);
    for (size_t i = 0; i < qs_clause_count(clauses) && !self->pool.failed; i++) {
        const qs_clause clause = qs_clause_at(clauses, i);
        if (output_of(self, clause) * self->reading.sign > 0)
            continue;
        self->literals.count = 0;
        for (size_t k = 0; k < clause.length; k++)
            QS_PUSH(&self->pool, &self->literals, -qs_rename(self->names, clause.literals[k]));
        const qs_answer answer =
            qs_solver_solve(&self->solver, qs_clause_of(&self->literals), effort);
        if (answer == QS_SATISFIABLE)
            return try_counterexample(self);
        if (answer == QS_UNKNOWN)
            return self->solver.status == QS_OK ? QS_INCOMPLETE : self->solver.status;
    }
    return QS_OK;
}

static qs_status prove_with(const qs_component *component, qs_oracle *oracle, reading chosen)
{
    circuit self = {.component = component,
                    .oracle = oracle,
                    .reading = chosen,
                    .pool.budget = oracle->pool.budget};
    self.formula.pool = &self.pool;
    qs_solver_init(&self.solver, self.pool.budget);
    qs_status status = qs_build_trusted(&oracle->tracker.specification, &self.formula);
    if (status == QS_OK) {
        define_outputs(&self);
        status = prove_constraints(&self);
    }
    qs_solver_release(&self.solver);
    return qs_pool_finish(&self.pool, status);
}

qs_status qs_prove_as_circuit(const qs_component *component, qs_oracle *oracle)
{
    static const reading readings[] = {{false, 1}, {false, -1}, {true, 1}, {true, -1}};
    qs_status status = QS_INCOMPLETE;
    for (size_t i = 0; status == QS_INCOMPLETE && i < sizeof readings / sizeof *readings; i++)
        status = prove_with(component, oracle, readings[i]);
    return status;
}
