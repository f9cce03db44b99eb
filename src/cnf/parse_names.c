/* Clauses that are written with names. */
#include "cnf/comments.h"
#include "cnf/dialects.h"
#include "cnf/named_line.h"
#include "cnf/parser.h"
#include "cnf/text_kind.h"

#include <inttypes.h>

/* Names are numbered in the order of their first use. Spaces within one do not count. */
static qs_literal variable_named(qs_parser *self, qs_word name)
{
    qs_pool *pool = &self->cnf->pool;
    qs_literals *spelling = &self->spelling;
    spelling->count = 0;
    for (size_t i = 0; i < name.length; i++)
        if (name.text[i] != ' ')
            QS_PUSH(pool, spelling, (unsigned char)name.text[i]);
    const size_t index = qs_clause_set_add(&self->names, qs_clause_of(spelling));
    char *text = index == self->labels.count ? qs_pool_alloc(pool, spelling->count + 1, 1) : NULL;
    for (size_t i = 0; text && i < spelling->count; i++)
        text[i] = (char)spelling->items[i];
    if (text)
        QS_PUSH(pool, &self->labels, (qs_label){(qs_literal)index + 1, text});
    return (qs_literal)index + 1;
}

static void take_name(void *context, qs_word name, bool negated)
{
    qs_parser *self = context;
    const qs_literal variable = name.length > 0 ? variable_named(self, name) : 0;
    if (!self->cnf->pool.failed)
        qs_parser_take_literal(self, negated ? -variable : variable);
}

bool qs_parser_read_names(qs_parser *self, const char *line, qs_word first)
{
    const bool may_be_comment = qs_starts_comment(first, first.text + first.length);
    if (qs_scan_names(line, NULL, NULL) == QS_NAMED_NOT || (may_be_comment && self->in_trailer))
        return false;
    if (!may_be_comment && qs_refuse_dialect(&self->reader, line))
        return true;
    if (may_be_comment)
        qs_parser_note_comment(self, first);
    else if (self->notation == QS_NOTATION_NAMES || self->header.line > 0 ||
             qs_classify_text(line) == QS_TEXT_LIKE_CLAUSE)
        self->notation = QS_NOTATION_NAMES;
    else
        qs_parser_note_title(self, first);
    qs_scan_names(line, take_name, self);
    return true;
}

void qs_parser_refuse_among_names(qs_parser *self, uint64_t line)
{
    qs_reader_fail(&self->reader, line,
                   "this is no clause of names, though line %" PRIu32
                   " is; write every clause with names or every one with numbers, a clause a "
                   "line, and start a comment with c and a space",
                   self->cnf->lines.items[0]);
}

bool qs_parser_uses_names(qs_parser *self)
{
    if (self->notation == QS_NOTATION_UNDECIDED && self->header.has_counts &&
        self->header.clauses == 0)
        qs_parser_drop_trial(self);
    return self->notation != QS_NOTATION_NUMBERS && self->cnf->lines.count > 0;
}

void qs_parser_end_names(qs_parser *self)
{
    qs_cnf *cnf = self->cnf;
    const uint64_t first_line = cnf->lines.items[0];
    if (self->damaged_line > 0)
        qs_parser_refuse_among_names(self, self->damaged_line);
    if (self->title_line < first_line)
        qs_parser_accept_title(self,
                               "text above the clauses is skipped; solvers need a c before it");
    qs_form_warn(&self->form, first_line,
                 "the clauses are written with names, which solvers will not read; number the "
                 "variables from 1, and end each clause with 0");
    qs_form_note(&self->form, first_line, "names in place of numbers");
    qs_pool_free(&cnf->pool, self->names.slots);
    qs_pool_free(&cnf->pool, self->names.clauses.literals.items);
    qs_pool_free(&cnf->pool, self->names.clauses.ends.items);
    cnf->labels = self->labels;
    cnf->projected = false;
    cnf->projection.count = 0;
}
