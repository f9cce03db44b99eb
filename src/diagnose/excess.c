/* Slips that forbid or demand more than the puzzle does. */
#include "diagnose/draft.h"

#include "encode/problem_comments.h"
#include "prove/components.h"

/* Slips that tie squares of different lines together. */

/* Whether two squares meet only on a diagonal that is carried past the edge: by a fixed step
 * through the variables, or round the board as on a torus. */
static bool is_wrapped(const qs_draft *self, qs_literal a, qs_literal b)
{
    const uint32_t size = self->subject->size;
    const qs_literal gap = qs_variable(a) - qs_variable(b);
    const qs_square p = qs_square_of(self->subject, a);
    const qs_square q = qs_square_of(self->subject, b);
    return !qs_attacks(p, q) && (gap % (self->size + 1) == 0 || gap % (self->size - 1) == 0 ||
                                 (p.row + q.column) % size == (q.row + p.column) % size ||
                                 (p.row + p.column) % size == (q.row + q.column) % size);
}

static bool is_wrapped_pair(qs_draft *self, qs_clause clause)
{
    return clause.length == 2 && qs_is_square_clause(self->subject, clause, -1) &&
           is_wrapped(self, clause.literals[0], clause.literals[1]);
}

/* The auxiliary variables of one line, even of one that wraps, reach at most size + 2 squares. */
static bool spans_lines(const qs_draft *self, const qs_component *component)
{
    return component->inputs > self->size + 2;
}

/* A circuit or a second board spans lines too, but with a variable or more for each square. */
static bool is_reused(const qs_draft *self, const qs_component *component)
{
    return spans_lines(self, component) &&
           3 * component->formula.variable_count <= 5 * component->inputs;
}

static bool is_wrapped_line(const qs_draft *self, const qs_component *component)
{
    const qs_clause squares = {component->variables.items, (size_t)component->inputs};
    bool wraps = false;
    for (size_t i = 0; !spans_lines(self, component) && i < squares.length; i++)
        for (size_t k = 0; k < i; k++) {
            const bool wrapped = is_wrapped(self, squares.literals[i], squares.literals[k]);
            if (!wrapped && !qs_squares_attack(self, squares.literals[i], squares.literals[k]))
                return false;
            wraps |= wrapped;
        }
    return wraps;
}

/* If the guilty clauses keep two squares apart through auxiliary variables, drops each component
 * that passes the test. */
