#include "explain/causes.h"

#include "board/names.h"
#include "board/rules.h"
#include "encode/problem_comments.h"
#include "explain/unsat_core.h"
#include "prove/line_constraints.h"
#include "prove/prover.h"
#include "render/terms.h"

#include <inttypes.h>

enum {
    UNITS_LISTED = 24
};
#define SYMMETRY_SECONDS 2.0

typedef struct inquiry {
    qs_subject *subject;
    qs_validation *validation;
    qs_pool *pool;
    qs_core core;
    qs_literals squares; /* the core's literals on squares, sorted: queens first */
} inquiry;

static qs_name name_of(const inquiry *self, qs_literal literal)
{
    return qs_name_of(self->subject->size, qs_square_of(self->subject, literal));
}

static qs_clause first_culprit(const inquiry *self)
{
    return qs_clause_at(&self->subject->formula, (size_t)self->core.clauses.items[0]);
}

static size_t count_forbidden_queens(const inquiry *self)
{
    size_t count = 0;
    while (count < self->squares.count && self->squares.items[count] < 0)
        count++;
    return count;
}

static const char *leftover_blocking_clause(const inquiry *self)
{
    if (self->core.clauses.count > 1 || self->subject->size < 4 ||
        count_forbidden_queens(self) != self->subject->size)
        return NULL;
    return "That clause forbids this very solution. It may be a blocking clause left over from an "
           "enumeration.";
}

static size_t count_implied_by(const qs_subject *subject, qs_literal literal)
{
    const uint32_t *begin = subject->propagator.implied.begin;
    return begin[literal + 1] - begin[literal];
}

/* Pairs force an auxiliary variable to be true, but a square only to be false. The square opposite
 * shows what is usual in this encoding. */
static bool acts_as_auxiliary(const qs_subject *subject, qs_literal square)
{
    const bool at_the_end = square > subject->squares - 2 * (qs_literal)subject->size;
    return at_the_end && count_implied_by(subject, -square) >
                             count_implied_by(subject, square - subject->squares - 1);
}

static const char *name_overlap(const inquiry *self, qs_literal square, const char *mend)
{
    return qs_pool_printf(
        self->pool, "Variable %s is the square %s, but is also used as an auxiliary variable. %s",
        qs_variable_text(self->subject, square, self->pool), name_of(self, square).text, mend);
}

/* Without an order to go by, such a square stands out as one of very few that a pair makes true. */
static const char *overlap_in_any_order(const inquiry *self)
{
    const qs_subject *subject = self->subject;
    uint32_t alike = 0;
    for (qs_literal square = 1; square <= subject->squares; square++)
        alike += count_implied_by(subject, -square) > 0;
    const bool stands_out =
        alike <= subject->size / 2 && subject->formula.variable_count > subject->inputs;
    for (size_t i = 0; stands_out && i < self->squares.count; i++)
        if (count_implied_by(subject, -qs_variable(self->squares.items[i])) > 0)
            return name_overlap(self, qs_variable(self->squares.items[i]), "Give each its own.");
    return NULL;
}

static const char *auxiliary_overlap(const inquiry *self)
{
    const qs_subject *subject = self->subject;
    if (subject->numbering->layout.size == 0 || subject->numbers.items[1] < 0)
        return overlap_in_any_order(self);
    if (subject->formula.variable_count == subject->squares ||
        !acts_as_auxiliary(subject, subject->squares))
        return NULL;
    for (size_t i = 0; i < self->squares.count; i++) {
        const qs_literal square = qs_variable(self->squares.items[i]);
        if (acts_as_auxiliary(subject, square))
            return name_overlap(self, square,
                                qs_pool_printf(self->pool, "Start those after %d.",
                                               subject->numbers.items[subject->squares]));
    }
    return NULL;
}

/* Whether two squares meet only on a diagonal that is carried past the edge: by a fixed step
 * through the variables, or round the board as on a torus. */
static bool is_wrapped_pair(const qs_subject *subject, qs_literal a, qs_literal b)
{
    const qs_literal n = (qs_literal)subject->size;
    const qs_literal gap = qs_variable(qs_variable(a) - qs_variable(b));
    const qs_square p = qs_square_of(subject, a);
    const qs_square q = qs_square_of(subject, b);
    const bool on_torus =
        (p.row + q.column) % subject->size == (q.row + p.column) % subject->size ||
        (p.row + p.column) % subject->size == (q.row + q.column) % subject->size;
    return n > 3 && !qs_attacks(p, q) && (gap % (n + 1) == 0 || gap % (n - 1) == 0 || on_torus);
}

