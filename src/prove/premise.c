#include "prove/premise.h"

#include "board/rules.h"
#include "encode/encoder.h"
#include "prove/counter.h"
#include "prove/refutation.h"

enum {
    FEW_LINES = 3, /* hold the squares of a local premise */
    WORDS = (QS_MAX_NUMBERED_SIZE + 63) / 64
};

/* A set of places in a row. */
typedef struct qs_places {
    uint64_t words[WORDS];
} places;

/* The first place of the set from this one on, or else a number past every board. */
static uint32_t next_place(const places *set, uint32_t from)
{
    for (uint32_t word = from / 64; word < WORDS; word++, from = 0)
        if (set->words[word] >> from % 64 != 0)
            return 64 * word + from % 64 + (uint32_t)__builtin_ctzll(set->words[word] >> from % 64);
    return UINT32_MAX;
}

static qs_literal square_at_place(const qs_subject *subject, uint32_t row, uint32_t place)
{
    return qs_square_variable(subject->size, qs_numbered_square(subject, row, place));
}

static places *falsifying(const qs_premise *self, qs_literal literal)
{
    return &self->falsifying[2 * (qs_variable(literal) - self->subject->squares - 1) +
                             (literal < 0)];
}

bool qs_premise_open(qs_premise *self, qs_subject *subject, const qs_specification *specification,
                     qs_pool *pool)
{
    *self = (qs_premise){.subject = subject, .specification = specification};
    if (specification->file)
        self->units = specification->file->propagator.assigned;
    self->falsifying =
        qs_pool_alloc(pool, 2 * (size_t)(subject->inputs - subject->shown), sizeof(places));
    for (qs_literal variable = subject->shown + 1; !pool->failed && variable <= subject->inputs;
         variable++)
        for (uint32_t place = 0; place < subject->size; place++)
            if (subject->propagator
                    .values[square_at_place(subject, qs_row_of_input(subject, variable), place)] >=
                0)
                falsifying(self, -qs_input_literal(subject, variable, place))->words[place / 64] |=
                    UINT64_C(1) << place % 64;
    return !pool->failed;
}

void qs_premise_close(qs_premise *self)
{
    if (self->specification->file)
        qs_propagator_undo(&self->specification->file->propagator, self->units);
    self->held = 0;
}

/* Whether the first set has one place at most, and a queen there attacks all of the second. */
static bool attacks_all(const qs_subject *subject, const uint32_t *rows, const places *open,
                        size_t first)
{
    const qs_square queen = {rows[first], next_place(&open[first], 0)};
    if (queen.column >= subject->size)
        return true;
    const places *others = &open[1 - first];
    uint32_t place = next_place(others, 0);
    while (place < subject->size && qs_attacks(queen, (qs_square){rows[1 - first], place}))
        place = next_place(others, place + 1);
    return place >= subject->size && next_place(&open[first], queen.column + 1) >= subject->size;
}

/* The clause fails only if each of its first two rows has its queen at a place that falsifies it.
 */
static bool rows_imply(const qs_premise *self, qs_clause clause)
{
    const qs_subject *subject = self->subject;
    uint32_t rows[2];
    places open[2];
    size_t count = 0;
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal literal = clause.literals[i];
        if (qs_is_square(subject, literal) || qs_variable(literal) > subject->inputs)
            continue;
        const uint32_t row = qs_row_of_input(subject, literal);
        size_t index = 0;
        while (index < count && rows[index] != row)
            index++;
        if (index == count && count < 2) {
            rows[count] = row;
            open[count++] = *falsifying(self, literal);
        }
        for (size_t word = 0; index < count && word < WORDS; word++)
            open[index].words[word] &= falsifying(self, literal)->words[word];
    }
    return count == 2 ? attacks_all(subject, rows, open, 0) || attacks_all(subject, rows, open, 1)
                      : count == 1 && next_place(open, 0) >= subject->size;
}

