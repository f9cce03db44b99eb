#include "prove/oracle.h"

#include "encode/encoder.h"

#include <assert.h>

/* Enough to find a solution where they are many. A harder question waits until the end, so that it
 * cannot hide an easy one. */
enum {
    QUICK_EFFORT = 1000000,
    QUICK_EFFORT_PER_VARIABLE = 500,
    MOST_PENDING_LITERALS = 1 << 21
};

qs_status qs_oracle_open(qs_oracle *self, const qs_subject *subject, qs_group group,
                         qs_budget *budget)
{
    *self = (qs_oracle){.subject = subject, .group = group, .pool.budget = budget};
    self->trusted.pool = self->pending.pool = &self->pool;
    qs_solver_init(&self->solver, budget);
    self->queens = qs_pool_alloc(&self->pool, qs_line_count(subject->size), sizeof *self->queens);
    self->vacant = qs_pool_alloc(&self->pool, 2 * (size_t)subject->size, sizeof *self->vacant);
    return qs_pool_status(&self->pool);
}

qs_status qs_oracle_close(qs_oracle *self, qs_status status)
{
    qs_solver_release(&self->solver);
    return qs_pool_finish(&self->pool, status);
}

qs_status qs_build_trusted(const qs_board *problem, qs_formula *formula)
{
    qs_encoding encoding;
    const qs_status status = qs_encoding_plan(&encoding, problem, NULL, QS_JOB_FEW_SOLUTIONS, NULL);
    return status == QS_OK ? qs_encoding_build(&encoding, formula) : status;
}

void qs_read_solution(const qs_solver *solver, uint32_t size, uint32_t *columns)
{
    for (uint32_t row = 0; row < size; row++)
        for (uint32_t column = 0; column < size; column++)
            if (qs_solver_value(solver, qs_square_variable(size, (qs_square){row, column})))
                columns[row] = column;
}

/* Adds `change` to the counts of the literal's lines. Returns whether that breaks a rule. */
static bool tally_literal(qs_oracle *self, qs_literal literal, uint32_t change)
{
    const uint32_t size = self->subject->size;
    const qs_square square = qs_square_of(self->subject, literal);
    const qs_mark mark = (qs_mark)self->subject->problem->marks[qs_variable(literal) - 1];
    bool broken = mark == (literal > 0 ? QS_BLOCKED : QS_QUEEN);
    if (literal < 0) {
        broken |= (self->vacant[square.row] += change) == size;
        broken |= (self->vacant[size + square.column] += change) == size;
    }
    for (qs_direction direction = 0; literal > 0 && direction < QS_DIRECTIONS; direction++)
        broken |= (self->queens[qs_line_index(size, square, direction)] += change) > 1;
    return broken;
}

bool qs_oracle_rules_out(qs_oracle *self, qs_clause pattern)
{
    bool broken = false;
    for (size_t i = 0; i < pattern.length; i++)
        broken |= tally_literal(self, pattern.literals[i], 1);
    for (size_t i = 0; i < pattern.length; i++)
        tally_literal(self, pattern.literals[i], UINT32_MAX);
    return broken;
}

static qs_status load(qs_oracle *self)
{
    if (qs_solver_is_loaded(&self->solver))
        return self->solver.status;
    const qs_status status = qs_build_trusted(self->subject->problem, &self->trusted);
    if (status != QS_OK)
        return status;
    qs_solver_load(&self->solver, &self->trusted, QS_FOR_HARD_SEARCH);
    qs_solver_favour_choices(&self->solver, self->subject->squares);
    return self->solver.status;
}

static qs_status take_answer(qs_oracle *self, qs_answer answer)
{
    assert(!self->found);
    if (answer != QS_SATISFIABLE)
        return self->solver.status;
    qs_read_solution(&self->solver, self->subject->size, self->lost);
    self->found = true;
    return QS_STOPPED;
}

qs_status qs_oracle_report(qs_oracle *self, qs_clause pattern)
{
    if (qs_oracle_rules_out(self, pattern))
        return QS_OK;
    if (self->group == QS_TRIVIAL_GROUP) {
        const qs_status status = load(self);
        if (status != QS_OK)
            return status;
        const qs_answer answer = qs_solver_solve(
            &self->solver, pattern,
            QUICK_EFFORT + QUICK_EFFORT_PER_VARIABLE * (uint64_t)self->trusted.variable_count);
        if (answer != QS_UNKNOWN || self->solver.status != QS_OK)
            return take_answer(self, answer);
    }
    qs_formula_add(&self->pending, pattern);
    return self->pending.literals.count > MOST_PENDING_LITERALS ? QS_INCOMPLETE
                                                                : qs_pool_status(&self->pool);
}

/* Demands that the image of the solution has some pending pattern, each chosen by a new variable.
 */
static void demand_a_pattern(qs_oracle *self, uint32_t symmetry, qs_literal *variable_count)
{
    const qs_subject *subject = self->subject;
    qs_literals choices = {0};
    for (size_t i = 0; i < qs_clause_count(&self->pending); i++) {
        const qs_clause pattern = qs_clause_at(&self->pending, i);
        const qs_literal choice = ++*variable_count;
        QS_PUSH(&self->pool, &choices, choice);
        for (size_t k = 0; k < pattern.length; k++) {
            const qs_square image = qs_image_of_square(symmetry, subject->size,
                                                       qs_square_of(subject, pattern.literals[k]));
            const qs_literal pair[2] = {
                -choice,
                qs_with_sign(qs_square_variable(subject->size, image), pattern.literals[k])};
            qs_solver_add(&self->solver, (qs_clause){pair, 2});
        }
    }
    qs_solver_add(&self->solver, qs_clause_of(&choices));
}

qs_status qs_oracle_settle(qs_oracle *self)
{
    if (qs_clause_count(&self->pending) == 0)
        return QS_OK;
    const qs_status status = load(self);
    if (status != QS_OK)
        return status;
    qs_literal variable_count = self->trusted.variable_count;
    for (uint32_t symmetry = 0; symmetry < QS_SYMMETRIES; symmetry++)
        if (qs_group_has(self->group, symmetry))
            demand_a_pattern(self, symmetry, &variable_count);
    return take_answer(self, qs_solver_solve(&self->solver, QS_NO_ASSUMPTIONS, QS_ANY_EFFORT));
}
