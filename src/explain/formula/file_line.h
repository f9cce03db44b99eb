/* What one line of a file holds. DIMACS ends a clause at a 0 and not at the end of a line, so that
 * may be several clauses, or part of one. */
#ifndef QS_EXPLAIN_FORMULA_FILE_LINE_H
#define QS_EXPLAIN_FORMULA_FILE_LINE_H

#include "cnf/cnf.h"

#include <queensat/explain.h>

typedef struct qs_file_line {
    size_t first; /* the clauses that lie on it, wholly or in part */
    size_t end;
    const char *words;
} qs_file_line;

/* QS_BAD_ARGUMENT if the file ends before the question's line. */
qs_status qs_find_file_line(const qs_cnf *cnf, qs_formula_question question, qs_file_line *line,
                            qs_pool *pool, qs_error *error);

#endif
