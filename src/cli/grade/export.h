/* Grades for scripts and spreadsheets, a line for each program. False means out of memory. */
#ifndef QS_CLI_GRADE_EXPORT_H
#define QS_CLI_GRADE_EXPORT_H

#include "cli/grade/gradebook.h"

bool write_grades_json(const gradebook *book, FILE *out);
bool write_grades_csv(const gradebook *book, bool with_strength, FILE *out);

#endif
