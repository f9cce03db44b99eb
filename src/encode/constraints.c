#include "encode/constraints.h"

#include <queensat/limits.h>

#include <assert.h>

static uint32_t line_count(uint32_t size)
{
    return 6 * size - 6;
}

qs_variables qs_line_at(uint32_t size, uint32_t index)
{
    assert(index < (size == 1 ? 2 : line_count(size)));
    const qs_literal n = (qs_literal)size;
    const qs_literal line = (qs_literal)index;
    if (line < n)
        return (qs_variables){line * n + 1, 1, n};
    if (line < 2 * n)
        return (qs_variables){line - n + 1, n, n};
    const qs_literal diagonals = 2 * n - 3;
    const qs_literal offset = (line - 2 * n) % diagonals - (n - 2); /* from the longest one */
    const qs_literal row = offset > 0 ? offset : 0;
    const qs_literal column = offset > 0 ? 0 : -offset;
    const qs_literal length = n - row - column;
    if (line < 2 * n + diagonals)
        return (qs_variables){row * n + column + 1, n + 1, length};
    return (qs_variables){row * n + (n - 1 - column) + 1, n - 1, length};
}

static bool applies(const qs_encoding *encoding, qs_constraint constraint)
{
    if (constraint.rule == QS_MARKED_SQUARE)
        return encoding->problem->marks[constraint.index] != QS_FREE;
    if (constraint.rule == QS_LEX_LEADER)
        return constraint.index != 0 && qs_group_has(encoding->broken, constraint.index);
    return true;
}

qs_status qs_each_constraint(const qs_encoding *encoding, const qs_budget *budget, FILE *out,
                             qs_constraint_fn visit, void *context)
{
    const uint32_t size = encoding->problem->size;
    const uint32_t candidates[QS_RULES] = {
        [QS_AT_LEAST_ONE] = qs_demanded_lines(encoding),
        [QS_AT_MOST_ONE] = line_count(size),
        [QS_MARKED_SQUARE] = size * size,
        [QS_LEX_LEADER] = size == 1 ? 0 : QS_SYMMETRIES,
    };
    qs_status status = QS_OK;
    for (qs_rule rule = 0; rule < QS_RULES; rule++)
        for (uint32_t index = 0; status == QS_OK && index < candidates[rule]; index++) {
            const qs_constraint constraint = {rule, index};
            if (!applies(encoding, constraint))
                continue;
            status = out && ferror(out) ? QS_IO_ERROR : qs_budget_check(budget);
            if (status == QS_OK)
                visit(context, constraint);
        }
    return status;
}

static void at_least_one(qs_clause_sink *sink, qs_variables x)
{
    qs_literal some[QS_MAX_SIZE];
    for (qs_literal i = 0; i < x.count; i++)
        some[i] = qs_nth(x, i);
    sink->add(sink->context, (qs_clause){some, (size_t)x.count});
}

void qs_emit_constraint(const qs_encoding *encoding, qs_constraint constraint, qs_clause_sink *sink)
{
    const qs_board *problem = encoding->problem;
    const uint32_t index = constraint.index;
    if (constraint.rule == QS_AT_LEAST_ONE)
        at_least_one(sink, qs_line_at(problem->size, index));
    else if (constraint.rule == QS_AT_MOST_ONE)
        encoding->amo->encode(sink, qs_line_at(problem->size, index));
    else if (constraint.rule == QS_LEX_LEADER)
        qs_emit_lex_leader(sink, problem->size, index);
    else
        QS_EMIT(sink, (problem->marks[index] == QS_QUEEN ? 1 : -1) * ((qs_literal)index + 1));
}
