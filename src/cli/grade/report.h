/* Grades for people to read. False means out of memory. */
#ifndef QS_CLI_GRADE_REPORT_H
#define QS_CLI_GRADE_REPORT_H

#include "cli/grade/gradebook.h"

/* Programs by sizes, and a key to the marks. */
void write_matrix(const record *rows, size_t count, screen where);

/* One line, which starts with `label`. */
void write_failure_line(const attempt *failure, const char *label, screen where);

/* All that is known of a program's first failure, or that it has none. */
bool write_diagnosis(const record *row, screen where);

#endif
