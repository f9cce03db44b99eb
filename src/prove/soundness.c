/* A board is valid if no diagonal holds two queens, the marks are kept, and either
 *   - each row has a queen and no column has two, or
 *   - each column has a queen and no row has two.
 * Either alternative gives the other by counting, which a solver cannot do. So the claims are
 * tried in turn under a growing effort, until one alternative is proved or any claim is refuted.
 */
#include "prove/directions.h"

#include "encode/constraints.h"
#include "prove/line_constraints.h"
#include "prove/witness.h"

#include <queensat/limits.h>

/* A claim has an item for each square or each line. The first four are the directions. */
typedef enum claim {
    ROWS_FILLED = QS_DIRECTIONS,
    COLUMNS_FILLED,
    MARKS_KEPT,
    CLAIMS
} claim;

enum {
    FIRST_EFFORT = 100000,
    FIRST_EFFORT_PER_VARIABLE = 16,
    EFFORT_GROWTH = 2,
    SPLITS_PER_PLACE = 8
};

typedef struct prover {
    qs_subject *subject;
    qs_pool pool;
    uint8_t *open; /* by item, from 1: a bit for each claim not yet proved of it */
    size_t open_count[CLAIMS];
    qs_literal cursor[CLAIMS];
    bool no_shortcuts;
    qs_refuter refuter;
} prover;

static qs_variables line_of(const qs_subject *subject, bool is_column, uint32_t index)
{
    return qs_line_at(subject->size, is_column ? subject->size + index : index);
}

/* A search through the values of a row's variables, by propagation alone. */
typedef struct cases {
    qs_propagator *propagator;
    qs_record *record;
    qs_literal last;
    uint32_t splits_left;
    qs_literal lemma[2 * QS_MAX_NUMBERED_SIZE]; /* the negation of all that is assumed */
} cases;

/* Whether every way to set the variables from `next` on ends in a conflict. */
static bool all_cases_conflict(cases *self, qs_literal next, size_t length)
{
    qs_propagator *propagator = self->propagator;
    while (next <= self->last && propagator->values[next] != 0)
        next++;
    if (next > self->last || self->splits_left == 0)
        return false;
    self->splits_left--;
    const size_t assigned = propagator->assigned;
    bool conflicts = true;
    for (int sign = 1; conflicts && sign >= -1; sign -= 2) {
        self->lemma[length] = -sign * next;
        conflicts = !qs_propagator_assume(propagator, sign * next) ||
                    all_cases_conflict(self, next + 1, length + 1);
        qs_propagator_undo(propagator, assigned);
        if (conflicts)
            qs_record_lemma(self->record, (qs_clause){self->lemma, length + 1});
    }
    return conflicts;
}

/* Where a line's queen is a number, propagation does not see that every value is gone. Nor does a
 * solver, which has the rest of the board to distract it. */
static bool has_no_value_left(qs_subject *subject, qs_variables line, qs_record *record)
{
    const qs_literal width = (subject->inputs - subject->squares) / (qs_literal)subject->size;
    for (uint32_t row = 0; width > 0 && row < subject->size; row++) {
        if (!qs_is_among(line, qs_square_at_place(subject, row, 0)) ||
            !qs_is_among(line, qs_square_at_place(subject, row, subject->size - 1)))
            continue;
        const qs_literal before = subject->squares + (qs_literal)row * width;
        cases search = {
            &subject->propagator, record, before + width, SPLITS_PER_PLACE * subject->size, {0}};
        for (qs_literal place = 0; place < line.count; place++)
            search.lemma[place] = qs_nth(line, place);
        return all_cases_conflict(&search, before + 1, subject->size);
    }
    return false;
}

static bool is_filled(qs_subject *subject, bool is_column, uint32_t index, qs_record *record)
{
    qs_propagator *propagator = &subject->propagator;
    const size_t assigned = propagator->assigned;
    const qs_variables line = line_of(subject, is_column, index);
    bool possible = true;
    for (qs_literal place = 0; possible && place < line.count; place++)
        possible = qs_propagator_assume(propagator, -qs_nth(line, place));
    possible = possible && !has_no_value_left(subject, line, record);
    qs_propagator_undo(propagator, assigned);
    return !possible;
}