static const char *wrapped_diagonal(const inquiry *self)
{
    const qs_subject *subject = self->subject;
    const qs_literal *pair = self->squares.items;
    if (self->squares.count != 2 || count_forbidden_queens(self) != 2 ||
        !is_wrapped_pair(subject, pair[0], pair[1]))
        return NULL;
    size_t alike = 0; /* one such clause alone is chance */
    for (size_t i = 0; i < qs_clause_count(&subject->formula); i++) {
        const qs_clause clause = qs_clause_at(&subject->formula, i);
        alike += clause.length == 2 && qs_is_square_clause(subject, clause, -1) &&
                 is_wrapped_pair(subject, clause.literals[0], clause.literals[1]);
    }
    if (alike == 1)
        return NULL;
    if (pair[1] - pair[0] == 1)
        return "Those squares are neighbours only if a row runs on into the next. Stop each row at "
               "the edge.";
    return qs_pool_printf(self->pool,
                          "%s and %s share a diagonal only if it wraps round the edge of the "
                          "board. Stop each diagonal at the edge.",
                          name_of(self, pair[1]).text, name_of(self, pair[0]).text);
}

/* The squares that the culprits' auxiliary variables are connected to. */
static qs_literals connected_squares(const inquiry *self)
{
    const qs_subject *subject = self->subject;
    qs_components *components = &subject->constraints->components;
    qs_component component = {.formula.pool = self->pool};
    for (size_t i = 0; i < self->core.clauses.count; i++) {
        const uint32_t culprit = (uint32_t)self->core.clauses.items[i] + 1;
        if (!qs_reaches_past(qs_clause_at(&subject->formula, culprit - 1), subject->inputs))
            continue;
        for (qs_literal head = subject->squares + 1; head <= subject->formula.variable_count;
             head++)
            for (uint32_t clause = components->first[head]; clause != 0;
                 clause = components->next[clause])
                if (clause == culprit &&
                    qs_components_extract(components, (qs_clause){&head, 1}, &component))
                    return (qs_literals){component.variables.items, (size_t)component.inputs, 0};
        break;
    }
    return (qs_literals){0};
}

/* The auxiliary variables of one line, even of one that wraps, reach at most size + 1 squares. */
static const char *reused_auxiliaries(const inquiry *self)
{
    const qs_subject *subject = self->subject;
    const qs_literal *pair = self->squares.items;
    if (subject->inputs > subject->squares || count_forbidden_queens(self) != 2 ||
        self->squares.count != 2 || subject->propagator.assigned > 0 ||
        qs_attacks(qs_square_of(subject, pair[0]), qs_square_of(subject, pair[1])))
        return NULL;
    if (connected_squares(self).count <= (size_t)subject->size + 2)
        return NULL;
    return qs_pool_printf(self->pool,
                          "%s and %s share no line, but auxiliary variables tie them together, so "
                          "those are reused between lines. Take fresh ones for each line.",
                          name_of(self, pair[1]).text, name_of(self, pair[0]).text);
}

static const char *shortened_line(const inquiry *self)
{
    const qs_subject *subject = self->subject;
    const qs_clause clause = first_culprit(self);
    if (self->core.clauses.count > 1 || clause.length + 1 != subject->size || clause.length < 2 ||
        !qs_is_square_clause(subject, clause, 1))
        return NULL;
    const qs_square first = qs_square_of(subject, clause.literals[0]);
    bool in_row = true;
    bool in_column = true;
    for (size_t i = 1; i < clause.length; i++) {
        in_row &= qs_square_of(subject, clause.literals[i]).row == first.row;
        in_column &= qs_square_of(subject, clause.literals[i]).column == first.column;
    }
    return !in_row && !in_column ? NULL
                                 : qs_pool_printf(self->pool,
                                                  "That clause leaves out one square of its %s. "
                                                  "Does a loop stop before the last square?",
                                                  in_row ? "row" : "column");
}

static const char *demanded_diagonal(const inquiry *self)
{
    const qs_clause clause = first_culprit(self);
    if (self->core.clauses.count > 1 || clause.length < 2 ||
        !qs_is_square_clause(self->subject, clause, 1))
        return NULL;
    const qs_square first = qs_square_of(self->subject, clause.literals[0]);
    for (size_t i = 1; i < clause.length; i++) {
        const qs_square square = qs_square_of(self->subject, clause.literals[i]);
        if (!qs_attacks(first, square) || square.row == first.row || square.column == first.column)
            return NULL;
    }
    return "That clause demands a queen on a diagonal. A diagonal holds at most one queen, and may "
           "be empty.";
}

static bool has_attack(const qs_subject *subject, const qs_literals *queens)
{
    for (size_t i = 0; i < queens->count; i++)
        for (size_t k = 0; k < i; k++)
            if (qs_attacks(qs_square_of(subject, queens->items[i]),
                           qs_square_of(subject, queens->items[k])))
                return true;
    return false;
}

