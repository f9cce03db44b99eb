/* The files of --feedback, one for each program. */
#ifndef QS_CLI_GRADE_FEEDBACK_H
#define QS_CLI_GRADE_FEEDBACK_H

#include "cli/grade/gradebook.h"

/* Makes the folder and names the files, before any program runs. Refuses any file of the command,
 * that of -o too, that would replace another, and any file that is not earlier feedback for the
 * same program. `paths` is NULL without --feedback, and lives as long as the plan. */
exit_status feedback_prepare(grading_plan *plan, const char ***paths);

/* This and feedback_prepare print why they fail. */
exit_status feedback_write(const gradebook *book, const char *const *paths, qs_monitor *monitor);

/* False means out of memory. */
bool feedback_file_write(const record *row, FILE *out);

/* What would be lost if the program's feedback went to `path`, in words; or NULL. */
const char *feedback_file_obstacle(const char *path, const char *program);

#endif
