#include "explain/formula/clause.h"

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

/* Whether one row or column has all the squares, and which. There must be some. */
static bool find_common_line(const qs_squares *squares, qs_board_line *line)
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
    if (squares->count == size && find_common_line(squares, &line))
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

enum {
    TERMS_TOLD = 8
};

static const char *const kind_names[QS_CLAUSE_KINDS] = {
    [QS_CLAUSE_ROW_DEMAND] = "a row has a queen",
    [QS_CLAUSE_COLUMN_DEMAND] = "a column has a queen",
    [QS_CLAUSE_OTHER_DEMAND] = "some squares that are no whole row or column have a queen",
    [QS_CLAUSE_ROW_PAIR] = "two squares of a row do not both have a queen",
    [QS_CLAUSE_COLUMN_PAIR] = "two squares of a column do not both have a queen",
    [QS_CLAUSE_DIAGONAL_PAIR] = "two squares of a diagonal do not both have a queen",
    [QS_CLAUSE_HARMLESS_PAIR] = "two squares that share no line do not both have a queen",
    [QS_CLAUSE_QUEEN] = "a square has a queen",
    [QS_CLAUSE_BLOCK] = "squares stay empty",
    [QS_CLAUSE_OTHER_SQUARES] = "another rule about squares",
    [QS_CLAUSE_AUXILIARY] = "a rule with auxiliary variables",
    [QS_CLAUSE_SPARE_CODE] = "values that spell no column are ruled out",
    [QS_CLAUSE_TAUTOLOGY] = "always true",
    [QS_CLAUSE_EMPTY] = "never true",
};

/* "a1 has a queen" or "aux 17 is false". */
static const char *state(const qs_classifier *self, const qs_term *term, bool value, qs_pool *pool)
{
    if (term->auxiliary != 0)
        return qs_pool_printf(pool, "aux %s is %s",
                              qs_variable_text(self->subject, term->auxiliary, pool),
                              value ? "true" : "false");
    const qs_squares own = {self->squares.items + term->first_square, term->square_count, 0};
    const char *names = qs_phrase_of_squares(self->subject->size, &own, value ? "or" : "and", pool);
    return qs_pool_printf(pool, "%s %s", names,
                          value            ? "has a queen"
                          : own.count == 1 ? "stays empty"
                                           : "stay empty");
}

/* States the terms of one sign before `end` as true. */
static const char *join(const qs_classifier *self, size_t end, bool negative, qs_pool *pool)
{
    const char *joint = negative ? " and " : " or ";
    const char *text = "";
    size_t count = 0;
    for (size_t i = 0; i < end; i++)
        if (self->terms.items[i].negative == negative && count++ < TERMS_TOLD)
            text = qs_pool_printf(pool, "%s%s%s", text, count > 1 ? joint : "",
                                  state(self, &self->terms.items[i], true, pool));
    return count > TERMS_TOLD
               ? qs_pool_printf(pool, "%s%sso on for %zu more", text, joint, count - TERMS_TOLD)
               : text;
}

/* The negative terms are the conditions. If all are negative, the last is the consequence. */
static const char *word_implication(const qs_classifier *self, qs_pool *pool)
{
    size_t end = self->terms.count;
    const char *consequence = join(self, end, false, pool);
    if (*consequence == '\0')
        consequence = state(self, &self->terms.items[--end], false, pool);
    const char *conditions = join(self, end, true, pool);
    return *conditions == '\0' ? qs_pool_printf(pool, "it says that %s", consequence)
                               : qs_pool_printf(pool, "if %s, then %s", conditions, consequence);
}

static const char *word_demand(const qs_classifier *self, qs_pool *pool)
{
    const uint32_t size = self->subject->size;
    const qs_squares *squares = &self->squares;
    const char *names = qs_phrase_of_squares(size, squares, "and", pool);
    qs_board_line line;
    if (!find_common_line(squares, &line))
        return qs_pool_printf(pool, "at least one of %s has a queen", names);
    const char *name = qs_phrase_of_lines(size, &line, 1, pool);
    return squares->count == size
               ? qs_pool_printf(pool, "%s has a queen", name)
               : qs_pool_printf(pool, "at least one of %s has a queen; they are only part of %s",
                                names, name);
}

static const char *word_pair(const qs_classifier *self, const char *relation, qs_pool *pool)
{
    return qs_pool_printf(pool, "at most one of %s has a queen%s",
                          qs_phrase_of_squares(self->subject->size, &self->squares, "and", pool),
                          relation);
}

static const char *word_clause(const qs_classifier *self, qs_clause_kind kind, qs_pool *pool)
{
    switch (kind) {
    case QS_CLAUSE_ROW_DEMAND:
    case QS_CLAUSE_COLUMN_DEMAND:
    case QS_CLAUSE_OTHER_DEMAND:
        return word_demand(self, pool);
    case QS_CLAUSE_ROW_PAIR:
        return word_pair(self, ": they share a row", pool);
    case QS_CLAUSE_COLUMN_PAIR:
        return word_pair(self, ": they share a column", pool);
    case QS_CLAUSE_DIAGONAL_PAIR:
        return word_pair(self, ": they share a diagonal", pool);
    case QS_CLAUSE_HARMLESS_PAIR:
        return word_pair(self, ", though they do not attack each other", pool);
    case QS_CLAUSE_SPARE_CODE:
        return "it holds wherever the queens stand, and only rules out values that spell no column";
    case QS_CLAUSE_TAUTOLOGY:
        return "it has a variable with both signs, so it is always true";
    case QS_CLAUSE_EMPTY:
        return "it has no literal, so no model satisfies it";
    default:
        return word_implication(self, pool);
    }
}

qs_gloss qs_gloss_clause(const qs_classifier *classifier, size_t index, qs_clause_kind kind,
                         qs_pool *pool)
{
    const qs_subject *subject = classifier->subject;
    const qs_clause clause = qs_clause_at(&subject->formula, index);
    qs_pool drafts = {.budget = pool->budget};
    const qs_gloss gloss = {
        .line = subject->cnf->lines.items[index],
        .clause = qs_clause_text(subject, clause, pool),
        .meaning = qs_pool_printf(pool, "%s", qs_clause_meaning(subject, clause, &drafts)),
        .words = qs_sentence(word_clause(classifier, kind, &drafts), pool),
        .kind = kind_names[kind],
        .alike = 1};
    pool->failed |= qs_pool_finish(&drafts, QS_OK) != QS_OK;
    return gloss;
}
