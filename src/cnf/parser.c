#include "cnf/parser.h"

#include "cnf/comments.h"

#include <queensat/limits.h>

#include <stdio.h>

void qs_parser_warn_once(qs_parser *self, qs_repeated_fault fault, const char *text)
{
    if (!self->reported[fault])
        qs_form_warn(&self->form, self->reader.line, text);
    self->reported[fault] = true;
}

void qs_parser_note_fault(qs_parser *self, const char *fault)
{
    qs_form_note(&self->form, self->reader.line, fault);
}

void qs_parser_note_first(const qs_parser *self, uint64_t *line)
{
    if (*line == 0)
        *line = self->reader.line;
}

void qs_parser_note_comment(qs_parser *self, qs_word first)
{
    if (qs_starts_foreign_comment(first)) {
        qs_parser_warn_once(self, QS_WARNED_FOREIGN_COMMENT,
                            "this comment is skipped; solvers need it to start with c");
        qs_parser_note_fault(self, "a comment that does not start with c");
    } else if (first.text[0] == 'C') {
        qs_parser_note_fault(self, "a comment that starts with a capital C");
    } else if (self->clause_line > 0) {
        qs_parser_note_fault(self, "a comment within a clause");
    }
}

void qs_parser_note_title(qs_parser *self, qs_word word)
{
    if (self->title_line == 0)
        snprintf(self->title_word, sizeof self->title_word, "%.*s", QS_QUOTE(word));
    qs_parser_note_first(self, &self->title_line);
}

void qs_parser_accept_title(qs_parser *self, const char *warning)
{
    if (self->title_line > 0)
        qs_form_warn(&self->form, self->title_line, warning);
    qs_form_note(&self->form, self->title_line, "text that is no comment");
    self->title_line = 0;
}

void qs_parser_drop_trial(qs_parser *self)
{
    assert(self->notation == QS_NOTATION_UNDECIDED);
    qs_formula_clear(&self->cnf->formula);
    self->cnf->lines.count = 0;
    self->names = (qs_clause_set){.clauses.pool = &self->cnf->pool};
    self->labels.count = 0;
    self->damaged_line = 0;
}

void qs_parser_end_clause(qs_parser *self)
{
    qs_cnf *cnf = self->cnf;
    if (self->clause_line == 0)
        qs_parser_warn_once(
            self, QS_WARNED_EMPTY_CLAUSE,
            "a 0 on its own is the empty clause, which no model satisfies (variables start "
            "at 1, not 0)");
    QS_PUSH(&cnf->pool, &cnf->lines,
            (uint32_t)(self->clause_line > 0 ? self->clause_line : self->reader.line));
    qs_formula_end_clause(&cnf->formula);
    self->clause_line = 0;
}

void qs_parser_take_literal(qs_parser *self, qs_literal literal)
{
    qs_formula *formula = &self->cnf->formula;
    if (self->in_trailer) {
        if (literal != 0)
            qs_reader_fail(
                &self->reader, self->reader.line,
                "a clause follows the %% that ends the formula; remove one or the other");
    } else if (literal == 0) {
        qs_parser_end_clause(self);
    } else {
        qs_parser_note_first(self, &self->clause_line);
        self->last_literal_line = self->reader.line;
        qs_formula_push(formula, literal);
    }
    if (qs_clause_count(formula) > QS_MAX_LITERALS ||
        formula->literals.count - qs_clause_count(formula) > QS_MAX_LITERALS)
        qs_reader_exceed(&self->reader, "literals or clauses", QS_MAX_LITERALS);
}