/* By a mark, by an attack on its first queen, or by a whole line through its first empty square. */
static bool squares_imply(const qs_subject *subject, qs_clause clause)
{
    qs_square firsts[2] = {{0}};
    bool has_first[2] = {false};
    uint32_t in_row = 0;
    uint32_t in_column = 0;
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal literal = clause.literals[i];
        if (!qs_is_square(subject, literal))
            continue;
        const qs_square square = qs_square_of(subject, literal);
        const bool is_queen = literal < 0;
        if (subject->problem->marks[qs_variable(literal) - 1] ==
                (is_queen ? QS_BLOCKED : QS_QUEEN) ||
            (is_queen && has_first[1] && qs_attacks(firsts[1], square)))
            return true;
        firsts[is_queen] = has_first[is_queen] ? firsts[is_queen] : square;
        has_first[is_queen] = true;
        in_row += !is_queen && square.row == firsts[0].row;
        in_column += !is_queen && square.column == firsts[0].column;
    }
    return in_row == subject->size || in_column == subject->size;
}

static bool count_implies(const qs_specification *count, qs_clause clause)
{
    qs_literal trues = 0;
    qs_literal falses = 0;
    for (size_t i = 0; i < clause.length; i++)
        if (qs_variable(clause.literals[i]) <= count->inputs)
            ++*(clause.literals[i] < 0 ? &trues : &falses);
    return trues > count->most || count->inputs - falses < count->least ||
           count->least > count->most;
}

/* Clauses in a row often begin alike, and that literal is then propagated once. */
static bool formula_implies(qs_premise *self, qs_clause clause)
{
    qs_propagator *propagator = &self->specification->file->propagator;
    if (propagator->refuted)
        return true;
    if (clause.length > 0 && -clause.literals[0] != self->held) {
        qs_premise_close(self);
        self->held = -clause.literals[0];
        self->held_conflicts =
            qs_is_shown(self->subject, self->held) && !qs_propagator_assume(propagator, self->held);
    }
    if (clause.length == 0 || self->held_conflicts)
        return clause.length > 0;
    const size_t assigned = propagator->assigned;
    bool conflicts = false;
    for (size_t i = 1; !conflicts && i < clause.length; i++)
        conflicts = qs_is_shown(self->subject, clause.literals[i]) &&
                    !qs_propagator_assume(propagator, -clause.literals[i]);
    qs_propagator_undo(propagator, assigned);
    return conflicts;
}

bool qs_plainly_implies(qs_premise *self, qs_clause clause)
{
    if (self->specification->kind == QS_SPECIFIES_COUNT)
        return count_implies(self->specification, clause);
    if (self->specification->kind == QS_SPECIFIES_FORMULA)
        return formula_implies(self, clause);
    return squares_imply(self->subject, clause) || rows_imply(self, clause);
}

/* The encoding's own variables follow the rows', which the subject's last clauses define. */
static qs_status build_board(const qs_subject *subject, bool pairwise, qs_formula *formula)
{
    qs_encoding encoding;
    qs_status status = qs_encoding_plan(&encoding, subject->problem,
                                        pairwise ? &(qs_options){.amo = "pairwise"} : NULL,
                                        QS_JOB_FEW_SOLUTIONS, NULL);
    if (status == QS_OK)
        status = qs_encoding_build(&encoding, formula);
    const qs_literal shift = subject->inputs - subject->squares;
    if (status != QS_OK || shift == 0)
        return status;
    for (size_t i = 0; i < formula->literals.count; i++)
        if (!qs_is_square(subject, formula->literals.items[i]))
            formula->literals.items[i] += qs_with_sign(shift, formula->literals.items[i]);
    formula->variable_count += shift;
    for (size_t i = subject->own_clauses; i < qs_clause_count(&subject->formula); i++)
        qs_formula_add(formula, qs_clause_at(&subject->formula, i));
    return qs_pool_status(formula->pool);
}

