#include "explain/formula/words.h"

#include "cnf/comments.h"
#include "cnf/literal_text.h"

#include <inttypes.h>

/* A formula knows where each clause begins. The rest is seen in the file's text. */
typedef struct sighting {
    uint64_t lines;        /* of the file, as far as the one asked for */
    bool continues;        /* a clause from an earlier line */
    bool stays_open;       /* its last clause */
    const char *otherwise; /* what it is, if it has no clause */
} sighting;

/* False unless the line has numbers, and besides them at most a comment. */
static bool read_last_number(const char *text, qs_literal *last)
{
    bool found = false;
    for (qs_word word; qs_next_word(&text, "", &word) && !qs_starts_comment(word, text);
         found = true)
        if (qs_word_is(word, "-0"))
            *last = 0;
        else if (!qs_read_literal(word, last))
            return false;
    return found;
}

static const char *describe_other(const char *text)
{
    qs_word first;
    if (!qs_next_word(&text, "", &first))
        return "is blank";
    if (qs_word_is(first, "p"))
        return "is the header, which declares how many variables and clauses there are";
    return qs_starts_comment(first, text) ? "is a comment" : "holds no clause";
}

static qs_status look_at_text(const qs_cnf *cnf, qs_formula_question question, sighting *seen,
                              qs_budget *budget, qs_error *error)
{
    qs_reader reader;
    qs_reader_open_bytes(&reader, cnf->name, question.bytes, question.byte_count, budget, error);
    bool is_open = false;
    for (const char *text; reader.line < question.line && (text = qs_reader_next(&reader));) {
        qs_literal last = 0;
        const bool has_numbers = !cnf->has_named_clauses && read_last_number(text, &last);
        *seen = (sighting){reader.line, has_numbers && is_open, has_numbers && last != 0,
                           describe_other(text)};
        is_open = has_numbers ? last != 0 : is_open;
    }
    return qs_reader_close(&reader);
}

static const char *word_line(const qs_cnf *cnf, const qs_file_line *line, const sighting *seen,
                             qs_pool *pool)
{
    const size_t count = line->end - line->first;
    if (count == 0)
        return qs_pool_printf(pool, "%s.", seen->otherwise);
    const char *words = count > 1 ? qs_pool_printf(pool, "holds %zu clauses.", count)
                        : seen->continues || seen->stays_open ? "holds part of a clause."
                                                              : "holds one clause.";
    if (seen->continues)
        words = qs_pool_printf(pool, "%s %s begins on line %u.", words,
                               count > 1 ? "The first" : "That", cnf->lines.items[line->first]);
    if (seen->stays_open)
        words = qs_pool_printf(
            pool, "%s No 0 ends the line, so any numbers that follow belong to the same clause.",
            words);
    return words;
}

qs_status qs_find_file_line(const qs_cnf *cnf, qs_formula_question question, qs_file_line *line,
                            qs_pool *pool, qs_error *error)
{
    const uint32_t *begins = cnf->lines.items;
    const size_t clauses = cnf->lines.count;
    sighting seen = {.lines = clauses > 0 ? begins[clauses - 1] : 0,
                     .otherwise = "begins no clause"};
    const qs_status status =
        question.bytes ? look_at_text(cnf, question, &seen, pool->budget, error) : QS_OK;
    if (status != QS_OK)
        return status;
    const char *noun = cnf->is_built ? "clause" : "line";
    if (question.line > seen.lines)
        return qs_fail(error, QS_BAD_ARGUMENT, "%s has no %s %" PRIu64 "; its last %s %" PRIu64,
                       cnf->name, noun, question.line,
                       question.bytes || cnf->is_built ? "is" : "clause begins on line",
                       seen.lines);
    *line = (qs_file_line){0};
    for (; line->end < clauses && begins[line->end] <= question.line; line->end++)
        line->first += begins[line->end] < question.line;
    seen.continues &= line->first > 0;
    line->first -= seen.continues;
    line->words = cnf->is_built ? qs_pool_printf(pool, "This is clause %" PRIu64 ".", question.line)
                                : qs_pool_printf(pool, "Line %" PRIu64 " %s", question.line,
                                                 word_line(cnf, line, &seen, pool));
    return qs_pool_status(pool);
}
