#include "prove/patterns.h"

#include "board/rules.h"

typedef struct trial {
    const qs_component *component;
    qs_oracle *oracle;
    uint64_t patterns_left;
    qs_pool pool;
    qs_propagator propagator;
    qs_solver solver;

    qs_square *squares;  /* these four by the component's variable, less 1 */
    bool *ends_full_row; /* the last of a row that has no queen outside the component */
    qs_literal *pattern; /* in the component's variables */
    qs_literal *named;   /* the same in the subject's */
    qs_literals queens;  /* in the component's variables, rising */
} trial;

static void find_full_rows(trial *self)
{
    const qs_subject *subject = self->oracle->subject;
    const qs_literal count = self->component->inputs;
    uint32_t inside = 0;
    for (qs_literal i = 0; i < count; i++) {
        inside++;
        if (i + 1 < count && self->squares[i + 1].row == self->squares[i].row)
            continue;
        const int8_t *row =
            subject->propagator.values + 1 + (size_t)self->squares[i].row * subject->size;
        uint32_t possible = 0;
        for (uint32_t column = 0; column < subject->size && possible <= inside; column++)
            possible += row[column] >= 0;
        self->ends_full_row[i] = possible == inside;
        inside = 0;
    }
}

static qs_status try_pattern(trial *self)
{
    if (qs_extend_greedily(&self->propagator, self->component->inputs,
                           qs_clause_of(&self->queens)) == QS_SATISFIABLE)
        return QS_OK;
    const size_t count = (size_t)self->component->inputs;
    for (size_t i = 0; i < count; i++)
        self->named[i] = qs_with_sign(self->component->variables.items[i], self->pattern[i]);
    if (qs_oracle_rules_out(self->oracle, (qs_clause){self->named, count}))
        return QS_OK;
    if (!qs_solver_is_loaded(&self->solver))
        qs_solver_load(&self->solver, &self->component->formula, QS_FOR_EASY_MODELS);
    if (qs_solver_solve(&self->solver, (qs_clause){self->pattern, count}, QS_ANY_EFFORT) ==
        QS_UNSATISFIABLE)
        return qs_oracle_report(self->oracle, (qs_clause){self->named, count});
    return self->solver.status;
}

static bool is_attacked(const trial *self, qs_literal index)
{
    for (size_t i = 0; i < self->queens.count; i++)
        if (qs_attacks(self->squares[self->queens.items[i] - 1], self->squares[index]))
            return true;
    return false;
}

static bool leaves_row_empty(const trial *self, qs_literal index)
{
    return self->ends_full_row[index] &&
           (self->queens.count == 0 ||
            self->squares[self->queens.items[self->queens.count - 1] - 1].row !=
                self->squares[index].row);
}

/* Backtracks over the squares in order: a queen if none attacks it, and then no queen. */
static qs_status walk(trial *self)
{
    for (qs_literal index = 0;; index++) {
        bool dead_end = false;
        for (; !dead_end && index < self->component->inputs; index++) {
            const bool queen = !is_attacked(self, index);
            self->pattern[index] = queen ? index + 1 : -index - 1;
            if (queen)
                self->queens.items[self->queens.count++] = index + 1;
            dead_end = leaves_row_empty(self, index);
        }
        qs_status status =
            self->patterns_left-- == 0 ? QS_INCOMPLETE : qs_budget_check(self->pool.budget);
        if (status == QS_OK && !dead_end)
            status = try_pattern(self);
        do {
            if (status != QS_OK || self->queens.count == 0)
                return status;
            index = self->queens.items[--self->queens.count] - 1;
            self->pattern[index] = -index - 1;
        } while (leaves_row_empty(self, index));
    }
}

qs_status qs_try_patterns(const qs_component *component, qs_oracle *oracle, uint64_t most)
{
    trial self = {.component = component,
                  .oracle = oracle,
                  .patterns_left = most,
                  .pool.budget = oracle->pool.budget};
    qs_pool *pool = &self.pool;
    const size_t count = (size_t)component->inputs;
    self.squares = qs_pool_alloc(pool, count, sizeof *self.squares);
    self.ends_full_row = qs_pool_alloc(pool, count, sizeof *self.ends_full_row);
    self.pattern = qs_pool_alloc(pool, count, sizeof *self.pattern);
    self.named = qs_pool_alloc(pool, count, sizeof *self.named);
    if (!QS_RESERVE(pool, &self.queens, oracle->subject->size) || pool->failed ||
        !qs_propagator_init(&self.propagator, &component->formula, pool))
        return qs_pool_finish(pool, QS_OUT_OF_MEMORY);
    for (size_t i = 0; i < count; i++)
        self.squares[i] = qs_square_of(oracle->subject, component->variables.items[i]);
    find_full_rows(&self);

    qs_solver_init(&self.solver, pool->budget);
    const qs_status status = walk(&self);
    qs_solver_release(&self.solver);
    return qs_pool_finish(pool, status);
}