bool qs_line_is_filled(qs_subject *subject, bool is_column, uint32_t index)
{
    return is_filled(subject, is_column, index, NULL);
}

static void leave_open(prover *self, unsigned which, qs_literal item)
{
    self->open[item] |= (uint8_t)(1U << which);
    self->open_count[which]++;
}

static bool is_guarded(const prover *self, qs_literal square, qs_direction direction)
{
    const qs_subject *subject = self->subject;
    return !self->no_shortcuts &&
           subject->constraints
               ->guarded[qs_line_index(subject->size, qs_square_of(subject, square), direction)];
}

static bool needs_propagation(const prover *self, qs_literal square)
{
    for (qs_direction direction = 0; direction < QS_DIRECTIONS; direction++)
        if (!is_guarded(self, square, direction))
            return true;
    return self->subject->problem->marks[square - 1] != QS_FREE;
}

static void propagate_square(prover *self, qs_literal square)
{
    qs_propagator *propagator = &self->subject->propagator;
    const size_t assigned = propagator->assigned;
    const bool possible = qs_propagator_assume(propagator, square);
    for (qs_direction direction = 0; possible && direction < QS_DIRECTIONS; direction++) {
        const qs_ray ray = qs_ray_from(self->subject->size, square, direction);
        qs_literal other = square + ray.step;
        while (other <= ray.last && propagator->values[other] < 0)
            other += ray.step;
        if (other <= ray.last && !is_guarded(self, square, direction))
            leave_open(self, direction, square);
    }
    qs_propagator_undo(propagator, assigned);

    const qs_mark mark = (qs_mark)self->subject->problem->marks[square - 1];
    if ((mark == QS_QUEEN && propagator->values[square] <= 0) || (mark == QS_BLOCKED && possible))
        leave_open(self, MARKS_KEPT, square);
}

/* For most files this proves everything. */
static qs_status propagate_claims(prover *self)
{
    qs_subject *subject = self->subject;
    qs_status status = QS_OK;
    for (qs_literal square = 1; status == QS_OK && square <= subject->squares; square++) {
        if (!needs_propagation(self, square))
            continue;
        propagate_square(self, square);
        status = qs_propagator_charge(&subject->propagator, self->pool.budget);
    }
    for (uint32_t index = 0; index < subject->size; index++) {
        if (!is_filled(subject, false, index, self->refuter.record))
            leave_open(self, ROWS_FILLED, (qs_literal)index + 1);
        if (!is_filled(subject, true, index, self->refuter.record))
            leave_open(self, COLUMNS_FILLED, (qs_literal)index + 1);
    }
    return status;
}

static bool rooks_are_placed(const prover *self)
{
    const size_t *open = self->open_count;
    return open[ROWS_FILLED] + open[QS_DOWN_COLUMN] == 0 ||
           open[COLUMNS_FILLED] + open[QS_ALONG_ROW] == 0;
}

static bool is_needed(const prover *self, unsigned which)
{
    const bool always = which == QS_DOWN_RIGHT || which == QS_DOWN_LEFT || which == MARKS_KEPT;
    return self->open_count[which] > 0 && (always || !rooks_are_placed(self));
}

static qs_answer find_pair(prover *self, qs_literal square, qs_direction direction, uint64_t effort)
{
    qs_propagator *propagator = &self->subject->propagator;
    const size_t assigned = propagator->assigned;
    const qs_ray ray = qs_ray_from(self->subject->size, square, direction);
    qs_answer answer = QS_UNSATISFIABLE;
    qs_propagator_assume(propagator, square);
    for (qs_literal other = square + ray.step; answer == QS_UNSATISFIABLE && other <= ray.last;
         other += ray.step)
        if (qs_propagator_allows(propagator, other))
            answer = qs_refute(&self->refuter, QS_CLAUSE(-square, -other), effort);
    qs_propagator_undo(propagator, assigned);
    return answer;
}

