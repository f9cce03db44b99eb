#include "explain/unsat_core.h"

#include "render/terms.h"

/* The value that a solution gives a literal among the inputs. */
static bool is_true(const qs_subject *subject, const bool *witness, qs_literal literal)
{
    if (qs_is_shown(subject, literal))
        return witness[qs_variable(literal)] == (literal > 0);
    const uint32_t row = qs_row_of_input(subject, literal);
    uint32_t place = 0;
    while (!witness[qs_square_index(subject->size, qs_numbered_square(subject, row, place)) + 1])
        place++;
    return qs_input_literal(subject, qs_variable(literal), place) == literal;
}

static bool witness_satisfies(const qs_subject *subject, const bool *witness, qs_clause clause)
{
    for (size_t i = 0; i < clause.length; i++)
        if (qs_variable(clause.literals[i]) <= subject->inputs &&
            is_true(subject, witness, clause.literals[i]))
            return true;
    return false;
}

/* It cannot, if two of its squares differ that share a variable. */
static bool can_be_written(const qs_subject *subject, const bool *witness)
{
    for (size_t i = subject->own_clauses;
         subject->inputs == subject->shown && i < qs_clause_count(&subject->formula); i++)
        if (!witness_satisfies(subject, witness, qs_clause_at(&subject->formula, i)))
            return false;
    return true;
}

/* Lists the clauses that the witness leaves unsatisfied. If it falsifies any outright, lists just
 * the shortest of those. */
static void list_suspects(const qs_subject *subject, const bool *witness, qs_literals *suspects,
                          qs_pool *pool)
{
    size_t shortest = SIZE_MAX;
    for (size_t i = 0; i < subject->own_clauses; i++) {
        const qs_clause clause = qs_clause_at(&subject->formula, i);
        if (witness_satisfies(subject, witness, clause))
            continue;
        const bool falsified = !qs_reaches_past(clause, subject->inputs);
        if (falsified && clause.length < shortest) {
            shortest = clause.length;
            suspects->count = 0;
        } else if (shortest != SIZE_MAX) {
            continue;
        }
        QS_PUSH(pool, suspects, (qs_literal)i);
    }
}

/* Loads what the witness leaves of the suspects, each switched on by a variable: the i-th by i + 1.
 */
static void load_suspects(const qs_subject *subject, const qs_literals *suspects, qs_solver *solver,
                          qs_formula *formula)
{
    qs_literal *names =
        qs_pool_alloc(formula->pool, (size_t)subject->formula.variable_count + 1, sizeof *names);
    qs_formula_clear(formula);
    formula->variable_count = (qs_literal)suspects->count;
    for (size_t i = 0; names && i < suspects->count; i++) {
        const qs_clause clause = qs_clause_at(&subject->formula, (size_t)suspects->items[i]);
        qs_formula_push(formula, -(qs_literal)i - 1);
        for (size_t k = 0; k < clause.length; k++) {
            const qs_literal variable = qs_variable(clause.literals[k]);
            if (variable <= subject->inputs)
                continue;
            if (names[variable] == 0)
                names[variable] = ++formula->variable_count;
            qs_formula_push(formula, qs_rename(names, clause.literals[k]));
        }
        qs_formula_end_clause(formula);
    }
    qs_pool_free(formula->pool, names);
    qs_solver_load(solver, formula, QS_FOR_EASY_MODELS);
}

/* Whether the suspects other than `spared` still reject the witness. If so, keeps only those that
 * the solver used. */
static bool narrow(const qs_subject *subject, qs_literals *suspects, size_t spared,
                   qs_solver *solver)
{
    qs_pool pool = {.budget = solver->budget};
    qs_formula formula = {.pool = &pool};
    qs_literals switches = {0};
    for (size_t i = 0; i < suspects->count; i++)
        if (i != spared)
            QS_PUSH(&pool, &switches, (qs_literal)i + 1);
    load_suspects(subject, suspects, solver, &formula);
    const bool rejected =
        qs_solver_solve(solver, qs_clause_of(&switches), QS_ANY_EFFORT) == QS_UNSATISFIABLE;
    if (rejected) {
        switches.count = 0;
        qs_solver_failed_assumptions(solver, &pool, &switches);
        qs_sort_unique(&switches);
        for (size_t i = 0; i < switches.count; i++)
            suspects->items[i] = suspects->items[switches.items[i] - 1];
        suspects->count = switches.count;
    }
    solver->status = qs_pool_finish(&pool, solver->status);
    return rejected;
}

qs_status qs_find_core(const qs_subject *subject, const bool *witness, qs_budget *budget,
                       qs_core *core, qs_pool *pool)
{
    *core = (qs_core){.minimal = true};
    if (!can_be_written(subject, witness))
        return QS_OK;
    list_suspects(subject, witness, &core->clauses, pool);
    if (pool->failed || core->clauses.count == 1)
        return qs_pool_status(pool);

    qs_solver solver;
    qs_solver_init(&solver, budget);
    if (!narrow(subject, &core->clauses, SIZE_MAX, &solver))
        core->clauses.count = 0;
    /* A clause that could not be spared is in every smaller core too, so it keeps its place. */
    for (size_t needed = 0; solver.status == QS_OK && needed < core->clauses.count;)
        needed += !narrow(subject, &core->clauses, needed, &solver);
    qs_solver_release(&solver);
    core->minimal = solver.status == QS_OK;
    return solver.status == QS_OUT_OF_TIME ? QS_OK : solver.status;
}

const qs_culprit *qs_list_culprits(const qs_subject *subject, const qs_core *core, qs_pool *pool)
{
    qs_culprit *culprits = qs_pool_alloc(pool, core->clauses.count, sizeof *culprits);
    for (size_t i = 0; culprits && i < core->clauses.count; i++) {
        const size_t index = (size_t)core->clauses.items[i];
        const qs_clause clause = qs_clause_at(&subject->formula, index);
        const uint64_t line =
            index < subject->cnf->lines.count ? subject->cnf->lines.items[index] : 0;
        culprits[i] = (qs_culprit){line, qs_clause_text(subject, clause, pool),
                                   qs_clause_meaning(subject, clause, pool)};
    }
    return culprits;
}
