/* The DIMACS reader. It believes the clauses, and treats the header as a claim to check. */
#include "cnf/cnf.h"
#include "cnf/dialects.h"
#include "cnf/labels.h"
#include "cnf/list_text.h"
#include "cnf/literal_text.h"

#include <queensat/limits.h>

#include <inttypes.h>
#include <string.h>

/* Faults that a file can repeat on every line are reported once. */
typedef enum repeated_fault {
    FOREIGN_COMMENT,
    EMPTY_CLAUSE,
    SECOND_HEADER,
    WEIGHTS,
    REPEATED_FAULTS
} repeated_fault;

typedef struct parser {
    qs_reader reader;
    qs_cnf *cnf;
    uint64_t header_line; /* 0 before the header */
    bool header_has_counts;
    uint64_t header_variables;
    uint64_t header_clauses;
    uint64_t clause_line; /* where the open clause began, or 0 */
    uint64_t last_literal_line;
    bool in_trailer;     /* after a line of % */
    uint64_t title_line; /* text before any clause: a title if a header follows, else an error */
    char title_word[48];
    bool reported[REPEATED_FAULTS];
} parser;

static void warn(parser *self, uint64_t line, const char *text)
{
    qs_cnf *cnf = self->cnf;
    if (line > 0)
        text = qs_pool_printf(&cnf->pool, "line %" PRIu64 ": %s", line, text);
    QS_PUSH(&cnf->pool, &cnf->warnings, text);
}

static void warn_once(parser *self, repeated_fault fault, const char *text)
{
    if (!self->reported[fault])
        warn(self, self->reader.line, text);
    self->reported[fault] = true;
}

static void read_header(parser *self, const char *rest)
{
    if (!qs_accept_header(&self->reader, &rest))
        return;
    if (self->header_line > 0) {
        warn_once(self, SECOND_HEADER, "a second header is ignored; were two files joined?");
        return;
    }
    if (self->title_line > 0)
        warn(self, self->title_line,
             "text above the header is skipped; solvers need a c before it");
    self->title_line = 0;
    self->header_line = self->reader.line;
    qs_word word;
    self->header_has_counts =
        qs_next_word(&rest, "", &word) && qs_word_number(word, &self->header_variables) &&
        self->header_variables <= INT32_MAX && qs_next_word(&rest, "", &word) &&
        qs_word_number(word, &self->header_clauses);
}

/* A comment such as "c ind is short for independent" is prose, and projects nothing. */
static void read_projection(parser *self, const char *rest)
{
    qs_cnf *cnf = self->cnf;
    qs_word word;
    if (!qs_next_word(&rest, "", &word) || !(qs_is_digit(word.text[0]) || word.text[0] == '-'))
        return;
    cnf->projected = true;
    do {
        qs_literal variable = 0;
        if (!qs_read_literal(word, &variable) || variable < 0)
            qs_reader_fail(
                &self->reader, self->reader.line,
                "cannot project on \"%.*s\"; list variables from 1 to %d, and end with 0",
                QS_QUOTE(word), INT32_MAX);
        else if (variable > 0)
            QS_PUSH(&cnf->pool, &cnf->projection, variable);
    } while (qs_next_word(&rest, "", &word) && !qs_word_is(word, "c"));
}

static void read_comment(parser *self, const char *rest)
{
    qs_cnf *cnf = self->cnf;
    if (qs_skip_keywords(&rest, "ind") || qs_skip_keywords(&rest, "p show")) {
        read_projection(self, rest);
    } else if (qs_is_weight_comment(rest)) {
        warn_once(self, WEIGHTS, "the weights are ignored, so each model counts as 1");
    } else if (qs_skip_keywords(&rest, "queensat")) {
        const qs_comment comment = {qs_pool_printf(&cnf->pool, "%s", rest), self->reader.line};
        QS_PUSH(&cnf->pool, &cnf->comments, comment);
    } else {
        qs_read_labels(rest, &cnf->labels, &cnf->pool);
    }
}

