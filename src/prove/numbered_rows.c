#include "prove/numbered_rows.h"

#include "board/rules.h"
#include "encode/encoder.h"
#include "prove/components.h"

enum {
    MOST_ROWS = 3, /* of a component */
    WORDS = (QS_MAX_NUMBERED_SIZE + 63) / 64,
    CLAUSES_PER_CHECK = 1 << 12
};

/* A set of places in a row. */
typedef struct places {
    uint64_t words[WORDS];
} places;

typedef struct trial {
    const qs_subject *subject;
    qs_oracle *oracle;
    qs_pool pool;
    qs_components components;
    places *falsifying; /* by literal of a row's variable, counted from the squares on */
    qs_literals pattern;

    /* The rows that the present clause or component touches. */
    uint32_t rows[QS_MAX_NUMBERED_SIZE];
    places open[QS_MAX_NUMBERED_SIZE];
    uint32_t row_count;

    qs_component component;
    qs_propagator propagator;
    qs_solver solver;
    qs_literals assumed;
} trial;

/* The first place of the set from this one on, or else a number past every board. */
static uint32_t next_place(const places *set, uint32_t from)
{
    for (uint32_t word = from / 64; word < WORDS; word++, from = 0)
        if (set->words[word] >> from % 64 != 0)
            return 64 * word + from % 64 + (uint32_t)__builtin_ctzll(set->words[word] >> from % 64);
    return UINT32_MAX;
}

static qs_literal square_variable(const qs_subject *subject, uint32_t row, uint32_t place)
{
    return qs_square_variable(subject->size, qs_numbered_square(subject, row, place));
}

static places *falsifying(const trial *self, qs_literal literal)
{
    return &self->falsifying[2 * (qs_variable(literal) - self->subject->squares - 1) +
                             (literal < 0)];
}

static void find_falsifying_places(trial *self)
{
    const qs_subject *subject = self->subject;
    for (qs_literal variable = subject->squares + 1; variable <= subject->inputs; variable++)
        for (uint32_t place = 0; place < subject->size; place++)
            if (subject->propagator
                    .values[square_variable(subject, qs_row_of_input(subject, variable), place)] >=
                0)
                falsifying(self, -qs_input_literal(subject, variable, place))->words[place / 64] |=
                    UINT64_C(1) << place % 64;
}

/* The index of the variable's row among those touched, which it joins if it is new. */
static uint32_t touch_row(trial *self, qs_literal literal)
{
    const uint32_t row = qs_row_of_input(self->subject, literal);
    uint32_t index = 0;
    while (index < self->row_count && self->rows[index] != row)
        index++;
    if (index == self->row_count) {
        self->rows[self->row_count++] = row;
        for (size_t word = 0; word < WORDS; word++)
            self->open[index].words[word] =
                falsifying(self, literal)->words[word] | falsifying(self, -literal)->words[word];
    }
    return index;
}

/* A glance at the first two rows: it may say yes wrongly, but never no. */
static bool may_hold_queens(const trial *self)
{
    const uint32_t size = self->subject->size;
    if (self->row_count < 2)
        return self->row_count == 0 || next_place(&self->open[0], 0) < size;
    for (uint32_t a = next_place(&self->open[0], 0); a < size;
         a = next_place(&self->open[0], a + 1))
        for (uint32_t b = next_place(&self->open[1], 0); b < size;
             b = next_place(&self->open[1], b + 1))
            if (!qs_attacks((qs_square){self->rows[0], a}, (qs_square){self->rows[1], b}))
                return true;
    return false;
}

/* A clause rejects the boards in which each of its rows has its queen at a place that falsifies it,
 * which is to say at no other. */
static qs_status try_clause(trial *self, qs_clause clause)
{
    const qs_subject *subject = self->subject;
    self->row_count = 0;
    for (size_t i = 0; i < clause.length; i++) {
        if (qs_variable(clause.literals[i]) > subject->inputs) /* and false by the units */
            continue;
        places *open = &self->open[touch_row(self, clause.literals[i])];
        for (size_t word = 0; word < WORDS; word++)
            open->words[word] &= falsifying(self, clause.literals[i])->words[word];
    }
    if (!may_hold_queens(self))
        return QS_OK;
    self->pattern.count = 0;
    for (uint32_t index = 0; index < self->row_count; index++)
        for (uint32_t place = 0; place < subject->size; place++)
            if (next_place(&self->open[index], place) != place)
                QS_PUSH(&self->pool, &self->pattern,
                        -square_variable(subject, self->rows[index], place));
    return self->pool.failed ? QS_OUT_OF_MEMORY
                             : qs_oracle_report(self->oracle, qs_clause_of(&self->pattern));
}

