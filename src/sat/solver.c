#include "sat/solver.h"

#include <assert.h>
#include <limits.h>

#include <picosat.h>

/* PicoSAT asks the system for the time on entering and leaving a call, unless it is inside one
 * already. Most builds export the function that says so, though no header declares it. */
#ifdef QS_HAVE_PICOSAT_ENTER
void picosat_enter(PicoSAT *picosat);
#endif

enum {
    TRUE_FIRST = 0, /* the reverse of what picosat.h says */
    LITERALS_PER_CHECK = 1 << 16
};

const char *qs_picosat_version(void)
{
    return picosat_version();
}

/* PicoSAT cannot be told of a failed allocation, so the allocator jumps out of it. The instance is
 * then never touched again, and the arena frees its blocks. */
static void *or_escape(qs_solver *solver, void *block)
{
    if (!block) {
        solver->status = QS_OUT_OF_MEMORY;
        longjmp(solver->out_of_memory, 1);
    }
    return block;
}

static void *allocate(void *state, size_t bytes)
{
    qs_solver *solver = state;
    return or_escape(solver, qs_arena_alloc(&solver->arena, bytes));
}

static void *resize(void *state, void *block, size_t old_bytes, size_t bytes)
{
    qs_solver *solver = state;
    if (bytes > 0)
        return or_escape(solver, qs_arena_resize(&solver->arena, block, old_bytes, bytes));
    qs_arena_free(&solver->arena, block, old_bytes);
    return NULL;
}

static void deallocate(void *state, void *block, size_t bytes)
{
    qs_solver *solver = state;
    qs_arena_free(&solver->arena, block, bytes);
}

static int must_stop(void *state)
{
    qs_solver *solver = state;
    if (solver->status == QS_OK)
        solver->status = qs_budget_check(solver->budget);
    return solver->status != QS_OK;
}

void qs_solver_init(qs_solver *solver, qs_budget *budget)
{
    *solver = (qs_solver){.budget = budget, .arena.pool.budget = budget};
}

void qs_solver_release(qs_solver *solver)
{
    qs_arena_reset(&solver->arena);
    solver->picosat = NULL;
    solver->last_answer = QS_UNKNOWN;
}

/* All of a PicoSAT lies in the arena, so restoring the bytes of a new one makes it new again. That
 * spares a system call, for which the threads of a process have to queue. */
static PicoSAT *renew(qs_solver *solver)
{
    if (qs_arena_restore(&solver->arena))
        return solver->picosat;
    PicoSAT *picosat = picosat_minit(solver, allocate, resize, deallocate);
#ifdef QS_HAVE_PICOSAT_ENTER
    picosat_enter(picosat);
#endif
    picosat_set_interrupt(picosat, solver, must_stop);
    picosat_set_global_default_phase(picosat, TRUE_FIRST);
    return or_escape(solver, qs_arena_save(&solver->arena) ? picosat : NULL);
}

static void load(qs_solver *solver, const qs_formula *formula, qs_purpose purpose)
{
    PicoSAT *picosat = renew(solver);
    solver->picosat = picosat;
    picosat_set_plain(picosat, purpose == QS_FOR_EASY_MODELS);
    if (solver->lemmas)
        picosat_set_incremental_rup_file(picosat, solver->lemmas, formula->variable_count, INT_MAX);
    picosat_adjust(picosat, formula->variable_count);
    qs_budget_spend(solver->budget, formula->literals.count);
    for (size_t i = 0; i < formula->literals.count; i++) {
        picosat_add(picosat, formula->literals.items[i]);
        if (i % LITERALS_PER_CHECK == LITERALS_PER_CHECK - 1 && must_stop(solver))
            return;
    }
}

void qs_solver_load(qs_solver *solver, const qs_formula *formula, qs_purpose purpose)
{
    solver->last_answer = QS_UNKNOWN;
    solver->variable_count = formula->variable_count;
    if (formula->pool->failed)
        solver->status = QS_OUT_OF_MEMORY;
    if (solver->status != QS_OK)
        qs_solver_release(solver);
    else if (setjmp(solver->out_of_memory) == 0)
        load(solver, formula, purpose);
}