/* Whether the rest of the line, from `word`, is a comment. Solvers take any word with a leading c
 * for one, but "c1 c2 0" is a clause of names, and must not vanish. */
static bool starts_comment(parser *self, qs_word word, const char *rest)
{
    if (word.text[0] == '#' || word.text[0] == '%' || strncmp(word.text, "//", 2) == 0) {
        warn_once(self, FOREIGN_COMMENT,
                  "this comment is skipped; solvers need it to start with c");
        return true;
    }
    if (qs_lower(word.text[0]) != 'c')
        return false;
    if (word.length == 1 || !qs_is_digit(word.text[word.length - 1]))
        return true;
    qs_word last = word;
    while (qs_next_word(&rest, "", &word))
        last = word;
    return !qs_word_is(last, "0");
}

static void end_clause(parser *self)
{
    qs_cnf *cnf = self->cnf;
    if (self->clause_line == 0)
        warn_once(self, EMPTY_CLAUSE,
                  "a 0 on its own is the empty clause, which no model satisfies (variables start "
                  "at 1, not 0)");
    QS_PUSH(&cnf->pool, &cnf->lines,
            (uint32_t)(self->clause_line > 0 ? self->clause_line : self->reader.line));
    qs_formula_end_clause(&cnf->formula);
    self->clause_line = 0;
}

static void take_literal(parser *self, qs_literal literal)
{
    qs_formula *formula = &self->cnf->formula;
    if (self->in_trailer) {
        if (literal != 0)
            qs_reader_fail(
                &self->reader, self->reader.line,
                "a clause follows the %% that ends the formula; remove one or the other");
    } else if (literal == 0) {
        end_clause(self);
    } else {
        if (self->clause_line == 0)
            self->clause_line = self->reader.line;
        self->last_literal_line = self->reader.line;
        qs_formula_push(formula, literal);
    }
    if (qs_clause_count(formula) > QS_MAX_LITERALS ||
        formula->literals.count - qs_clause_count(formula) > QS_MAX_LITERALS)
        qs_reader_exceed(&self->reader, "literals or clauses", QS_MAX_LITERALS);
}

static void read_clauses(parser *self, const char *line)
{
    const char *rest = line;
    for (qs_word word; self->reader.status == QS_OK && !self->cnf->pool.failed &&
                       qs_next_word(&rest, "", &word);) {
        qs_literal literal = 0;
        if (qs_read_literal(word, &literal))
            take_literal(self, literal);
        else if (starts_comment(self, word, rest))
            return;
        else if (!qs_refuse_dialect(&self->reader, line))
            qs_refuse_literal(&self->reader, self->reader.line, word);
    }
}

/* Notes a line of text that comes before the header and the clauses. */
static bool is_title(parser *self, const char *line)
{
    if (self->header_line > 0 || self->cnf->formula.literals.count > 0 || qs_may_be_clause(line))
        return false;
    const char *rest = line;
    qs_literal literal = 0;
    for (qs_word word; qs_next_word(&rest, "", &word);) {
        if (qs_read_literal(word, &literal))
            continue;
        if (qs_word_is(word, "c") || (literal == 0 && starts_comment(self, word, rest)))
            return false;
        if (!qs_refuse_dialect(&self->reader, line) && self->title_line == 0) {
            self->title_line = self->reader.line;
            snprintf(self->title_word, sizeof self->title_word, "%.*s", QS_QUOTE(word));
        }
        return true;
    }
    return false;
}

static void read_line(parser *self, const char *line)
{
    const char *rest = line;
    qs_word first;
    if (!qs_next_word(&rest, "", &first))
        return;
    if (qs_word_is(first, "c"))
        read_comment(self, rest);
    else if (qs_word_is(first, "p"))
        read_header(self, rest);
    else if (qs_word_is(first, "\x1A") ||
             (qs_word_is(first, "%") &&
              (!qs_next_word(&rest, "", &first) || qs_word_is(first, "0"))))
        self->in_trailer = true;
    else if (!is_title(self, line))
        read_clauses(self, line);
}

