#include "explain/formula/clause_words.h"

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
    if (!qs_find_common_line(squares, &line))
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
