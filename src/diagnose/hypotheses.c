#include "diagnose/hypotheses.h"

#include "board/rules.h"
#include "encode/encoder.h"
#include "encode/problem_comments.h"
#include "prove/components.h"

enum {
    SMALLEST_SOLVED = 4 /* below it, a board has too few solutions and lines to tell slips apart */
};

/* A hypothesis in the making. */
typedef struct draft {
    const qs_evidence *evidence;
    const qs_subject *subject;
    qs_literal size;
    qs_cause *cause;
    qs_edit *edit;
    qs_pool *pool;
    qs_literals scratch;
} draft;

static qs_clause clause_at(const draft *self, size_t index)
{
    return qs_clause_at(&self->subject->formula, index);
}

/* A variable with two jobs can only lose solutions. If the file admits boards too, a slip of signs
 * is as likely, and an edit that restates rules would mend that as well. */
static bool is_sound(const draft *self)
{
    return self->evidence->findings->sound == QS_YES;
}

static bool attack(const draft *self, qs_literal a, qs_literal b)
{
    return qs_attacks(qs_square_of(self->subject, a), qs_square_of(self->subject, b));
}

static bool has_attack(const draft *self, qs_clause squares)
{
    for (size_t i = 0; i < squares.length; i++)
        for (size_t k = 0; k < i; k++)
            if (attack(self, squares.literals[i], squares.literals[k]))
                return true;
    return false;
}

/* The direction of a line that has all the clause's variables, or QS_DIRECTIONS. */
static qs_direction direction_of(const draft *self, qs_clause clause)
{
    const uint32_t size = self->subject->size;
    if (clause.length < 2 || qs_reaches_past(clause, self->subject->squares))
        return QS_DIRECTIONS;
    for (qs_direction direction = 0; direction < QS_DIRECTIONS; direction++) {
        const qs_literal start = qs_line_start(size, qs_variable(clause.literals[0]), direction);
        size_t i = 1;
        while (i < clause.length &&
               qs_line_start(size, qs_variable(clause.literals[i]), direction) == start)
            i++;
        if (i == clause.length)
            return direction;
    }
    return QS_DIRECTIONS;
}

/* The squares of the line through this one, until the next call. */
static qs_clause line_through(draft *self, qs_literal literal, qs_direction direction)
{
    assert(direction < QS_DIRECTIONS);
    const qs_literal start = qs_line_start(self->subject->size, qs_variable(literal), direction);
    const qs_ray ray = qs_ray_from(self->subject->size, start, direction);
    self->scratch.count = 0;
    for (qs_literal square = start; square <= ray.last; square += ray.step)
        QS_PUSH(self->pool, &self->scratch, square);
    return qs_clause_of(&self->scratch);
}

static size_t count_negative(qs_clause clause)
{
    size_t count = 0;
    for (size_t i = 0; i < clause.length; i++)
        count += clause.literals[i] < 0;
    return count;
}

/* The literals on squares in the guilty clauses, sorted. */
static qs_literals guilty_squares(const draft *self)
{
    const qs_literals *guilty = &self->evidence->guilty->clauses;
    qs_literals squares = {0};
    for (size_t i = 0; i < guilty->count; i++) {
        const qs_clause clause = clause_at(self, (size_t)guilty->items[i]);
        for (size_t k = 0; k < clause.length; k++)
            if (qs_is_square(self->subject, clause.literals[k]))
                QS_PUSH(self->pool, &squares, clause.literals[k]);
    }
    qs_sort_unique(&squares);
    return squares;
}

static void add_pair(const draft *self, qs_literal a, qs_literal b)
{
    qs_formula_add(&self->edit->added,
                   (qs_clause){(const qs_literal[]){-qs_variable(a), -qs_variable(b)}, 2});
}

/* Says whether a clause has the slip. If so, it may add one clause in its place. */
typedef bool rewriter(draft *self, qs_clause clause);

