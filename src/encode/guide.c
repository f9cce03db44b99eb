/* The annotation of a DIMACS export. Sat4j takes no comment below the header, not even at the end,
 * so a guide above the header walks through the clauses and says on which lines they stand.
 *
 * It changes no other line. It puts every clause into words if there are at most 1000, and
 * otherwise up to eight for each kind of rule. */
#include "encode/encoder.h"

#include "board/names.h"
#include "encode/annotation.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum {
    MOST_QUOTED_WHOLE = 1000, /* clauses; of a larger formula, each rule gets a few examples */
    EXAMPLES = 8,
    LONGEST_QUOTED = 12 /* literals */
};

typedef struct guide {
    qs_annotator annotator;
    uint64_t next_line; /* of the file, where the next clause stands */
    qs_literal variable_count;
    uint64_t quoted_line;
    uint64_t quotes_left;
} guide;

typedef struct phrase {
    char text[256];
} phrase;

QS_PRINTF(2) static void append(phrase *self, const char *format, ...)
{
    const size_t length = strlen(self->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->text + length, sizeof self->text - length, format, arguments);
    va_end(arguments);
}

/* Appends the variables that have this sign in the clause. */
static void append_names(phrase *words, uint32_t size, qs_clause clause, int sign,
                         const char *joint)
{
    const char *before = "";
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal variable = sign * clause.literals[i];
        if (variable < 0)
            continue;
        if ((uint32_t)variable > size * size)
            append(words, "%saux %d", before, variable);
        else
            append(words, "%s%s", before,
                   qs_name_of(size, qs_square_at(size, (size_t)variable - 1)).text);
        before = joint;
    }
}

static phrase in_words(uint32_t size, qs_clause clause)
{
    size_t negated = 0;
    for (size_t i = 0; i < clause.length; i++)
        negated += clause.literals[i] < 0;
    const bool implies = negated > 0 && negated < clause.length;
    assert(implies || negated <= 2);
    phrase words = {""};
    append(&words, "%s", negated == 0 ? "" : implies ? "if " : negated == 1 ? "not " : "not both ");
    append_names(&words, size, clause, -1, " and ");
    append(&words, "%s", implies ? " then " : "");
    append_names(&words, size, clause, 1, " or ");
    return words;
}

static void quote_clause(void *context, qs_clause clause)
{
    guide *self = context;
    const uint64_t line = self->quoted_line++;
    if (self->quotes_left == 0 || clause.length > LONGEST_QUOTED)
        return;
    self->quotes_left--;
    phrase numbers = {""};
    for (size_t i = 0; i < clause.length; i++)
        append(&numbers, "%d ", clause.literals[i]);
    append(&numbers, "0");
    qs_annotate(&self->annotator, "    line %" PRIu64 ":  %-14s  %s", line, numbers.text,
                in_words(self->annotator.encoding->problem->size, clause).text);
}

static void count_line(void *next_line, qs_clause clause)
{
    (void)clause;
    ++*(uint64_t *)next_line;
}

static void append_range(phrase *words, const char *one, const char *many, uint64_t first,
                         uint64_t last)
{
    if (first == last)
        append(words, "%s %" PRIu64, one, first);
    else if (first < last)
        append(words, "%s %" PRIu64 "-%" PRIu64, many, first, last);
}

static void explain_constraint(void *context, qs_constraint constraint)
{
    guide *self = context;
    const qs_encoding *encoding = self->annotator.encoding;
    const bool is_first = qs_annotate_rule(&self->annotator, constraint.rule);

    self->quoted_line = self->next_line;
    qs_clause_sink counter = {count_line, &self->next_line, self->variable_count};
    qs_emit_constraint(encoding, constraint, &counter);
    phrase place = {" ("};
    append_range(&place, "line", "lines", self->quoted_line, self->next_line - 1);
    append_range(&place, ", aux", ", aux", (uint64_t)self->variable_count + 1,
                 (uint64_t)counter.variable_count);
    append(&place, ")");
    qs_annotate_constraint(&self->annotator, constraint, place.text);

    const uint64_t clauses = self->next_line - self->quoted_line;
    self->quotes_left = encoding->clauses <= MOST_QUOTED_WHOLE ? clauses : is_first ? EXAMPLES : 0;
    const bool has_more = self->quotes_left > 0 && self->quotes_left < clauses;
    if (self->quotes_left > 0)
        qs_emit_constraint(encoding, constraint,
                           &(qs_clause_sink){quote_clause, self, self->variable_count});
    if (has_more)
        qs_annotate(&self->annotator, "    and so on");
    self->variable_count = counter.variable_count;
}

static qs_status walk(guide *self, const qs_budget *budget)
{
    qs_annotator *annotator = &self->annotator;
    const qs_encoding *encoding = annotator->encoding;
    self->variable_count = (qs_literal)qs_board_area(encoding->problem);
    qs_annotate_board(annotator);
    if (encoding->variables > (uint64_t)self->variable_count)
        qs_annotate(annotator, "\nHigher variables are auxiliary (aux): they stand for no square.");
    qs_annotate(
        annotator,
        "\nEach line below \"p cnf\" is a clause, and every clause must hold. A clause is a\n"
        "list of variables, ended by a zero. It holds if one with no sign is true, or one\n"
        "with a minus sign is false. Some solvers take no comments among the clauses, so\n"
        "they are explained here, in their order. The comments above are for programs.");
    const qs_status status =
        qs_each_constraint(encoding, budget, annotator->out, explain_constraint, self);
    qs_annotate(annotator,
                "\nTHE FORMULA\n\nThe header counts the variables, and then the clauses.");
    return status;
}

/* The guide's own length moves the clauses, so a dry run measures it. */
qs_status qs_write_guide(const qs_encoding *encoding, uint64_t lines_above, FILE *out,
                         const qs_budget *budget)
{
    guide dry = {.annotator.encoding = encoding, .next_line = 1};
    const qs_status status = walk(&dry, budget);
    const uint64_t header_line = lines_above + dry.annotator.lines + 1;
    guide real = {.annotator = {.encoding = encoding, .out = out}, .next_line = header_line + 1};
    return status == QS_OK ? walk(&real, budget) : status;
}