static void end_file(parser *self)
{
    qs_reader *reader = &self->reader;
    const qs_formula *formula = &self->cnf->formula;
    if (self->title_line > 0)
        qs_refuse_literal(reader, self->title_line,
                          (qs_word){self->title_word, strlen(self->title_word)});
    if (self->header_line == 0 && formula->literals.count == 0)
        qs_reader_fail(reader, 0, "%s; expected p cnf VARIABLES CLAUSES and then the clauses",
                       reader->bytes_read == 0 ? "the file is empty"
                                               : "the file is empty but for blanks and comments");
    if (self->clause_line == 0)
        return;
    if (qs_clause_count(formula) == 0 && self->last_literal_line > self->clause_line &&
        self->header_clauses != 1)
        qs_reader_fail(
            reader, self->clause_line,
            "no clause ends in 0, so it is unclear where each ends; add a 0 to every clause");
    warn(self, self->last_literal_line, "the last clause has no closing 0; is the file cut short?");
    end_clause(self);
}

static void check_header(parser *self)
{
    qs_cnf *cnf = self->cnf;
    const uint64_t clauses = qs_clause_count(&cnf->formula);
    const char *claim = NULL;
    if (self->header_line == 0)
        claim = "the header is missing";
    else if (!self->header_has_counts)
        claim = "the header's counts cannot be read";
    else if (self->header_variables < (uint64_t)cnf->declared || self->header_clauses != clauses)
        claim = qs_pool_printf(&cnf->pool,
                               "the header says %" PRIu64 " variables and %" PRIu64 " clauses",
                               self->header_variables, self->header_clauses);
    if (self->header_has_counts && self->header_variables > (uint64_t)cnf->declared)
        cnf->declared = (qs_literal)self->header_variables;
    if (claim)
        warn(self, self->header_line,
             qs_pool_printf(&cnf->pool, "%s; it should be \"p cnf %d %" PRIu64 "\"", claim,
                            cnf->declared, clauses));
}

static void read_file(parser *self)
{
    qs_reader *reader = &self->reader;
    qs_cnf *cnf = self->cnf;
    for (const char *line; !cnf->pool.failed && (line = qs_reader_next(reader));)
        read_line(self, line);
    if (cnf->pool.failed || reader->status != QS_OK)
        return;
    end_file(self);
    if (reader->status != QS_OK)
        return;
    qs_sort_unique(&cnf->projection);
    const qs_status status = qs_cnf_renumber(cnf);
    if (status == QS_TOO_LARGE || cnf->projection.count > QS_MAX_VARIABLES)
        qs_reader_exceed(reader, "variables", QS_MAX_VARIABLES);
    else
        reader->status = status;
    check_header(self);
}

qs_status qs_cnf_read(const char *path, const qs_options *options, qs_cnf **cnf, qs_error *error)
{
    *cnf = NULL;
    qs_options settings;
    qs_status status = qs_options_resolve(options, &settings, error);
    if (status != QS_OK)
        return status;
    qs_budget budget;
    qs_budget_init(&budget, &settings);

    parser self = {0};
    qs_reader_open(&self.reader, path, &budget, error);
    self.cnf = qs_cnf_new(self.reader.name, &budget);
    if (self.cnf)
        read_file(&self);
    status = qs_reader_close(&self.reader);
    if (!self.cnf || self.cnf->pool.failed)
        status = QS_OUT_OF_MEMORY;
    if (status != QS_OK) {
        qs_cnf_free(self.cnf);
        return qs_explain(error, status);
    }
    qs_pool_detach(&self.cnf->pool);
    *cnf = self.cnf;
    return QS_OK;
}
