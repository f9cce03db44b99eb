#include "cli/grade/sieve.h"

#include "base/reader.h"
#include "cli/grade/output_line.h"

#include <string.h>

typedef struct surveyor {
    outline shape;
    bool header_is_bare;
    uint64_t promised;
    uint64_t zeros;     /* on lines of plain numbers, since the span began */
    uint64_t closed;    /* of those, the ones within the span */
    uint64_t run_start; /* of the present lines of numbers, with no chatter among them; or 0 */
    bool follows_span;  /* there was no chatter since its last line */
} surveyor;

static void extend_span(surveyor *self, uint64_t line)
{
    if (self->shape.first == 0)
        self->shape.first = line;
    self->shape.last = line;
    self->closed = self->zeros;
    self->follows_span = true;
}

static void see_header(surveyor *self, const output_line *seen, uint64_t line)
{
    /* "Writing p cnf 16 84 now" gives way to the real thing. */
    if (self->shape.header != 0 && (self->header_is_bare || !seen->is_bare))
        return;
    if (!self->shape.has_clauses)
        self->shape.first = self->zeros = 0;
    self->shape.header = line;
    self->header_is_bare = seen->is_bare;
    self->promised = seen->promised;
    extend_span(self, line);
}

/* Numbers that are no whole clause may be a piece of one, or else a count, a solution or a row of a
 * board. They are a piece if they touch a formula that still lacks clauses. */
static void see_numbers(surveyor *self, const output_line *seen, uint64_t line)
{
    const bool has_begun = self->shape.first != 0;
    if (!has_begun && self->run_start == 0 && seen->numbers > 1)
        self->run_start = line;
    if (!has_begun && !seen->is_whole)
        return;
    self->zeros += seen->zeros;
    if (!has_begun)
        self->shape.first = self->run_start;
    if (seen->is_whole || (self->follows_span && self->closed != self->promised)) {
        self->shape.has_clauses = true;
        extend_span(self, line);
    }
}

qs_status sieve_outline(const char *path, qs_budget *budget, outline *shape, qs_error *error)
{
    surveyor self = {.promised = UINT64_MAX, .shape.is_empty = true};
    qs_reader reader;
    qs_reader_open(&reader, path, budget, error);
    for (const char *text; (text = qs_reader_next(&reader));) {
        const output_line seen = classify_line(text);
        self.shape.is_empty &= text[strspn(text, " \t")] == '\0';
        if (seen.kind == LINE_HEADER) {
            see_header(&self, &seen, reader.line);
        } else if (seen.kind == LINE_NUMBERS) {
            see_numbers(&self, &seen, reader.line);
        } else if (seen.kind != LINE_NEUTRAL) {
            self.run_start = 0;
            self.follows_span = false;
        }
    }
    *shape = self.shape;
    shape->adds_up = self.closed == self.promised;
    shape->falls_short = self.closed < self.promised;
    return qs_reader_close(&reader);
}

/* Below the span it is more likely a printed solution, unless it stands where a clause is due. */
static bool may_be_missed(const outline *shape, const output_line *seen, uint64_t line)
{
    if (shape->adds_up || (shape->header == shape->first && line < shape->header))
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
    case LINE_DOUBTFUL:
        return may_be_missed(shape, seen, line);
    default:
        /* With no clause of numbers, these may be clauses of names, or show what went wrong. */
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
                     doubts *skipped, qs_error *error)
{
    *skipped = (doubts){0};
    qs_reader reader;
    qs_reader_open(&reader, path, budget, error);
    for (const char *text; (text = qs_reader_next(&reader));) {
        const output_line seen = classify_line(text);
        if (shape && !belongs(shape, &seen, text, reader.line)) {
            if (seen.kind == LINE_NUMBERS || seen.kind == LINE_DOUBTFUL)
                note_doubt(skipped, text, reader.line);
            fputs(" \n", out); /* the space keeps it from joining a CR above */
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
