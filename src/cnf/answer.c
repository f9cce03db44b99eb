#include "cnf/answer.h"

#include "cnf/literal_text.h"
#include "cnf/smt_model.h"
#include "cnf/text_kind.h"

#include <inttypes.h>
#include <string.h>

typedef struct parser {
    qs_reader reader;
    const qs_answer_sink *sink;
    qs_pool pool;
    qs_literals model;   /* the literals so far of the open model */
    uint64_t model_line; /* of its last literal */
    qs_smt_model smt;
    bool on_v_lines; /* the open model is */
    bool is_values;  /* it is a 0 or 1 for each variable in turn */
    bool in_brackets;
    bool after_brackets; /* they ended a model, so a 0 here does not end another */
    uint64_t counted;    /* the models above the last line that counts them */
    bool is_optimum;
    bool stopped_early;
    bool has_labelled_model;
    bool from_solver;  /* there was a verdict or a v line */
    bool expects_zero; /* after a v line, or a verdict that stood before any model */
    qs_answer_claims claims;
    bool gave_up;
    uint64_t text_line; /* the last line that was skipped as prose, or 0 */
} parser;

static void end_model(parser *self)
{
    qs_reader *reader = &self->reader;
    qs_literals *model = &self->model;
    qs_sort_unique(model);
    const qs_literal torn = qs_find_both_signs(model);
    if (torn != 0)
        qs_reader_fail(reader, self->model_line,
                       "variable %d is both true and false in one model; end each model with 0",
                       torn);
    if (reader->status == QS_OK)
        reader->status = self->pool.failed ? QS_OUT_OF_MEMORY : qs_budget_check(self->pool.budget);
    if (reader->status == QS_OK)
        reader->status = self->sink->accept(self->sink->context, qs_clause_of(model));
    self->claims.models++;
    self->claims.complete = self->on_v_lines = self->is_values = false;
    model->count = 0;
}

/* Models that have no end mark follow one another, each with every variable once. */
static size_t unclosed_length(parser *self)
{
    qs_literals variables = {0};
    for (size_t i = 0; self->expects_zero && i < self->model.count; i++)
        QS_PUSH(&self->pool, &variables, qs_variable(self->model.items[i]));
    qs_sort_unique(&variables);
    qs_pool_free(&self->pool, variables.items);
    return variables.count > 0 && self->model.count % variables.count == 0 ? variables.count
                                                                           : self->model.count;
}

/* People leave the 0 out, and so do some solvers. From a solver, it more often means a lost end. */
static void end_unclosed_model(parser *self)
{
    const qs_literals all = self->model;
    const size_t length = unclosed_length(self);
    for (size_t at = 0; at < all.count; at += length) {
        self->model = (qs_literals){all.items + at, length, length};
        qs_sort_unique(&self->model);
        if (self->is_values)
            qs_reader_fail(&self->reader, self->model_line,
                           "these 0s and 1s give %zu variables a value, but the board needs %d; "
                           "is the size right?",
                           length, self->sink->last_variable);
        else if ((self->expects_zero || self->in_brackets) &&
                 !self->sink->is_whole(self->sink->context, qs_clause_of(&self->model)))
            qs_reader_fail(&self->reader, self->model_line,
                           "the model has no closing %s and leaves squares out, so the answer is "
                           "cut short; run the solver again",
                           self->in_brackets ? "bracket" : "0");
        self->in_brackets = false;
        end_model(self);
    }
    self->model = (qs_literals){all.items, 0, all.capacity};
}

static void read_punctuation(parser *self, const char *at, const char *end)
{
    for (; at < end; at++) {
        if (strchr(QS_OPENING_BRACKETS, *at)) {
            self->in_brackets = true;
            self->after_brackets = false;
        } else if (strchr(QS_CLOSING_BRACKETS, *at)) {
            self->in_brackets = false;
            self->after_brackets |= self->model.count > 0;
            if (self->model.count > 0)
                end_model(self);
        }
    }
}

static void take_literal(parser *self, qs_literal literal)
{
    self->model_line = self->reader.line;
    self->claims.model_after_unsat |= self->claims.unsatisfiable && literal != 0;
    if (literal != 0)
        QS_PUSH(&self->pool, &self->model, literal);
    else if (!self->after_brackets)
        end_model(self);
    self->after_brackets = false;
}

static void refuse_word(qs_reader *reader, qs_word word)
{
    if (qs_is_letter(word.text[0]))
        qs_reader_fail(reader, reader->line,
                       "\"%.*s\" is no literal, but this line may hold a model; leave only numbers "
                       "after a label that ends in a colon, or start the line with # to skip it",
                       QS_QUOTE(word));
    else
        qs_refuse_literal(reader, reader->line, word);
}

