#include "reading/models.h"

#include "sat/solver.h"

#include <string.h>

enum {
    MOST_STEPS = 20000000
};

/* Must not move. */
typedef struct model_lister {
    qs_model_table *table;
    const qs_formula *formula;
    qs_pool *pool;
    qs_solver solver;
    bool *values;    /* by variable, in the last model */
    bool *is_needed; /* likewise: it alone satisfies some clause */
    qs_literals blocking;
} model_lister;

/* No solution differs from another in one square, or in one bit of a column. So a variable that can
 * be flipped alone is auxiliary, and tells no boards apart. Returns whether there is a new one. */
static bool find_free_variables(model_lister *self)
{
    const size_t variables = (size_t)self->formula->variable_count;
    memset(self->is_needed, 0, (variables + 1) * sizeof *self->is_needed);
    for (size_t i = 0; i < qs_clause_count(self->formula); i++) {
        const qs_clause clause = qs_clause_at(self->formula, i);
        qs_literal sole = 0;
        size_t true_literals = 0;
        for (size_t k = 0; k < clause.length && true_literals < 2; k++)
            if (self->values[qs_variable(clause.literals[k])] == (clause.literals[k] > 0)) {
                sole = qs_variable(clause.literals[k]);
                true_literals++;
            }
        self->is_needed[true_literals == 1 ? sole : 0] = true;
    }
    qs_budget_spend(self->solver.budget, qs_clause_count(self->formula) / 4);
    bool found = false;
    for (size_t variable = 1; variable <= variables; variable++) {
        found |= !self->is_needed[variable] && !self->table->is_free[variable];
        self->table->is_free[variable] |= !self->is_needed[variable];
    }
    return found;
}

static void block(model_lister *self, size_t model)
{
    const qs_model_table *table = self->table;
    self->blocking.count = 0;
    for (qs_literal variable = 1; variable <= self->formula->variable_count; variable++)
        if (!table->is_free[variable])
            QS_PUSH(self->pool, &self->blocking,
                    qs_bit_of(&table->columns[variable], model) ? -variable : variable);
    qs_solver_add(&self->solver, qs_clause_of(&self->blocking));
    qs_budget_spend(self->solver.budget, self->blocking.count);
}

static void store(model_lister *self, size_t model)
{
    for (qs_literal variable = 1; variable <= self->formula->variable_count; variable++) {
        uint64_t *word = &self->table->columns[variable].words[model / 64];
        *word &= ~(UINT64_C(1) << model % 64);
        *word |= (uint64_t)self->values[variable] << model % 64;
    }
}

static bool is_repeat(const model_lister *self)
{
    const qs_model_table *table = self->table;
    for (size_t model = 0; model < table->count; model++) {
        qs_literal variable = self->formula->variable_count;
        while (variable > 0 &&
               (table->is_free[variable] ||
                qs_bit_of(&table->columns[variable], model) == self->values[variable]))
            variable--;
        if (variable == 0)
            return true;
    }
    return false;
}

/* Models that were told apart by what has turned out to be free are one. */
static void merge_repeats(model_lister *self)
{
    qs_model_table *table = self->table;
    const size_t count = table->count;
    table->count = 0;
    for (size_t model = 0; model < count; model++) {
        for (qs_literal variable = 1; variable <= self->formula->variable_count; variable++)
            self->values[variable] = qs_bit_of(&table->columns[variable], model);
        if (!is_repeat(self))
            store(self, table->count++);
    }
    qs_budget_spend(self->solver.budget, count * (size_t)self->formula->variable_count);
}

static void take_model(model_lister *self)
{
    qs_model_table *table = self->table;
    for (qs_literal variable = 1; variable <= self->formula->variable_count; variable++)
        self->values[variable] = qs_solver_value(&self->solver, variable);
    const bool may_repeat = find_free_variables(self) || is_repeat(self);
    store(self, table->count);
    block(self, table->count++);
    if (may_repeat)
        merge_repeats(self);
}

void qs_list_models(qs_model_table *table, const qs_cnf *cnf, size_t most, qs_pool *pool)
{
    const size_t places = (size_t)cnf->formula.variable_count + 1;
    *table = (qs_model_table){.cnf = cnf,
                              .columns = qs_pool_alloc(pool, places, sizeof *table->columns),
                              .is_free = qs_pool_alloc(pool, places, sizeof *table->is_free)};
    model_lister self = {.table = table,
                         .formula = &cnf->formula,
                         .pool = pool,
                         .values = qs_pool_alloc(pool, places, sizeof *self.values),
                         .is_needed = qs_pool_alloc(pool, places, sizeof *self.is_needed)};
    if (pool->failed)
        return;
    qs_budget budget;
    qs_budget_init_steps(&budget, pool->budget, MOST_STEPS);
    qs_solver_init(&self.solver, &budget);
    qs_solver_load(&self.solver, &cnf->formula, QS_FOR_HARD_SEARCH);
    qs_answer answer = QS_SATISFIABLE;
    while (table->count < most && !pool->failed &&
           (answer = qs_solver_solve(&self.solver, QS_NO_ASSUMPTIONS, QS_ANY_EFFORT)) ==
               QS_SATISFIABLE)
        take_model(&self);
    table->whole = answer == QS_UNSATISFIABLE;
    pool->failed |= self.solver.status == QS_OUT_OF_MEMORY;
    qs_solver_release(&self.solver);
}
