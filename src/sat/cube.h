/* The blocking loop: a fresh PicoSAT lists the models of one cube. */
#ifndef QS_SAT_CUBE_H
#define QS_SAT_CUBE_H

#include "cnf/propagator.h"
#include "sat/model.h"
#include "sat/proof.h"
#include "sat/solver.h"

/* Part of the formula under enumeration. The propagator's assignment is the cube. */
typedef struct qs_scope {
    qs_propagator *propagator;
    qs_literal projected;       /* its variables 1 to `projected` tell models apart */
    const qs_literal *names;    /* the whole formula's variable for each; NULL if the same */
    const qs_model_word *fixed; /* the true variables outside the scope; NULL for none */
    size_t width;               /* of a model of the whole formula */
} qs_scope;

typedef struct qs_model_sink {
    qs_status (*accept)(void *context, const qs_model_word *model);
    void *context;
} qs_model_sink;

/* One thread's tools, reused from cube to cube. Must not move once opened. */
typedef struct qs_cube_solver {
    bool never_split;
    bool favours_choices; /* see qs_solver_favour_choices */
    bool crowded;    /* the last cube was left unfinished, because splitting it will be faster */
    uint64_t effort; /* that the last cube took, in literals loaded and propagated */
    qs_solver solver;
    qs_proof proof;

    qs_pool pool;
    qs_residual residual;
    qs_literal projected; /* in the residual */
    qs_literals names;    /* the whole formula's variable for each in the residual */
    qs_model_list cube_model;
    qs_model_list model;
    qs_literals blocking;
} qs_cube_solver;

/* False without memory. Close it even then. */
bool qs_cube_solver_open(qs_cube_solver *self, FILE *proof, qs_budget *budget);
void qs_cube_solver_close(qs_cube_solver *self);

/* Reports each model of the scope's cube once, until none is left or the cube is crowded. */
qs_status qs_enumerate_cube(qs_cube_solver *self, const qs_scope *scope, qs_purpose purpose,
                            qs_model_sink sink);

static inline qs_literal qs_scope_name(const qs_scope *scope, qs_literal literal)
{
    return scope->names ? qs_rename(scope->names, literal) : literal;
}

/* Writes the projected variables that the cube, or what lies outside the scope, makes true. */
void qs_scope_true_variables(const qs_scope *scope, qs_model_word *model);

/* How many variables of a residual of the scope are projected. They come first. */
qs_literal qs_scope_projected_in(const qs_scope *scope, const qs_residual *residual);

#endif
