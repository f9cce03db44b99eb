/* Grades for people, scripts and spreadsheets. False means out of memory. */
#ifndef QS_CLI_GRADE_REPORT_H
#define QS_CLI_GRADE_REPORT_H

#include "cli/grade/gradebook.h"

/* Programs by sizes, and a key to the marks. */
void write_matrix(const record *rows, size_t count, screen where);

/* Whether it failed, or there is something to say of its form. */
bool is_of_note(const attempt *made);

/* All that is known of a failure, under a heading that starts with `name`. */
bool write_failure(const attempt *failure, const char *name, screen where);

/* One line, which starts with `name`. */
void write_attempt_line(const attempt *noted, const char *name, screen where);

/* All that is known of a program's telling failure, or that it has none. */
bool write_diagnosis(const record *row, screen where);

/* The attempt that a program's line tells of: its telling failure, or else its largest size
 * with a fault of form, or at which a possible clause was skipped, or else NULL. */
const attempt *attempt_of_note(const record *row);

bool write_grades_junit(const gradebook *book, FILE *out);
bool write_grades_json(const gradebook *book, FILE *out);
bool write_grades_csv(const gradebook *book, bool with_strength, FILE *out);

#endif