/* Every unit clause of the culprit's sign may be meant as part of the problem. */
static const char *intended_marks(const inquiry *self, int sign)
{
    const qs_subject *subject = self->subject;
    if (self->core.clauses.count > 1 || first_culprit(self).length != 1 ||
        !qs_is_square_clause(subject, first_culprit(self), sign))
        return NULL;
    qs_literals units = {0};
    for (size_t i = 0; i < qs_clause_count(&subject->formula); i++) {
        const qs_clause clause = qs_clause_at(&subject->formula, i);
        if (clause.length == 1 && qs_is_square_clause(subject, clause, sign))
            QS_PUSH(self->pool, &units, qs_variable(clause.literals[0]));
    }
    qs_sort_unique(&units);
    if (sign < 0 && units.count == (size_t)subject->squares)
        return "Every square is forbidden in this way. Was each square paired with itself?";
    if (sign > 0 && has_attack(subject, &units))
        return NULL;
    const char *flag = sign > 0 ? "--queen " : "--block ";
    for (size_t i = 0; i < units.count && i < UNITS_LISTED; i++)
        flag = qs_pool_printf(self->pool, "%s%s%s", flag, i > 0 ? "," : "",
                              qs_plain_name_of(qs_square_of(subject, units.items[i])).text);
    self->validation->flags = units.count <= UNITS_LISTED ? flag : "--board FILE";
    return qs_pool_printf(
        self->pool, "That unit clause %s %s. If that is intended, make it part of the problem.",
        sign > 0 ? "puts a queen on" : "blocks",
        name_of(self, first_culprit(self).literals[0]).text);
}

/* Almost any stray clause spares an image of what it rejects, so that alone is no evidence. */
static bool looks_deliberate(const inquiry *self)
{
    const qs_validation *validation = self->validation;
    if (validation->counted)
        return 3 * (validation->solutions - validation->kept) >= validation->solutions;
    const uint32_t last = self->subject->size - 1;
    for (size_t i = 0; i < self->squares.count; i++) {
        const qs_square square = qs_square_of(self->subject, self->squares.items[i]);
        if (square.row % last != 0 && square.column % last != 0)
            return false;
    }
    return true;
}

static qs_status find_symmetry_breaking(const inquiry *self, qs_budget *budget, const char **cause)
{
    qs_subject *subject = self->subject;
    const qs_group group = qs_group_of(subject->problem);
    if (group == QS_TRIVIAL_GROUP || subject->size < 4 || !looks_deliberate(self))
        return QS_OK;
    qs_findings findings;
    qs_budget part;
    qs_budget_init_part(&part, budget, SYMMETRY_SECONDS);
    const qs_status status = qs_prove(subject,
                                      (qs_goal){.specification = qs_specify_board(subject->problem),
                                                .group = group,
                                                .completeness_only = true},
                                      &part, &findings);
    if (status == QS_OK && findings.complete == QS_YES) {
        self->validation->flags = QS_SYMMETRY_FLAG;
        *cause = "Every lost solution has a rotation or reflection that is kept, so this may be "
                 "symmetry breaking. If so, validate it up to symmetry.";
    }
    return status;
}

static const char *declared_symmetry_breaking(const inquiry *self)
{
    if (self->validation->sound != QS_YES || !qs_comments_break_symmetry(self->subject->cnf))
        return NULL;
    self->validation->flags = QS_SYMMETRY_FLAG;
    return "Its comments say that it keeps one solution of each class, so validate it up to "
           "symmetry.";
}

static const char *likely_slip(const inquiry *self)
{
    const char *cause = leftover_blocking_clause(self);
    if (!cause)
        cause = auxiliary_overlap(self);
    if (!cause)
        cause = reused_auxiliaries(self);
    if (!cause)
        cause = wrapped_diagonal(self);
    if (!cause)
        cause = shortened_line(self);
    if (!cause)
        cause = demanded_diagonal(self);
    return cause ? cause : intended_marks(self, 1);
}

static void list_culprits(inquiry *self, qs_validation *validation)
{
    const qs_subject *subject = self->subject;
    for (size_t i = 0; i < self->core.clauses.count; i++) {
        const qs_clause clause =
            qs_clause_at(&subject->formula, (size_t)self->core.clauses.items[i]);
        for (size_t k = 0; k < clause.length; k++)
            if (qs_is_square(subject, clause.literals[k]))
                QS_PUSH(self->pool, &self->squares, clause.literals[k]);
    }
    qs_sort_unique(&self->squares);
    validation->culprits = qs_list_culprits(subject, &self->core, self->pool);
    validation->culprit_count = self->core.clauses.count;
    validation->minimal = self->core.minimal;
}

qs_status qs_explain_lost(qs_subject *subject, const bool *lost, bool up_to_symmetry,
                          qs_budget *budget, qs_validation *validation, qs_pool *pool)
{
    inquiry self = {.subject = subject, .validation = validation, .pool = pool};
    qs_status status = qs_find_core(subject, lost, budget, &self.core, pool);
    if (status != QS_OK || self.core.clauses.count == 0)
        return status;
    list_culprits(&self, validation);
    validation->cause = up_to_symmetry ? NULL : declared_symmetry_breaking(&self);
    if (!validation->cause)
        validation->cause = likely_slip(&self);
    if (!validation->cause && !up_to_symmetry)
        status = find_symmetry_breaking(&self, budget, &validation->cause);
    if (!validation->cause)
        validation->cause = intended_marks(&self, -1);
    return status;
}
