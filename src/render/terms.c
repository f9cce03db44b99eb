#include "render/terms.h"

#include "base/number_text.h"
#include "board/names.h"
#include "render/phrases.h"

#include <string.h>

enum {
    LITERALS_SPELLED = 12,
    LITERALS_LISTED = 50
};

typedef QS_LIST(char) text;

static void append_literal(const qs_cnf *cnf, qs_literal number, text *out, qs_pool *pool)
{
    const char *name = cnf->has_named_clauses ? qs_cnf_name_of(cnf, qs_variable(number)) : NULL;
    if (!QS_RESERVE(pool, out, (name ? strlen(name) : 0) + QS_NUMBER_WIDTH + 1))
        return;
    char *end = out->items + out->count;
    end = name ? end + sprintf(end, "%s%s ", number < 0 ? "-" : "", name)
               : qs_write_number(end, number);
    out->count = (size_t)(end - out->items);
}

/* In the order encoding, the two literals where the value changes imply the others. */
static void append_square(const qs_subject *subject, qs_literal square, text *out, qs_pool *pool)
{
    const qs_clause conjunction =
        qs_conjunction_of(subject->numbering, (size_t)qs_variable(square) - 1);
    const qs_literal *literals = conjunction.literals;
    size_t change = 1;
    while (change < conjunction.length && (literals[change] < 0) == (literals[0] < 0))
        change++;
    const bool shortens = subject->numbering->kind == QS_READ_ORDER && change < conjunction.length;
    for (size_t i = shortens ? change - 1 : 0; i < (shortens ? change + 1 : conjunction.length);
         i++)
        append_literal(subject->cnf, qs_with_sign(literals[i], square), out, pool);
}

/* Replaces the last space by the end. */
static const char *finish(text *out, const char *end, qs_pool *pool)
{
    out->count -= out->count > 0;
    end += out->count == 0 && *end == ' ';
    do
        QS_PUSH(pool, out, *end);
    while (*end++ != '\0');
    return pool->failed ? "" : out->items;
}

const char *qs_clause_text(const qs_subject *subject, qs_clause clause, qs_pool *pool)
{
    text out = {0};
    for (size_t i = 0; i < clause.length; i++) {
        assert(!qs_is_square(subject, clause.literals[i]) || subject->numbering->width == 1 ||
               clause.literals[i] < 0);
        if (qs_is_square(subject, clause.literals[i]))
            append_square(subject, clause.literals[i], &out, pool);
        else
            append_literal(subject->cnf, qs_rename(subject->numbers.items, clause.literals[i]),
                           &out, pool);
    }
    return finish(&out, subject->cnf->has_named_clauses && clause.length > 0 ? "" : " 0", pool);
}

const char *qs_board_text(const qs_subject *subject, const qs_board *board, qs_pool *pool)
{
    text out = {0};
    for (qs_literal square = 1; square <= subject->squares; square++)
        if (board->marks[square - 1] == QS_QUEEN)
            append_square(subject, square, &out, pool);
    return finish(&out, "", pool);
}

const char *qs_literals_text(qs_clause numbers, qs_pool *pool)
{
    const char *listed = "";
    for (size_t i = 0; i < numbers.length && i < LITERALS_LISTED; i++)
        listed = qs_pool_printf(pool, "%s%s%d", listed, i > 0 ? " " : "", numbers.literals[i]);
    return numbers.length <= LITERALS_LISTED
               ? listed
               : qs_pool_printf(pool, "%s and %zu more", listed, numbers.length - LITERALS_LISTED);
}

const char *qs_variable_text(const qs_subject *subject, qs_literal variable, qs_pool *pool)
{
    const qs_literal number = qs_variable(subject->numbers.items[variable]);
    const char *name = qs_cnf_name_of(subject->cnf, number);
    if (!name)
        return qs_pool_printf(pool, "%d", number);
    return subject->cnf->has_named_clauses ? qs_pool_printf(pool, "%.40s", name)
                                           : qs_pool_printf(pool, "%d (%.40s)", number, name);
}

