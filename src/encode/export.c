/* A problem as a file, or as the formula that its DIMACS file holds. */
#include "cnf/literal_text.h"
#include "encode/encoder.h"
#include "encode/problem_comments.h"

#include <queensat/encode.h>

#include <inttypes.h>
#include <string.h>

/* One line and one keyword: some solvers keep only the last such line, and CryptoMiniSat's parser
 * refuses a file with both. Returns the number of lines. */
static size_t write_projection(const qs_encoding *encoding, FILE *out)
{
    fputs(encoding->projects_by_ind ? "c ind" : "c t pmc\nc p show", out);
    for (size_t variable = 1; variable <= qs_board_area(encoding->problem); variable++)
        fprintf(out, " %zu", variable);
    fputs(" 0\n", out);
    return encoding->projects_by_ind ? 1 : 2;
}

static qs_status choose_amo(qs_encoding *encoding, const char *name, qs_error *error)
{
    if (encoding->format == QS_EXPORT_DIMACS)
        return qs_amo_choose(name, encoding->problem->size, QS_JOB_EXPORT, &encoding->amo, error);
    if ((unsigned)encoding->format > QS_EXPORT_SMT2)
        return qs_fail(error, QS_BAD_ARGUMENT, "this release has no such format");
    if (encoding->projects_by_ind)
        return qs_fail(error, QS_BAD_ARGUMENT,
                       "only DIMACS has a projection line; drop that option, or write DIMACS");
    if (name && strcmp(name, "auto") != 0)
        return qs_fail(error, QS_BAD_ARGUMENT,
                       "%s states \"at most one\" directly, so it has no use for the encoding "
                       "\"%s\"; drop that, or write DIMACS",
                       encoding->format == QS_EXPORT_OPB ? "OPB" : "SMT-LIB", name);
    return QS_OK;
}

static qs_status plan(const qs_board *problem, const qs_options *options, qs_export_format format,
                      qs_encoding *encoding, qs_budget *budget, qs_error *error)
{
    qs_options settings;
    qs_status status = qs_budget_start(budget, options, &settings, error);
    *encoding = (qs_encoding){.problem = problem,
                              .format = format,
                              .rows_only = settings.rows_only,
                              .annotated = settings.annotate,
                              .projects_by_ind = settings.projects_by_ind,
                              .broken = settings.break_symmetry ? qs_group_of(problem) : 0};
    if (status == QS_OK)
        status = choose_amo(encoding, settings.amo, error);
    return status == QS_OK ? qs_encoding_measure(encoding, error) : status;
}

/* Sat4j takes no comment after the header. */
static qs_status write_dimacs(const qs_encoding *encoding, FILE *out, const qs_budget *budget)
{
    size_t lines = qs_write_problem_comments(encoding, out);
    lines += write_projection(encoding, out);
    const qs_status status =
        encoding->annotated ? qs_write_guide(encoding, lines, out, budget) : QS_OK;
    if (status != QS_OK)
        return status;
    fprintf(out, "p cnf %" PRIu64 " %" PRIu64 "\n", encoding->variables, encoding->clauses);
    return qs_encoding_write(encoding, out, budget);
}

qs_status qs_encode_as(const qs_board *problem, const qs_options *options, qs_export_format format,
                       FILE *out, qs_error *error)
{
    qs_encoding encoding;
    qs_budget budget;
    qs_status status = plan(problem, options, format, &encoding, &budget, error);
    if (status != QS_OK)
        return status;
    status = format == QS_EXPORT_DIMACS ? write_dimacs(&encoding, out, &budget)
                                        : qs_write_inequalities(&encoding, out, &budget);
    return status == QS_IO_ERROR ? qs_fail_io(error, "write", "the formula")
                                 : qs_with_message(error, status);
}

static qs_status state_problem(const qs_encoding *encoding, qs_cnf *cnf)
{
    qs_add_problem_comments(encoding, cnf);
    cnf->projected = true;
    for (size_t variable = 1; variable <= qs_board_area(encoding->problem); variable++)
        QS_PUSH(&cnf->pool, &cnf->projection, (qs_literal)variable);
    return qs_pool_status(&cnf->pool);
}

qs_status qs_encode_cnf(const qs_board *problem, const qs_options *options, qs_cnf **cnf,
                        qs_error *error)
{
    *cnf = NULL;
    qs_encoding encoding;
    qs_budget budget;
    qs_cnf *made = NULL;
    qs_status status = plan(problem, options, QS_EXPORT_DIMACS, &encoding, &budget, error);
    if (status == QS_OK)
        status = qs_encoding_to_cnf(&encoding, &budget, &made, error);
    if (status == QS_OK)
        status = state_problem(&encoding, made);
    if (status != QS_OK) {
        qs_cnf_free(made);
        return qs_with_message(error, status);
    }
    qs_pool_detach(&made->pool);
    *cnf = made;
    return QS_OK;
}