static qs_answer find_counterexample(prover *self, unsigned which, qs_literal item, uint64_t effort)
{
    if (which < QS_DIRECTIONS)
        return find_pair(self, item, (qs_direction)which, effort);
    const qs_subject *subject = self->subject;
    if (which == MARKS_KEPT)
        return qs_refute(&self->refuter,
                         QS_CLAUSE(subject->problem->marks[item - 1] == QS_QUEEN ? item : -item),
                         effort);
    const qs_variables line = line_of(subject, which == COLUMNS_FILLED, (uint32_t)item - 1);
    qs_literal goal[QS_MAX_SIZE];
    for (qs_literal place = 0; place < line.count; place++)
        goal[place] = qs_nth(line, place);
    return qs_refute(&self->refuter, (qs_clause){goal, subject->size}, effort);
}

/* Works through a claim's items until one is refuted or too hard. The next turn starts after that
 * one, so that a hard item cannot hide an easy counterexample. */
static qs_answer take_turn(prover *self, unsigned which, uint64_t effort)
{
    qs_answer answer = QS_UNSATISFIABLE;
    while (answer == QS_UNSATISFIABLE && self->open_count[which] > 0) {
        const qs_literal item = self->cursor[which] =
            self->cursor[which] % self->subject->squares + 1;
        if (!(self->open[item] >> which & 1))
            continue;
        answer = find_counterexample(self, which, item, effort);
        if (answer == QS_UNSATISFIABLE) {
            self->open[item] &= (uint8_t) ~(1U << which);
            self->open_count[which]--;
        }
    }
    return answer;
}

static qs_status solve_claims(prover *self, const bool **spurious)
{
    const qs_formula *formula = &self->subject->formula;
    uint64_t effort = FIRST_EFFORT + FIRST_EFFORT_PER_VARIABLE * (uint64_t)formula->variable_count;
    for (bool pending = true; pending; effort *= EFFORT_GROWTH) {
        pending = false;
        for (unsigned which = 0; which < CLAIMS; which++) {
            if (!is_needed(self, which))
                continue;
            pending = true;
            if (!qs_solver_is_loaded(&self->refuter.solver)) {
                qs_refuter_load(&self->refuter, formula, QS_FOR_HARD_SEARCH);
                qs_solver_favour_choices(&self->refuter.solver, self->subject->squares);
            }
            if (take_turn(self, which, effort) == QS_SATISFIABLE) {
                *spurious = qs_witness_of_model(self->subject, &self->refuter.solver);
                return *spurious ? QS_OK : QS_OUT_OF_MEMORY;
            }
            if (self->refuter.solver.status != QS_OK)
                return self->refuter.solver.status;
        }
    }
    return QS_OK;
}

qs_status qs_decide_soundness(qs_subject *subject, const qs_goal *goal, qs_record *record,
                              qs_budget *budget, qs_soundness *outcome)
{
    *outcome = (qs_soundness){0};
    if (subject->propagator.refuted)
        return QS_OK;
    if (goal->specification.kind == QS_SPECIFIES_COUNT)
        return qs_find_miscount(subject, goal, record, budget, &outcome->spurious);
    if (goal->specification.kind == QS_SPECIFIES_FORMULA) {
        qs_goal reversed = *goal; /* it is sound just when the other formula is complete for it */
        reversed.specification = qs_specify_file(subject);
        return qs_decide_completeness(goal->specification.file, &reversed, record, budget,
                                      &outcome->spurious);
    }
    prover self = {.subject = subject, .pool.budget = budget, .no_shortcuts = goal->no_shortcuts};
    qs_refuter_open(&self.refuter, record, record ? record->premise : NULL, &self.pool);
    self.open = qs_pool_alloc(&self.pool, (size_t)subject->squares + 1, sizeof *self.open);
    qs_status status = self.open ? propagate_claims(&self) : QS_OUT_OF_MEMORY;
    if (status == QS_OK)
        status = solve_claims(&self, &outcome->spurious);
    outcome->rooks_are_placed = rooks_are_placed(&self);
    if (record)
        record->by_columns = self.open_count[ROWS_FILLED] + self.open_count[QS_DOWN_COLUMN] > 0;
    qs_solver_release(&self.refuter.solver);
    return qs_pool_finish(&self.pool, status);
}
