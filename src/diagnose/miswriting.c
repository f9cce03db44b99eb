/* Slips in numbering the variables, and in writing signs and zeros. */
#include "diagnose/draft.h"

/* Variable 0 has cut each of its clauses in two, and both pieces begin on one line. */
bool qs_suspect_variable_zero(qs_draft *self)
{
    const qs_subject *subject = self->subject;
    const uint32_t *lines = subject->cnf->lines.items;
    bool has_zero = false;
    for (qs_literal input = subject->inputs > subject->squares ? subject->squares + 1 : 1;
         input <= subject->inputs; input++)
        has_zero |= subject->numbers.items[input] == 0;
    if (!has_zero || subject->cnf->slips.zero_line == 0)
        return false;
    for (size_t i = 0; i < subject->own_clauses; i++)
        if ((i > 0 && lines[i - 1] == lines[i]) ||
            (i + 1 < subject->own_clauses && lines[i + 1] == lines[i]))
            QS_PUSH(self->pool, &self->edit->dropped, (qs_literal)i);
    return self->edit->restates_rules = true;
}

static bool has_scratch_variable(qs_draft *self, qs_clause clause)
{
    for (size_t i = 0; i < clause.length; i++)
        if (qs_find_sorted(self->scratch.items, self->scratch.count,
                           qs_variable(clause.literals[i])) >= 0)
            return true;
    return false;
}

/* The subject defines a square that has another's variable by a pair of clauses. */
bool qs_suspect_shared_variable(qs_draft *self)
{
    const qs_subject *subject = self->subject;
    const size_t end = qs_clause_count(&subject->formula);
    if (end == subject->own_clauses || subject->inputs > subject->squares)
        return false;
    for (size_t i = subject->own_clauses; i < end; i++) {
        QS_PUSH(self->pool, &self->scratch, qs_variable(qs_own_clause(self, i).literals[0]));
        QS_PUSH(self->pool, &self->edit->dropped, (qs_literal)i);
    }
    qs_sort_unique(&self->scratch);
    qs_rewrite(self, has_scratch_variable);
    const qs_literal *first = qs_own_clause(self, subject->own_clauses).literals;
    QS_PUSH(self->pool, &self->cause->squares, qs_variable(first[1]));
    QS_PUSH(self->pool, &self->cause->squares, qs_variable(first[0]));
    self->cause->count = (end - subject->own_clauses) / 2;
    return self->edit->restates_rules = true;
}

static void guard_lines_through(qs_draft *self, qs_literal square)
{
    for (qs_direction direction = 0; direction < QS_DIRECTIONS; direction++) {
        const qs_clause line = qs_whole_line(self, square, direction);
        qs_budget_spend(self->pool->budget, line.length * line.length);
        for (size_t a = 0; a < line.length && qs_budget_check(self->pool->budget) == QS_OK; a++)
            for (size_t b = 0; b < a; b++)
                qs_add_pair(self, line.literals[a], line.literals[b]);
    }
}

/* Where a clause was to end is not kept. So this adds the rules that may have been in it: the
 * demands that it holds whole, the pairs on the lines of the squares that it negates, and where
 * columns are numbers, all the rules of its rows. */
static void restate_joined_clause(qs_draft *self, qs_clause clause)
{
    const qs_subject *subject = self->subject;
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal literal = clause.literals[i];
        const qs_clause run = {clause.literals + i, subject->size};
        if (i + run.length <= clause.length && qs_is_square_clause(subject, run, 1) &&
            qs_direction_of(self, run) <= QS_DOWN_COLUMN)
            qs_formula_add(&self->edit->added, run);
        if (literal < 0 && qs_is_square(subject, literal))
            guard_lines_through(self, literal);
        if (qs_is_square(subject, literal) || qs_variable(literal) > subject->inputs)
            continue;
        qs_literal row[QS_MAX_NUMBERED_SIZE];
        for (uint32_t place = 0; place < subject->size; place++) {
            row[place] = qs_square_variable(
                subject->size,
                qs_numbered_square(subject, qs_row_of_input(subject, literal), place));
            guard_lines_through(self, row[place]);
        }
        qs_formula_add(&self->edit->added, (qs_clause){row, subject->size});
    }
}

bool qs_suspect_missing_zero(qs_draft *self)
{
    const qs_cnf *cnf = self->subject->cnf;
    const size_t count = self->subject->own_clauses;
    for (size_t i = 0; cnf->slips.unclosed_line > 0 && i < count; i++)
        if (cnf->lines.items[i] >= cnf->slips.unclosed_line && qs_own_clause(self, i).length > 2 &&
            (i + 1 == count || cnf->lines.items[i + 1] > cnf->lines.items[i] + 1))
            restate_joined_clause(self, qs_own_clause(self, i));
    return qs_clause_count(&self->edit->added) > 0;
}

/* The literals that pairs make true once this one is. */
static qs_clause implied_by(const qs_draft *self, qs_literal literal)
{
    const qs_literal_index *implied = &self->subject->propagator.implied;
    return (qs_clause){implied->entries + implied->begin[literal],
                       implied->begin[literal + 1] - implied->begin[literal]};
}

static bool implies(const qs_draft *self, qs_literal literal, qs_literal other)
{
    const qs_clause implied = implied_by(self, literal);
    for (size_t i = 0; i < implied.length; i++)
        if (implied.literals[i] == other)
            return true;
    return false;
}

/* Whether a square's literal implies more than that of the square opposite, which shows what is
 * usual in this encoding; as strcmp. */
static int compare_with_opposite(const qs_draft *self, qs_literal literal)
{
    const qs_literal opposite = self->subject->squares + 1 - qs_variable(literal);
    const size_t own = implied_by(self, literal).length;
    const size_t usual = implied_by(self, qs_with_sign(opposite, literal)).length;
    return (own > usual) - (own < usual);
}

