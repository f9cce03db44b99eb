#include "explain/gaps.h"

#include "board/names.h"
#include "encode/encoder.h"
#include "prove/lines.h"
#include "prove/soundness.h"
#include "render/terms.h"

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
    uint64_t at_line_end;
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
    const qs_literal last = qs_square_variable(size, b);
    const qs_literal mirrored = self->subject->squares + 1 - qs_square_variable(size, a);
    self->at_line_end += qs_ray_from(size, last, direction).last == last ||
                         qs_ray_from(size, mirrored, direction).last == mirrored;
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
            if (qs_propagator_allows(propagator, other) && is_free_pair(self, square, other))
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

    return qs_pool_printf(pool, " %s%" PRIu64 " more %s unguarded%s.",
                          self->whole ? "" : "At least ", self->others,
                          one ? "pair is" : "pairs are", detail);
}

/* The slip that would leave just these pairs unguarded, or NULL. */
static const char *likely_slip(const census *self)
{
    const double size = self->subject->size;
    const double most = 0.9; /* given queens and blocked squares leave some pairs out */
    const double straight_pairs = most * size * size * (size - 1) / 2;
    const double diagonal_pairs = most * size * (size - 1) * (2 * size - 1) / 3;
    const uint64_t *counts = self->by_direction;
    const double diagonals = (double)(counts[QS_DOWN_RIGHT] + counts[QS_DOWN_LEFT]);
    if (!self->whole || size < 4)
        return NULL;
    if (diagonals + 1 >= diagonal_pairs && counts[QS_ALONG_ROW] + counts[QS_DOWN_COLUMN] == 0)
        return "It places rooks, not queens: the diagonals are unguarded.";
    if (diagonals == 0 && (double)counts[QS_ALONG_ROW] + 1 >= straight_pairs &&
        (double)counts[QS_DOWN_COLUMN] + 1 >= straight_pairs)
        return "It places bishops, not queens: the diagonals are guarded, but not the rows and "
               "columns.";
    if (self->adjacent == 0 && diagonals + 1 >= diagonal_pairs - 2 * (size - 1) * (size - 1))
        return "Only neighbouring squares of a diagonal are kept apart, but a queen attacks along "
               "all of it.";
    if (self->at_line_end == self->others + 1 && (double)self->others >= 2 * size)
        return "The last square of each line seems left out: every unguarded pair has a square at "
               "the end of its line.";
    return NULL;
}

static const char *name_pair(const qs_subject *subject, const qs_fault *fault, qs_pool *pool)
{
    if (subject->inputs > subject->squares)
        return qs_pool_printf(pool, "%s and %s", qs_name_of(subject->size, fault->first).text,
                              qs_name_of(subject->size, fault->second).text);
    return qs_pool_printf(
        pool, "variables %s and %s",
        qs_variable_text(subject, qs_square_variable(subject->size, fault->first), pool),
        qs_variable_text(subject, qs_square_variable(subject->size, fault->second), pool));
}

static qs_status explain_attack(qs_subject *subject, bool rooks_are_placed, qs_budget *budget,
                                qs_validation *validation, qs_pool *pool)
{
    const qs_literal pair[2] = {-qs_square_variable(subject->size, validation->fault.first),
                                -qs_square_variable(subject->size, validation->fault.second)};
    census tally = {.subject = subject, .witness = validation->fault};
    const qs_status status = take_census(&tally, rooks_are_placed, budget);
    validation->unguarded = tally.others + 1;
    validation->root_cause = likely_slip(&tally);
    validation->mend = qs_clause_text(subject, (qs_clause){pair, 2}, pool);
    validation->advice = qs_pool_printf(pool, "No clause keeps %s apart; add \"%s\".%s",
                                        name_pair(subject, &validation->fault, pool),
                                        validation->mend, describe_census(&tally, pool));
    return status;
}

/* Where columns are numbers, a board goes wrong in these other ways through one row's variables.
 * The mend forbids the values that they have in a model with that board. */
static qs_status explain_row_values(qs_subject *subject, qs_budget *budget,
                                    qs_validation *validation, qs_pool *pool)
{
    const qs_board *board = validation->spurious;
    const qs_literal width = (qs_literal)subject->numbering->width;
    qs_literals literals = {0};
    for (qs_literal square = 1; square <= subject->squares; square++)
        QS_PUSH(pool, &literals, board->marks[square - 1] == QS_QUEEN ? square : -square);
    uint32_t row = 0;
    bool filled = true;
    for (uint32_t line = 0; line < subject->size && filled; line++) {
        filled = false;
        for (uint32_t place = 0; place < subject->size; place++) {
            const qs_square square = qs_numbered_square(subject, line, place);
            filled |= qs_board_at(board, square) == QS_QUEEN;
            row = qs_same_square(square, validation->fault.first) ? line : row;
        }
        row = filled ? row : line;
    }
    qs_solver solver;
    qs_solver_init(&solver, budget);
    qs_solver_load(&solver, &subject->formula, QS_FOR_EASY_MODELS);
    const bool solved = !pool->failed && qs_solver_solve(&solver, qs_clause_of(&literals),
                                                         QS_ANY_EFFORT) == QS_SATISFIABLE;
    literals.count = 0;
    for (qs_literal k = 1; solved && k <= width; k++) {
        const qs_literal variable = subject->squares + (qs_literal)row * width + k;
        QS_PUSH(pool, &literals, qs_solver_value(&solver, variable) ? -variable : variable);
    }
    qs_solver_release(&solver);
    validation->mend = solved ? qs_clause_text(subject, qs_clause_of(&literals), pool) : "";
    validation->advice =
        !solved ? ""
                : qs_pool_printf(pool, "No clause forbids %s; add \"%s\".",
                                 filled ? "that column for the row"
                                        : "values of a row's variables that name no column",
                                 validation->mend);
    return solver.status == QS_OUT_OF_TIME ? QS_OK : solver.status;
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
    if (subject->inputs > subject->squares)
        return explain_row_values(subject, budget, validation, pool);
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
