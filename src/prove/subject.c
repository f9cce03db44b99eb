#include "prove/subject.h"

qs_literal qs_input_literal(const qs_subject *self, qs_literal variable, uint32_t place)
{
    const qs_literal square = qs_square_at_place(self, qs_row_of_input(self, variable), place);
    const qs_clause conjunction = qs_in_file(self, square);
    return qs_with_sign(
        variable,
        conjunction.literals[(size_t)(variable - self->squares - 1) % conjunction.length]);
}

/* Gives a literal of the file the next variable, unless it has one. */
static void adopt(qs_subject *self, qs_literal number, qs_literal *names)
{
    const qs_literal variable = qs_variable(qs_cnf_literal(self->cnf, number));
    if (names[variable] == 0 && variable != 0)
        names[variable] = qs_with_sign((qs_literal)self->numbers.count, number);
    QS_PUSH(&self->pool, &self->numbers, number);
}

static void adopt_reading(qs_subject *self, qs_literal *names)
{
    const qs_numbering *numbering = self->numbering;
    const bool direct = numbering->kind == QS_READ_SQUARES;
    for (qs_literal square = 0; square < self->squares; square++)
        adopt(self, direct ? numbering->literals[square] : 0, names);
    for (uint32_t row = 0; !direct && row < self->size; row++) {
        const qs_clause conjunction = qs_in_file(self, qs_square_at_place(self, row, 0));
        for (size_t i = 0; i < conjunction.length; i++)
            adopt(self, qs_variable(conjunction.literals[i]), names);
    }
}

static void number_variables(qs_subject *self, qs_clause inputs, qs_literal *names)
{
    QS_PUSH(&self->pool, &self->numbers, 0);
    for (size_t i = 0; i < inputs.length; i++)
        adopt(self, inputs.literals[i], names);
    if (self->numbering)
        adopt_reading(self, names);
    self->inputs = (qs_literal)self->numbers.count - 1;
    for (qs_literal variable = 1; variable <= self->cnf->formula.variable_count; variable++)
        if (names[variable] == 0)
            adopt(self, self->cnf->numbers.items[variable], names);
    self->formula.variable_count = (qs_literal)self->numbers.count - 1;
}

static void define_squares(qs_subject *self, const qs_literal *names)
{
    const qs_literal width = (qs_literal)self->numbering->width;
    qs_literal conjunction[QS_MAX_NUMBERED_SIZE] = {0};
    for (size_t i = 0; i < (size_t)self->squares; i++) {
        const qs_square place = qs_square_at(self->size, i);
        qs_literal square = (qs_literal)i + 1;
        if (self->inputs == self->squares) {
            conjunction[0] =
                qs_rename(names, qs_cnf_literal(self->cnf, self->numbers.items[square]));
        } else {
            square = qs_square_at_place(self, place.row, place.column);
            for (qs_literal k = 0; k < width; k++)
                conjunction[k] = qs_input_literal(
                    self, self->squares + 1 + (qs_literal)place.row * width + k, place.column);
        }
        if (width == 0 || (conjunction[0] != square && conjunction[0] != 0))
            qs_define_gate(&self->formula, square, (qs_clause){conjunction, (size_t)width});
    }
}

static qs_status open_subject(qs_subject *self, qs_clause inputs, qs_budget *budget)
{
    const qs_formula *file = &self->cnf->formula;
    qs_pool *pool = self->formula.pool = &self->pool;
    pool->budget = budget;
    self->own_clauses = qs_clause_count(file);
    qs_literal *names = qs_pool_alloc(pool, (size_t)file->variable_count + 1, sizeof *names);
    if (names)
        number_variables(self, inputs, names);
    if (!names || pool->failed)
        return QS_OUT_OF_MEMORY;
    qs_formula_add_renamed(&self->formula, file, names);
    if (self->numbering)
        define_squares(self, names);
    qs_pool_free(pool, names);
    return !pool->failed && qs_propagator_init(&self->propagator, &self->formula, pool)
               ? QS_OK
               : QS_OUT_OF_MEMORY;
}

qs_status qs_subject_open(qs_subject *self, const qs_cnf *cnf, const qs_numbering *numbering,
                          const qs_board *problem, qs_budget *budget)
{
    assert(numbering->size == problem->size);
    const qs_literal squares = (qs_literal)qs_board_area(problem);
    *self = (qs_subject){.cnf = cnf,
                         .shown = squares,
                         .numbering = numbering,
                         .problem = problem,
                         .size = problem->size,
                         .squares = squares};
    return open_subject(self, (qs_clause){NULL, 0}, budget);
}

qs_status qs_subject_open_on(qs_subject *self, const qs_cnf *cnf, qs_clause inputs,
                             qs_budget *budget)
{
    *self = (qs_subject){.cnf = cnf, .shown = (qs_literal)inputs.length};
    return open_subject(self, inputs, budget);
}

qs_literal qs_count_possible(const qs_subject *self, qs_variables squares)
{
    qs_literal possible = 0;
    for (qs_literal i = 0; i < squares.count; i++)
        possible += self->propagator.values[qs_nth(squares, i)] >= 0;
    return possible;
}

bool qs_reaches_past(qs_clause clause, qs_literal variable)
{
    for (size_t i = 0; i < clause.length; i++)
        if (qs_variable(clause.literals[i]) > variable)
            return true;
    return false;
}

bool qs_is_square_clause(const qs_subject *self, qs_clause clause, int sign)
{
    for (size_t i = 0; i < clause.length; i++)
        if (!qs_is_square(self, clause.literals[i]) || clause.literals[i] * sign < 0)
            return false;
    return true;
}

qs_clause qs_in_file(const qs_subject *self, qs_literal variable)
{
    assert(variable >= 1 && variable <= self->shown);
    return self->numbering ? qs_conjunction_of(self->numbering, (size_t)variable - 1)
                           : (qs_clause){self->numbers.items + variable, 1};
}
