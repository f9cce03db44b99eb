#include "prove/implication.h"

#include "board/rules.h"
#include "prove/line_constraints.h"
#include "prove/premise.h"
#include "prove/witness.h"

/* Enough to find a solution where they are many. A harder question waits until the end, so that it
 * cannot hide an easy one. */
enum {
    QUICK_EFFORT = 1000000,
    QUICK_EFFORT_PER_VARIABLE = 500,
    MOST_PENDING_LITERALS = 1 << 21,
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

static places *falsifying(const qs_implication *self, qs_literal literal)
{
    return &self->falsifying[2 * (qs_variable(literal) - self->subject->squares - 1) +
                             (literal < 0)];
}

static bool find_falsifying(qs_implication *self)
{
    const qs_subject *subject = self->subject;
    qs_pool *pool = self->pool;
    self->falsifying =
        qs_pool_alloc(pool, 2 * (size_t)(subject->inputs - subject->shown), sizeof(places));
    for (qs_literal variable = subject->shown + 1; !pool->failed && variable <= subject->inputs;
         variable++) {
        const uint32_t row = qs_row_of_input(subject, variable);
        for (uint32_t place = 0; place < subject->size; place++)
            if (subject->propagator.values[qs_square_at_place(subject, row, place)] >= 0)
                falsifying(self, -qs_input_literal(subject, variable, place))->words[place / 64] |=
                    UINT64_C(1) << place % 64;
    }
    return !pool->failed;
}

/* Leaves the other formula's propagator as it was. */
static void let_go(qs_implication *self)
{
    if (self->goal->specification.file)
        qs_propagator_undo(&self->goal->specification.file->propagator, self->units);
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
static bool rows_imply(const qs_implication *self, qs_clause clause)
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
static bool formula_implies(qs_implication *self, qs_clause clause)
{
    qs_propagator *propagator = &self->goal->specification.file->propagator;
    if (propagator->refuted)
        return true;
    if (clause.length > 0 && -clause.literals[0] != self->held) {
        let_go(self);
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

/* Whether unit propagation on the premise, and on the formula's units, would show that every
 * solution satisfies the clause. Literals that are not of inputs are left out. For a count, any
 * other clause fails on some solution unless it is a tautology. */
static bool plainly_implies(qs_implication *self, qs_clause clause)
{
    if (self->goal->specification.kind == QS_SPECIFIES_COUNT)
        return count_implies(&self->goal->specification, clause);
    if (self->goal->specification.kind == QS_SPECIFIES_FORMULA)
        return formula_implies(self, clause);
    return squares_imply(self->subject, clause) || rows_imply(self, clause);
}

qs_status qs_lose(qs_implication *self, const bool *witness)
{
    self->lost = witness;
    return witness ? QS_STOPPED : QS_OUT_OF_MEMORY;
}

static qs_status load_premise(qs_implication *self)
{
    const qs_specification *specification = &self->goal->specification;
    if (qs_solver_is_loaded(&self->refuter.solver))
        return self->refuter.solver.status;
    const qs_status status = qs_build_premise(self->subject, specification,
                                              self->refuter.record != NULL, &self->premise);
    if (status != QS_OK)
        return status;
    const qs_literal named =
        specification->file ? self->premise.variable_count : self->subject->inputs;
    self->refuter.names =
        qs_record_names(self->refuter.record, named, self->premise.variable_count, self->pool);
    qs_refuter_load(&self->refuter, &self->premise, QS_FOR_HARD_SEARCH);
    qs_favour_queens(specification, &self->refuter.solver);
    return self->refuter.solver.status;
}

static qs_status take_answer(qs_implication *self, qs_answer answer)
{
    return answer == QS_SATISFIABLE
               ? qs_lose(self, qs_witness_of_model(self->subject, &self->refuter.solver))
               : self->refuter.solver.status;
}

/* The solution with the fewest true inputs that falsifies the clause. */
static qs_status falsify_by_counting(qs_implication *self, qs_clause clause)
{
    bool *witness = qs_witness_new(self->subject);
    bool *is_fixed = qs_pool_alloc(self->pool, (size_t)self->subject->shown + 1, sizeof *is_fixed);
    if (!witness || !is_fixed)
        return QS_OUT_OF_MEMORY;
    qs_literal lacking = self->goal->specification.least;
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal input = qs_variable(clause.literals[i]);
        assert(input <= self->subject->shown);
        lacking -= witness[input] = clause.literals[i] < 0;
        is_fixed[input] = true;
    }
    for (qs_literal input = 1; input <= self->subject->shown; input++)
        witness[input] |= !is_fixed[input] && lacking-- > 0;
    return qs_lose(self, witness);
}

qs_status qs_demand(qs_implication *self, qs_clause clause)
{
    if (plainly_implies(self, clause)) {
        qs_record_lemma(self->refuter.record, clause);
        return QS_OK;
    }
    if (self->goal->specification.kind == QS_SPECIFIES_COUNT)
        return falsify_by_counting(self, clause);
    if (self->goal->group == QS_TRIVIAL_GROUP) {
        const qs_status status = load_premise(self);
        if (status != QS_OK)
            return status;
        const qs_answer answer = qs_refute(
            &self->refuter, clause,
            self->refuter.record ? QS_ANY_EFFORT
                                 : QUICK_EFFORT + QUICK_EFFORT_PER_VARIABLE *
                                                      (uint64_t)self->premise.variable_count);
        if (answer != QS_UNKNOWN || self->refuter.solver.status != QS_OK)
            return take_answer(self, answer);
    }
    qs_formula_add(&self->pending, clause);
    return self->pending.literals.count > MOST_PENDING_LITERALS ? QS_INCOMPLETE
                                                                : qs_pool_status(self->pool);
}

/* Adds that the choice makes the literal false on the image of the solution. */
static void falsify_on_image(qs_implication *self, qs_literal choice, uint32_t symmetry,
                             qs_literal literal)
{
    const qs_subject *subject = self->subject;
    if (symmetry == 0 || qs_is_square(subject, literal)) {
        const qs_literal image =
            symmetry == 0 ? literal : qs_image_of_literal(symmetry, subject->size, literal);
        qs_solver_add(&self->refuter.solver, QS_CLAUSE(-choice, -image));
        return;
    }
    for (uint32_t place = 0; place < subject->size; place++)
        if (qs_input_literal(subject, qs_variable(literal), place) == literal)
            falsify_on_image(self, choice, symmetry,
                             qs_square_at_place(subject, qs_row_of_input(subject, literal), place));
}

/* Asks for a solution whose every image falsifies a pending clause, each chosen by a variable. */
static qs_status settle_pending(qs_implication *self)
{
    const qs_status status = load_premise(self);
    if (status != QS_OK)
        return status;
    qs_literal choice = self->premise.variable_count;
    for (uint32_t symmetry = 0; symmetry < QS_SYMMETRIES; symmetry++) {
        if (!qs_group_has(self->goal->group, symmetry))
            continue;
        qs_literals choices = {0};
        for (size_t i = 0; i < qs_clause_count(&self->pending); i++) {
            const qs_clause clause = qs_clause_at(&self->pending, i);
            QS_PUSH(self->pool, &choices, ++choice);
            for (size_t k = 0; k < clause.length; k++)
                falsify_on_image(self, choice, symmetry, clause.literals[k]);
        }
        qs_solver_add(&self->refuter.solver, qs_clause_of(&choices));
    }
    return take_answer(self,
                       qs_solver_solve(&self->refuter.solver, QS_NO_ASSUMPTIONS, QS_ANY_EFFORT));
}

/* The solutions that break a unit are then dealt with, so the rest may take the units as given. */
static qs_status demand_units(qs_implication *self)
{
    const qs_propagator *propagator = &self->subject->propagator;
    qs_record *record = self->refuter.record;
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < propagator->assigned; i++) {
        const qs_literal unit = propagator->trail[i];
        if (qs_variable(unit) <= self->subject->inputs)
            status = qs_demand(self, QS_CLAUSE(unit));
        else if (record)
            record->values[qs_variable(unit)] = qs_with_sign(record->truth, unit);
    }
    return status;
}

static qs_status demand_plain_clauses(qs_implication *self)
{
    const qs_subject *subject = self->subject;
    const size_t count = subject->inputs > subject->shown ? subject->own_clauses
                                                          : qs_clause_count(&subject->formula);
    qs_literals on_inputs = {0};
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < count; i++) {
        const qs_clause clause = qs_clause_at(&subject->formula, i);
        qs_literal auxiliary = 0;
        status = qs_budget_tick(self->pool->budget, i);
        if (status != QS_OK ||
            qs_clause_is_settled(&subject->constraints->components, clause, &auxiliary) ||
            auxiliary != 0 || plainly_implies(self, clause))
            continue;
        on_inputs.count = 0;
        for (size_t k = 0; k < clause.length; k++)
            if (qs_variable(clause.literals[k]) <= subject->inputs)
                QS_PUSH(self->pool, &on_inputs, clause.literals[k]);
        qs_sort_unique(&on_inputs);
        if (qs_find_both_signs(&on_inputs) == 0)
            status =
                self->pool->failed ? QS_OUT_OF_MEMORY : qs_demand(self, qs_clause_of(&on_inputs));
    }
    return status;
}

qs_status qs_implication_open(qs_implication *self, qs_subject *subject, const qs_goal *goal,
                              qs_record *record, qs_pool *pool)
{
    *self = (qs_implication){
        .subject = subject, .goal = goal, .pool = pool, .premise.pool = pool, .pending.pool = pool};
    qs_refuter_open(&self->refuter, record, NULL, pool);
    if (goal->specification.file)
        self->units = goal->specification.file->propagator.assigned;
    if (!find_falsifying(self))
        return QS_OUT_OF_MEMORY;
    if (subject->propagator.refuted)
        return qs_demand(self, QS_NO_ASSUMPTIONS);
    qs_status status = demand_units(self);
    if (status == QS_OK)
        status = demand_plain_clauses(self);
    let_go(self);
    return status;
}

qs_status qs_implication_close(qs_implication *self, qs_status status)
{
    if (status == QS_OK && qs_clause_count(&self->pending) > 0)
        status = settle_pending(self);
    let_go(self);
    qs_solver_release(&self->refuter.solver);
    return self->lost ? QS_OK : status;
}
