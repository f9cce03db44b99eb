#include "prove/premise.h"

#include "board/rules.h"
#include "encode/constraints.h"
#include "encode/encoder.h"
#include "prove/counter.h"

enum {
    FEW_LINES = 3 /* hold the squares of a local premise */
};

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
            const qs_literal square = qs_square_at_place(subject, row, place);
            if (subject->propagator.values[square] < 0)
                continue;
            QS_PUSH(formula->pool, outer, square);
            for (qs_literal i = first; i < end; i++)
                qs_formula_add(
                    formula,
                    QS_CLAUSE(-(qs_literal)outer->count,
                              qs_with_sign(i + 1, qs_input_literal(subject, inputs[i], place))));
        }
    }
    return true;
}

/* A row or column has a queen among the listed squares if the units leave it no other. */
static void demand_queen(const qs_subject *subject, const qs_literals *outer, qs_variables line,
                         qs_formula *formula)
{
    const size_t start = formula->literals.count;
    for (size_t i = 0; i < outer->count; i++)
        if (qs_is_among(line, outer->items[i]))
            qs_formula_push(formula, (qs_literal)i + 1);
    const qs_literal listed = (qs_literal)(formula->literals.count - start);
    if (listed > 0 && listed == qs_count_possible(subject, line))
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
        demand_queen(subject, outer, qs_line_at(subject->size, line), formula);
    return true;
}
