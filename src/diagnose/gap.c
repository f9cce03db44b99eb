#include "diagnose/gap.h"

#include "encode/encoder.h"
#include "prove/directions.h"

enum {
    CENSUS_STEPS = 20000000 /* of the solver */
};

typedef struct counter {
    const qs_subject *subject;
    qs_literal witness[2];
    qs_census *census;
    qs_propagator propagator; /* on the formula without its demands for a queen */
    bool *possible;           /* by square */
    bool needs_solver;        /* propagation alone cannot tell that a pair is unguarded */
    qs_solver solver;
} counter;

bool qs_ends_line(uint32_t size, qs_literal first, qs_literal second, qs_direction direction)
{
    return qs_line_start(size, first, direction) == first ||
           qs_ray_from(size, second, direction).last == second;
}

static void count_unguarded(const counter *self, qs_literal a, qs_literal b, qs_direction direction)
{
    qs_census *census = self->census;
    const uint32_t size = self->subject->size;
    const qs_square square = qs_square_of(self->subject, a);
    census->on_longest_diagonals +=
        (direction == QS_DOWN_RIGHT && square.row == square.column) ||
        (direction == QS_DOWN_LEFT && square.row + square.column == size - 1);
    census->adjacent += b - a == qs_ray_from(size, a, direction).step;
    census->at_line_end += qs_ends_line(size, a, b, direction);
    const bool has_first = a == self->witness[0] || b == self->witness[0];
    const bool has_second = a == self->witness[1] || b == self->witness[1];
    if (has_first && has_second)
        return;
    const qs_literal start = qs_line_start(size, a, direction);
    census->others++;
    census->by_direction[direction]++;
    census->with_first += has_first;
    census->with_second += has_second;
    census->on_same_line += start == qs_line_start(size, self->witness[0], direction) &&
                            start == qs_line_start(size, self->witness[1], direction);
}

/* The propagator has assumed the first square. */
static qs_answer ask_about_pair(counter *self, qs_literal a, qs_literal b)
{
    if (self->propagator.values[b] < 0 || !qs_propagator_allows(&self->propagator, b))
        return QS_UNSATISFIABLE;
    return self->needs_solver
               ? qs_solver_solve(&self->solver, (qs_clause){(const qs_literal[]){a, b}, 2},
                                 QS_ANY_EFFORT)
               : QS_SATISFIABLE;
}

static void count_pairs_of(counter *self, qs_literal square, qs_direction first_direction)
{
    qs_census *census = self->census;
    const size_t assigned = self->propagator.assigned;
    self->possible[square] = qs_propagator_assume(&self->propagator, square);
    for (qs_direction direction = first_direction;
         self->possible[square] && direction < QS_DIRECTIONS; direction++) {
        const qs_ray ray = qs_ray_from(self->subject->size, square, direction);
        for (qs_literal other = square + ray.step; other <= ray.last; other += ray.step) {
            if (!self->possible[other])
                continue;
            const qs_answer answer = ask_about_pair(self, square, other);
            census->whole &= answer != QS_UNKNOWN;
            if (answer == QS_SATISFIABLE)
                count_unguarded(self, square, other, direction);
            if (answer != QS_UNSATISFIABLE)
                continue;
            census->guarded[direction]++;
            census->guarded_afar += direction >= QS_DOWN_RIGHT && other > square + ray.step;
        }
    }
    qs_propagator_undo(&self->propagator, assigned);
}

/* If `rooks_are_placed`, pairs in rows and columns need no clause. */
static qs_status take_census(counter *self, bool rooks_are_placed, qs_budget *budget)
{
    const qs_subject *subject = self->subject;
    qs_pool pool = {.budget = budget};
    qs_formula guards = {.pool = &pool, .variable_count = subject->formula.variable_count};
    for (size_t i = 0; i < qs_clause_count(&subject->formula); i++) {
        const qs_clause clause = qs_clause_at(&subject->formula, i);
        if (clause.length > 1 && qs_is_square_clause(subject, clause, 1))
            continue;
        self->needs_solver |= clause.length > 1 && !qs_is_square_clause(subject, clause, -1);
        qs_formula_add(&guards, clause);
    }
    qs_budget solving;
    qs_budget_init_steps(&solving, budget, CENSUS_STEPS + guards.literals.count);
    qs_solver_init(&self->solver, &solving);
    if (self->needs_solver)
        qs_solver_load(&self->solver, &guards, QS_FOR_EASY_MODELS);
    self->possible = qs_pool_alloc(&pool, (size_t)subject->squares + 1, sizeof *self->possible);
    self->census->whole = !pool.failed && qs_propagator_init(&self->propagator, &guards, &pool);
    /* Backwards, since a pair needs to know whether its later square is possible. */
    for (qs_literal square = subject->squares; self->census->whole && square > 0; square--) {
        count_pairs_of(self, square, rooks_are_placed ? QS_DOWN_RIGHT : QS_ALONG_ROW);
        self->census->whole &= qs_budget_check(budget) == QS_OK;
    }
    qs_solver_release(&self->solver);
    return qs_pool_finish(&pool,
                          self->solver.status == QS_OUT_OF_MEMORY ? QS_OUT_OF_MEMORY : QS_OK);
}

