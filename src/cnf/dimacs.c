/* The DIMACS reader. It believes the clauses, and treats the header as a claim to check.
 *
 * It reads silently: comments anywhere, clauses that span or share lines, repeated literals and a %
 * trailer. It warns of a wrong, missing or second header, no last 0, a title, # or // comments, an
 * empty clause, -0 (which reads as 0) and clauses of names. It refuses a literal past 2^31 - 1,
 * names mixed with numbers, numbers with no 0 anywhere, clauses after % and an empty file.
 *
 * The declared variables run from 1 to the header's count, or to the highest in a clause if that is
 * more. Names are numbered in the order of their first use. */
#include "cnf/comments.h"
#include "cnf/dialects.h"
#include "cnf/literal_text.h"
#include "cnf/named_line.h"
#include "cnf/parser.h"
#include "cnf/text_kind.h"

#include <queensat/limits.h>

static void read_header(qs_parser *self, const char *text)
{
    const qs_header header = qs_header_read(&self->reader, text, &self->form);
    if (self->header.line > 0) {
        qs_parser_warn_once(self, QS_WARNED_SECOND_HEADER,
                            "a second header is ignored; were two files joined?");
        qs_parser_note_fault(self, "a second header");
        qs_parser_note_first(self, &self->header.second_line);
        return;
    }
    self->header = header;
    if (self->notation == QS_NOTATION_UNDECIDED)
        qs_parser_drop_trial(self);
    else
        qs_parser_note_fault(self, "a header below the first clause");
    if (self->notation != QS_NOTATION_NAMES)
        qs_parser_accept_title(self,
                               "text above the header is skipped; solvers need a c before it");
}

/* Notes a line of text that comes before the header and the clauses. */
static bool is_title(qs_parser *self, const char *line)
{
    if (self->header.line > 0 || self->notation != QS_NOTATION_UNDECIDED ||
        qs_classify_text(line) == QS_TEXT_LIKE_CLAUSE)
        return false;
    const char *rest = line;
    qs_literal literal = 0;
    for (qs_word word; qs_next_word(&rest, "", &word);) {
        if (qs_read_literal(word, &literal) || qs_word_is(word, "-0"))
            continue;
        if (qs_word_is(word, "c") || (literal == 0 && qs_starts_comment(word, rest)))
            return false;
        if (!qs_refuse_dialect(&self->reader, line))
            qs_parser_note_title(self, word);
        return true;
    }
    return false;
}

/* Any line that may come before the first clause of numbers. */
static void read_unknown_line(qs_parser *self, const char *line, qs_word first)
{
    if (qs_parser_read_names(self, line, first))
        return;
    const bool is_comment = qs_starts_comment(first, first.text + first.length);
    const bool follows_names = self->cnf->lines.count > 0 && !is_comment;
    if (!self->in_trailer && (follows_names || qs_starts_with_name(line)))
        qs_parser_note_first(self, &self->damaged_line);
    if (self->notation != QS_NOTATION_NAMES || is_comment || self->in_trailer) {
        if (!is_title(self, line))
            qs_parser_read_numbers(self, line);
    } else if (!qs_refuse_dialect(&self->reader, line)) {
        qs_parser_refuse_among_names(self, self->reader.line);
    }
}

static bool starts_trailer(qs_word first, const char *rest)
{
    qs_word next;
    return qs_word_is(first, "\x1A") ||
           (qs_word_is(first, "%") && (!qs_next_word(&rest, "", &next) || qs_word_is(next, "0")));
}