static const char *meaning_of_variable(const qs_subject *subject, qs_literal variable,
                                       qs_pool *pool)
{
    if (qs_is_square(subject, variable))
        return qs_pool_printf(pool, "%s",
                              qs_name_of(subject->size, qs_square_of(subject, variable)).text);
    return qs_pool_printf(pool, "%s %s", qs_is_shown(subject, variable) ? "input" : "aux",
                          qs_variable_text(subject, variable, pool));
}

static bool is_input(const qs_subject *subject, qs_literal literal)
{
    return !qs_is_shown(subject, literal) && qs_variable(literal) <= subject->inputs;
}

static const char *exclude(uint32_t size, const qs_squares *squares, bool adjacent, qs_pool *pool)
{
    const size_t count = squares->count;
    if (count == 0)
        return "any column";
    if (count > 2 && adjacent)
        return qs_pool_printf(pool, "none of %zu squares from %s to %s", count,
                              qs_name_of(size, squares->items[0]).text,
                              qs_name_of(size, squares->items[count - 1]).text);
    return qs_pool_printf(pool, "%s %s",
                          count == 1   ? "not"
                          : count == 2 ? "neither"
                                       : "none of",
                          qs_phrase_of_squares(size, squares, count == 2 ? "nor" : "and", pool));
}

/* What the clause's literals of one row say together: where its queen is not. "" for all but the
 * first of them. */
static const char *meaning_of_row(const qs_subject *subject, qs_clause clause, size_t first,
                                  qs_pool *pool)
{
    const uint32_t row = qs_row_of_input(subject, clause.literals[first]);
    qs_squares excluded = {0};
    uint32_t first_place = 0;
    uint32_t last_place = 0;
    for (uint32_t place = 0; place < subject->size; place++) {
        bool falsified = true;
        for (size_t i = 0; i < clause.length; i++) {
            const qs_literal literal = clause.literals[i];
            if (!is_input(subject, literal) || qs_row_of_input(subject, literal) != row)
                continue;
            if (i < first)
                return "";
            falsified &= qs_input_literal(subject, qs_variable(literal), place) != literal;
        }
        if (!falsified)
            continue;
        first_place = excluded.count == 0 ? place : first_place;
        last_place = place;
        QS_PUSH(pool, &excluded, qs_numbered_square(subject, row, place));
    }
    const char *meaning =
        exclude(subject->size, &excluded, last_place - first_place + 1 == excluded.count, pool);
    qs_pool_free(pool, excluded.items);
    return meaning;
}

const char *qs_clause_meaning(const qs_subject *subject, qs_clause clause, qs_pool *pool)
{
    const char *meaning = clause.length == 0 ? "the empty clause" : "";
    for (size_t i = 0, spelled = 0; i < clause.length; i++) {
        const qs_literal literal = clause.literals[i];
        const qs_literal as_written =
            qs_is_square(subject, literal) ? literal : qs_rename(subject->numbers.items, literal);
        const char *part =
            is_input(subject, literal)
                ? meaning_of_row(subject, clause, i, pool)
                : qs_pool_printf(pool, "%s%s", as_written < 0 ? "not " : "",
                                 meaning_of_variable(subject, qs_variable(literal), pool));
        if (*part == '\0')
            continue;
        if (spelled++ == LITERALS_SPELLED)
            return qs_pool_printf(pool, "%s or ...", meaning);
        meaning = qs_pool_printf(pool, "%s%s%s", meaning, spelled > 1 ? " or " : "", part);
    }
    return meaning;
}

void qs_append_in_file(const qs_subject *subject, qs_literal literal, qs_literals *numbers,
                       qs_pool *pool)
{
    const qs_clause conjunction = qs_in_file(subject, qs_variable(literal));
    assert(literal > 0 || conjunction.length == 1);
    for (size_t i = 0; i < conjunction.length; i++)
        QS_PUSH(pool, numbers, qs_with_sign(conjunction.literals[i], literal));
}

const char *qs_count_text(qs_relation relation, uint32_t bound, qs_pool *pool)
{
    return qs_pool_printf(pool, "%s %u",
                          (const char *[]){"at most", "at least", "exactly"}[relation], bound);
}