/* Drops the clauses that have the slip, and gives their number. */
static size_t rewrite(draft *self, rewriter *has_slip)
{
    const qs_literals *guilty = &self->evidence->guilty->clauses;
    const qs_formula *added = &self->edit->added;
    qs_cause *cause = self->cause;
    size_t replacement = 0;
    for (size_t i = 0; i < self->subject->own_clauses; i++) {
        const size_t before = qs_clause_count(added);
        if (!has_slip(self, clause_at(self, i)))
            continue;
        QS_PUSH(self->pool, &self->edit->dropped, (qs_literal)i);
        if (cause->count++ == 0 || (guilty->count == 1 && guilty->items[0] == (qs_literal)i)) {
            cause->clause = i;
            replacement = before;
        }
    }
    for (size_t i = 0;
         replacement < qs_clause_count(added) && i < qs_clause_at(added, replacement).length; i++)
        QS_PUSH(self->pool, &cause->mended, qs_clause_at(added, replacement).literals[i]);
    return self->pool->failed ? 0 : cause->count;
}

/* Slips in numbering and writing. */

/* Variable 0 has cut each of its clauses in two, and both pieces begin on one line. */
static bool variable_zero(draft *self)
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

static bool has_scratch_variable(draft *self, qs_clause clause)
{
    for (size_t i = 0; i < clause.length; i++)
        if (qs_find_sorted(self->scratch.items, self->scratch.count,
                           qs_variable(clause.literals[i])) >= 0)
            return true;
    return false;
}

/* The subject defines a square that has another's variable by a pair of clauses. */
static bool shared_variable(draft *self)
{
    const qs_subject *subject = self->subject;
    const size_t end = qs_clause_count(&subject->formula);
    if (end == subject->own_clauses || subject->inputs > subject->squares)
        return false;
    for (size_t i = subject->own_clauses; i < end; i++) {
        QS_PUSH(self->pool, &self->scratch, qs_variable(clause_at(self, i).literals[0]));
        QS_PUSH(self->pool, &self->edit->dropped, (qs_literal)i);
    }
    qs_sort_unique(&self->scratch);
    rewrite(self, has_scratch_variable);
    const qs_literal *first = clause_at(self, subject->own_clauses).literals;
    QS_PUSH(self->pool, &self->cause->squares, qs_variable(first[1]));
    QS_PUSH(self->pool, &self->cause->squares, qs_variable(first[0]));
    self->cause->count = (end - subject->own_clauses) / 2;
    return self->edit->restates_rules = true;
}

static void guard_lines_through(draft *self, qs_literal square)
{
    for (qs_direction direction = 0; direction < QS_DIRECTIONS; direction++) {
        const qs_clause line = line_through(self, square, direction);
        qs_budget_spend(self->pool->budget, line.length * line.length);
        for (size_t a = 0; a < line.length && qs_budget_check(self->pool->budget) == QS_OK; a++)
            for (size_t b = 0; b < a; b++)
                add_pair(self, line.literals[a], line.literals[b]);
    }
}

/* Where a clause was to end is not kept. So this adds the rules that may have been in it: the
 * demands that it holds whole, the pairs on the lines of the squares that it negates, and where
 * columns are numbers, all the rules of its rows. */
