#include "prove/witness.h"

#include "encode/encoder.h"
#include "reading/probe.h"

#include <string.h>

bool *qs_witness_new(qs_subject *subject)
{
    return qs_pool_alloc(&subject->pool, (size_t)subject->shown + 1, sizeof(bool));
}

bool *qs_witness_copy(const bool *witness, qs_literal shown, qs_pool *pool)
{
    bool *copy = qs_pool_alloc(pool, (size_t)shown + 1, sizeof *copy);
    if (copy)
        memcpy(copy + 1, witness + 1, (size_t)shown * sizeof *copy);
    return copy;
}

bool *qs_witness_of_model(qs_subject *subject, const qs_solver *solver)
{
    bool *witness = qs_witness_new(subject);
    for (qs_literal variable = 1; witness && variable <= subject->shown; variable++)
        witness[variable] = qs_solver_value(solver, variable);
    return witness;
}

bool *qs_witness_of_solution(qs_subject *subject, const uint32_t *columns)
{
    bool *witness = qs_witness_new(subject);
    for (uint32_t row = 0; witness && row < subject->size; row++)
        witness[qs_square_variable(subject->size, (qs_square){row, columns[row]})] = true;
    return witness;
}

qs_board *qs_board_of_witness(uint32_t size, const bool *witness)
{
    qs_board *board = NULL;
    qs_board_new(size, &board, NULL);
    for (size_t i = 0; board && i < qs_board_area(board); i++)
        if (witness[i + 1])
            qs_board_set(board, qs_square_at(size, i), QS_QUEEN);
    return board;
}

/* A shown variable that no clause has follows those of the file. */
static qs_literal literal_in_file(const qs_cnf *cnf, const qs_literals *absent, qs_literal number)
{
    const qs_literal literal = qs_cnf_literal(cnf, number);
    const ptrdiff_t place =
        literal != 0 ? 0 : qs_find_sorted(absent->items, absent->count, qs_variable(number));
    return literal != 0 ? literal
                        : qs_with_sign(cnf->formula.variable_count + 1 + (qs_literal)place, number);
}

static void fix_value(qs_solver *solver, const qs_cnf *cnf, const qs_literals *absent,
                      qs_clause conjunction, bool value)
{
    qs_literal literals[QS_MAX_NUMBERED_SIZE];
    for (size_t i = 0; i < conjunction.length; i++) {
        literals[i] = literal_in_file(cnf, absent,
                                      value ? conjunction.literals[i] : -conjunction.literals[i]);
        if (value)
            qs_solver_add(solver, (qs_clause){literals + i, 1});
    }
    if (!value)
        qs_solver_add(solver, (qs_clause){literals, conjunction.length});
}

static void list_absent(const qs_subject *subject, qs_literals *absent, qs_pool *pool)
{
    for (qs_literal variable = 1; variable <= subject->shown; variable++) {
        const qs_clause conjunction = qs_in_file(subject, variable);
        for (size_t i = 0; i < conjunction.length; i++)
            if (qs_cnf_literal(subject->cnf, conjunction.literals[i]) == 0)
                QS_PUSH(pool, absent, qs_variable(conjunction.literals[i]));
    }
    qs_sort_unique(absent);
}

qs_status qs_recheck(const qs_subject *subject, const bool *witness, qs_budget *budget,
                     bool *admitted)
{
    qs_pool pool = {.budget = budget};
    qs_literals absent = {0};
    list_absent(subject, &absent, &pool);

    qs_solver solver;
    qs_solver_init(&solver, budget);
    qs_solver_load(&solver, &subject->cnf->formula, QS_FOR_EASY_MODELS);
    for (qs_literal variable = 1;
         !pool.failed && solver.status == QS_OK && variable <= subject->shown; variable++) {
        solver.status = qs_budget_tick(budget, (size_t)variable);
        const qs_clause conjunction = qs_in_file(subject, variable);
        if (conjunction.length == 0 || conjunction.literals[0] != 0)
            fix_value(&solver, subject->cnf, &absent, conjunction, witness[variable]);
    }
    *admitted = !pool.failed &&
                qs_solver_solve(&solver, QS_NO_ASSUMPTIONS, QS_ANY_EFFORT) == QS_SATISFIABLE;
    qs_solver_release(&solver);
    return qs_pool_finish(&pool, solver.status);
}