/* Pairs force an auxiliary variable either way, but a square only to be false. */
static bool acts_as_auxiliary(const qs_draft *self, qs_literal square)
{
    return compare_with_opposite(self, -square) > 0 && compare_with_opposite(self, square) > 0;
}

/* A clause on two squares that attack each other, in a file that lacks the right one. */
static bool pair_lacks_sign(qs_draft *self, qs_clause clause)
{
    const qs_literal *pair = clause.literals;
    if (clause.length != 2 || qs_count_negative(clause) == 2 || pair[0] == -pair[1] ||
        qs_direction_of(self, clause) == QS_DIRECTIONS)
        return false;
    if (implies(self, qs_variable(pair[0]), -qs_variable(pair[1])))
        return false;
    qs_add_pair(self, pair[0], pair[1]);
    for (size_t i = 0; i < 2; i++)
        if (pair[i] > 0)
            QS_PUSH(self->pool, &self->cause->squares, pair[i]);
    return true;
}

static bool block_lacks_sign(qs_draft *self, qs_clause clause)
{
    return clause.length == 1 && qs_is_square_clause(self->subject, clause, 1) &&
           self->subject->problem->marks[clause.literals[0] - 1] == QS_BLOCKED;
}

/* If one square alone has the wrong sign in all its pairs, it is the reading that has it wrong. */
bool qs_suspect_dropped_signs(qs_draft *self)
{
    if (self->size <= 2 || qs_rewrite(self, pair_lacks_sign) <= 1)
        return false;
    for (size_t i = 0; i < self->subject->own_clauses; i++)
        if (block_lacks_sign(self, qs_own_clause(self, i))) {
            QS_PUSH(self->pool, &self->edit->dropped, (qs_literal)i);
            qs_add_pair(self, qs_own_clause(self, i).literals[0],
                        qs_own_clause(self, i).literals[0]);
        }
    qs_sort_unique(&self->cause->squares);
    return self->cause->squares.count > 1;
}

static bool is_not_demand(qs_draft *self, qs_clause clause)
{
    return clause.length != (size_t)self->size || qs_direction_of(self, clause) > QS_DOWN_COLUMN;
}

bool qs_suspect_no_negation(qs_draft *self)
{
    const qs_literals *literals = &self->subject->formula.literals;
    self->edit->restates_rules = true;
    return self->size > 2 && qs_count_negative(qs_clause_of(literals)) == 0 &&
           qs_rewrite(self, is_not_demand) > 2 * (size_t)self->size;
}

/* A demand with one square negated, or a pair with a square that is not. */
static bool has_flipped_sign(qs_draft *self, qs_clause clause)
{
    const qs_literal *literals = clause.literals;
    if (clause.length > 2 && qs_count_negative(clause) == 1 && !is_not_demand(self, clause)) {
        for (size_t i = 0; i < clause.length; i++)
            qs_formula_push(&self->edit->added, qs_variable(literals[i]));
        qs_formula_end_clause(&self->edit->added);
        return true;
    }
    if (clause.length != 2 ||
        qs_is_square(self->subject, literals[0]) == qs_is_square(self->subject, literals[1]))
        return pair_lacks_sign(self, clause);
    const size_t square = qs_is_square(self->subject, literals[1]);
    qs_literal mended[2] = {literals[0], literals[1]};
    mended[square] = -literals[square];
    if (literals[square] < 0 || compare_with_opposite(self, literals[square]) >= 0 ||
        implies(self, literals[square], -literals[!square])) /* half of an equivalence */
        return false;
    qs_formula_add(&self->edit->added, (qs_clause){mended, 2});
    return true;
}

bool qs_suspect_flipped_sign(qs_draft *self)
{
    const qs_literals *squares = &self->cause->squares;
    return self->size > 2 && qs_rewrite(self, has_flipped_sign) == 1 &&
           !(squares->count > 0 && acts_as_auxiliary(self, squares->items[0]));
}

/* Where each line starts its run anew, as PySAT does with no top_id, the others collide too. */
static bool has_auxiliary(qs_draft *self, qs_clause clause)
{
    return has_scratch_variable(self, clause) || qs_reaches_past(clause, self->subject->squares);
}

/* Auxiliary variables are numbered in a run, so if that starts too early, it takes in the highest
 * square. */
bool qs_suspect_square_as_auxiliary(qs_draft *self)
{
    const qs_subject *subject = self->subject;
    qs_literal highest = 1;
    bool stands_out = false;
    for (qs_literal square = 1; square <= subject->squares; square++) {
        if (implied_by(self, -square).length > 0)
            QS_PUSH(self->pool, &self->scratch, square);
        stands_out |= acts_as_auxiliary(self, square);
        if (qs_variable(subject->numbers.items[square]) >
            qs_variable(subject->numbers.items[highest]))
            highest = square;
    }
    const qs_literals guilty = qs_guilty_squares(self);
    qs_literal named = 0;
    for (size_t i = 0; i < guilty.count; i++) {
        const qs_literal literal = guilty.items[i];
        if (literal > 0 ? implied_by(self, -literal).length > 0 : acts_as_auxiliary(self, -literal))
            named = qs_variable(literal);
    }
    QS_PUSH(self->pool, &self->cause->squares, named);
    self->edit->restates_rules = true;
    return stands_out && named != 0 && qs_is_sound(self) && implied_by(self, -highest).length > 0 &&
           subject->inputs == subject->squares &&
           subject->formula.variable_count > subject->inputs &&
           self->scratch.count < (size_t)subject->squares && qs_rewrite(self, has_auxiliary) > 0;
}
