#include "prove/specification.h"

#include "board/rules.h"
#include "encode/encoder.h"
#include "prove/witness.h"

enum {
    LARGEST_COUNTER = 1 << 21 /* in variables */
};

qs_specification qs_specify_board(const qs_board *problem)
{
    return (qs_specification){.kind = QS_SPECIFIES_BOARD,
                              .inputs = (qs_literal)qs_board_area(problem),
                              .problem = problem};
}

qs_specification qs_specify_count(qs_literal inputs, qs_relation relation, uint32_t bound)
{
    const qs_literal least = bound > (uint32_t)inputs ? inputs + 1 : (qs_literal)bound;
    return (qs_specification){.kind = QS_SPECIFIES_COUNT,
                              .inputs = inputs,
                              .relation = relation,
                              .least = relation == QS_AT_MOST ? 0 : least,
                              .most = relation == QS_AT_LEAST || least > inputs ? inputs : least};
}

qs_specification qs_specify_formula(const qs_formula *formula, qs_literal inputs)
{
    return (qs_specification){.kind = QS_SPECIFIES_FORMULA, .inputs = inputs, .formula = formula};
}

qs_specification qs_specify_file(qs_subject *file)
{
    qs_specification self = qs_specify_formula(&file->formula, file->shown);
    self.file = file;
    return self;
}

/* A table with a row for no input, and one more for each. Its cell j is true just when at least j
 * of the inputs so far are. */
static qs_status build_counter(const qs_specification *self, qs_formula *formula)
{
    const bool is_capped = self->most < self->inputs;
    const qs_literal width =
        1 + (is_capped && self->most >= self->least ? self->most + 1 : self->least);
    if ((int64_t)width * (self->inputs + 1) > LARGEST_COUNTER)
        return QS_INCOMPLETE;
    qs_clause_sink into = qs_sink_into(formula);
    qs_literal row = self->inputs + 1;
    for (qs_literal j = 0; j < width; j++)
        QS_EMIT(&into, j == 0 ? row : -(row + j));
    for (qs_literal input = 1; input <= self->inputs; input++) {
        const qs_literal above = row;
        row += width;
        QS_EMIT(&into, row);
        for (qs_literal j = 1; j < width; j++) {
            QS_EMIT(&into, -(above + j), row + j);
            QS_EMIT(&into, -input, -(above + j - 1), row + j);
            QS_EMIT(&into, -(row + j), above + j, input);
            QS_EMIT(&into, -(row + j), above + j - 1);
        }
    }
    QS_EMIT(&into, row + self->least);
    if (is_capped)
        QS_EMIT(&into, -(row + self->most + 1));
    formula->variable_count = row + width - 1;
    return qs_pool_status(formula->pool);
}

qs_status qs_build_trusted(const qs_specification *self, qs_formula *formula)
{
    if (self->kind == QS_SPECIFIES_COUNT)
        return build_counter(self, formula);
    if (self->kind == QS_SPECIFIES_FORMULA) {
        formula->variable_count = self->formula->variable_count;
        for (size_t i = 0; i < qs_clause_count(self->formula); i++)
            qs_formula_add(formula, qs_clause_at(self->formula, i));
        return qs_pool_status(formula->pool);
    }
    qs_encoding encoding;
    const qs_status status =
        qs_encoding_plan(&encoding, self->problem, NULL, QS_JOB_FEW_SOLUTIONS, NULL);
    return status == QS_OK ? qs_encoding_build(&encoding, formula) : status;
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
