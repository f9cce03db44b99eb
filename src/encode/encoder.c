#include "encode/encoder.h"

#include "cnf/literal_text.h"
#include "encode/constraints.h"

#include <queensat/limits.h>

#include <assert.h>
#include <inttypes.h>

typedef struct emitter {
    const qs_encoding *encoding;
    qs_clause_sink sink;
} emitter;

static void emit_constraint(void *context, qs_constraint constraint)
{
    emitter *self = context;
    qs_emit_constraint(self->encoding, constraint, &self->sink);
}

static qs_status emit(const qs_encoding *encoding, qs_clause_sink sink, const qs_budget *budget,
                      FILE *out)
{
    emitter self = {encoding, sink};
    self.sink.variable_count = (qs_literal)qs_board_area(encoding->problem);
    const qs_status status = qs_each_constraint(encoding, budget, out, emit_constraint, &self);
    assert(status != QS_OK || (uint64_t)self.sink.variable_count == encoding->variables);
    return status;
}

typedef struct tally {
    uint64_t clauses;
    uint64_t literals;
    uint64_t lines; /* that share the length being measured */
} tally;

static void count_clause(void *context, qs_clause clause)
{
    tally *sum = context;
    sum->clauses += sum->lines;
    sum->literals += sum->lines * clause.length;
}

static qs_status measure_symmetry_breaking(qs_encoding *encoding, uint64_t literals,
                                           qs_error *error)
{
    const uint32_t size = encoding->problem->size;
    tally sum = {encoding->clauses, literals, 1};
    qs_clause_sink sink = {count_clause, &sum, (qs_literal)encoding->variables};
    for (uint32_t symmetry = 1; symmetry < QS_SYMMETRIES; symmetry++)
        if (qs_group_has(encoding->broken, symmetry))
            qs_emit_lex_leader(&sink, size, symmetry);
    encoding->variables = (uint64_t)sink.variable_count;
    encoding->clauses = sum.clauses;
    if (sum.literals > QS_MAX_LITERALS)
        return qs_fail(
            error, QS_TOO_LARGE,
            "breaking the symmetry takes the formula of size %u to %" PRIu64
            " literals, past the limit of %d; leave the symmetry, or take a smaller board",
            size, sum.literals, QS_MAX_LITERALS);
    return QS_OK;
}

qs_status qs_encoding_measure(qs_encoding *encoding, qs_error *error)
{
    const qs_board *problem = encoding->problem;
    const uint64_t n = problem->size;
    const uint64_t demands = qs_demanded_lines(encoding);
    const uint64_t units = (uint64_t)problem->queen_count + problem->blocked_count;
    tally sum = {demands + units, demands * n + units, 0};
    encoding->variables = n * n;
    for (uint64_t length = n; length >= 2 && sum.literals <= QS_MAX_LITERALS; length--) {
        sum.lines = length == n ? 2 * n + 2 : 4;
        qs_clause_sink sink = {count_clause, &sum, 0};
        if (encoding->amo)
            encoding->amo->encode(&sink, (qs_variables){1, 1, (qs_literal)length});
        else
            count_clause(&sum, (qs_clause){NULL, length});
        encoding->variables += sum.lines * (uint64_t)sink.variable_count;
    }
    encoding->clauses = sum.clauses;
    if (encoding->amo && sum.literals > QS_MAX_LITERALS)
        return qs_fail(
            error, QS_TOO_LARGE,
            "the %s encoding of size %u has over %" PRIu64
            " clauses, past the limit of %d literals; use a compact one, such as product",
            encoding->amo->name, problem->size, sum.clauses, QS_MAX_LITERALS);
    return measure_symmetry_breaking(encoding, sum.literals, error);
}

qs_status qs_encoding_plan(qs_encoding *encoding, const qs_board *problem,
                           const qs_options *options, qs_job job, qs_error *error)
{
    *encoding = (qs_encoding){.problem = problem, .rows_only = options && options->rows_only};
    const qs_status status =
        qs_amo_choose(options ? options->amo : NULL, problem->size, job, &encoding->amo, error);
    return status == QS_OK ? qs_encoding_measure(encoding, error) : status;
}

qs_status qs_encoding_build(const qs_encoding *encoding, qs_formula *formula)
{
    assert(qs_clause_count(formula) == 0);
    formula->variable_count = (qs_literal)encoding->variables;
    const qs_status status = emit(encoding, qs_sink_into(formula), formula->pool->budget, NULL);
    return status == QS_OK ? qs_pool_status(formula->pool) : status;
}

qs_status qs_encoding_to_cnf(const qs_encoding *encoding, qs_budget *budget, qs_cnf **cnf,
                             qs_error *error)
{
    *cnf = qs_cnf_new(encoding->amo->name, budget);
    const qs_status status =
        *cnf ? qs_encoding_build(encoding, &(*cnf)->formula) : QS_OUT_OF_MEMORY;
    return status == QS_OK ? qs_cnf_finish_built(*cnf, error) : status;
}

static void write_clause(void *out, qs_clause clause)
{
    qs_write_clause(out, clause);
}

qs_status qs_encoding_write(const qs_encoding *encoding, FILE *out, const qs_budget *budget)
{
    const qs_status status = emit(encoding, (qs_clause_sink){write_clause, out, 0}, budget, out);
    return status == QS_OK && (fflush(out) != 0 || ferror(out)) ? QS_IO_ERROR : status;
}

void qs_break_symmetry(qs_formula *formula, uint32_t size, qs_group group)
{
    qs_clause_sink sink = qs_sink_into(formula);
    /* A group holds each member's inverse, so these images are the squares that reach the top. */
    for (uint32_t symmetry = 1; symmetry < QS_SYMMETRIES; symmetry++)
        for (uint32_t own = 0; qs_group_has(group, symmetry) && own < size; own++)
            for (uint32_t better = 0; better < own; better++) {
                const qs_literal queen = qs_square_variable(size, (qs_square){0, own});
                const qs_literal mirrored = qs_square_variable(
                    size, qs_image_of_square(symmetry, size, (qs_square){0, better}));
                if (mirrored == queen)
                    QS_EMIT(&sink, -queen);
                else
                    QS_EMIT(&sink, -queen, -mirrored);
            }
}
