/* Two passes: the first finds the span, and the second copies the lines that belong to it. */
#include "cli/grade/sieve.h"

#include "base/reader.h"
#include "cli/grade/output_line.h"

#include <string.h>

/* Lines of numbers above the first whole clause, with no gap down to it and no header so far. They
 * may be the first half of that clause, or chatter such as the size of the board. */
typedef struct preamble {
    uint64_t first_line; /* or 0 */
    uint64_t zeros;
    bool has_literals; /* a negative number or a closing 0, which chatter would not have */
    bool has_list;     /* a line of several numbers */
} preamble;

/* The state of the first pass. Clauses are counted by their closing zeros. */
typedef struct outliner {
    outline shape;
    preamble above;
    bool header_is_bare;
    uint64_t promised;       /* the clauses that the header states, or UINT64_MAX */
    uint64_t zeros_seen;     /* on lines of numbers, since the span began */
    uint64_t zeros_in_span;  /* of those, the ones down to its last line */
    uint64_t disputed_below; /* the first disputed line below the span, or 0 */
    bool touches_span;       /* no chatter has come since its last line */
    bool follows_percent;    /* the line before was the "%" that ends a SATLIB file */
} outliner;

/* The span takes in all the lines down to this one, which settles any dispute over them. */
static void extend_span(outliner *self, uint64_t line)
{
    if (self->shape.first == 0)
        self->shape.first = line;
    self->shape.last = line;
    self->zeros_in_span = self->zeros_seen;
    self->touches_span = true;
    self->disputed_below = 0;
}

/* The first header counts, unless it is quoted, as in "Writing p cnf 16 84 now", and a bare one
 * follows. */
static void see_header(outliner *self, const output_line *seen, uint64_t line)
{
    if (self->shape.header != 0 && (self->header_is_bare || !seen->is_bare))
        return;
    if (!self->shape.has_clauses)
        self->shape.first = self->shape.disputed = self->zeros_seen = 0;
    self->shape.header = line;
    self->header_is_bare = seen->is_bare;
    self->promised = seen->promised;
    extend_span(self, line);
}

/* A line that ends in 0 is in dispute until the span takes it in. */
static void extend_preamble(outliner *self, const output_line *seen, uint64_t line)
{
    preamble *above = &self->above;
    if (seen->is_placement)
        return;
    if (above->first_line == 0)
        above->first_line = line;
    above->zeros += seen->zeros;
    above->has_literals |= seen->is_closed || seen->has_negative;
    above->has_list |= seen->numbers > 1;
    if (seen->is_closed && self->shape.disputed == 0)
        self->shape.disputed = line;
}

/* At the first whole clause. A preamble of literals joins the span, one with a list is in dispute,
 * and lone numbers are chatter. */
static void settle_preamble(outliner *self)
{
    const preamble *above = &self->above;
    if (above->has_literals) {
        self->shape.first = above->first_line;
        self->zeros_seen = above->zeros;
        if (self->shape.disputed >= above->first_line)
            self->shape.disputed = 0;
    } else if (above->has_list) {
        self->shape.disputed = above->first_line;
    }
}

typedef enum line_role {
    CHATTER,
    DISPUTED,
    CLAUSE
} line_role;

/* What a line of numbers below the span is, if no clause comes after it. */
static line_role role_of_last(const outliner *self, const output_line *seen)
{
    /* Whether the header's count is met without this line, or would be with it. */
    const bool is_spare = self->zeros_in_span == self->promised;
    const bool is_due = self->zeros_seen + (seen->is_closed ? seen->zeros : 1) == self->promised;

    if (seen->is_whole && (!seen->is_placement || !self->shape.has_clauses))
        return CLAUSE;
    /* "3 1 4 2 0" may be a printed solution, and "2 4 1 3" is one. */
    if (seen->is_placement && (is_spare || !seen->is_whole))
        return CHATTER;
    if (seen->is_placement)
        return is_due && self->touches_span ? CLAUSE : DISPUTED;
    /* A 0 with no literal before it may end the clause above, or be the empty clause. */
    if (self->follows_percent)
        return CHATTER;
    if (seen->is_closed)
        return is_due || self->touches_span ? CLAUSE : DISPUTED;
    /* Numbers with no 0 after them may be a last clause that lacks it. */
    if (is_spare)
        return CHATTER;
    if (seen->has_negative || (is_due && self->touches_span))
        return CLAUSE;
    return is_due || self->touches_span ? DISPUTED : CHATTER;
}

static void see_numbers(outliner *self, const output_line *seen, uint64_t line)
{
    if (self->shape.first == 0 && !seen->is_whole) {
        extend_preamble(self, seen, line);
        return;
    }
    if (self->shape.first == 0)
        settle_preamble(self);
    const line_role role = role_of_last(self, seen);
    self->zeros_seen += seen->zeros;
    if (role == CLAUSE) {
        self->shape.has_clauses = true;
        extend_span(self, line);
    } else if (role == CHATTER) {
        self->touches_span = false;
    } else if (self->disputed_below == 0) {
        self->disputed_below = line;
    }
}

