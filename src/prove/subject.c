#include "prove/subject.h"

#include "base/number_text.h"

qs_status qs_subject_open(qs_subject *self, const qs_cnf *cnf, const qs_numbering *numbering,
                          const qs_board *problem, qs_budget *budget)
{
    *self = (qs_subject){.cnf = cnf,
                         .numbering = numbering,
                         .problem = problem,
                         .size = problem->size,
                         .squares = (qs_literal)qs_board_area(problem),
                         .pool.budget = budget};
    const qs_formula *given = &cnf->formula;
    qs_pool *pool = &self->pool;
    self->formula.pool = pool;
    qs_literal *names = qs_pool_alloc(pool, (size_t)given->variable_count + 1, sizeof *names);
    if (!names)
        return QS_OUT_OF_MEMORY;

    QS_PUSH(pool, &self->numbers, 0);
    for (qs_literal square = 1; square <= self->squares; square++) {
        names[qs_cnf_variable(cnf, numbering->variables[square - 1])] = square;
        QS_PUSH(pool, &self->numbers, numbering->variables[square - 1]);
    }
    for (qs_literal variable = 1; variable <= given->variable_count; variable++)
        if (names[variable] == 0) {
            names[variable] = (qs_literal)self->numbers.count;
            QS_PUSH(pool, &self->numbers, cnf->numbers.items[variable]);
        }
    self->formula.variable_count = (qs_literal)self->numbers.count - 1;
    qs_formula_add_renamed(&self->formula, given, names);
    qs_pool_free(pool, names);
    return !pool->failed && qs_propagator_init(&self->propagator, &self->formula, pool)
               ? QS_OK
               : QS_OUT_OF_MEMORY;
}

bool qs_is_square_clause(const qs_subject *self, qs_clause clause, int sign)
{
    for (size_t i = 0; i < clause.length; i++)
        if (!qs_is_square(self, clause.literals[i]) || clause.literals[i] * sign < 0)
            return false;
    return true;
}

const char *qs_clause_text(const qs_subject *self, qs_clause clause, qs_pool *pool)
{
    char *text = qs_pool_alloc(pool, clause.length + 1, QS_NUMBER_WIDTH);
    if (!text)
        return "";
    char *end = text;
    for (size_t i = 0; i < clause.length; i++)
        end = qs_write_number(end, qs_rename(self->numbers.items, clause.literals[i]));
    *end = '0';
    return text;
}

qs_status qs_recheck_board(const qs_subject *self, const qs_board *board, qs_budget *budget,
                           bool *admitted)
{
    qs_solver solver;
    qs_solver_init(&solver, budget);
    qs_solver_load(&solver, &self->cnf->formula, QS_FOR_EASY_MODELS);
    for (size_t i = 0; i < qs_board_area(board); i++) {
        const qs_literal variable = qs_cnf_variable(self->cnf, self->numbering->variables[i]);
        const qs_literal unit = board->marks[i] == QS_QUEEN ? variable : -variable;
        if (variable != 0)
            qs_solver_add(&solver, (qs_clause){&unit, 1});
    }
    *admitted = qs_solver_solve(&solver, QS_NO_ASSUMPTIONS, QS_ANY_EFFORT) == QS_SATISFIABLE;
    qs_solver_release(&solver);
    return solver.status;
}