static bool is_attacked(const trial *self, qs_literal square)
{
    for (size_t i = 0; i < self->pattern.count; i++)
        if (qs_attacks(qs_square_of(self->subject, self->pattern.items[i]),
                       qs_square_of(self->subject, square)))
            return true;
    return false;
}

/* Sets the component's variables of one row. False on a conflict. */
static bool assume_place(trial *self, uint32_t row, uint32_t place)
{
    for (qs_literal local = 1; local <= self->component.inputs; local++) {
        const qs_literal variable = self->component.variables.items[local - 1];
        if (qs_row_of_input(self->subject, variable) != row)
            continue;
        const qs_literal literal =
            next_place(falsifying(self, variable), place) == place ? -local : local;
        self->assumed.items[local - 1] = literal;
        if (!qs_propagator_assume(&self->propagator, literal))
            return false;
    }
    return true;
}

static qs_status extend(trial *self)
{
    if (qs_completes_greedily(&self->propagator))
        return QS_OK;
    if (!qs_solver_is_loaded(&self->solver))
        qs_solver_load(&self->solver, &self->component.formula, QS_FOR_EASY_MODELS);
    const qs_clause inputs = {self->assumed.items, (size_t)self->component.inputs};
    return qs_solver_solve(&self->solver, inputs, QS_ANY_EFFORT) == QS_UNSATISFIABLE
               ? qs_oracle_report(self->oracle, qs_clause_of(&self->pattern))
               : self->solver.status;
}

/* Tries every way to put queens on the rest of the component's rows. `pattern` has those so far. */
static qs_status place_queens(trial *self)
{
    const size_t index = self->pattern.count;
    if (index == self->row_count)
        return extend(self);
    const places *open = &self->open[index];
    const size_t assigned = self->propagator.assigned;
    qs_status status = qs_propagator_charge(&self->propagator, self->pool.budget);
    for (uint32_t place = next_place(open, 0); status == QS_OK && place < self->subject->size;
         place = next_place(open, place + 1)) {
        const qs_literal square = square_variable(self->subject, self->rows[index], place);
        if (is_attacked(self, square))
            continue;
        self->pattern.items[self->pattern.count++] = square;
        status = assume_place(self, self->rows[index], place)
                     ? place_queens(self)
                     : qs_oracle_report(self->oracle, qs_clause_of(&self->pattern));
        self->pattern.count--;
        qs_propagator_undo(&self->propagator, assigned);
    }
    return status;
}

static qs_status try_component(trial *self, qs_literal head)
{
    qs_component *component = &self->component;
    self->row_count = 0;
    self->pattern.count = 0;
    if (!qs_components_extract(&self->components, (qs_clause){&head, 1}, component) ||
        !QS_RESERVE(&self->pool, &self->pattern, MOST_ROWS) ||
        !QS_RESERVE(&self->pool, &self->assumed, (size_t)component->inputs))
        return QS_OUT_OF_MEMORY;
    for (qs_literal i = 0; i < component->inputs; i++)
        touch_row(self, component->variables.items[i]);
    if (self->row_count > MOST_ROWS)
        return QS_INCOMPLETE;

    qs_pool pool = {.budget = self->pool.budget};
    qs_status status = qs_propagator_init(&self->propagator, &component->formula, &pool)
                           ? QS_OK
                           : QS_OUT_OF_MEMORY;
    assert(!self->propagator.refuted); /* the units have been propagated */
    if (status == QS_OK)
        status = place_queens(self);
    qs_solver_release(&self->solver);
    return qs_pool_finish(&pool, status);
}

qs_status qs_try_numbered_rows(const qs_subject *subject, qs_oracle *oracle)
{
    trial self = {.subject = subject, .oracle = oracle, .pool.budget = oracle->pool.budget};
    self.component.formula.pool = &self.pool;
    qs_solver_init(&self.solver, self.pool.budget);
    self.falsifying = qs_pool_alloc(&self.pool, 2 * (size_t)(subject->inputs - subject->squares),
                                    sizeof *self.falsifying);
    if (!qs_components_find(&self.components, subject, subject->inputs, &self.pool))
        return qs_pool_finish(&self.pool, QS_OUT_OF_MEMORY);
    find_falsifying_places(&self);

    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < subject->own_clauses; i++) {
        const qs_clause clause = qs_clause_at(&subject->formula, i);
        qs_literal auxiliary = 0;
        if (!qs_clause_is_settled(&self.components, clause, &auxiliary) && auxiliary == 0)
            status = try_clause(&self, clause);
        qs_budget_spend(self.pool.budget, 1);
        if (status == QS_OK && i % CLAUSES_PER_CHECK == 0)
            status = qs_budget_check(self.pool.budget);
    }
    for (qs_literal head = subject->inputs + 1;
         status == QS_OK && head <= subject->formula.variable_count; head++)
        if (self.components.first[head] != 0)
            status = try_component(&self, head);
    return qs_pool_finish(&self.pool, status);
}