/* Each 0 or 1 is the next variable's value. The model ends with the line that completes it. */
static void read_values(parser *self, const char *text)
{
    self->is_values = true;
    self->in_brackets = false;
    for (; (text = strpbrk(text, "01")) && self->model.count < INT32_MAX; text++)
        take_literal(self, (*text == '1' ? 1 : -1) * (qs_literal)(self->model.count + 1));
    if (self->model.count >= (size_t)self->sink->last_variable)
        end_model(self);
}

/* Only v lines may write a literal as x3, since elsewhere that may be any name. */
static void read_list(parser *self, const char *rest)
{
    const bool is_first = self->model.count == 0;
    if ((is_first || self->is_values) && qs_is_value_list(rest, self->is_values)) {
        read_values(self, rest);
        return;
    }
    if (self->is_values)
        end_unclosed_model(self);
    if (is_first && !self->expects_zero && qs_is_column_list(rest, self->sink->rows))
        qs_reader_fail(&self->reader, self->reader.line,
                       "these look like the columns of the queens, but a model lists variables; "
                       "to check one such line, give it to solve as the board file");
    const bool is_v_line = self->on_v_lines;
    while (self->reader.status == QS_OK) {
        const char *punctuation = rest;
        qs_word word;
        const bool more = qs_next_word(&rest, QS_LIST_PUNCTUATION, &word);
        read_punctuation(self, punctuation, word.text);
        qs_literal literal = 0;
        if (!more)
            break;
        if (qs_read_literal(word, &literal) || (is_v_line && qs_read_x_literal(word, &literal)))
            take_literal(self, literal);
        else
            refuse_word(&self->reader, word);
    }
    self->after_brackets = false;
}

static void check_count(parser *self, uint64_t claimed, bool complete)
{
    const uint64_t held = self->claims.models - self->counted;
    self->counted = self->claims.models;
    self->claims.complete = complete && held > 0;
    if (claimed != held)
        qs_reader_fail(&self->reader, self->reader.line,
                       "the solver counts %" PRIu64 " models, but the file holds %" PRIu64
                       "; let it print every model",
                       claimed, held);
}

/* Moves the cursor past a verdict, if the text starts with one. */
static bool read_verdict(parser *self, const char **cursor)
{
    qs_answer_claims *claims = &self->claims;
    const char *rest = *cursor;
    const bool optimum = qs_skip_keywords(&rest, "optimum found");
    qs_word word = {rest, 0};
    if (!optimum)
        qs_next_word(&rest, "", &word);
    const bool sat = optimum || qs_word_is_among(word, "sat satisfiable");
    const bool unsat = qs_word_is_among(word, "unsat unsatisfiable");
    const bool unknown = qs_word_is_among(word, "unknown indet indeterminate") ||
                         (qs_word_is(word, "timeout") && *rest == '\0');
    uint64_t claimed = 0;
    const bool counts = qs_word_is(word, "solutions") && qs_next_word(&rest, "", &word) &&
                        qs_word_number(word, &claimed);
    if (!sat && !unsat && !unknown && !counts)
        return false;

    /* A model's own verdict may stand between its v lines. */
    if (!sat || !self->on_v_lines || claims->satisfiable)
        end_unclosed_model(self);
    claims->satisfiable |= sat;
    claims->unsatisfiable |= unsat || (counts && claimed == 0);
    claims->counts_models |= counts;
    claims->complete |= unsat && claims->models > 0;
    self->gave_up |= unknown;
    self->is_optimum |= optimum;
    self->expects_zero |= claims->models == 0;
    self->from_solver = true;
    if (counts)
        check_count(self, claimed, !self->stopped_early);
    *cursor = rest;
    return true;
}

/* Prose parts two bare lists, but between a solver's lines it may be mere chatter. */
static void skip_prose(parser *self, const char *text)
{
    if (!self->expects_zero || qs_is_model_heading(text))
        end_unclosed_model(self);
    self->text_line = self->reader.line;
}

/* Text with no keyword: read if it is a list, refused if it may be one, and else skipped. */
static void read_text(parser *self, const char *text)
{
    const char *rest = text;
    qs_word first;
    qs_literal literal = 0;
    const bool goes_on =
        self->on_v_lines && qs_next_word(&rest, "", &first) && qs_read_x_literal(first, &literal);
    const qs_text_kind least = self->model.count > 0 ? QS_TEXT_FRAGMENT : QS_TEXT_LIKE_MODEL;
    if (goes_on || qs_is_list(text) || qs_classify_text(text) >= least)
        read_list(self, text);
    else
        skip_prose(self, text);
}

/* "c = [2, 8]" is a labelled model, and Kissat's "c = 0.00 2" is a comment. */
static bool is_comment(qs_word first, const char *rest)
{
    return first.text[0] == '#' ||
           (qs_word_is(first, "c") && !(qs_skip_keywords(&rest, "=") && qs_is_list(rest)));
}

/* clasp counts its models in a comment, with a plus if there may be more. On its way to an optimum
 * it may print only the last. `models` says in one that it has stopped at its limit. */
