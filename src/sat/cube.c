#include "sat/cube.h"

#include <assert.h>
#include <string.h>

/* Blocking clauses slow a solver down, so a cube is split once models come in numbers and cheaply.
 * Where each takes real search, what the solver has learned is worth more. */
enum {
    MANY_CHEAP_MODELS = 64,
    MANY_MODELS = 4096,
    CHEAP_EFFORT_PER_VARIABLE = 64,
    /* PicoSAT can spend the square of a clause's length on it in each call. So a blocking clause
     * counts as one more model for each time that its square holds this. */
    SQUARE_PER_MODEL = 1 << 18
};

bool qs_cube_solver_open(qs_cube_solver *self, FILE *proof, qs_budget *budget)
{
    *self = (qs_cube_solver){.pool.budget = budget};
    self->cube.residual.formula.pool = &self->pool;
    qs_solver_init(&self->solver, budget);
    const bool opened = qs_proof_open(&self->proof, proof, budget);
    self->solver.lemmas = self->proof.learned;
    return opened;
}

void qs_cube_solver_close(qs_cube_solver *self)
{
    qs_proof_close(&self->proof);
    qs_solver_release(&self->solver);
    qs_pool_release(&self->pool);
}

static bool load_cube(qs_cube_solver *self, const qs_scope *scope, qs_purpose purpose)
{
    const qs_excerpt *cube = &self->cube;
    const qs_formula *formula = &cube->residual.formula;
    if (!qs_scope_excerpt(scope, &self->cube) ||
        !QS_RESERVE(&self->pool, &self->model, scope->width))
        return false;
    self->proof.names = cube->names.items;
    qs_solver_load(&self->solver, formula, purpose);
    if (self->favours_choices &&
        (purpose == QS_FOR_HARD_SEARCH || cube->projected < formula->variable_count))
        qs_solver_favour_choices(&self->solver, cube->projected);
    return true;
}

static const qs_model_word *read_model(qs_cube_solver *self, size_t width)
{
    memcpy(self->model.items, self->cube.fixed.items, width * sizeof *self->model.items);
    for (qs_literal variable = 1; variable <= self->cube.projected; variable++)
        if (qs_solver_value(&self->solver, variable))
            qs_model_set(self->model.items, self->cube.names.items[variable]);
    return self->model.items;
}

/* Adds to the blocking clause the model's literals of one sign that are not yet forced. */
static void block_open_literals(qs_cube_solver *self, qs_scope *scope, bool positive)
{
    for (qs_literal variable = 1; variable <= self->cube.projected; variable++) {
        if (qs_model_has(self->model.items, self->cube.names.items[variable]) != positive)
            continue;
        const qs_literal literal = positive ? variable : -variable;
        const qs_literal outer = qs_rename(self->cube.residual.outer.items, literal);
        if (qs_scope_is_open(scope, outer)) {
            QS_PUSH(&self->pool, &self->blocking, -literal);
            const bool consistent = qs_scope_assume(scope, outer);
            assert(consistent); /* a model contradicts no clause */
            (void)consistent;
        }
    }
}

/* A few of a model's literals force the rest by propagation, so a clause of those few forbids this
 * model and no other, in any formula. */
static bool block_model(qs_cube_solver *self, qs_scope *scope)
{
    const qs_checkpoint cube = qs_scope_checkpoint(scope);
    self->blocking.count = 0;
    block_open_literals(self, scope, true);
    if (!qs_scope_is_total(scope))
        block_open_literals(self, scope, false);
    qs_scope_undo(scope, cube);
    if (self->pool.failed)
        return false;
    if (self->proof.out)
        qs_proof_add(&self->proof, qs_clause_of(&self->blocking));
    qs_solver_add(&self->solver, qs_clause_of(&self->blocking));
    return true;
}

static bool is_dense(const qs_cube_solver *self, uint64_t models, uint64_t squares)
{
    if (self->never_split || models + squares / SQUARE_PER_MODEL < MANY_CHEAP_MODELS)
        return false;
    const uint64_t cheap = CHEAP_EFFORT_PER_VARIABLE * (uint64_t)self->solver.variable_count;
    return models >= MANY_MODELS || qs_solver_effort(&self->solver) / models < cheap;
}

/* Solve, report, forbid, and again. */
static qs_status blocking_loop(qs_cube_solver *self, qs_scope *scope, qs_model_sink sink)
{
    uint64_t squares = 0;
    for (uint64_t models = 0; !(self->dense = is_dense(self, models, squares)); models++) {
        if (qs_solver_solve(&self->solver, QS_NO_ASSUMPTIONS, QS_ANY_EFFORT) != QS_SATISFIABLE)
            return self->solver.status;
        const qs_status status = sink.accept(sink.context, read_model(self, scope->width));
        if (status != QS_OK)
            return status;
        if (!block_model(self, scope))
            return QS_OUT_OF_MEMORY;
        squares += (uint64_t)self->blocking.count * self->blocking.count;
        if (self->proof.failure != 0)
            return QS_IO_ERROR;
    }
    return QS_OK;
}

qs_status qs_enumerate_cube(qs_cube_solver *self, qs_scope *scope, qs_purpose purpose,
                            qs_model_sink sink)
{
    if (!load_cube(self, scope, purpose))
        return QS_OUT_OF_MEMORY;
    const qs_status status = blocking_loop(self, scope, sink);
    self->effort = self->cube.residual.formula.literals.count + qs_solver_effort(&self->solver);
    if (self->proof.out && status == QS_OK && !self->dense)
        qs_proof_refute_cube(&self->proof);
    else if (self->proof.out)
        qs_proof_abandon_cube(&self->proof);
    return status;
}
