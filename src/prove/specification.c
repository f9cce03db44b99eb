#include "prove/specification.h"

#include "board/rules.h"
#include "prove/witness.h"

qs_specification qs_specify_board(const qs_board *problem)
{
    return (qs_specification){.kind = QS_SPECIFIES_BOARD,
                              .inputs = (qs_literal)qs_board_area(problem),
                              .problem = problem};
}

qs_specification qs_specify_range(qs_literal inputs, uint32_t least, uint32_t most)
{
    return (qs_specification){.kind = QS_SPECIFIES_COUNT,
                              .inputs = inputs,
                              .relation = QS_EXACTLY,
                              .least = least > (uint32_t)inputs ? inputs + 1 : (qs_literal)least,
                              .most = most > (uint32_t)inputs ? inputs : (qs_literal)most};
}

qs_specification qs_specify_count(qs_literal inputs, qs_relation relation, uint32_t bound)
{
    qs_specification self = qs_specify_range(inputs, relation == QS_AT_MOST ? 0 : bound,
                                             relation == QS_AT_LEAST ? UINT32_MAX : bound);
    self.relation = relation;
    return self;
}

qs_specification qs_specify_file(qs_subject *file)
{
    return (qs_specification){.kind = QS_SPECIFIES_FORMULA, .inputs = file->shown, .file = file};
}

void qs_favour_queens(const qs_specification *self, qs_solver *solver)
{
    if (self->kind == QS_SPECIFIES_BOARD)
        qs_solver_favour_choices(solver, self->inputs);
}

qs_status qs_is_solution(const qs_specification *self, const bool *witness, qs_budget *budget,
                         bool *solves)
{
    if (self->kind == QS_SPECIFIES_FORMULA)
        return qs_recheck(self->file, witness, budget, solves);
    if (self->kind == QS_SPECIFIES_COUNT) {
        qs_literal count = 0;
        for (qs_literal input = 1; input <= self->inputs; input++)
            count += witness[input];
        *solves = count >= self->least && count <= self->most;
        return QS_OK;
    }
    qs_board *board = qs_board_of_witness(self->problem->size, witness);
    if (!board)
        return QS_OUT_OF_MEMORY;
    qs_fault fault;
    *solves = qs_board_solves(board, self->problem, &fault);
    qs_board_free(board);
    return QS_OK;
}
