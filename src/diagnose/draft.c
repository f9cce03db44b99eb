#include "diagnose/draft.h"

bool qs_has_attack(const qs_draft *self, qs_clause squares)
{
    for (size_t i = 0; i < squares.length; i++)
        for (size_t k = 0; k < i; k++)
            if (qs_squares_attack(self, squares.literals[i], squares.literals[k]))
                return true;
    return false;
}

qs_direction qs_direction_of(const qs_draft *self, qs_clause clause)
{
    const uint32_t size = self->subject->size;
    if (clause.length < 2 || qs_reaches_past(clause, self->subject->squares))
        return QS_DIRECTIONS;
    for (qs_direction direction = 0; direction < QS_DIRECTIONS; direction++) {
        const qs_literal start = qs_line_start(size, qs_variable(clause.literals[0]), direction);
        size_t i = 1;
        while (i < clause.length &&
               qs_line_start(size, qs_variable(clause.literals[i]), direction) == start)
            i++;
        if (i == clause.length)
            return direction;
    }
    return QS_DIRECTIONS;
}

qs_clause qs_whole_line(qs_draft *self, qs_literal literal, qs_direction direction)
{
    assert(direction < QS_DIRECTIONS);
    const qs_variables line = qs_line_through(self->subject->size, qs_variable(literal), direction);
    self->scratch.count = 0;
    for (qs_literal i = 0; i < line.count; i++)
        QS_PUSH(self->pool, &self->scratch, qs_nth(line, i));
    return qs_clause_of(&self->scratch);
}

size_t qs_count_negative(qs_clause clause)
{
    size_t count = 0;
    for (size_t i = 0; i < clause.length; i++)
        count += clause.literals[i] < 0;
    return count;
}

qs_literals qs_guilty_squares(const qs_draft *self)
{
    const qs_literals *guilty = &self->symptoms->guilty->clauses;
    qs_literals squares = {0};
    for (size_t i = 0; i < guilty->count; i++) {
        const qs_clause clause = qs_own_clause(self, (size_t)guilty->items[i]);
        for (size_t k = 0; k < clause.length; k++)
            if (qs_is_square(self->subject, clause.literals[k]))
                QS_PUSH(self->pool, &squares, clause.literals[k]);
    }
    qs_sort_unique(&squares);
    return squares;
}

size_t qs_rewrite(qs_draft *self, qs_rewriter *has_slip)
{
    const qs_literals *guilty = &self->symptoms->guilty->clauses;
    const qs_formula *added = &self->edit->added;
    qs_cause *cause = self->cause;
    size_t replacement = 0;
    for (size_t i = 0; i < self->subject->own_clauses; i++) {
        const size_t before = qs_clause_count(added);
        if (!has_slip(self, qs_own_clause(self, i)))
            continue;
        QS_PUSH(self->pool, &self->edit->dropped, (qs_literal)i);
        if (cause->count++ == 0 || (guilty->count == 1 && guilty->items[0] == (qs_literal)i)) {
            cause->clause = i;
            replacement = before;
        }
    }
    for (size_t i = 0;
         replacement < qs_clause_count(added) && i < qs_clause_at(added, replacement).length; i++)
        QS_PUSH(self->pool, &cause->mended, qs_clause_at(added, replacement).literals[i]);
    return self->pool->failed ? 0 : cause->count;
}
