#include "explain/formula/clause_kind.h"

#include "board/rules.h"

static bool is_code(const qs_subject *subject, qs_literal literal)
{
    return !qs_is_square(subject, literal) && qs_variable(literal) <= subject->inputs;
}

static bool is_code_of(const qs_subject *subject, qs_literal literal, uint32_t row)
{
    return is_code(subject, literal) && qs_row_of_input(subject, literal) == row;
}

/* Lists the squares where a queen makes the clause's literals of that row all false. */
static void list_excluded(qs_classifier *self, qs_clause clause, uint32_t row)
{
    const qs_subject *subject = self->subject;
    for (uint32_t place = 0; place < subject->size; place++) {
        bool satisfied = false;
        for (const qs_literal *at = clause.literals; at < clause.literals + clause.length; at++)
            satisfied |= is_code_of(subject, *at, row) &&
                         qs_input_literal(subject, qs_variable(*at), place) == *at;
        if (!satisfied)
            QS_PUSH(self->pool, &self->squares, qs_numbered_square(subject, row, place));
    }
}

static void take_apart(qs_classifier *self, qs_clause clause)
{
    const qs_subject *subject = self->subject;
    bool row_is_done[QS_MAX_NUMBERED_SIZE] = {false};
    self->terms.count = self->squares.count = self->sorted.count = 0;
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal literal = clause.literals[i];
        qs_term term = {.negative = literal < 0, .first_square = self->squares.count};
        QS_PUSH(self->pool, &self->sorted, literal);
        if (qs_is_square(subject, literal)) {
            QS_PUSH(self->pool, &self->squares, qs_square_of(subject, literal));
        } else if (!is_code(subject, literal)) {
            term.auxiliary = qs_variable(literal);
        } else if (row_is_done[qs_row_of_input(subject, literal)]) {
            continue;
        } else {
            row_is_done[qs_row_of_input(subject, literal)] = term.negative = true;
            list_excluded(self, clause, qs_row_of_input(subject, literal));
        }
        term.square_count = self->squares.count - term.first_square;
        QS_PUSH(self->pool, &self->terms, term);
    }
    qs_sort_unique(&self->sorted);
}

bool qs_find_common_line(const qs_squares *squares, qs_board_line *line)
{
    const qs_square first = squares->items[0];
    bool same_row = true;
    bool same_column = true;
    for (size_t i = 0; i < squares->count; i++) {
        same_row &= squares->items[i].row == first.row;
        same_column &= squares->items[i].column == first.column;
    }
    *line = (qs_board_line){!same_row, same_row ? first.row : first.column};
    return same_row || same_column;
}

static qs_clause_kind kind_of_demand(const qs_squares *squares, uint32_t size)
{
    qs_board_line line;
    if (squares->count == size && qs_find_common_line(squares, &line))
        return line.is_column ? QS_CLAUSE_COLUMN_DEMAND : QS_CLAUSE_ROW_DEMAND;
    return squares->count == 1 ? QS_CLAUSE_QUEEN : QS_CLAUSE_OTHER_DEMAND;
}

static qs_clause_kind kind_of_pair(qs_square a, qs_square b)
{
    return a.row == b.row         ? QS_CLAUSE_ROW_PAIR
           : a.column == b.column ? QS_CLAUSE_COLUMN_PAIR
           : qs_attacks(a, b)     ? QS_CLAUSE_DIAGONAL_PAIR
                                  : QS_CLAUSE_HARMLESS_PAIR;
}

qs_clause_kind qs_classify_clause(qs_classifier *self, size_t index)
{
    take_apart(self, qs_clause_at(&self->subject->formula, index));
    const size_t terms = self->terms.count;
    if (terms == 0 || self->pool->failed)
        return QS_CLAUSE_EMPTY;
    if (qs_find_both_signs(&self->sorted) != 0)
        return QS_CLAUSE_TAUTOLOGY;
    size_t negative = 0;
    bool has_auxiliary = false;
    for (const qs_term *term = self->terms.items; term < self->terms.items + terms; term++) {
        if (term->auxiliary == 0 && term->square_count == 0)
            return QS_CLAUSE_SPARE_CODE;
        negative += term->negative;
        has_auxiliary |= term->auxiliary != 0;
    }
    if (has_auxiliary)
        return QS_CLAUSE_AUXILIARY;
    if (negative == 0)
        return kind_of_demand(&self->squares, self->subject->size);
    if (terms == 1)
        return QS_CLAUSE_BLOCK;
    return negative == 2 && self->squares.count == 2
               ? kind_of_pair(self->squares.items[0], self->squares.items[1])
               : QS_CLAUSE_OTHER_SQUARES;
}
