/* Each question gets a formula of its own, with variables only for the given queens and the squares
 * of demanded lines: any other square may as well be empty. So a question about three rows is small
 * on any board.
 *
 * A mark is assumed through its square's literal. A demand is assumed through a selector: a new
 * variable s, in the clause "not s, or a queen somewhere on the line". */
#include "explain/reason/question.h"

#include "encode/amo.h"

typedef struct question {
    const qs_premises *premises;
    const bool *firm;
    uint32_t size;
    qs_pool pool;
    qs_formula formula;
    qs_literal *variables;  /* by square; 0 for none */
    qs_literal squares;     /* how many have one. They come first. */
    qs_literals premise_of; /* by variable, for squares and selectors */
    qs_literals assumptions;
    qs_literals line; /* the variables on the row, column or diagonal at hand */
} question;

static qs_literal new_variable(question *self, size_t premise)
{
    QS_PUSH(&self->pool, &self->premise_of, (qs_literal)premise);
    return ++self->formula.variable_count;
}

static void state_marks(question *self)
{
    const bool *demanded = self->premises->demanded;
    size_t square = 0;
    for (uint32_t row = 0; row < self->size; row++)
        for (uint32_t column = 0; column < self->size; column++, square++) {
            const qs_mark mark = (qs_mark)self->premises->marks->marks[square];
            if ((mark != QS_QUEEN && !demanded[row] && !demanded[self->size + column]) ||
                (mark == QS_BLOCKED && self->firm[square]))
                continue;
            const qs_literal variable = self->variables[square] = new_variable(self, square);
            if (mark == QS_QUEEN && self->firm[square])
                qs_formula_add(&self->formula, (qs_clause){&variable, 1});
            else if (mark != QS_FREE)
                QS_PUSH(&self->pool, &self->assumptions, mark == QS_QUEEN ? variable : -variable);
        }
    self->squares = self->formula.variable_count;
}

static void collect_line(question *self, qs_square at, int down, int right)
{
    self->line.count = 0;
    for (; at.row < self->size && at.column < self->size;
         at.row += (uint32_t)down, at.column += (uint32_t)right)
        if (self->variables[qs_square_index(self->size, at)] != 0)
            QS_PUSH(&self->pool, &self->line, self->variables[qs_square_index(self->size, at)]);
}

static void state_demands(question *self)
{
    for (uint32_t line = 0; line < 2 * self->size; line++) {
        const size_t premise = qs_board_area(self->premises->marks) + line;
        if (!self->premises->demanded[line])
            continue;
        if (!self->firm[premise]) {
            const qs_literal selector = new_variable(self, premise);
            QS_PUSH(&self->pool, &self->assumptions, selector);
            qs_formula_push(&self->formula, -selector);
        }
        collect_line(self, qs_square_on_line(self->size, line, 0), line >= self->size,
                     line < self->size);
        qs_formula_add(&self->formula, qs_clause_of(&self->line));
    }
}

/* An encoding is given the variables 1 to k, which stand for those of the line. */
static void add_for_line(void *context, qs_clause clause)
{
    question *self = context;
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal literal = clause.literals[i];
        const size_t place = (size_t)qs_variable(literal) - 1;
        qs_formula_push(&self->formula, place < self->line.count
                                            ? qs_with_sign(self->line.items[place], literal)
                                            : literal);
    }
    qs_formula_end_clause(&self->formula);
}

static void allow_one(question *self, const qs_amo *amo, qs_square start, int down, int right)
{
    collect_line(self, start, down, right);
    qs_clause_sink sink = {add_for_line, self, self->formula.variable_count};
    if (self->line.count > 1)
        amo->encode(&sink, (qs_variables){1, 1, (qs_literal)self->line.count});
    self->formula.variable_count = sink.variable_count;
}

static qs_status state_rules(question *self)
{
    const qs_amo *amo = NULL;
    qs_status status = qs_amo_choose(NULL, self->size, QS_JOB_FEW_SOLUTIONS, &amo, NULL);
    for (uint32_t i = 0; status == QS_OK && i < self->size; i++) {
        allow_one(self, amo, (qs_square){i, 0}, 0, 1);
        for (int right = -1; right <= 1; right++)
            allow_one(self, amo, (qs_square){0, i}, 1, right);
        if (i > 0) {
            allow_one(self, amo, (qs_square){i, 0}, 1, 1);
            allow_one(self, amo, (qs_square){i, self->size - 1}, 1, -1);
        }
        status = self->pool.failed ? QS_OUT_OF_MEMORY : qs_budget_check(self->pool.budget);
    }
    return status;
}

static void read_reply(const question *self, qs_solver *solver, qs_answer answer, qs_reply *reply)
{
    const qs_literal *premise_of = self->premise_of.items;
    reply->queens.count = reply->failed.count = 0;
    for (qs_literal variable = 1; answer == QS_SATISFIABLE && variable <= self->squares; variable++)
        if (qs_solver_value(solver, variable))
            QS_PUSH(reply->pool, &reply->queens,
                    qs_square_at(self->size, (size_t)premise_of[variable - 1]));
    if (answer == QS_UNSATISFIABLE)
        qs_solver_failed_assumptions(solver, reply->pool, &reply->failed);
    for (size_t i = 0; i < reply->failed.count; i++)
        reply->failed.items[i] = premise_of[qs_variable(reply->failed.items[i]) - 1];
    qs_sort_unique(&reply->failed);
}

qs_answer qs_ask_about_premises(qs_solver *solver, const qs_premises *premises, const bool *firm,
                                uint64_t effort, qs_reply *reply)
{
    if (solver->status != QS_OK)
        return QS_UNKNOWN;
    question self = {.premises = premises,
                     .firm = firm,
                     .size = premises->marks->size,
                     .pool.budget = solver->budget};
    self.formula.pool = &self.pool;
    self.variables = qs_pool_alloc(&self.pool, qs_board_area(premises->marks), sizeof(qs_literal));
    if (self.variables) {
        state_marks(&self);
        state_demands(&self);
        solver->status = state_rules(&self);
    }
    qs_solver_load(solver, &self.formula, QS_FOR_HARD_SEARCH);
    qs_solver_favour_choices(solver, self.squares);
    const qs_answer answer = qs_solver_solve(solver, qs_clause_of(&self.assumptions), effort);
    read_reply(&self, solver, answer, reply);
    solver->status =
        qs_pool_finish(&self.pool, reply->pool->failed ? QS_OUT_OF_MEMORY : solver->status);
    return solver->status == QS_OK ? answer : QS_UNKNOWN;
}
