#include "cnf/smt_model.h"

#define SEPARATORS "()|"

enum {
    IN_MODEL = 1,
    IN_ENTRY = 2
};

bool qs_read_x_literal(qs_word word, qs_literal *literal)
{
    const size_t sign = word.text[0] == '-';
    uint64_t variable = 0;
    if (word.length <= sign || qs_lower(word.text[sign]) != 'x' ||
        !qs_word_number((qs_word){word.text + sign + 1, word.length - sign - 1}, &variable) ||
        variable == 0 || variable > INT32_MAX)
        return false;
    *literal = sign ? -(qs_literal)variable : (qs_literal)variable;
    return true;
}

bool qs_smt_takes_line(qs_smt_model *self, const char *line, bool opened)
{
    if (self->is_bare && self->depth == IN_MODEL)
        *self = (qs_smt_model){0};
    if (self->depth > 0)
        return true;
    const char *rest = line;
    qs_word first;
    if (!qs_next_word(&rest, "(|", &first))
        return false;
    size_t depth = 0;
    for (const char *at = line; at < first.text; at++)
        depth += *at == '(';
    qs_literal literal = 0;
    const bool starts_entry = qs_word_is(first, "define-fun") || qs_read_x_literal(first, &literal);
    if (starts_entry && depth == 1 && (opened || literal == 0)) {
        *self = (qs_smt_model){.depth = IN_MODEL, .is_bare = !opened};
        return true;
    }
    /* Older solvers open with "(model". */
    return starts_entry ? depth == IN_ENTRY
                        : depth == IN_MODEL && qs_word_is(first, "model") &&
                              (!qs_next_word(&rest, "", &first) || first.text[0] == '(');
}

/* An entry's name comes first and its value last. */
static void read_entry_word(qs_smt_model *self, qs_word word)
{
    if (self->entry_is_named) {
        const bool is_true = qs_word_is_among(word, "1 true");
        const bool is_false = qs_word_is_among(word, "0 false");
        self->literal = is_true ? self->variable : is_false ? -self->variable : 0;
    } else if (!qs_word_is(word, "define-fun")) {
        self->entry_is_named = true;
        qs_read_x_literal(word, &self->variable);
    }
}

/* Returns whether the parenthesis yields a literal, or the model's 0. */
static bool close_parenthesis(qs_smt_model *self, qs_reader *reader, qs_literal *literal)
{
    const qs_smt_model closed = *self;
    if (self->depth-- > IN_ENTRY)
        return false;
    *literal = closed.literal;
    *self = (qs_smt_model){.depth = self->depth,
                           .is_bare = self->depth > 0 && closed.is_bare,
                           .has_literal = self->depth > 0 && (closed.has_literal || *literal != 0)};
    if (closed.depth == IN_MODEL && !closed.has_literal)
        qs_reader_fail(reader, reader->line,
                       "this model names none of the variables; call them x1, x2 and so on");
    else if (closed.variable != 0 && *literal == 0)
        qs_reader_fail(reader, reader->line,
                       "the value of x%d is not 0, 1, false or true; assert its bounds",
                       closed.variable);
    return reader->status == QS_OK && (closed.depth == IN_MODEL || *literal != 0);
}

bool qs_smt_next_literal(qs_smt_model *self, qs_reader *reader, const char **cursor,
                         qs_literal *literal)
{
    while (reader->status == QS_OK) {
        const char *rest = *cursor;
        qs_word word;
        const bool has_word = qs_next_word(&rest, SEPARATORS, &word) && word.text[0] != ';';
        while (*cursor < word.text) {
            const char mark = *(*cursor)++;
            self->depth += mark == '(';
            if (mark == ')' && self->depth > 0 && close_parenthesis(self, reader, literal))
                return true;
        }
        if (!has_word)
            break;
        if (self->depth == 0)
            qs_reader_fail(reader, reader->line,
                           "\"%.*s\" follows the end of the model; start a new line with it",
                           QS_QUOTE(word));
        else if (self->depth == IN_ENTRY)
            read_entry_word(self, word);
        *cursor = rest;
    }
    return false;
}
