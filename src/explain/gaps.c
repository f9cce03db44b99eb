#include "explain/gaps.h"

#include "board/names.h"
#include "encode/encoder.h"
#include "prove/lines.h"
#include "prove/soundness.h"

#include <inttypes.h>

enum {
    CENSUS_EFFORT = 20000000
};

/* The unguarded pairs, and what they have in common with the witness's. */
typedef struct census {
    qs_subject *subject;
    qs_fault witness;
    qs_formula guards; /* the formula without its demands for a queen */
    qs_propagator propagator;
    bool needs_solver; /* propagation alone cannot tell that a pair is free */
    qs_solver solver;
    bool whole;

    uint64_t others;
    uint64_t by_direction[QS_DIRECTIONS];
    uint64_t on_same_line;
    uint64_t with_first;
    uint64_t with_second;
    uint64_t on_longest_diagonals;
    uint64_t adjacent;
} census;

static void count_pair(census *self, qs_square a, qs_square b, qs_direction direction)
{
    const uint32_t size = self->subject->size;
    const qs_square first = self->witness.first;
    const qs_square second = self->witness.second;
    const bool has_first = qs_same_square(a, first) || qs_same_square(b, first);
    const bool has_second = qs_same_square(a, second) || qs_same_square(b, second);
    const size_t line = qs_line_index(size, a, direction);
    self->on_longest_diagonals += (direction == QS_DOWN_RIGHT && a.row == a.column) ||
                                  (direction == QS_DOWN_LEFT && a.row + a.column == size - 1);
    self->adjacent += direction == QS_ALONG_ROW ? b.column == a.column + 1 : b.row == a.row + 1;
    if (has_first && has_second)
        return;
    self->others++;
    self->by_direction[direction]++;
    self->with_first += has_first;
    self->with_second += has_second;
    self->on_same_line += line == qs_line_index(size, first, direction) &&
                          line == qs_line_index(size, second, direction);
}

static bool is_free_pair(census *self, qs_literal a, qs_literal b)
{
    if (!self->needs_solver)
        return true;
    const qs_answer answer =
        qs_solver_effort(&self->solver) < CENSUS_EFFORT
            ? qs_solver_solve(&self->solver, (qs_clause){(const qs_literal[]){a, b}, 2},
                              CENSUS_EFFORT)
            : QS_UNKNOWN;
    self->whole &= answer != QS_UNKNOWN;
    return answer == QS_SATISFIABLE;
}

static void count_pairs_of(census *self, qs_literal square, qs_direction first_direction)
{
    qs_propagator *propagator = &self->propagator;
    const size_t assigned = propagator->assigned;
    const bool possible = qs_propagator_assume(propagator, square);
    for (qs_direction direction = first_direction; possible && direction < QS_DIRECTIONS;
         direction++) {
        const qs_ray ray = qs_ray_from(self->subject->size, square, direction);
        for (qs_literal other = square + ray.step; other <= ray.last; other += ray.step)
            if (propagator->values[other] >= 0 && is_free_pair(self, square, other))
                count_pair(self, qs_square_of(self->subject, square),
                           qs_square_of(self->subject, other), direction);
    }
    qs_propagator_undo(propagator, assigned);
}

static qs_status take_census(census *self, bool rooks_are_placed, qs_budget *budget)
{
    const qs_subject *subject = self->subject;
    qs_pool pool = {.budget = budget};
    self->guards = (qs_formula){.pool = &pool, .variable_count = subject->formula.variable_count};
    for (size_t i = 0; i < qs_clause_count(&subject->formula); i++) {
        const qs_clause clause = qs_clause_at(&subject->formula, i);
        if (clause.length > 1 && qs_is_square_clause(subject, clause, 1))
            continue;
        self->needs_solver |= clause.length > 1 && !qs_is_square_clause(subject, clause, -1);
        qs_formula_add(&self->guards, clause);
    }
    qs_solver_init(&self->solver, budget);
    if (self->needs_solver)
        qs_solver_load(&self->solver, &self->guards, QS_FOR_EASY_MODELS);
    self->whole = !pool.failed && qs_propagator_init(&self->propagator, &self->guards, &pool);
    for (qs_literal square = 1; self->whole && square <= subject->squares; square++) {
        count_pairs_of(self, square, rooks_are_placed ? QS_DOWN_RIGHT : QS_ALONG_ROW);
        self->whole &= qs_budget_check(budget) == QS_OK;
    }
    qs_solver_release(&self->solver);
    return qs_pool_finish(&pool,
                          self->solver.status == QS_OUT_OF_MEMORY ? QS_OUT_OF_MEMORY : QS_OK);
}

