/* A problem as a DIMACS file. */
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

qs_status qs_encode(const qs_board *problem, const qs_options *options, FILE *out, qs_error *error)
{
    qs_options settings;
    qs_encoding encoding;
    qs_status status = qs_options_resolve(options, &settings, error);
    if (status == QS_OK)
        status = qs_encoding_plan(&encoding, problem, settings.amo, QS_JOB_EXPORT, error);
    if (status != QS_OK)
        return status;
    qs_budget budget;
    qs_budget_init(&budget, &settings);

    /* Sat4j takes no comment after the header. */
    qs_write_problem_comments(&encoding, out);
    write_projection("ind", qs_board_area(problem), out);
    write_projection("p show", qs_board_area(problem), out);
    fprintf(out, "p cnf %" PRIu64 " %" PRIu64 "\n", encoding.variables, encoding.clauses);
    status = qs_encoding_write(&encoding, out, &budget);
    return status == QS_IO_ERROR ? qs_fail_io(error, "write", "the formula")
                                 : qs_explain(error, status);
}