static void restate_joined_clause(draft *self, qs_clause clause)
{
    const qs_subject *subject = self->subject;
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal literal = clause.literals[i];
        const qs_clause run = {clause.literals + i, subject->size};
        if (i + run.length <= clause.length && qs_is_square_clause(subject, run, 1) &&
            direction_of(self, run) <= QS_DOWN_COLUMN)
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

static bool missing_zero(draft *self)
{
    const qs_cnf *cnf = self->subject->cnf;
    const size_t count = self->subject->own_clauses;
    for (size_t i = 0; cnf->slips.unclosed_line > 0 && i < count; i++)
        if (cnf->lines.items[i] >= cnf->slips.unclosed_line && clause_at(self, i).length > 2 &&
            (i + 1 == count || cnf->lines.items[i + 1] > cnf->lines.items[i] + 1))
            restate_joined_clause(self, clause_at(self, i));
    return qs_clause_count(&self->edit->added) > 0;
}

/* The literals that pairs make true once this one is. */
static qs_clause implied_by(const draft *self, qs_literal literal)
{
    const qs_literal_index *implied = &self->subject->propagator.implied;
    return (qs_clause){implied->entries + implied->begin[literal],
                       implied->begin[literal + 1] - implied->begin[literal]};
}

static bool implies(const draft *self, qs_literal literal, qs_literal other)
{
    const qs_clause implied = implied_by(self, literal);
    for (size_t i = 0; i < implied.length; i++)
        if (implied.literals[i] == other)
            return true;
    return false;
}

/* Whether a square's literal implies more than that of the square opposite, which shows what is
 * usual in this encoding; as strcmp. */
static int compare_with_opposite(const draft *self, qs_literal literal)
{
    const qs_literal opposite = self->subject->squares + 1 - qs_variable(literal);
    const size_t own = implied_by(self, literal).length;
    const size_t usual = implied_by(self, qs_with_sign(opposite, literal)).length;
    return (own > usual) - (own < usual);
}

/* Pairs force an auxiliary variable either way, but a square only to be false. */
static bool acts_as_auxiliary(const draft *self, qs_literal square)
{
    return compare_with_opposite(self, -square) > 0 && compare_with_opposite(self, square) > 0;
}

/* A clause on two squares that attack each other, in a file that lacks the right one. */
static bool pair_lacks_sign(draft *self, qs_clause clause)
{
    const qs_literal *pair = clause.literals;
    if (clause.length != 2 || count_negative(clause) == 2 || pair[0] == -pair[1] ||
        direction_of(self, clause) == QS_DIRECTIONS)
        return false;
    if (implies(self, qs_variable(pair[0]), -qs_variable(pair[1])))
        return false;
    add_pair(self, pair[0], pair[1]);
    for (size_t i = 0; i < 2; i++)
        if (pair[i] > 0)
            QS_PUSH(self->pool, &self->cause->squares, pair[i]);
    return true;
}

static bool block_lacks_sign(draft *self, qs_clause clause)
{
    return clause.length == 1 && qs_is_square_clause(self->subject, clause, 1) &&
           self->subject->problem->marks[clause.literals[0] - 1] == QS_BLOCKED;
}

/* If one square alone has the wrong sign in all its pairs, it is the reading that has it wrong. */
static bool dropped_signs(draft *self)
{
    if (self->size <= 2 || rewrite(self, pair_lacks_sign) <= 1)
        return false;
    for (size_t i = 0; i < self->subject->own_clauses; i++)
        if (block_lacks_sign(self, clause_at(self, i))) {
            QS_PUSH(self->pool, &self->edit->dropped, (qs_literal)i);
            add_pair(self, clause_at(self, i).literals[0], clause_at(self, i).literals[0]);
        }
    qs_sort_unique(&self->cause->squares);
    return self->cause->squares.count > 1;
}

static bool is_not_demand(draft *self, qs_clause clause)
{
    return clause.length != (size_t)self->size || direction_of(self, clause) > QS_DOWN_COLUMN;
}

static bool no_negation(draft *self)
{
    const qs_literals *literals = &self->subject->formula.literals;
    self->edit->restates_rules = true;
    return self->size > 2 && count_negative(qs_clause_of(literals)) == 0 &&
           rewrite(self, is_not_demand) > 2 * (size_t)self->size;
}

/* A demand with one square negated, or a pair with a square that is not. */
static bool has_flipped_sign(draft *self, qs_clause clause)
{
    const qs_literal *literals = clause.literals;
    if (clause.length > 2 && count_negative(clause) == 1 && !is_not_demand(self, clause)) {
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

static bool flipped_sign(draft *self)
{
    const qs_literals *squares = &self->cause->squares;
    return self->size > 2 && rewrite(self, has_flipped_sign) == 1 &&
           !(squares->count > 0 && acts_as_auxiliary(self, squares->items[0]));
}

/* Auxiliary variables are numbered in a run, so if that starts too early, it takes in the highest
 * square. */
static bool square_as_auxiliary(draft *self)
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
    const qs_literals guilty = guilty_squares(self);
    qs_literal named = 0;
    for (size_t i = 0; i < guilty.count; i++) {
        const qs_literal literal = guilty.items[i];
        if (literal > 0 ? implied_by(self, -literal).length > 0 : acts_as_auxiliary(self, -literal))
            named = qs_variable(literal);
    }
    QS_PUSH(self->pool, &self->cause->squares, named);
    self->edit->restates_rules = true;
    return stands_out && named != 0 && is_sound(self) && implied_by(self, -highest).length > 0 &&
           subject->inputs == subject->squares &&
           subject->formula.variable_count > subject->inputs &&
           self->scratch.count < (size_t)subject->squares &&
           rewrite(self, has_scratch_variable) > 0;
}

/* Slips that tie squares of different lines together. */

/* Whether two squares meet only on a diagonal that is carried past the edge: by a fixed step
 * through the variables, or round the board as on a torus. */
static bool is_wrapped(const draft *self, qs_literal a, qs_literal b)
{
    const uint32_t size = self->subject->size;
    const qs_literal gap = qs_variable(a) - qs_variable(b);
    const qs_square p = qs_square_of(self->subject, a);
    const qs_square q = qs_square_of(self->subject, b);
    return !qs_attacks(p, q) && (gap % (self->size + 1) == 0 || gap % (self->size - 1) == 0 ||
                                 (p.row + q.column) % size == (q.row + p.column) % size ||
                                 (p.row + p.column) % size == (q.row + q.column) % size);
}

static bool is_wrapped_pair(draft *self, qs_clause clause)
{
    return clause.length == 2 && qs_is_square_clause(self->subject, clause, -1) &&
           is_wrapped(self, clause.literals[0], clause.literals[1]);
}

/* The auxiliary variables of one line, even of one that wraps, reach at most size + 2 squares. */
static bool spans_lines(const draft *self, const qs_component *component)
{
    return component->inputs > self->size + 2;
}

/* A circuit or a second board spans lines too, but with a variable or more for each square. */
static bool is_reused(const draft *self, const qs_component *component)
{
    return spans_lines(self, component) &&
           3 * component->formula.variable_count <= 5 * component->inputs;
}

static bool is_wrapped_line(const draft *self, const qs_component *component)
{
    const qs_clause squares = {component->variables.items, (size_t)component->inputs};
    bool wraps = false;
    for (size_t i = 0; !spans_lines(self, component) && i < squares.length; i++)
        for (size_t k = 0; k < i; k++) {
            const bool wrapped = is_wrapped(self, squares.literals[i], squares.literals[k]);
            if (!wrapped && !attack(self, squares.literals[i], squares.literals[k]))
                return false;
            wraps |= wrapped;
        }
    return wraps;
}

/* If the guilty clauses keep two squares apart through auxiliary variables, drops each component
 * that passes the test. */
static bool drop_components(draft *self, bool (*test)(const draft *, const qs_component *))
{
    const qs_subject *subject = self->subject;
    const qs_clause pair = qs_clause_of(&self->cause->squares);
    const size_t dropped = self->edit->dropped.count;
    qs_components components;
    qs_component component = {.formula.pool = self->pool};
    if (self->evidence->guilty->clauses.count < 2 || subject->inputs > subject->squares ||
        pair.length != 2 || count_negative(pair) != 2 || has_attack(self, pair) ||
        !qs_components_find(&components, subject, subject->squares, self->pool))
        return false;
    for (qs_literal head = subject->squares + 1; head <= subject->formula.variable_count; head++)
        if (components.first[head] != 0 &&
            qs_components_extract(&components, (qs_clause){&head, 1}, &component) &&
            test(self, &component))
            for (uint32_t clause = components.first[head]; clause != 0;
                 clause = components.next[clause])
                QS_PUSH(self->pool, &self->edit->dropped, (qs_literal)clause - 1);
    return self->edit->restates_rules = self->edit->dropped.count > dropped;
}

static bool wrapped_diagonal(draft *self)
{
    qs_literals *pair = &self->cause->squares;
    if (self->size < SMALLEST_SOLVED)
        return false;
    const size_t count = rewrite(self, is_wrapped_pair);
    *pair = guilty_squares(self);
    if (drop_components(self, is_wrapped_line) && is_wrapped(self, pair->items[0], pair->items[1]))
        return true;
    pair->count = 0;
    for (size_t i = 0; count > 0 && i < 2; i++)
        QS_PUSH(self->pool, pair, clause_at(self, self->cause->clause).literals[i]);
    qs_sort_unique(pair);
    return count > 1; /* one such clause alone is chance */
}

static bool reused_auxiliaries(draft *self)
{
    self->cause->squares = guilty_squares(self);
    return is_sound(self) && drop_components(self, is_reused);
}

/* Clauses that the puzzle does not call for. */

static bool blocks_solution(draft *self, qs_clause clause)
{
    self->scratch.count = 0;
    for (size_t i = 0; clause.length >= (size_t)self->size && i < clause.length; i++)
        if (clause.literals[i] < 0 && qs_is_square(self->subject, clause.literals[i]))
            QS_PUSH(self->pool, &self->scratch, clause.literals[i]);
    return self->scratch.count == (size_t)self->size &&
           !has_attack(self, qs_clause_of(&self->scratch));
}

static bool blocking_clause(draft *self)
{
    return self->size >= SMALLEST_SOLVED && rewrite(self, blocks_solution) > 0;
}

static bool demands_diagonal(draft *self, qs_clause clause)
{
    if (clause.length == 0 || !qs_is_square_clause(self->subject, clause, 1))
        return false;
    for (qs_direction direction = QS_DOWN_RIGHT; direction < QS_DIRECTIONS; direction++)
        if ((clause.length == 1 || direction_of(self, clause) == direction) &&
            line_through(self, clause.literals[0], direction).length == clause.length)
            return true;
    return false;
}

/* A corner is a diagonal too, but units alone are more likely given queens. */
static bool diagonal_demanded(draft *self)
{
    rewrite(self, demands_diagonal);
    for (size_t i = 0; i < self->edit->dropped.count; i++)
        if (clause_at(self, (size_t)self->edit->dropped.items[i]).length > 1)
            return true;
    return false;
}

static bool lacks_one_square(draft *self, qs_clause clause)
{
    if (clause.length + 1 != (size_t)self->size || !qs_is_square_clause(self->subject, clause, 1) ||
        direction_of(self, clause) > QS_DOWN_COLUMN)
        return false;
    qs_formula_add(&self->edit->added,
                   line_through(self, clause.literals[0], direction_of(self, clause)));
    return true;
}

static bool short_line(draft *self)
{
    return rewrite(self, lacks_one_square) > 0;
}

/* Lists every unit of the cause's sign, and is true of those that the problem lacks. */
static bool is_stray_unit(draft *self, qs_clause clause)
{
    const bool is_queen = self->cause->kind == QS_CAUSE_UNIT_QUEEN;
    if (clause.length != 1 || !qs_is_square_clause(self->subject, clause, is_queen ? 1 : -1))
        return false;
    const qs_literal square = qs_variable(clause.literals[0]);
    QS_PUSH(self->pool, &self->cause->squares, square);
    return self->subject->problem->marks[square - 1] != (is_queen ? QS_QUEEN : QS_BLOCKED);
}

static bool stray_units(draft *self)
{
    qs_literals *squares = &self->cause->squares;
    if (rewrite(self, is_stray_unit) == 0)
        return false;
    qs_sort_unique(squares);
    if (self->cause->kind == QS_CAUSE_UNIT_QUEEN)
        return !has_attack(self, qs_clause_of(squares));
    const bool all = self->size > 1 && squares->count == (size_t)self->subject->squares;
    return all == (self->cause->kind == QS_CAUSE_SELF_PAIR);
}

/* Whether a guilty clause is about the edge of the board. */
static bool touches_edge(const draft *self)
{
    const qs_subject *subject = self->subject;
    const qs_literals *guilty = &self->evidence->guilty->clauses;
    const uint32_t last = subject->size - 1;
    for (size_t i = 0; last > 0 && i < guilty->count; i++) {
        const qs_clause clause = clause_at(self, (size_t)guilty->items[i]);
        for (size_t k = 0; k < clause.length; k++) {
            const qs_literal literal = clause.literals[k];
            if (qs_is_square(subject, literal)
                    ? qs_square_of(subject, literal).row % last == 0 ||
                          qs_square_of(subject, literal).column % last == 0
                    : qs_variable(literal) <= subject->inputs &&
                          qs_row_of_input(subject, literal) % last == 0)
                return true;
        }
    }
    return false;
}

/* Almost any stray clause spares an image of what it rejects, so that alone is no evidence. People
 * break symmetry at the edge, and it costs a third of the solutions at least. */
static bool looks_deliberate(const draft *self)
{
    const qs_findings *findings = self->evidence->findings;
    if (findings->counted)
        return findings->solutions > 2 && findings->kept > 0 &&
               3 * (findings->solutions - findings->kept) >= findings->solutions &&
               touches_edge(self);
    const qs_literals squares = guilty_squares(self);
    const uint32_t last = self->subject->size - 1;
    for (size_t i = 0; last > 0 && i < squares.count; i++) {
        const qs_square square = qs_square_of(self->subject, squares.items[i]);
        if (square.row % last != 0 && square.column % last != 0)
            return false;
    }
    return true;
}

static bool symmetry(draft *self)
{
    self->edit->goal.group = qs_group_of(self->subject->problem);
    if (self->edit->goal.group == self->evidence->goal.group)
        return false;
    /* One slip that breaks both sides can spare an image of each solution too. */
    return self->evidence->findings->sound == QS_YES &&
           (self->cause->kind == QS_CAUSE_SYMMETRY
                ? looks_deliberate(self)
                : qs_comments_break_symmetry(self->subject->cnf));
}

/* Whole classes of pairs that are left unguarded. */

static bool census_fits(const draft *self)
{
    const qs_census *census = &self->evidence->gap->census;
    const uint64_t *open = census->by_direction;
    const uint64_t *guarded = census->guarded;
    const bool straight_open = open[QS_ALONG_ROW] + open[QS_DOWN_COLUMN] > 0;
    const bool diagonal_open = open[QS_DOWN_RIGHT] + open[QS_DOWN_LEFT] > 0;
    const bool diagonal_guarded = guarded[QS_DOWN_RIGHT] + guarded[QS_DOWN_LEFT] > 0;
    switch (self->cause->kind) {
    case QS_CAUSE_ROOKS:
        return census->on_longest_diagonals > 0 && diagonal_open && !diagonal_guarded &&
               !straight_open;
    case QS_CAUSE_BISHOPS:
        return straight_open && guarded[QS_ALONG_ROW] + guarded[QS_DOWN_COLUMN] == 0 &&
               !diagonal_open;
    case QS_CAUSE_NEIGHBOURS_ONLY:
        return diagonal_open && diagonal_guarded && census->adjacent + census->guarded_afar == 0;
    default: /* a short line has no other pairs, so a long one must show it */
        return census->at_line_end == census->others + 1 &&
               census->others >= 2 * (uint64_t)self->size && self->size > SMALLEST_SOLVED &&
               (straight_open || census->on_longest_diagonals > 0);
    }
}

static bool is_in_class(const draft *self, qs_literal a, qs_literal b, qs_direction direction)
{
    switch (self->cause->kind) {
    case QS_CAUSE_ROOKS:
        return direction >= QS_DOWN_RIGHT;
    case QS_CAUSE_BISHOPS:
        return direction < QS_DOWN_RIGHT;
    case QS_CAUSE_NEIGHBOURS_ONLY:
        return b - a > qs_ray_from(self->subject->size, a, direction).step;
    default:
        return qs_ends_line(self->subject->size, a, b, direction);
    }
}

static bool unguarded_class(draft *self)
{
    if (self->size < SMALLEST_SOLVED || !self->evidence->gap->census.whole || !census_fits(self))
        return false;
    for (qs_literal a = 1;
         a <= self->subject->squares && qs_budget_check(self->pool->budget) == QS_OK; a++) {
        qs_budget_spend(self->pool->budget, QS_DIRECTIONS * (uint64_t)self->size);
        for (qs_direction direction = 0; direction < QS_DIRECTIONS; direction++) {
            const qs_ray ray = qs_ray_from(self->subject->size, a, direction);
            for (qs_literal b = a + ray.step; b <= ray.last; b += ray.step)
                if (is_in_class(self, a, b, direction))
                    add_pair(self, a, b);
        }
    }
    return true;
}

/* Counts that are near the one asked for. */

static bool allows(const qs_specification *count, const bool *witness)
{
    qs_literal trues = 0;
    for (qs_literal input = 1; input <= count->inputs; input++)
        trues += witness[input];
    return trues >= count->least && trues <= count->most;
}

static bool other_count(draft *self)
{
    const qs_findings *findings = self->evidence->findings;
    qs_specification *count = &self->edit->goal.specification;
    const qs_cause_kind kind = self->cause->kind;
    qs_relation relation = count->relation;
    qs_literal bound = relation == QS_AT_LEAST ? count->least : count->most;
    if (kind == QS_CAUSE_NEGATED_INPUTS) {
        relation = relation == QS_AT_MOST    ? QS_AT_LEAST
                   : relation == QS_AT_LEAST ? QS_AT_MOST
                                             : relation;
        bound = count->inputs - bound;
    } else if (kind >= QS_CAUSE_AT_MOST) {
        relation = (qs_relation)(QS_AT_MOST + kind - QS_CAUSE_AT_MOST);
    } else {
        bound += kind == QS_CAUSE_BOUND_TOO_LOW ? -1 : 1;
    }
    if (bound < 0 || bound > count->inputs)
        return false;
    self->cause->relation = relation;
    self->cause->bound = (uint32_t)bound;
    *count = qs_specify_count(count->inputs, relation, (uint32_t)bound);
    /* A formula that allows everything fits a count only by chance. */
    return count->most - count->least < count->inputs &&
           (!findings->spurious || allows(count, findings->spurious)) &&
           (!findings->lost || !allows(count, findings->lost));
}

static const struct {
    bool (*propose)(draft *self);
    unsigned sides;
} slips[QS_CAUSE_KINDS] = {
    [QS_CAUSE_VARIABLE_ZERO] = {variable_zero, QS_LOSS},
    [QS_CAUSE_SHARED_VARIABLE] = {shared_variable, QS_LOSS},
    [QS_CAUSE_MISSING_ZERO] = {missing_zero, QS_GAP},
    [QS_CAUSE_DECLARED_SYMMETRY] = {symmetry, QS_LOSS},
    [QS_CAUSE_BLOCKING_CLAUSE] = {blocking_clause, QS_LOSS},
    [QS_CAUSE_DROPPED_SIGNS] = {dropped_signs, QS_LOSS | QS_GAP},
    [QS_CAUSE_NO_NEGATION] = {no_negation, QS_LOSS | QS_GAP},
    [QS_CAUSE_DIAGONAL_DEMANDED] = {diagonal_demanded, QS_LOSS},
    [QS_CAUSE_FLIPPED_SIGN] = {flipped_sign, QS_LOSS | QS_GAP},
    [QS_CAUSE_SHORT_LINE] = {short_line, QS_LOSS},
    [QS_CAUSE_WRAPPED_DIAGONAL] = {wrapped_diagonal, QS_LOSS},
    [QS_CAUSE_UNIT_QUEEN] = {stray_units, QS_LOSS},
    [QS_CAUSE_SELF_PAIR] = {stray_units, QS_LOSS},
    [QS_CAUSE_SQUARE_AS_AUXILIARY] = {square_as_auxiliary, QS_LOSS},
    [QS_CAUSE_REUSED_AUXILIARIES] = {reused_auxiliaries, QS_LOSS},
    [QS_CAUSE_SYMMETRY] = {symmetry, QS_LOSS},
    [QS_CAUSE_UNIT_BLOCK] = {stray_units, QS_LOSS},
    [QS_CAUSE_ROOKS] = {unguarded_class, QS_GAP},
    [QS_CAUSE_BISHOPS] = {unguarded_class, QS_GAP},
    [QS_CAUSE_NEIGHBOURS_ONLY] = {unguarded_class, QS_GAP},
    [QS_CAUSE_LINE_END] = {unguarded_class, QS_GAP},
    [QS_CAUSE_BOUND_TOO_LOW] = {other_count, QS_LOSS | QS_GAP},
    [QS_CAUSE_BOUND_TOO_HIGH] = {other_count, QS_LOSS | QS_GAP},
    [QS_CAUSE_AT_MOST] = {other_count, QS_LOSS | QS_GAP},
    [QS_CAUSE_AT_LEAST] = {other_count, QS_LOSS | QS_GAP},
    [QS_CAUSE_EXACTLY] = {other_count, QS_LOSS | QS_GAP},
    [QS_CAUSE_NEGATED_INPUTS] = {other_count, QS_LOSS | QS_GAP},
};

bool qs_hypothesise(const qs_evidence *evidence, qs_cause_kind kind, unsigned sides,
                    qs_hypothesis *hypothesis, qs_pool *pool)
{
    const qs_specification_kind subject =
        kind >= QS_CAUSE_BOUND_TOO_LOW ? QS_SPECIFIES_COUNT : QS_SPECIFIES_BOARD;
    *hypothesis = (qs_hypothesis){.cause.kind = kind,
                                  .edit = {.added.pool = pool, .goal = evidence->goal},
                                  .sides = slips[kind].sides};
    draft self = {.evidence = evidence,
                  .subject = evidence->subject,
                  .size = (qs_literal)evidence->subject->size,
                  .cause = &hypothesis->cause,
                  .edit = &hypothesis->edit,
                  .pool = pool};
    if (evidence->goal.specification.kind != subject || (slips[kind].sides & sides) == 0 ||
        !slips[kind].propose(&self))
        return false;
    qs_sort_unique(&hypothesis->edit.dropped);
    return !pool->failed;
}