qs_status sieve_outline(const char *path, qs_budget *budget, outline *shape, qs_error *error)
{
    outliner self = {.promised = UINT64_MAX, .shape.is_empty = true};
    qs_reader reader;
    qs_reader_open(&reader, path, budget, error);
    for (const char *text; (text = qs_reader_next(&reader));) {
        const output_line seen = classify_line(text);
        const char *const start = text + strspn(text, " \t");
        self.shape.is_empty &= *start == '\0';
        if (seen.kind == LINE_HEADER) {
            see_header(&self, &seen, reader.line);
        } else if (seen.kind == LINE_NUMBERS) {
            see_numbers(&self, &seen, reader.line);
        } else if (seen.kind != LINE_NEUTRAL || *start == '\0') { /* anything but a comment */
            self.above = (preamble){0};
            self.touches_span &= seen.kind == LINE_NEUTRAL;
        }
        self.follows_percent = strcmp(start, "%") == 0;
    }
    *shape = self.shape;
    if (shape->disputed == 0)
        shape->disputed = self.disputed_below;
    shape->adds_up = self.zeros_in_span == self.promised;
    shape->falls_short = self.zeros_in_span < self.promised;
    return qs_reader_close(&reader);
}

/* Whether a doubtful line may be a clause that the formula lacks. Below the span it is more likely
 * a printed solution, unless it is whole or stands where a clause is due. */
static bool may_be_missing_clause(const outline *shape, const output_line *seen, uint64_t line)
{
    if (shape->adds_up || (shape->header == shape->first && line < shape->header))
        return false;
    if (seen->is_placement && line > shape->last && shape->has_clauses)
        return false;
    return line <= shape->last || seen->is_whole || !shape->has_clauses ||
           (line == shape->last + 1 && shape->falls_short);
}

static bool belongs(const outline *shape, const output_line *seen, const char *text, uint64_t line)
{
    const bool within = line >= shape->first && line <= shape->last;
    switch (seen->kind) {
    case LINE_NEUTRAL:
        return true;
    case LINE_HEADER:
        return line == shape->header || (seen->is_bare && seen->start == text);
    case LINE_REMARK:
    case LINE_NUMBERS:
        return within;
    case LINE_BOARD_ROW:
        return false;
    case LINE_DOUBTFUL:
        return may_be_missing_clause(shape, seen, line);
    default:
        /* If no clause of numbers was found, the text may be clauses of names, so it stays. */
        return !shape->has_clauses && !shape->adds_up && line > shape->header;
    }
}

static void note_doubt(doubts *skipped, const char *text, uint64_t line)
{
    if (skipped->count++ > 0)
        return;
    skipped->first_line = line;
    snprintf(skipped->first_text, sizeof skipped->first_text, "%s", text);
}

qs_status sieve_copy(const char *path, const outline *shape, qs_budget *budget, FILE *out,
                     uint64_t most_bytes, doubts *skipped, qs_error *error)
{
    *skipped = (doubts){0};
    qs_reader reader;
    qs_reader_open(&reader, path, budget, error);
    uint64_t bytes = 0;
    for (const char *text; (text = qs_reader_next(&reader));) {
        if ((bytes += strlen(text) + reader.line_ended) > most_bytes) {
            qs_reader_close(&reader);
            return qs_fail(
                error, QS_TOO_LARGE,
                "%s unpacks to more than a run may write; raise --write-limit to allow more", path);
        }
        output_line seen = classify_line(text);
        /* A prompt comes before the formula. Elsewhere such words are damage, to be reported. */
        if (shape && seen.needs_prompt && reader.line + 1 != shape->first)
            seen = (output_line){.kind = LINE_DOUBTFUL, .start = text, .length = strlen(text)};
        if (shape && reader.line == shape->disputed) {
            skipped->disputed_line = reader.line;
            snprintf(skipped->disputed_text, sizeof skipped->disputed_text, "%s", text);
        }
        if (shape && !belongs(shape, &seen, text, reader.line)) {
            if (seen.kind == LINE_NUMBERS || seen.kind == LINE_BOARD_ROW ||
                seen.kind == LINE_DOUBTFUL)
                note_doubt(skipped, text, reader.line);
            fputs(" \n", out); /* without the space, a CR above would make it a CRLF */
            continue;
        }
        /* The faults of form that the reader mends are put back, for --strict to find. */
        if (reader.had_mark)
            fputs("\xEF\xBB\xBF", out);
        fwrite(shape ? seen.start : text, 1, shape ? seen.length : strlen(text), out);
        if (reader.line_ended)
            fputc(reader.ended_in_cr ? '\r' : '\n', out);
    }
    return qs_reader_close(&reader);
}
