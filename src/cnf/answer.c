#include "cnf/answer.h"

#include "cnf/literal_text.h"

#include <inttypes.h>

typedef struct parser {
    qs_reader reader;
    qs_assignment_fn on_model;
    void *context;
    qs_pool pool;
    qs_literals model;
    uint64_t models;
    bool from_solver; /* there was a verdict or a v line, and solvers end each model with 0 */
    bool satisfiable;
    bool unsatisfiable;
    bool gave_up;
    uint64_t text_line; /* the last line of prose before anything else, or 0 */
} parser;

static void end_model(parser *self)
{
    qs_literals *model = &self->model;
    qs_sort_unique(model);
    for (size_t i = 0; i < model->count && model->items[i] < 0; i++)
        if (qs_find_sorted(model->items, model->count, -model->items[i]) >= 0)
            qs_reader_fail(&self->reader, self->reader.line,
                           "variable %d is both true and false in one model; end each model with 0",
                           -model->items[i]);
    if (self->reader.status == QS_OK)
        self->reader.status = self->pool.failed
                                  ? QS_OUT_OF_MEMORY
                                  : self->on_model(self->context, qs_clause_of(model));
    self->models++;
    model->count = 0;
}

/* Commas and brackets are how Python prints a list. */
#define LIST_PUNCTUATION ",[]"

static void read_literals(parser *self, const char *rest)
{
    for (qs_word word;
         self->reader.status == QS_OK && qs_next_word(&rest, LIST_PUNCTUATION, &word);) {
        qs_literal literal = 0;
        if (!qs_read_literal(word, &literal))
            qs_refuse_literal(&self->reader, self->reader.line, word);
        else if (literal == 0)
            end_model(self);
        else
            QS_PUSH(&self->pool, &self->model, literal);
    }
}

static bool read_verdict(parser *self, qs_word word, const char *rest)
{
    uint64_t claimed = 0;
    qs_word number;
    if (qs_word_is(word, "sat") || qs_word_is(word, "satisfiable")) {
        self->satisfiable = true;
    } else if (qs_word_is(word, "unsat") || qs_word_is(word, "unsatisfiable")) {
        self->unsatisfiable = true;
    } else if (qs_word_is(word, "unknown") || qs_word_is(word, "indet") ||
               qs_word_is(word, "indeterminate")) {
        self->gave_up = true;
    } else if (qs_word_is(word, "solutions") && qs_next_word(&rest, "", &number) &&
               qs_word_number(number, &claimed)) {
        self->unsatisfiable |= claimed == 0;
        if (claimed != self->models)
            qs_reader_fail(&self->reader, self->reader.line,
                           "the solver counts %" PRIu64 " solutions, but the file holds %" PRIu64
                           "; let it print every model",
                           claimed, self->models);
    } else {
        return false;
    }
    self->from_solver = true;
    return true;
}

/* A title may start with a number, but does not end in 0 too; such a line is a damaged model. */
static bool is_list_of_numbers(const char *line)
{
    size_t words = 0;
    size_t numbers = 0;
    bool starts_with_number = false;
    bool ends_in_zero = false;
    for (qs_word word; qs_next_word(&line, LIST_PUNCTUATION, &word); words++) {
        numbers += qs_is_digit(word.text[word.length - 1]) && qs_lower(word.text[0]) < 'a';
        starts_with_number |= words == 0 && numbers == 1;
        ends_in_zero = qs_word_is(word, "0");
    }
    return numbers == words || (starts_with_number && ends_in_zero);
}

static void read_line(parser *self, const char *line)
{
    const char *rest = line;
    qs_word word;
    if (!qs_next_word(&rest, "", &word) || qs_lower(word.text[0]) == 'c' || word.text[0] == '#')
        return;
    const bool begun = self->from_solver || self->models > 0 || self->model.count > 0;
    if (qs_word_is(word, "v")) {
        self->from_solver = true;
        read_literals(self, rest);
    } else if (qs_word_is(word, "s")) {
        if (!qs_next_word(&rest, "", &word) || !read_verdict(self, word, rest))
            qs_reader_fail(&self->reader, self->reader.line,
                           "this verdict is not SATISFIABLE, UNSATISFIABLE or UNKNOWN");
    } else if (qs_word_is(word, "p")) {
        qs_reader_fail(
            &self->reader, self->reader.line,
            "this is a formula, not an answer; run a solver on it, and decode what that prints");
    } else if (read_verdict(self, word, rest)) {
        return;
    } else if (begun || is_list_of_numbers(line)) {
        read_literals(self, line);
    } else {
        self->text_line = self->reader.line;
    }
}

static void end_file(parser *self)
{
    qs_reader *reader = &self->reader;
    if (self->model.count > 0 && self->from_solver)
        qs_reader_fail(
            reader, reader->line,
            "the model has no closing 0, so the answer is cut short; run the solver again");
    else if (self->model.count > 0)
        end_model(self);

    const bool silent = self->models == 0 && !self->from_solver;
    if (self->satisfiable && self->models == 0)
        qs_reader_fail(reader, 0,
                       "the answer is satisfiable but holds no model; let the solver print it "
                       "(MiniSat writes it to a second file argument)");
    else if (silent && self->text_line > 0)
        qs_reader_fail(reader, self->text_line,
                       "this is no solver's answer; expected s and v lines, or a list of literals");
    else if (silent && reader->bytes_read == 0)
        qs_reader_fail(reader, 0, "the answer is empty; did the solver run?");
    else if (reader->status == QS_OK &&
             (self->gave_up || (self->models == 0 && !self->unsatisfiable)))
        reader->status =
            qs_fail(reader->error, QS_INCOMPLETE,
                    "%s: the answer is unknown: the solver stopped before it reached a verdict",
                    reader->name);
}

qs_status qs_read_answer(const char *path, qs_assignment_fn on_model, void *context,
                         qs_error *error)
{
    parser self = {.on_model = on_model, .context = context};
    qs_reader_open(&self.reader, path, NULL, error);
    for (const char *line; !self.pool.failed && (line = qs_reader_next(&self.reader));)
        read_line(&self, line);
    if (self.reader.status == QS_OK)
        end_file(&self);
    return qs_pool_finish(&self.pool, qs_reader_close(&self.reader));
}
