#include "check.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_LISTED = 2000
};

typedef struct reader {
    text in;
    dimacs file;
    bool has_header;
    bool in_trailer;
    unsigned long title_line; /* of a title that no header has followed yet, or 0 */
} reader;

static bool starts_comment(const text *in)
{
    return strchr("cC#%", in->word[0]) || strncmp(in->word, "//", 2) == 0;
}

/* Squares such as r1c2,r3c4. Any other form is left out, which shows in the printed claim. */
static void read_marks(reader *self, int32_t sign)
{
    char *at = self->in.word;
    for (bool more = next_word(&self->in); more && *at == 'r'; more = *at++ == ',') {
        const long row = strtol(at + 1, &at, 10);
        const long column = *at == 'c' ? strtol(at + 1, &at, 10) : 0;
        if (row < 1 || row > self->file.size || column < 1 || column > self->file.size)
            return;
        push(&self->file.marks, sign * (int32_t)((row - 1) * self->file.size + column));
    }
}

static void read_comment(reader *self)
{
    static const char *const mark[] = {"Each", "later", "one", "blocks", "a", "solution."};
    text *in = &self->in;
    if (next_word(in) && word_is(in, "queensat") && next_word(in)) {
        int32_t size = 0;
        if (word_is(in, "queens") || word_is(in, "blocked"))
            read_marks(self, word_is(in, "queens") ? 1 : -1);
        else if (word_is(in, "size") && self->file.size == 0 && next_word(in) &&
                 word_is_number(in, &size))
            self->file.size = size > 0 && size <= LARGEST_LISTED ? size : 0;
    }
    for (size_t matched = 0; !self->file.is_listing && next_word(in);) {
        matched = word_is(in, mark[matched]) ? matched + 1 : 0;
        self->file.is_listing = matched == sizeof mark / sizeof *mark;
    }
}

/* The line had something else than a number, after `taken` of them. */
static void take_as_title(reader *self, size_t taken)
{
    text *in = &self->in;
    list *clauses = &self->file.clauses;
    if (self->has_header || clauses->count > taken)
        reject_at(in, "\"%.40s\" is no literal; only clauses of numbers can be checked", in->word);
    bool has_zero = false;
    while (clauses->count > 0)
        has_zero |= clauses->items[--clauses->count] == 0;
    while (next_word(in))
        has_zero |= word_is(in, "0");
    if (has_zero)
        reject_at(
            in,
            "this is neither a title nor a clause of numbers; if it is a comment, start it with c");
    self->title_line = in->line;
}

static void read_numbers(reader *self)
{
    text *in = &self->in;
    size_t taken = 0;
    do {
        int32_t literal = 0;
        if (starts_comment(in))
            return;
        if (!word_is_number(in, &literal)) {
            take_as_title(self, taken);
            return;
        }
        if (self->in_trailer && literal != 0)
            reject_at(in, "a clause follows the mark that ends the formula");
        if (!self->in_trailer) {
            push(&self->file.clauses, literal);
            taken++;
        }
    } while (next_word(in));
}

static void read_line(reader *self)
{
    text *in = &self->in;
    if (word_is(in, "p") || word_is(in, "P")) {
        if (!next_word(in) || !(word_is(in, "cnf") || word_is(in, "CNF")))
            reject_at(in, "the header is not \"p cnf\"");
        for (int words = 0; next_word(in) && !starts_comment(in); words++)
            if (words == 2) /* some solvers would take the rest as a clause */
                reject_at(in, "\"%.40s\" follows the header's two counts", in->word);
        self->has_header = true;
        self->title_line = self->file.clauses.count == 0 ? 0 : self->title_line;
    } else if (word_is(in, "\x1A") || word_is(in, "%")) {
        self->in_trailer |= word_is(in, "\x1A") || !next_word(in) || word_is(in, "0");
    } else if (word_is(in, "c")) {
        read_comment(self);
    } else {
        read_numbers(self);
    }
}

dimacs read_dimacs(const char *path)
{
    reader self = {.in = open_text(path)};
    while (next_line(&self.in))
        read_line(&self);
    list *clauses = &self.file.clauses;
    if (self.title_line > 0)
        reject("%s:%lu: this is no clause of numbers, and no header follows it", path,
               self.title_line);
    if (!self.has_header && clauses->count == 0)
        reject("%s holds no formula", path);
    if (clauses->count > 0 && clauses->items[clauses->count - 1] != 0)
        push(clauses, 0);
    for (size_t i = 0; i < clauses->count; i++)
        if (abs(clauses->items[i]) > self.file.highest)
            self.file.highest = abs(clauses->items[i]);
    if (self.file.highest > MOST_VARIABLES)
        reject("%s has variable %d, but the limit is %d", path, self.file.highest, MOST_VARIABLES);
    return self.file;
}