qs_status qs_build_premise(qs_subject *subject, const qs_specification *specification,
                           bool pairwise, qs_formula *formula)
{
    if (specification->kind == QS_SPECIFIES_BOARD)
        return build_board(subject, pairwise, formula);
    if (specification->kind == QS_SPECIFIES_FORMULA) {
        qs_formula_append(formula, &specification->file->formula);
        return qs_pool_status(formula->pool);
    }
    qs_counter counter;
    qs_status status =
        qs_counter_open(&counter, subject, specification, subject->shown, formula->pool);
    if (status == QS_OK)
        status = qs_counter_define(&counter, formula);
    if (status == QS_OK)
        qs_counter_bound(&counter, formula);
    return status;
}

/* Lists the squares of each row that the component has a variable of, and ties them to those. */
static bool add_rows(const qs_subject *subject, const qs_component *component, qs_formula *formula,
                     qs_literals *outer)
{
    const qs_literal *inputs = component->variables.items;
    for (qs_literal first = 0, end = 0, rows = 0; first < component->inputs; first = end) {
        if (qs_is_square(subject, inputs[first]) || ++rows > FEW_LINES)
            return false;
        const uint32_t row = qs_row_of_input(subject, inputs[first]);
        while (end < component->inputs && qs_row_of_input(subject, inputs[end]) == row)
            end++;
        for (uint32_t place = 0; place < subject->size; place++) {
            if (subject->propagator.values[square_at_place(subject, row, place)] < 0)
                continue;
            QS_PUSH(formula->pool, outer, square_at_place(subject, row, place));
            for (qs_literal i = first; i < end; i++)
                qs_formula_add(
                    formula,
                    QS_CLAUSE(-(qs_literal)outer->count,
                              qs_with_sign(i + 1, qs_input_literal(subject, inputs[i], place))));
        }
    }
    return true;
}

/* A line has a queen among the listed squares if the units leave it no other. */
static void demand_queen(const qs_subject *subject, const qs_literals *outer, bool is_column,
                         uint32_t index, qs_formula *formula)
{
    const size_t start = formula->literals.count;
    for (size_t i = 0; i < outer->count; i++) {
        if (!qs_is_square(subject, outer->items[i]))
            continue;
        const qs_square square = qs_square_of(subject, outer->items[i]);
        if ((is_column ? square.column : square.row) == index)
            qs_formula_push(formula, (qs_literal)i + 1);
    }
    size_t possible = 0;
    for (uint32_t place = 0; formula->literals.count > start && place < subject->size; place++)
        possible +=
            subject->propagator
                .values[qs_square_variable(subject->size, is_column ? (qs_square){place, index}
                                                                    : (qs_square){index, place})] >=
            0;
    if (possible > 0 && possible == formula->literals.count - start)
        qs_formula_end_clause(formula);
    else
        formula->literals.count = start;
}

bool qs_build_local_premise(const qs_subject *subject, const qs_component *component,
                            qs_formula *formula, qs_literals *outer)
{
    const bool is_numbered = subject->inputs > subject->squares;
    for (qs_literal i = 0; i < component->inputs; i++)
        QS_PUSH(formula->pool, outer, component->variables.items[i]);
    if (is_numbered ? !add_rows(subject, component, formula, outer)
                    : outer->count > FEW_LINES * (size_t)subject->size)
        return false;
    formula->variable_count = (qs_literal)outer->count;
    for (qs_literal a = is_numbered ? component->inputs + 1 : 1; a <= formula->variable_count; a++)
        for (qs_literal b = a + 1; b <= formula->variable_count; b++)
            if (qs_attacks(qs_square_of(subject, outer->items[a - 1]),
                           qs_square_of(subject, outer->items[b - 1])))
                qs_formula_add(formula, QS_CLAUSE(-a, -b));
    for (uint32_t line = 0; line < 2 * subject->size; line++)
        demand_queen(subject, outer, line >= subject->size, line % subject->size, formula);
    return true;
}
