#include "explain/slips.h"

#include "board/names.h"
#include "board/rules.h"
#include "render/terms.h"

#include <inttypes.h>
#include <string.h>

static const char *variable_zero(const qs_subject *subject, qs_pool *pool)
{
    const uint64_t line = subject->cnf->slips.zero_line;
    return line == 0 || !subject->propagator.refuted
               ? NULL
               : qs_pool_printf(pool,
                                "It counts its variables from 0, but variable 0 ends each clause "
                                "that it is in (first on line %" PRIu64
                                "). Add 1 to every variable.",
                                line);
}

/* The subject defines a square that has another's variable by a pair of clauses. */
static const char *shared_variable(const qs_subject *subject, qs_pool *pool)
{
    const size_t shared = (qs_clause_count(&subject->formula) - subject->own_clauses) / 2;
    if (shared == 0 || subject->inputs > subject->shown)
        return NULL;
    const qs_literal *pair = qs_clause_at(&subject->formula, subject->own_clauses).literals;
    const qs_square squares[2] = {qs_square_of(subject, pair[1]), qs_square_of(subject, pair[0])};
    const char *names[2];
    for (size_t i = 0; i < 2; i++) {
        const qs_name chess = qs_name_of(subject->size, squares[i]);
        const qs_name plain = qs_plain_name_of(squares[i]);
        names[i] = strcmp(chess.text, plain.text) == 0
                       ? qs_pool_printf(pool, "%s", plain.text)
                       : qs_pool_printf(pool, "%s (%s)", chess.text, plain.text);
    }
    const char *more = shared == 1 ? ""
                                   : qs_pool_printf(pool, ", and %zu more %s another's", shared - 1,
                                                    shared == 2 ? "square has" : "squares have");
    return qs_pool_printf(pool,
                          "Two squares share a variable: %s and %s are both variable %s%s. Give "
                          "each its own, as %u*row + column + 1 does.",
                          names[0], names[1], qs_variable_text(subject, qs_variable(pair[0]), pool),
                          more, subject->size);
}

static const char *missing_zero(const qs_subject *subject, qs_pool *pool)
{
    const uint64_t line = subject->cnf->slips.unclosed_line;
    return line == 0 ? NULL
                     : qs_pool_printf(
                           pool,
                           "A 0 is missing at the end of line %" PRIu64
                           ", so its clause runs on into the next line. End every clause with 0.",
                           line);
}

static const char *dropped_minus_signs(const qs_subject *subject, qs_pool *pool)
{
    size_t count = 0;
    size_t first = 0;
    size_t negations = 0;
    for (size_t i = 0; i < subject->own_clauses; i++) {
        const qs_clause clause = qs_clause_at(&subject->formula, i);
        const qs_literal *pair = clause.literals;
        for (size_t k = 0; k < clause.length; k++)
            negations += pair[k] < 0;
        if (clause.length == 2 && (pair[0] > 0 || pair[1] > 0) && qs_is_square(subject, pair[0]) &&
            qs_is_square(subject, pair[1]) &&
            qs_attacks(qs_square_of(subject, pair[0]), qs_square_of(subject, pair[1])) &&
            count++ == 0)
            first = i;
    }
    if (subject->size < 3 || (count < subject->size &&
                              (negations > 0 || subject->own_clauses <= 2 * (size_t)subject->size)))
        return NULL;
    if (count < subject->size)
        return "No literal is negated. Were the minus signs dropped?";
    const qs_clause clause = qs_clause_at(&subject->formula, first);
    const qs_literal mended[2] = {-qs_variable(clause.literals[0]),
                                  -qs_variable(clause.literals[1])};
    return qs_pool_printf(pool,
                          "Minus signs were dropped: %zu clauses on squares that attack each other "
                          "do not negate both. \"%s\" should be \"%s\".",
                          count, qs_clause_text(subject, clause, pool),
                          qs_clause_text(subject, (qs_clause){mended, 2}, pool));
}

const char *qs_find_slip(const qs_subject *subject, qs_pool *pool)
{
    const char *slip = variable_zero(subject, pool);
    if (!slip)
        slip = shared_variable(subject, pool);
    if (!slip)
        slip = missing_zero(subject, pool);
    return slip ? slip : dropped_minus_signs(subject, pool);
}
