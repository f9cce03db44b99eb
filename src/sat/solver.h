/* The one wrapper around PicoSAT. PicoSAT aborts when it lacks memory; this never does. */
#ifndef QS_SAT_SOLVER_H
#define QS_SAT_SOLVER_H

#include "cnf/formula.h"
#include "sat/arena.h"

#include <setjmp.h>
#include <stdio.h>

typedef enum qs_answer {
    QS_UNKNOWN,
    QS_SATISFIABLE,
    QS_UNSATISFIABLE
} qs_answer;

/* Which way to tune the search. */
typedef enum qs_purpose {
    QS_FOR_EASY_MODELS, /* small formulas, where preprocessing never pays */
    QS_FOR_HARD_SEARCH
} qs_purpose;

/* Must not move once it has loaded a formula. */
typedef struct qs_solver {
    qs_status status; /* why it stopped for good; from then on every answer is QS_UNKNOWN */
    uint64_t calls;
    FILE *lemmas; /* if set before loading, receives the learned clauses as text */

    struct PicoSAT *picosat;
    qs_answer last_answer; /* QS_UNKNOWN once the formula has changed */
    qs_literal variable_count;
    qs_budget *budget;
    qs_arena arena;
    jmp_buf out_of_memory;
} qs_solver;

#define QS_NO_ASSUMPTIONS ((qs_clause){NULL, 0})
#define QS_ANY_EFFORT UINT64_MAX

void qs_solver_init(qs_solver *solver, qs_budget *budget);
void qs_solver_release(qs_solver *solver);

/* Discards any earlier PicoSAT and gives the formula to a fresh one. */
void qs_solver_load(qs_solver *solver, const qs_formula *formula, qs_purpose purpose);

bool qs_solver_is_loaded(const qs_solver *solver);

/* Tunes a loaded formula whose variables 1 to `count` each mean "take this": they are decided
 * first, and always as true. Taking one rules out many, while refusing one says little. */
void qs_solver_favour_choices(qs_solver *solver, qs_literal count);

void qs_solver_add(qs_solver *solver, qs_clause clause);

/* Solves under assumptions, for at most `effort` more propagations. */
qs_answer qs_solver_solve(qs_solver *solver, qs_clause assumptions, uint64_t effort);

/* A variable of the model, from QS_SATISFIABLE until the next add or solve. */
bool qs_solver_value(const qs_solver *solver, qs_literal variable);

/* After QS_UNSATISFIABLE: appends assumptions that are enough for that answer. */
void qs_solver_failed_assumptions(qs_solver *solver, qs_pool *pool, qs_literals *failed);

/* The propagations since loading: a measure of work that is the same on every run. */
uint64_t qs_solver_effort(const qs_solver *solver);
uint64_t qs_solver_decisions(const qs_solver *solver);

#endif
