#include "prove/witness.h"

#include "cnf/clause_set.h"

bool *qs_witness_new(qs_subject *subject)
{
    return qs_pool_alloc(&subject->pool, (size_t)subject->shown + 1, sizeof(bool));
}

bool *qs_witness_of_model(qs_subject *subject, const qs_solver *solver)
{
    bool *witness = qs_witness_new(subject);
    for (qs_literal variable = 1; witness && variable <= subject->shown; variable++)
        witness[variable] = qs_solver_value(solver, variable);
    return witness;
}

bool *qs_witness_of_trues(qs_subject *subject, qs_clause trues)
{
    bool *witness = qs_witness_new(subject);
    for (size_t i = 0; witness && i < trues.length; i++)
        witness[trues.literals[i]] = true;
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

/* The variables that no clause has follow those of the file, as they are met. */
static qs_literal literal_in_file(const qs_cnf *cnf, qs_clause_set *absent, qs_literal number)
{
    const qs_literal literal = qs_cnf_literal(cnf, number);
    if (literal != 0)
        return literal;
    const size_t place = qs_clause_set_add(absent, QS_CLAUSE(qs_variable(number)));
    return qs_with_sign(cnf->formula.variable_count + 1 + (qs_literal)place, number);
}

static void fix_value(qs_solver *solver, const qs_cnf *cnf, qs_clause_set *absent,
                      qs_clause conjunction, bool value)
{
    qs_literal literals[QS_MAX_NUMBERED_SIZE];
    for (size_t i = 0; i < conjunction.length; i++) {
        literals[i] = literal_in_file(cnf, absent,
                                      value ? conjunction.literals[i] : -conjunction.literals[i]);
        if (value)
            qs_solver_add(solver, QS_CLAUSE(literals[i]));
    }
    if (!value)
        qs_solver_add(solver, (qs_clause){literals, conjunction.length});
}

qs_status qs_recheck(const qs_subject *subject, const bool *witness, qs_budget *budget,
                     bool *admitted)
{
    qs_pool pool = {.budget = budget};
    qs_clause_set absent = {.clauses.pool = &pool};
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