bool qs_solver_is_loaded(const qs_solver *solver)
{
    return solver->picosat != NULL;
}

/* Nothing here allocates, since the variables exist. */
void qs_solver_favour_choices(qs_solver *solver, qs_literal count)
{
    assert(count <= solver->variable_count);
    if (solver->status != QS_OK)
        return;
    picosat_set_plain(solver->picosat, true);
    for (qs_literal variable = 1; variable <= solver->variable_count; variable++) {
        if (variable <= count)
            picosat_set_default_phase_lit(solver->picosat, variable, 1);
        else
            picosat_set_less_important_lit(solver->picosat, variable);
    }
}

static void add(PicoSAT *picosat, qs_clause clause)
{
    for (size_t i = 0; i < clause.length; i++)
        picosat_add(picosat, clause.literals[i]);
    picosat_add(picosat, 0);
}

void qs_solver_add(qs_solver *solver, qs_clause clause)
{
    solver->last_answer = QS_UNKNOWN;
    if (solver->status != QS_OK)
        return;
    if (setjmp(solver->out_of_memory) == 0)
        add(solver->picosat, clause);
}

static qs_answer solve(PicoSAT *picosat, qs_clause assumptions, uint64_t effort)
{
    picosat_set_propagation_limit(
        picosat, effort == QS_ANY_EFFORT ? ULLONG_MAX : picosat_propagations(picosat) + effort);
    for (size_t i = 0; i < assumptions.length; i++)
        picosat_assume(picosat, assumptions.literals[i]);
    const int answer = picosat_sat(picosat, -1);
    return answer == PICOSAT_SATISFIABLE     ? QS_SATISFIABLE
           : answer == PICOSAT_UNSATISFIABLE ? QS_UNSATISFIABLE
                                             : QS_UNKNOWN;
}

qs_answer qs_solver_solve(qs_solver *solver, qs_clause assumptions, uint64_t effort)
{
    solver->last_answer = QS_UNKNOWN;
    if (must_stop(solver)) /* PicoSAT itself asks only during long calls */
        return QS_UNKNOWN;
    solver->calls++;
    if (setjmp(solver->out_of_memory) != 0)
        return QS_UNKNOWN;
    const uint64_t before = qs_solver_effort(solver);
    solver->last_answer =
        solve(solver->picosat, assumptions, qs_budget_allows(solver->budget, effort));
    qs_budget_spend(solver->budget, picosat_propagations(solver->picosat) - before + 1);
    if (solver->last_answer == QS_UNKNOWN)
        must_stop(solver);
    return solver->last_answer;
}

bool qs_solver_value(const qs_solver *solver, qs_literal variable)
{
    assert(qs_solver_is_loaded(solver) && solver->last_answer == QS_SATISFIABLE);
    assert(variable >= 1 && variable <= solver->variable_count);
    return picosat_deref(solver->picosat, variable) > 0;
}

static void copy_failed_assumptions(PicoSAT *picosat, qs_pool *pool, qs_literals *failed)
{
    for (const int *literal = picosat_failed_assumptions(picosat); *literal; literal++)
        QS_PUSH(pool, failed, *literal);
}

void qs_solver_failed_assumptions(qs_solver *solver, qs_pool *pool, qs_literals *failed)
{
    assert(solver->last_answer == QS_UNSATISFIABLE);
    if (setjmp(solver->out_of_memory) == 0)
        copy_failed_assumptions(solver->picosat, pool, failed);
}

uint64_t qs_solver_effort(const qs_solver *solver)
{
    return solver->status == QS_OK ? picosat_propagations(solver->picosat) : 0;
}

uint64_t qs_solver_decisions(const qs_solver *solver)
{
    return solver->picosat ? picosat_decisions(solver->picosat) : 0;
}
