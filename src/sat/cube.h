/* The blocking loop: a fresh PicoSAT lists the models of one cube. */
#ifndef QS_SAT_CUBE_H
#define QS_SAT_CUBE_H

#include "sat/proof.h"
#include "sat/scope.h"
#include "sat/solver.h"

typedef struct qs_model_sink {
    qs_status (*accept)(void *context, const qs_model_word *model);
    void *context;
} qs_model_sink;

/* One thread's tools, reused from cube to cube. Must not move once opened. */
typedef struct qs_cube_solver {
    bool never_split;
    bool favours_choices; /* see qs_solver_favour_choices */
    bool dense;      /* the last cube was left unfinished, because splitting it will be faster */
    uint64_t effort; /* that the last cube took, in literals loaded and propagated */
    qs_solver solver;
    qs_proof proof;

    qs_pool pool;
    qs_excerpt cube;
    qs_model_list model;
    qs_literals blocking;
} qs_cube_solver;

/* False without memory. Close it even then. */
bool qs_cube_solver_open(qs_cube_solver *self, FILE *proof, qs_budget *budget);
void qs_cube_solver_close(qs_cube_solver *self);

/* Reports each model of the scope's cube once, until none is left or the cube is dense. */
qs_status qs_enumerate_cube(qs_cube_solver *self, qs_scope *scope, qs_purpose purpose,
                            qs_model_sink sink);

#endif