static const char *common_trait(const census *self, qs_pool *pool)
{
    static const char *const directions[QS_DIRECTIONS] = {"in rows", "in columns",
                                                          "on diagonals that run down to the right",
                                                          "on diagonals that run down to the left"};
    const uint64_t *counts = self->by_direction;
    if (self->with_first == self->others || self->with_second == self->others)
        return qs_pool_printf(pool, "with %s",
                              qs_name_of(self->subject->size, self->with_first == self->others
                                                                  ? self->witness.first
                                                                  : self->witness.second)
                                  .text);
    if (self->on_same_line == self->others)
        return "on that same line";
    for (qs_direction direction = 0; direction < QS_DIRECTIONS; direction++)
        if (counts[direction] == self->others)
            return directions[direction];
    if (counts[QS_ALONG_ROW] + counts[QS_DOWN_COLUMN] > 0)
        return counts[QS_DOWN_RIGHT] + counts[QS_DOWN_LEFT] == 0 ? "in rows and columns" : NULL;
    return self->on_longest_diagonals == 0 ? "on diagonals other than the two longest"
                                           : "on diagonals";
}

static const char *describe_census(const census *self, qs_pool *pool)
{
    const uint64_t *counts = self->by_direction;
    if (self->others == 0)
        return self->whole ? " No other pair is unguarded." : "";
    const bool one = self->others == 1;
    const char *trait = common_trait(self, pool);
    const char *detail = trait ? qs_pool_printf(pool, ", %s%s", one ? "" : "all ", trait)
                               : qs_pool_printf(pool,
                                                ": %" PRIu64 " in rows, %" PRIu64
                                                " in columns and %" PRIu64 " on diagonals",
                                                counts[QS_ALONG_ROW], counts[QS_DOWN_COLUMN],
                                                counts[QS_DOWN_RIGHT] + counts[QS_DOWN_LEFT]);
    const bool only_neighbours_guarded =
        self->whole && self->adjacent == 0 && self->others > self->subject->size;
    return qs_pool_printf(pool, " %s%" PRIu64 " more %s unguarded%s.%s",
                          self->whole ? "" : "At least ", self->others,
                          one ? "pair is" : "pairs are", detail,
                          only_neighbours_guarded ? " None is a pair of neighbours." : "");
}

static qs_status explain_attack(qs_subject *subject, bool rooks_are_placed, qs_budget *budget,
                                qs_validation *validation, qs_pool *pool)
{
    const qs_literal pair[2] = {-qs_square_variable(subject->size, validation->fault.first),
                                -qs_square_variable(subject->size, validation->fault.second)};
    census tally = {.subject = subject, .witness = validation->fault};
    const qs_status status = take_census(&tally, rooks_are_placed, budget);
    validation->unguarded = tally.others + 1;
    validation->mend = qs_clause_text(subject, (qs_clause){pair, 2}, pool);
    validation->advice =
        qs_pool_printf(pool, "No clause keeps variables %d and %d apart; add \"%s\".%s",
                       subject->numbers.items[-pair[0]], subject->numbers.items[-pair[1]],
                       validation->mend, describe_census(&tally, pool));
    return status;
}

static void explain_empty_row(qs_subject *subject, qs_validation *validation, qs_pool *pool)
{
    const uint32_t size = subject->size;
    const uint32_t empty = validation->fault.first.row;
    qs_literals clause = {0};
    uint32_t others = 0;
    for (uint32_t i = 0; i < size; i++) {
        QS_PUSH(pool, &clause, qs_square_variable(size, (qs_square){empty, i}));
        others += i != empty && !qs_line_is_filled(subject, false, i);
    }
    validation->mend = qs_clause_text(subject, qs_clause_of(&clause), pool);
    const char *more = others == 0 ? ""
                       : others == size - 1
                           ? " No other row has such a clause either."
                           : qs_pool_printf(pool, " %u more %s one.", others,
                                            others == 1 ? "row lacks" : "rows lack");
    validation->advice = qs_pool_printf(
        pool, "No clause demands a queen in that row; add \"%s\".%s", validation->mend, more);
}

qs_status qs_explain_spurious(qs_subject *subject, bool rooks_are_placed, qs_budget *budget,
                              qs_validation *validation, qs_pool *pool)
{
    const qs_fault *fault = &validation->fault;
    if (fault->kind == QS_FAULT_ATTACK)
        return explain_attack(subject, rooks_are_placed, budget, validation, pool);
    if (fault->kind == QS_FAULT_EMPTY_ROW) {
        explain_empty_row(subject, validation, pool);
        return QS_OK;
    }
    const bool missing = fault->kind == QS_FAULT_MISSING_QUEEN;
    const qs_literal unit =
        qs_with_sign(qs_square_variable(subject->size, fault->first), missing ? 1 : -1);
    validation->mend = qs_clause_text(subject, (qs_clause){&unit, 1}, pool);
    validation->advice =
        qs_pool_printf(pool, "No clause %s; add \"%s\".",
                       missing ? "places that queen" : "keeps that square empty", validation->mend);
    return QS_OK;
}