static void read_comment(parser *self, const char *text)
{
    qs_word word;
    uint64_t claimed = 0;
    self->stopped_early |= qs_skip_keywords(&text, "stopped early,");
    if (qs_is_model_heading(text)) {
        end_unclosed_model(self);
    } else if (self->from_solver && !self->is_optimum && qs_skip_keywords(&text, "models :") &&
               qs_next_word(&text, "+", &word) && qs_word_number(word, &claimed)) {
        end_unclosed_model(self);
        check_count(self, claimed, *text != '+');
    }
}

/* Returns false, and does nothing, unless the line is an SMT solver's model or error. */
static bool read_smt(parser *self, const char *line)
{
    qs_reader *reader = &self->reader;
    if (qs_skip_keywords(&line, "(error")) {
        /* An export asks for the model whatever the verdict. */
        if (!self->claims.unsatisfiable && !self->gave_up)
            qs_reader_fail(reader, reader->line,
                           "the solver reports an error; mend its input, and run it again");
        return true;
    }
    const qs_smt_model before = self->smt;
    if (!qs_smt_takes_line(&self->smt, line, self->in_brackets && self->model.count == 0))
        return false;
    if (self->smt.is_bare ? !self->expects_zero : before.depth == 0 || before.is_bare)
        end_unclosed_model(self);
    self->expects_zero |= self->smt.is_bare;
    self->text_line = reader->line;
    self->in_brackets = false;
    for (qs_literal literal; qs_smt_next_literal(&self->smt, reader, &line, &literal);)
        take_literal(self, literal);
    return true;
}

static bool starts_formula(qs_word first, const char *rest)
{
    return qs_word_is_among(first, "p (set-option (set-logic") ||
           (qs_word_is(first, "*") && qs_skip_keywords(&rest, "#variable="));
}

static void read_line(parser *self, const char *line)
{
    const char *rest = line;
    qs_word first;
    if (!qs_next_word(&rest, "", &first) || read_smt(self, line))
        return;
    if (is_comment(first, rest)) {
        read_comment(self, first.text[0] == '#' ? line : rest);
        return;
    }
    const char *labelled = qs_list_after_label(line, self->has_labelled_model);
    if (labelled) {
        end_unclosed_model(self);
        self->has_labelled_model = true;
        self->text_line = self->reader.line;
        read_list(self, labelled);
    } else if (qs_word_is(first, "v")) {
        self->from_solver = true;
        self->expects_zero = true;
        self->on_v_lines = true;
        read_list(self, rest);
    } else if (qs_word_is(first, "s")) {
        if (!read_verdict(self, &rest))
            qs_reader_fail(
                &self->reader, self->reader.line,
                "this verdict is not SATISFIABLE, UNSATISFIABLE, OPTIMUM FOUND or UNKNOWN");
        read_text(self, rest);
    } else if (starts_formula(first, rest)) {
        qs_reader_fail(
            &self->reader, self->reader.line,
            "this is a formula, not an answer; run a solver on it, and decode what that prints");
    } else {
        read_verdict(self, &line);
        read_text(self, line);
    }
}

static void end_file(parser *self)
{
    qs_reader *reader = &self->reader;
    if (self->smt.depth > (self->smt.is_bare ? 1 : 0))
        qs_reader_fail(reader, reader->line,
                       "the model has no closing parenthesis, so the answer is cut short; run the "
                       "solver again");
    end_unclosed_model(self);
    const bool silent = self->claims.models == 0 && !self->from_solver;
    if (self->claims.satisfiable && self->claims.models == 0)
        qs_reader_fail(reader, 0,
                       "the answer is satisfiable but holds no model; let the solver print it "
                       "(MiniSat writes it to a second file argument)");
    else if (silent && self->text_line > 0)
        qs_reader_fail(reader, self->text_line,
                       "this is no solver's answer; expected s and v lines, a list of literals, or "
                       "an SMT model of x1, x2 and so on");
    else if (silent && reader->bytes_read == 0)
        qs_reader_fail(reader, 0, "the answer is empty; did the solver run?");
    else if (reader->status == QS_OK &&
             (self->gave_up || (self->claims.models == 0 && !self->claims.unsatisfiable)))
        reader->status =
            qs_fail(reader->error, QS_INCOMPLETE,
                    "%s: the answer is unknown: the solver stopped before it reached a verdict",
                    reader->name);
}

qs_status qs_read_answer(const char *path, const qs_answer_sink *sink, qs_answer_claims *claims,
                         qs_budget *budget, qs_error *error)
{
    parser self = {.sink = sink, .pool = {.budget = budget}};
    qs_reader_open(&self.reader, path, budget, error);
    for (const char *line; !self.pool.failed && (line = qs_reader_next(&self.reader));)
        read_line(&self, line);
    if (self.reader.status == QS_OK)
        end_file(&self);
    *claims = self.claims;
    return qs_pool_finish(&self.pool, qs_reader_close(&self.reader));
}
