/* A problem as linear inequalities over variables that are 0 or 1, in OPB or SMT-LIB. */
/* An at-most-one constraint is one inequality, and so is each clause of the other constraints:
 *
 *     at most one of 1, 2     -1 x1 -1 x2 >= -1 ;     (assert (<= (+ x1 x2) 1))
 *     1 or not 2              +1 x1 -1 x2 >= 0 ;      (assert (>= (+ x1 (- x2)) 0))
 *
 * Standard SMT-LIB cannot count Booleans but through `ite`, on which z3 is many times slower. */
#include "encode/encoder.h"

#include "base/number_text.h"
#include "encode/annotation.h"
#include "encode/problem_comments.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct writer {
    const qs_encoding *encoding;
    FILE *out;
    qs_clause_sink sink;
    qs_annotator annotator;
} writer;

/* Several times faster than fprintf. */
static void write_term(FILE *out, const char *before, qs_literal variable, const char *after)
{
    char text[32];
    char *end = qs_write_number(stpcpy(text, before), variable) - 1;
    fwrite(text, 1, (size_t)(stpcpy(end, after) - text), out);
}

/* "Not x" is 1 - x, and the 1 moves to the right side. */
static int least_sum(qs_clause clause)
{
    int least = 1;
    for (size_t i = 0; i < clause.length; i++)
        least -= clause.literals[i] < 0;
    return least;
}

static void write_opb_clause(void *out, qs_clause clause)
{
    for (size_t i = 0; i < clause.length; i++)
        write_term(out, clause.literals[i] < 0 ? "-1 x" : "+1 x", qs_variable(clause.literals[i]),
                   " ");
    fprintf(out, ">= %d ;\n", least_sum(clause));
}

/* OPB has no "<=". */
static void write_opb_at_most_one(FILE *out, qs_variables x)
{
    for (qs_literal i = 0; i < x.count; i++)
        write_term(out, "-1 x", qs_nth(x, i), " ");
    fputs(">= -1 ;\n", out);
}

/* SMT-LIB has no sum of one term, and no negative numeral. */
static void write_smt_clause(void *out, qs_clause clause)
{
    fputs(clause.length > 1 ? "(assert (>= (+" : "(assert (>=", out);
    for (size_t i = 0; i < clause.length; i++) {
        const qs_literal literal = clause.literals[i];
        write_term(out, literal < 0 ? " (- x" : " x", qs_variable(literal), literal < 0 ? ")" : "");
    }
    fputs(clause.length > 1 ? ")" : "", out);
    const int least = least_sum(clause);
    fprintf(out, least < 0 ? " (- %d)))\n" : " %d))\n", abs(least));
}

static void write_smt_at_most_one(FILE *out, qs_variables x)
{
    fputs("(assert (<= (+", out);
    for (qs_literal i = 0; i < x.count; i++)
        write_term(out, " x", qs_nth(x, i), "");
    fputs(") 1))\n", out);
}

static qs_status write_smt_declarations(const writer *self, const qs_budget *budget)
{
    fputs("(set-option :produce-models true)\n(set-logic QF_LIA)\n", self->out);
    qs_status status = QS_OK;
    for (qs_literal x = 1; status == QS_OK && (uint64_t)x <= self->encoding->variables; x++) {
        write_term(self->out, "(declare-const x", x, " Int)");
        write_term(self->out, " (assert (<= 0 x", x, " 1))\n");
        status = ferror(self->out) ? QS_IO_ERROR : qs_budget_check(budget);
    }
    return status;
}

static void write_constraint(void *context, qs_constraint constraint)
{
    writer *self = context;
    const qs_encoding *encoding = self->encoding;
    if (encoding->annotated) {
        qs_annotate_rule(&self->annotator, constraint.rule);
        qs_annotate_constraint(&self->annotator, constraint, "");
    }
    if (constraint.rule != QS_AT_MOST_ONE)
        qs_emit_constraint(encoding, constraint, &self->sink);
    else if (encoding->format == QS_EXPORT_OPB)
        write_opb_at_most_one(self->out, qs_line_at(encoding->problem->size, constraint.index));
    else
        write_smt_at_most_one(self->out, qs_line_at(encoding->problem->size, constraint.index));
}

qs_status qs_write_inequalities(const qs_encoding *encoding, FILE *out, const qs_budget *budget)
{
    assert(encoding->format != QS_EXPORT_DIMACS);
    const bool is_opb = encoding->format == QS_EXPORT_OPB;
    writer self = {encoding,
                   out,
                   {is_opb ? write_opb_clause : write_smt_clause, out,
                    (qs_literal)qs_board_area(encoding->problem)},
                   {.encoding = encoding, .out = out}};
    if (is_opb)
        fprintf(out, "* #variable= %" PRIu64 " #constraint= %" PRIu64 "\n", encoding->variables,
                encoding->clauses);
    qs_write_problem_comments(encoding, out);
    if (encoding->annotated)
        qs_annotate_board(&self.annotator);
    qs_status status = is_opb ? QS_OK : write_smt_declarations(&self, budget);
    if (status == QS_OK)
        status = qs_each_constraint(encoding, budget, out, write_constraint, &self);
    if (status == QS_OK && !is_opb)
        fputs("(check-sat)\n(get-model)\n", out);
    return status == QS_OK && (fflush(out) != 0 || ferror(out)) ? QS_IO_ERROR : status;
}
