/* A clause is critical if the others have a model. Each is tested by one call of the solver, and
 * two standard shortcuts spare most of the calls. A refutation drops every clause that it did not
 * use (clause-set refinement). A model, with one variable flipped, often shows another clause to be
 * critical too (model rotation). */
#include "diagnose/mus.h"

enum {
    SHRINKING_STEPS = 50000000
};

typedef struct occurrence {
    uint32_t clause;
    uint32_t next; /* of the same literal, from 1; 0 ends the list */
} occurrence;

/* A clause that the model alone falsifies, once a variable is flipped. */
typedef struct rotation {
    uint32_t clause;
    qs_literal flipped;
    size_t tried; /* of its literals */
} rotation;

/* One call of the solver. */
typedef struct test {
    qs_pool pool;
    qs_formula formula; /* what the witness leaves of each clause; the i-th starts with -(i + 1) */
    bool *model;
    uint32_t *first; /* by literal: its list of occurrences */
    QS_LIST(occurrence) occurrences;
} test;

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
static void list_open_clauses(const qs_subject *subject, const bool *witness, qs_literals *open,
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
            open->count = 0;
        } else if (shortest != SIZE_MAX) {
            continue;
        }
        QS_PUSH(pool, open, (qs_literal)i);
    }
}

static void write_residues(const qs_subject *subject, const qs_literals *clauses,
                           qs_formula *formula)
{
    qs_literal *names =
        qs_pool_alloc(formula->pool, (size_t)subject->formula.variable_count + 1, sizeof *names);
    formula->variable_count = (qs_literal)clauses->count;
    for (size_t i = 0; names && i < clauses->count; i++) {
        const qs_clause clause = qs_clause_at(&subject->formula, (size_t)clauses->items[i]);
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
}

static qs_clause residue(const test *self, size_t index)
{
    const qs_clause clause = qs_clause_at(&self->formula, index);
    return (qs_clause){clause.literals + 1, clause.length - 1};
}

static bool index_model(test *self, const qs_solver *solver)
{
    const size_t variables = (size_t)self->formula.variable_count;
    self->model = qs_pool_alloc(&self->pool, variables + 1, sizeof *self->model);
    self->first = qs_pool_alloc(&self->pool, 2 * variables + 1, sizeof *self->first);
    if (self->pool.failed)
        return false;
    self->first += variables;
    for (qs_literal variable = 1; variable <= self->formula.variable_count; variable++)
        self->model[variable] = qs_solver_value(solver, variable);
    for (uint32_t i = 0; i < qs_clause_count(&self->formula); i++) {
        const qs_clause clause = residue(self, i);
        for (size_t k = 0; k < clause.length; k++) {
            QS_PUSH(&self->pool, &self->occurrences,
                    (occurrence){i, self->first[clause.literals[k]]});
            self->first[clause.literals[k]] = (uint32_t)self->occurrences.count;
        }
    }
    return !self->pool.failed;
}

/* Whether the model falsifies just one of the clauses that have this literal, and which. */
static bool falsifies_one(const test *self, qs_literal literal, uint32_t *found)
{
    size_t count = 0;
    for (uint32_t at = self->first[literal]; at != 0 && count < 2;) {
        const occurrence place = self->occurrences.items[at - 1];
        const qs_clause clause = residue(self, place.clause);
        size_t k = 0;
        while (k < clause.length &&
               self->model[qs_variable(clause.literals[k])] != (clause.literals[k] > 0))
            k++;
        qs_budget_spend(self->pool.budget, k + 1);
        if (k == clause.length && count++ == 0)
            *found = place.clause;
        at = place.next;
    }
    return count == 1;
}

static void rotate(test *self, uint32_t start, const qs_literals *clauses, bool *critical)
{
    QS_LIST(rotation) path = {0};
    QS_PUSH(&self->pool, &path, (rotation){.clause = start});
    while (path.count > 0 && !self->pool.failed && qs_budget_check(self->pool.budget) == QS_OK) {
        rotation *last = &path.items[path.count - 1];
        const qs_clause clause = residue(self, last->clause);
        if (last->tried == clause.length) {
            self->model[last->flipped] ^= true;
            path.count--;
            continue;
        }
        const qs_literal literal = clause.literals[last->tried++];
        rotation next = {.flipped = qs_variable(literal)};
        assert(self->model[next.flipped] != (literal > 0));
        self->model[next.flipped] ^= true;
        if (falsifies_one(self, -literal, &next.clause) && !critical[clauses->items[next.clause]]) {
            critical[clauses->items[next.clause]] = true;
            QS_PUSH(&self->pool, &path, next);
        } else {
            self->model[next.flipped] ^= true;
        }
    }
}

/* Tests the clauses without the one at `spared`, if there is such a place. It either goes, with any
 * others that are not needed, or is marked as critical. */
static qs_status try_without(const qs_subject *subject, qs_literals *clauses, size_t spared,
                             bool *critical, qs_budget *budget)
{
    test self = {.pool.budget = budget, .formula.pool = &self.pool};
    qs_literals switches = {0};
    for (size_t i = 0; i < clauses->count; i++)
        if (i != spared)
            QS_PUSH(&self.pool, &switches, (qs_literal)i + 1);
    write_residues(subject, clauses, &self.formula);
    qs_solver solver;
    qs_solver_init(&solver, budget);
    qs_solver_load(&solver, &self.formula, QS_FOR_EASY_MODELS);
    const qs_answer answer = qs_solver_solve(&solver, qs_clause_of(&switches), QS_ANY_EFFORT);
    if (answer == QS_UNSATISFIABLE) {
        switches.count = 0;
        qs_solver_failed_assumptions(&solver, &self.pool, &switches);
        qs_sort_unique(&switches);
        for (size_t i = 0; i < switches.count; i++)
            clauses->items[i] = clauses->items[switches.items[i] - 1];
        clauses->count = switches.count;
    } else if (spared >= clauses->count) {
        clauses->count = 0;
    } else if (answer == QS_SATISFIABLE) {
        critical[clauses->items[spared]] = true;
        if (index_model(&self, &solver))
            rotate(&self, (uint32_t)spared, clauses, critical);
    }
    qs_solver_release(&solver);
    return qs_pool_finish(&self.pool, solver.status);
}

qs_status qs_find_mus(const qs_subject *subject, const bool *witness, qs_budget *budget,
                      qs_mus *mus, qs_pool *pool)
{
    *mus = (qs_mus){.minimal = true};
    qs_literals *clauses = &mus->clauses;
    if (can_be_written(subject, witness))
        list_open_clauses(subject, witness, clauses, pool);
    bool *critical = qs_pool_alloc(pool, subject->own_clauses + 1, sizeof *critical);
    if (pool->failed || clauses->count <= 1)
        return qs_pool_status(pool);

    qs_status status = try_without(subject, clauses, SIZE_MAX, critical, budget);
    qs_budget shrinking;
    qs_budget_init_steps(&shrinking, budget, SHRINKING_STEPS);
    /* A critical clause is in every smaller subset too, so it keeps its place. */
    for (size_t place = 0; status == QS_OK && place < clauses->count;)
        if (critical[clauses->items[place]])
            place++;
        else
            status = try_without(subject, clauses, place, critical, &shrinking);
    mus->minimal = status == QS_OK;
    return status == QS_OUT_OF_TIME ? QS_OK : status;
}
