#include "cli/grade/sieve.h"

#include "base/reader.h"
#include "cli/grade/output_line.h"

#include <string.h>

typedef struct surveyor {
    outline shape;
    bool header_is_bare;
    uint64_t promised;
    uint64_t zeros;    /* on lines of plain numbers, since the span began */
    uint64_t closed;   /* of those, the ones within the span */
    bool follows_span; /* there was no chatter since its last line */
    bool is_past_end;  /* of the "%" that closes a SATLIB file, with a 0 after it */
    uint64_t disputed_below;
    struct lead { /* the lines of numbers that would touch a first clause here */
        uint64_t start;
        uint64_t zeros;
        bool is_sure; /* to belong to the formula */
        bool is_wide;
    } lead;
} surveyor;

static void extend_span(surveyor *self, uint64_t line)
{
    if (self->shape.first == 0)
        self->shape.first = line;
    self->shape.last = line;
    self->closed = self->zeros;
    self->follows_span = true;
    self->disputed_below = 0;
}

static void see_header(surveyor *self, const output_line *seen, uint64_t line)
{
    /* "Writing p cnf 16 84 now" gives way to the real thing. */
    if (self->shape.header != 0 && (self->header_is_bare || !seen->is_bare))
        return;
    if (!self->shape.has_clauses)
        self->shape.first = self->shape.disputed = self->zeros = 0;
    self->shape.header = line;
    self->header_is_bare = seen->is_bare;
    self->promised = seen->promised;
    extend_span(self, line);
}

/* Above the first whole clause, with no header so far. */
static void see_lead(surveyor *self, const output_line *seen, uint64_t line)
{
    struct lead *lead = &self->lead;
    if (seen->is_placement)
        return;
    if (lead->start == 0)
        lead->start = line;
    lead->zeros += seen->zeros;
    lead->is_sure |= seen->is_closed || seen->has_negative;
    lead->is_wide |= seen->numbers > 1;
    if (seen->is_closed && self->shape.disputed == 0)
        self->shape.disputed = line;
}

static void begin_span(surveyor *self)
{
    const struct lead *lead = &self->lead;
    if (lead->is_sure) {
        self->shape.first = lead->start;
        self->zeros = lead->zeros;
        if (self->shape.disputed >= lead->start)
            self->shape.disputed = 0;
    } else if (lead->is_wide) {
        self->shape.disputed = lead->start;
    }
}

typedef enum reading {
    AS_CHATTER,
    AS_EITHER,
    AS_CLAUSE
} reading;

/* How to read a line of numbers if no clause comes after it. */
static reading read_as_last(const surveyor *self, const output_line *seen)
{
    const bool is_met = self->closed == self->promised;
    const bool is_due = self->zeros + (seen->is_closed ? seen->zeros : 1) == self->promised;
    if (seen->is_whole && (!seen->is_placement || !self->shape.has_clauses))
        return AS_CLAUSE;
    if (seen->is_placement && (is_met || !seen->is_whole))
        return AS_CHATTER;
    if (seen->is_placement)
        return is_due && self->follows_span ? AS_CLAUSE : AS_EITHER;
    if (self->is_past_end)
        return AS_CHATTER;
    if (seen->is_closed)
        return is_due || self->follows_span ? AS_CLAUSE : AS_EITHER;
    if (is_met)
        return AS_CHATTER;
    if (seen->has_negative || (is_due && self->follows_span))
        return AS_CLAUSE;
    return is_due || self->follows_span ? AS_EITHER : AS_CHATTER;
}

static void see_numbers(surveyor *self, const output_line *seen, uint64_t line)
{
    if (self->shape.first == 0 && !seen->is_whole) {
        see_lead(self, seen, line);
        return;
    }
    if (self->shape.first == 0)
        begin_span(self);
    const reading taken = read_as_last(self, seen);
    self->zeros += seen->zeros;
    if (taken == AS_CLAUSE) {
        self->shape.has_clauses = true;
        extend_span(self, line);
    } else if (taken == AS_CHATTER) {
        self->follows_span = false;
    } else if (self->disputed_below == 0) {
        self->disputed_below = line;
    }
}

qs_status sieve_outline(const char *path, qs_budget *budget, outline *shape, qs_error *error)
{
    surveyor self = {.promised = UINT64_MAX, .shape.is_empty = true};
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
        } else if (seen.kind != LINE_NEUTRAL || *start == '\0') {
            self.lead = (struct lead){0};
            self.follows_span &= seen.kind == LINE_NEUTRAL;
        }
        self.is_past_end = strcmp(start, "%") == 0;
    }
    *shape = self.shape;
    if (shape->disputed == 0)
        shape->disputed = self.disputed_below;
    shape->adds_up = self.closed == self.promised;
    shape->falls_short = self.closed < self.promised;
    return qs_reader_close(&reader);
}

/* Below the span it is more likely a printed solution, unless it stands where a clause is due. */
static bool may_be_missed(const outline *shape, const output_line *seen, uint64_t line)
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
                     uint64_t most_bytes, doubts *skipped, qs_error *error)
{
    *skipped = (doubts){0};
    qs_reader reader;
    qs_reader_open(&reader, path, budget, error);
    uint64_t bytes = 0;
    for (const char *text; (text = qs_reader_next(&reader));) {
        if ((bytes += strlen(text) + reader.line_ended) > most_bytes) {
            qs_reader_close(&reader);
            return qs_fail(error, QS_TOO_LARGE,
                           "%s unpacks to more than a run may write; --write-limit allows more",
                           path);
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
