/* A problem as a DIMACS file, or as the formula that the file holds. */
#include "cnf/literal_text.h"
#include "encode/problem_comments.h"

#include <queensat/encode.h>

#include <inttypes.h>

/* On one line, since some solvers keep only the last such comment. */
static void write_projection(const char *keyword, size_t squares, FILE *out)
{
    fprintf(out, "c %s", keyword);
    for (size_t variable = 1; variable <= squares; variable++)
        fprintf(out, " %zu", variable);
    fputs(" 0\n", out);
}

static qs_status plan(const qs_board *problem, const qs_options *options, qs_encoding *encoding,
                      qs_budget *budget, qs_error *error)
{
    qs_options settings;
    qs_status status = qs_options_resolve(options, &settings, error);
    qs_budget_init(budget, &settings);
    *encoding = (qs_encoding){.problem = problem,
                              .rows_only = settings.rows_only,
                              .broken = settings.break_symmetry ? qs_group_of(problem) : 0};
    if (status == QS_OK)
        status = qs_amo_choose(settings.amo, problem->size, QS_JOB_EXPORT, &encoding->amo, error);
    return status == QS_OK ? qs_encoding_measure(encoding, error) : status;
}

qs_status qs_encode(const qs_board *problem, const qs_options *options, FILE *out, qs_error *error)
{
    qs_encoding encoding;
    qs_budget budget;
    qs_status status = plan(problem, options, &encoding, &budget, error);
    if (status != QS_OK)
        return status;

    /* Sat4j takes no comment after the header. */
    qs_write_problem_comments(&encoding, out);
    write_projection("ind", qs_board_area(problem), out);
    write_projection("p show", qs_board_area(problem), out);
    fprintf(out, "p cnf %" PRIu64 " %" PRIu64 "\n", encoding.variables, encoding.clauses);
    status = qs_encoding_write(&encoding, out, &budget);
    return status == QS_IO_ERROR ? qs_fail_io(error, "write", "the formula")
                                 : qs_explain(error, status);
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
    qs_status status = plan(problem, options, &encoding, &budget, error);
    if (status == QS_OK)
        status = qs_encoding_to_cnf(&encoding, &budget, &made, error);
    if (status == QS_OK)
        status = state_problem(&encoding, made);
    if (status != QS_OK) {
        qs_cnf_free(made);
        return qs_explain(error, status);
    }
    qs_pool_detach(&made->pool);
    *cnf = made;
    return QS_OK;
}
