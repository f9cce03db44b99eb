#include "cnf/named_line.h"

#include "cnf/literal_text.h"

#define GAPS " \t,"

typedef enum token_kind {
    NAME,
    NOT,
    OR,
    AND,
    OPEN,
    CLOSE,
    ZERO,
    END, /* of the line, or the start of a comment */
    OTHER
} token_kind;

typedef struct token {
    token_kind kind;
    qs_word text;
} token;

/* Each way to write a symbol, the longer first. The escapes are the signs of logic in UTF-8. */
static const char spellings[OTHER][20] = {[NOT] = "- ~ ! \xC2\xAC",
                                          [OR] = "|| | \\/ \xE2\x88\xA8",
                                          [AND] = "&& & /\\ ; \xE2\x88\xA7",
                                          [OPEN] = "( [ {",
                                          [CLOSE] = ") ] }",
                                          [END] = "# % //"};

static bool has_index(qs_word name)
{
    return qs_count_in(name, QS_DIGITS) > 0;
}

/* The bytes of "(1, 2)" or "[3]". Only numbers may stand there, so that "Or(a1, a2)" is no name. */
static size_t subscript_length(const char *at)
{
    if (!qs_is_one_of(*at, QS_OPENING_BRACKETS))
        return 0;
    const size_t inside = strspn(at + 1, "0123456789,;_- ");
    return qs_is_one_of(at[1 + inside], QS_CLOSING_BRACKETS) ? inside + 2 : 0;
}

static size_t name_length(const char *text)
{
    if (!qs_is_letter(*text) && !qs_is_one_of(*text, "_@$"))
        return 0;
    const char *at = text + 1;
    for (size_t step = 1; step > 0; at += step) {
        const bool joins = qs_is_one_of(*at, "-,.!") && qs_is_digit(at[1]);
        step = qs_is_letter(*at) || qs_is_digit(*at) || qs_is_one_of(*at, "_@$") || joins
                   ? 1
                   : subscript_length(at);
    }
    return (size_t)(at - text);
}

static token_kind kind_of_word(qs_word word)
{
    const char after = word.text[word.length];
    if (qs_word_is_among(word, "v or"))
        return OR;
    if (qs_word_is(word, "and"))
        return AND;
    if (qs_word_is(word, "not"))
        return NOT;
    /* "N-Queens" is one word, and not N and the negation of Queens. */
    return qs_is_one_of(after, "-~!" QS_OPENING_BRACKETS) ? OTHER : NAME;
}

static token token_at(const char *at)
{
    const qs_word word = {at, name_length(at)};
    if (word.length > 0)
        return (token){kind_of_word(word), word};
    if (*at == '\0')
        return (token){END, word};
    if (*at == '0' && (at[1] == '\0' || qs_is_one_of(at[1], GAPS ";" QS_CLOSING_BRACKETS)))
        return (token){ZERO, {at, 1}};
    if (*at == '-' && qs_is_one_of(at[1], GAPS)) /* a dash */
        return (token){OTHER, word};
    for (token_kind kind = NOT; kind < OTHER; kind++) {
        const char *rest = strchr(spellings[kind], *at) ? spellings[kind] : "";
        for (qs_word symbol; *rest && qs_next_word(&rest, "", &symbol);)
            if (strncmp(at, symbol.text, symbol.length) == 0)
                return (token){kind, {at, symbol.length}};
    }
    return (token){OTHER, word};
}

static token next_token(const char **cursor)
{
    const token next = token_at(*cursor + strspn(*cursor, GAPS));
    *cursor = next.text.text + next.text.length;
    return next;
}

typedef struct scanner {
    const char *rest;
    token ahead;
    qs_named_literal_fn on_literal; /* may be NULL */
    void *context;
    bool has_plain_word; /* a name with no index */
    bool has_logic;      /* a negation or a connective that is no word */
    bool has_zero;
} scanner;

/* A lone c is a name only among other letters, as in "a b c 0", or just before a 0. */
static bool is_comment_ahead(const scanner *self)
{
    const char *rest = self->rest;
    return self->ahead.kind == NAME && qs_word_is(self->ahead.text, "c") && !self->has_plain_word &&
           next_token(&rest).kind != ZERO;
}

static bool accept(scanner *self, token_kind kind)
{
    if (self->ahead.kind != kind)
        return false;
    self->has_logic |= (kind == NOT || kind == OR) && !qs_is_letter(self->ahead.text.text[0]);
    self->has_plain_word |= kind == NAME && !has_index(self->ahead.text);
    self->has_zero |= kind == ZERO;
    self->ahead = next_token(&self->rest);
    if ((kind == NAME || kind == ZERO || kind == CLOSE) && is_comment_ahead(self))
        self->ahead.kind = END;
    return true;
}

static bool scan_literal(scanner *self)
{
    const bool negated = accept(self, NOT);
    const qs_word name = self->ahead.text;
    if (!accept(self, NAME))
        return false;
    if (self->on_literal)
        self->on_literal(self->context, name, negated);
    return true;
}

static bool scan_clause(scanner *self)
{
    const bool bracketed = accept(self, OPEN);
    do {
        if (!scan_literal(self))
            return false;
    } while (accept(self, OR) || self->ahead.kind == NAME || self->ahead.kind == NOT);
    bool closed = accept(self, ZERO);
    if (bracketed && !accept(self, CLOSE))
        return false;
    closed = closed || accept(self, ZERO) || bracketed;
    accept(self, AND);
    if (self->on_literal)
        self->on_literal(self->context, (qs_word){"", 0}, false);
    return closed || self->ahead.kind == END; /* "a | b & c" could mean two things */
}

qs_named_kind qs_scan_names(const char *line, qs_named_literal_fn on_literal, void *context)
{
    scanner self = {.rest = line, .on_literal = on_literal, .context = context};
    self.ahead = next_token(&self.rest);
    accept(&self, AND);
    do {
        if (!scan_clause(&self))
            return QS_NAMED_NOT;
    } while (self.ahead.kind != END);
    if (self.has_plain_word)
        return self.has_logic || self.has_zero ? QS_NAMED_MAYBE : QS_NAMED_NOT;
    return self.has_logic ? QS_NAMED_SURELY : QS_NAMED_MAYBE;
}

bool qs_starts_with_name(const char *line)
{
    token first = next_token(&line);
    while (first.kind == OPEN || first.kind == NOT)
        first = next_token(&line);
    return first.kind == NAME && has_index(first.text);
}
