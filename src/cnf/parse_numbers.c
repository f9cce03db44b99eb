/* Clauses that are written with numbers, as solvers read them. */
#include "cnf/comments.h"
#include "cnf/dialects.h"
#include "cnf/literal_text.h"
#include "cnf/parser.h"

#include <string.h>

/* Takes the next number of a line; false at its end, at a comment, and on a failure. */
static bool next_number(qs_parser *self, const char *line, const char **cursor, qs_literal *literal)
{
    if (qs_skip_plain_literal(cursor, literal))
        return true;
    const char *gap = *cursor;
    qs_word word;
    const bool has_word = qs_next_word(cursor, "", &word);
    if (has_word && qs_starts_comment(word, *cursor)) {
        qs_form_check_characters(&self->form, self->reader.line, gap, word.text);
        qs_parser_note_comment(self, word);
        return false;
    }
    qs_form_check_characters(&self->form, self->reader.line, gap, *cursor);
    if (!has_word || qs_read_literal(word, literal))
        return has_word;
    if (qs_word_is(word, "-0")) {
        qs_parser_warn_once(self, QS_WARNED_NEGATED_ZERO,
                            "-0 ends a clause, as 0 does; number the variables from 1, not 0");
        qs_parser_note_first(self, &self->cnf->slips.zero_line);
        *literal = 0;
        return true;
    }
    if (!qs_refuse_dialect(&self->reader, line))
        qs_refuse_literal(&self->reader, self->reader.line, word);
    return false;
}

void qs_parser_read_numbers(qs_parser *self, const char *line)
{
    qs_clause_line seen = {.number = self->reader.line};
    size_t count = 0;
    bool has_empty_clause = false;
    const char *rest = line;
    for (qs_literal literal; self->reader.status == QS_OK && !self->cnf->pool.failed &&
                             next_number(self, line, &rest, &literal);) {
        if (self->notation == QS_NOTATION_UNDECIDED && !self->in_trailer) {
            qs_parser_drop_trial(self);
            self->notation = QS_NOTATION_NUMBERS;
        }
        seen.first = count++ == 0 ? literal : seen.first;
        seen.last = literal;
        seen.literals += literal != 0;
        has_empty_clause |= literal == 0 && self->clause_line == 0;
        qs_parser_take_literal(self, literal);
    }
    if (count == 0 || self->in_trailer)
        return;
    if (has_empty_clause && count > 1)
        qs_parser_note_first(self, &self->cnf->slips.zero_line);
    seen.bytes = (size_t)(rest - line);
    qs_line_breaks_add(&self->breaks, &seen);
}

void qs_parser_end_numbers(qs_parser *self)
{
    qs_reader *reader = &self->reader;
    const qs_formula *formula = &self->cnf->formula;
    if (self->title_line > 0)
        qs_refuse_literal(reader, self->title_line,
                          (qs_word){self->title_word, strlen(self->title_word)});
    if (self->header.line == 0 && formula->literals.count == 0)
        qs_reader_fail(reader, 0, "%s; expected p cnf VARIABLES CLAUSES and then the clauses",
                       reader->bytes_read == 0 ? "the file is empty"
                                               : "the file is empty but for blanks and comments");
    if (self->clause_line == 0)
        return;
    if (qs_clause_count(formula) == 0 && self->last_literal_line > self->clause_line &&
        self->header.clauses != 1)
        qs_reader_fail(
            reader, self->clause_line,
            "no clause ends in 0, so it is unclear where each ends; add a 0 to every clause");
    qs_form_warn(&self->form, self->last_literal_line,
                 "the last clause has no closing 0; is the file cut short?");
    qs_form_note(&self->form, self->last_literal_line, "a last clause with no closing 0");
    qs_parser_end_clause(self);
    if (self->last_literal_line == reader->line && !reader->line_ended) {
        self->cnf->cut_short = "it stops within a clause";
        self->cnf->not_whole_line = reader->line;
        self->cnf->not_whole = "the file may be cut short: it stops within a clause; if it is "
                               "whole, end that clause with 0";
    }
}