static bool drop_components(qs_draft *self, bool (*test)(const qs_draft *, const qs_component *))
{
    const qs_subject *subject = self->subject;
    const qs_clause pair = qs_clause_of(&self->cause->squares);
    const size_t dropped = self->edit->dropped.count;
    qs_components components;
    qs_component component = {.formula.pool = self->pool};
    if (self->symptoms->guilty->clauses.count < 2 || subject->inputs > subject->squares ||
        pair.length != 2 || qs_count_negative(pair) != 2 || qs_has_attack(self, pair) ||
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

bool qs_suspect_wrapped_diagonal(qs_draft *self)
{
    qs_literals *pair = &self->cause->squares;
    if (self->size < QS_SMALLEST_SOLVED)
        return false;
    const size_t count = qs_rewrite(self, is_wrapped_pair);
    *pair = qs_guilty_squares(self);
    if (drop_components(self, is_wrapped_line) && is_wrapped(self, pair->items[0], pair->items[1]))
        return true;
    pair->count = 0;
    for (size_t i = 0; count > 0 && i < 2; i++)
        QS_PUSH(self->pool, pair, qs_own_clause(self, self->cause->clause).literals[i]);
    qs_sort_unique(pair);
    return count > 1; /* one such clause alone is chance */
}

bool qs_suspect_reused_auxiliaries(qs_draft *self)
{
    self->cause->squares = qs_guilty_squares(self);
    return qs_is_sound(self) && drop_components(self, is_reused);
}

/* Clauses that the puzzle does not call for. */

static bool blocks_solution(qs_draft *self, qs_clause clause)
{
    self->scratch.count = 0;
    for (size_t i = 0; clause.length >= (size_t)self->size && i < clause.length; i++)
        if (clause.literals[i] < 0 && qs_is_square(self->subject, clause.literals[i]))
            QS_PUSH(self->pool, &self->scratch, clause.literals[i]);
    return self->scratch.count == (size_t)self->size &&
           !qs_has_attack(self, qs_clause_of(&self->scratch));
}

bool qs_suspect_blocking_clause(qs_draft *self)
{
    return self->size >= QS_SMALLEST_SOLVED && qs_rewrite(self, blocks_solution) > 0;
}

static bool demands_diagonal(qs_draft *self, qs_clause clause)
{
    if (clause.length == 0 || !qs_is_square_clause(self->subject, clause, 1))
        return false;
    for (qs_direction direction = QS_DOWN_RIGHT; direction < QS_DIRECTIONS; direction++)
        if ((clause.length == 1 || qs_direction_of(self, clause) == direction) &&
            qs_whole_line(self, clause.literals[0], direction).length == clause.length)
            return true;
    return false;
}

/* A corner is a diagonal too, but units alone are more likely given queens. */
bool qs_suspect_diagonal_demanded(qs_draft *self)
{
    qs_rewrite(self, demands_diagonal);
    for (size_t i = 0; i < self->edit->dropped.count; i++)
        if (qs_own_clause(self, (size_t)self->edit->dropped.items[i]).length > 1)
            return true;
    return false;
}

static bool lacks_one_square(qs_draft *self, qs_clause clause)
{
    if (clause.length + 1 != (size_t)self->size || !qs_is_square_clause(self->subject, clause, 1) ||
        qs_direction_of(self, clause) > QS_DOWN_COLUMN)
        return false;
    qs_formula_add(&self->edit->added,
                   qs_whole_line(self, clause.literals[0], qs_direction_of(self, clause)));
    return true;
}

bool qs_suspect_short_line(qs_draft *self)
{
    return qs_rewrite(self, lacks_one_square) > 0;
}

/* Lists every unit of the cause's sign, and is true of those that the problem lacks. */
static bool is_stray_unit(qs_draft *self, qs_clause clause)
{
    const bool is_queen = self->cause->kind == QS_CAUSE_UNIT_QUEEN;
    if (clause.length != 1 || !qs_is_square_clause(self->subject, clause, is_queen ? 1 : -1))
        return false;
    const qs_literal square = qs_variable(clause.literals[0]);
    QS_PUSH(self->pool, &self->cause->squares, square);
    return self->subject->problem->marks[square - 1] != (is_queen ? QS_QUEEN : QS_BLOCKED);
}

bool qs_suspect_stray_units(qs_draft *self)
{
    qs_literals *squares = &self->cause->squares;
    if (qs_rewrite(self, is_stray_unit) == 0)
        return false;
    qs_sort_unique(squares);
    if (self->cause->kind == QS_CAUSE_UNIT_QUEEN)
        return !qs_has_attack(self, qs_clause_of(squares));
    const bool all = self->size > 1 && squares->count == (size_t)self->subject->squares;
    return all == (self->cause->kind == QS_CAUSE_SELF_PAIR);
}

/* Whether a guilty clause is about the edge of the board. */
static bool touches_edge(const qs_draft *self)
{
    const qs_subject *subject = self->subject;
    const qs_literals *guilty = &self->symptoms->guilty->clauses;
    const uint32_t last = subject->size - 1;
    for (size_t i = 0; last > 0 && i < guilty->count; i++) {
        const qs_clause clause = qs_own_clause(self, (size_t)guilty->items[i]);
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
static bool looks_deliberate(const qs_draft *self)
{
    const qs_findings *findings = self->symptoms->findings;
    if (findings->counted)
        return findings->solutions > 2 && findings->kept > 0 &&
               3 * (findings->solutions - findings->kept) >= findings->solutions &&
               touches_edge(self);
    const qs_literals squares = qs_guilty_squares(self);
    const uint32_t last = self->subject->size - 1;
    for (size_t i = 0; last > 0 && i < squares.count; i++) {
        const qs_square square = qs_square_of(self->subject, squares.items[i]);
        if (square.row % last != 0 && square.column % last != 0)
            return false;
    }
    return true;
}

bool qs_suspect_symmetry(qs_draft *self)
{
    self->edit->goal.group = qs_group_of(self->subject->problem);
    if (self->edit->goal.group == self->symptoms->goal.group)
        return false;
    /* One slip that breaks both sides can spare an image of each solution too. */
    return self->symptoms->findings->sound == QS_YES &&
           (self->cause->kind == QS_CAUSE_SYMMETRY
                ? looks_deliberate(self)
                : qs_comments_break_symmetry(self->subject->cnf));
}
