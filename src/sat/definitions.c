/* Padoa's method. Take two copies of the formula that share the projected variables. A hidden
 * variable is defined just if it cannot be true in the first copy and false in the second. */
#include "sat/definitions.h"

#include "sat/solver.h"

/* In propagations. */
enum {
    EFFORT_PER_CALL = 20000,
    EFFORT_IN_ALL = 2000000
};

typedef enum finding {
    UNDECIDED,
    DEFINED,
    UNDEFINED
} finding;

typedef struct prover {
    qs_solver solver;
    qs_literal first_hidden, last_hidden;
    qs_literal *twins; /* by variable: its number in the second copy */
    uint8_t *findings; /* by variable */
} prover;

/* Each definition that is found makes the next ones easy, and each model rules out many. Returns
 * whether the variable is defined. */
static bool decide(prover *self, qs_literal variable)
{
    const qs_literal twin = self->twins[variable];
    const qs_answer answer = qs_solver_solve(
        &self->solver, (qs_clause){(qs_literal[]){variable, -twin}, 2}, EFFORT_PER_CALL);
    for (qs_literal each = self->first_hidden;
         answer == QS_SATISFIABLE && each <= self->last_hidden; each++)
        if (qs_solver_value(&self->solver, each) !=
            qs_solver_value(&self->solver, self->twins[each]))
            self->findings[each] = UNDEFINED;
    if (answer != QS_UNSATISFIABLE)
        return false;
    self->findings[variable] = DEFINED;
    qs_solver_add(&self->solver, (qs_clause){(qs_literal[]){-variable, twin}, 2});
    qs_solver_add(&self->solver, (qs_clause){(qs_literal[]){variable, -twin}, 2});
    return true;
}

static void decide_all(prover *self)
{
    for (bool has_gained = true; has_gained;) {
        has_gained = false;
        for (qs_literal variable = self->first_hidden; variable <= self->last_hidden; variable++)
            if (self->findings[variable] == UNDECIDED && self->solver.status == QS_OK &&
                qs_solver_effort(&self->solver) < EFFORT_IN_ALL)
                has_gained |= decide(self, variable);
    }
}

qs_status qs_project_on_defined(const qs_formula *formula, qs_literal *projected,
                                qs_formula *result, uint64_t *calls)
{
    const qs_literal count = formula->variable_count;
    qs_pool pool = {.budget = result->pool->budget};
    prover self = {.first_hidden = *projected + 1,
                   .last_hidden = count,
                   .twins = qs_pool_alloc(&pool, (size_t)count + 1, sizeof *self.twins),
                   .findings = qs_pool_alloc(&pool, (size_t)count + 1, sizeof *self.findings)};
    if (pool.failed)
        return qs_pool_finish(&pool, QS_OK);
    qs_formula both = {.pool = &pool, .variable_count = count};
    for (qs_literal variable = 1; variable <= count; variable++)
        self.twins[variable] = variable <= *projected ? variable : ++both.variable_count;
    qs_formula_append(&both, formula);
    qs_formula_add_renamed(&both, formula, self.twins);
    qs_solver_init(&self.solver, pool.budget);
    qs_solver_load(&self.solver, &both, QS_FOR_EASY_MODELS);
    decide_all(&self);
    *calls += self.solver.calls;
    qs_solver_release(&self.solver);

    qs_literal *names = self.twins;
    for (qs_literal variable = self.first_hidden; variable <= count; variable++)
        names[variable] = self.findings[variable] == DEFINED ? ++*projected : 0;
    result->variable_count = *projected;
    for (qs_literal variable = self.first_hidden; variable <= count; variable++)
        if (names[variable] == 0)
            names[variable] = ++result->variable_count;
    qs_formula_add_renamed(result, formula, names);
    return qs_pool_finish(&pool, self.solver.status);
}