static void read_line(qs_parser *self, const char *line)
{
    if (self->reader.had_mark)
        qs_parser_note_fault(self, "a byte-order mark");
    if (self->reader.ended_in_cr)
        qs_parser_note_fault(self, "a carriage return with no line feed");
    if (self->notation == QS_NOTATION_NUMBERS && (qs_is_digit(line[0]) || line[0] == '-')) {
        qs_parser_read_numbers(self, line);
        return;
    }
    const char *rest = line;
    qs_word first;
    const bool is_blank = !qs_next_word(&rest, "", &first);
    qs_form_check_characters(&self->form, self->reader.line, line, first.text);
    if (is_blank)
        return;
    if (qs_word_is(first, "c")) {
        qs_parser_note_comment(self, first);
        if (qs_is_weight_comment(rest))
            qs_parser_warn_once(self, QS_WARNED_WEIGHTS,
                                "the weights are ignored, so each model counts as 1");
        qs_read_comment(&self->reader, rest, self->cnf);
    } else if (qs_word_is(first, "p")) {
        read_header(self, first.text);
    } else if (starts_trailer(first, rest)) {
        qs_parser_note_fault(self, first.text[0] == '%' ? "a % trailer" : "a Ctrl-Z character");
        self->in_trailer = true;
    } else if (self->notation == QS_NOTATION_NUMBERS) {
        qs_parser_read_numbers(self, line);
    } else {
        read_unknown_line(self, line, first);
    }
}

static void read_file(qs_parser *self)
{
    qs_reader *reader = &self->reader;
    qs_cnf *cnf = self->cnf;
    for (const char *line; !cnf->pool.failed && (line = qs_reader_next(reader));)
        read_line(self, line);
    if (cnf->pool.failed || reader->status != QS_OK)
        return;
    cnf->has_named_clauses = qs_parser_uses_names(self);
    if (cnf->has_named_clauses)
        qs_parser_end_names(self);
    else
        qs_parser_end_numbers(self);
    if (reader->status != QS_OK)
        return;
    qs_sort_unique(&cnf->projection);
    if (self->header.third_number > 0 && self->header.third_number != cnf->projection.count) {
        qs_refuse_top_weight(reader, self->header.line);
        return;
    }
    const qs_status status = qs_cnf_renumber(cnf);
    if (status == QS_TOO_LARGE || cnf->projection.count > QS_MAX_VARIABLES)
        qs_reader_exceed(reader, "variables", QS_MAX_VARIABLES);
    else
        reader->status = status;
    if (!cnf->has_named_clauses)
        qs_header_check(&self->header, &self->form);
    cnf->slips.unclosed_line =
        qs_line_breaks_find_slip(&self->breaks, &self->header, qs_clause_count(&cnf->formula));
    qs_form_finish(&self->form);
}

/* Without `bytes`, the name is a path. */
static qs_status read_cnf(const char *name, const qs_word *bytes, const qs_options *options,
                          qs_cnf **cnf, qs_error *error)
{
    *cnf = NULL;
    qs_budget budget;
    qs_status status = qs_budget_start(&budget, options, NULL, error);
    if (status != QS_OK)
        return status;

    qs_parser self = {0};
    if (bytes)
        qs_reader_open_bytes(&self.reader, name, bytes->text, bytes->length, &budget, error);
    else
        qs_reader_open(&self.reader, name, &budget, error);
    self.cnf = qs_cnf_new(self.reader.name, &budget);
    if (self.cnf) {
        self.form.cnf = self.cnf;
        self.names.clauses.pool = &self.cnf->pool;
        read_file(&self);
    }
    status = qs_reader_close(&self.reader);
    if (!self.cnf || self.cnf->pool.failed)
        status = QS_OUT_OF_MEMORY;
    if (status != QS_OK) {
        qs_cnf_free(self.cnf);
        return qs_with_message(error, status);
    }
    qs_pool_detach(&self.cnf->pool);
    *cnf = self.cnf;
    return QS_OK;
}

qs_status qs_cnf_read(const char *path, const qs_options *options, qs_cnf **cnf, qs_error *error)
{
    return read_cnf(path, NULL, options, cnf, error);
}

qs_status qs_cnf_parse(const char *name, const char *bytes, size_t count, const qs_options *options,
                       qs_cnf **cnf, qs_error *error)
{
    return read_cnf(name ? name : "formula", &(qs_word){bytes, count}, options, cnf, error);
}