/* Where columns are numbers: a row whose variables name no column, or else the one with `square`.
 */
static uint32_t row_at_fault(const qs_subject *subject, const bool *spurious, qs_square square,
                             bool *names_no_column)
{
    uint32_t found = 0;
    for (uint32_t row = 0; row < subject->size; row++) {
        *names_no_column = true;
        for (uint32_t place = 0; place < subject->size; place++) {
            const qs_square at = qs_numbered_square(subject, row, place);
            *names_no_column &= !spurious[qs_square_variable(subject->size, at)];
            found = qs_same_square(at, square) ? row : found;
        }
        if (*names_no_column)
            return row;
    }
    return found;
}

/* Forbids the values that the row's variables have in a model with that board. */
static qs_status forbid_values(const qs_subject *subject, const bool *spurious, uint32_t row,
                               qs_budget *budget, qs_gap *gap, qs_pool *pool)
{
    const qs_literal width = (qs_literal)subject->numbering->width;
    qs_literals board = {0};
    for (qs_literal square = 1; square <= subject->squares; square++)
        QS_PUSH(pool, &board, spurious[square] ? square : -square);
    qs_solver solver;
    qs_solver_init(&solver, budget);
    qs_solver_load(&solver, &subject->formula, QS_FOR_EASY_MODELS);
    gap->has_mend = !pool->failed &&
                    qs_solver_solve(&solver, qs_clause_of(&board), QS_ANY_EFFORT) == QS_SATISFIABLE;
    for (qs_literal k = 1; gap->has_mend && k <= width; k++) {
        const qs_literal variable = subject->squares + (qs_literal)row * width + k;
        QS_PUSH(pool, &gap->mend, qs_solver_value(&solver, variable) ? -variable : variable);
    }
    qs_solver_release(&solver);
    return solver.status == QS_OUT_OF_TIME ? QS_OK : solver.status;
}

qs_status qs_find_gap(qs_subject *subject, const qs_findings *findings, const qs_fault *fault,
                      qs_budget *budget, qs_gap *gap, qs_pool *pool)
{
    assert(findings->spurious && fault->kind != QS_FAULT_NONE);
    *gap = (qs_gap){.has_mend = true};
    const qs_literal first = qs_square_variable(subject->size, fault->first);
    const qs_literal second = qs_square_variable(subject->size, fault->second);
    if (fault->kind == QS_FAULT_ATTACK) {
        /* No clause can keep apart two squares that have one variable. */
        gap->has_mend = subject->inputs > subject->squares ||
                        subject->numbers.items[first] != subject->numbers.items[second];
        QS_PUSH(pool, &gap->mend, -first);
        QS_PUSH(pool, &gap->mend, -second);
        counter pairs = {.subject = subject, .witness = {first, second}, .census = &gap->census};
        return take_census(&pairs, findings->rooks_are_placed, budget);
    }
    if (subject->inputs > subject->squares) {
        const uint32_t row =
            row_at_fault(subject, findings->spurious, fault->first, &gap->names_no_column);
        return forbid_values(subject, findings->spurious, row, budget, gap, pool);
    }
    for (qs_literal square = first; square <= second; square++)
        QS_PUSH(pool, &gap->mend, fault->kind == QS_FAULT_BLOCKED_SQUARE ? -square : square);
    for (uint32_t row = 0; fault->kind == QS_FAULT_EMPTY_ROW && row < subject->size; row++)
        gap->other_rows += row != fault->first.row && !qs_line_is_filled(subject, false, row);
    return QS_OK;
}

void qs_find_count_gap(const qs_specification *count, const bool *spurious, qs_gap *gap,
                       qs_pool *pool)
{
    *gap = (qs_gap){.has_mend = true};
    qs_literal trues = 0;
    for (qs_literal input = 1; input <= count->inputs; input++)
        trues += spurious[input];
    const bool too_many = trues > count->most;
    assert(too_many || trues < count->least);
    const size_t length = (size_t)(too_many ? count->most + 1 : count->inputs - count->least + 1);
    for (qs_literal input = 1; input <= count->inputs && gap->mend.count < length; input++)
        if (spurious[input] == too_many)
            QS_PUSH(pool, &gap->mend, too_many ? -input : input);
}
