/* The files of --feedback, one for each program. Each function prints why it fails. */
#ifndef QS_CLI_GRADE_FEEDBACK_H
#define QS_CLI_GRADE_FEEDBACK_H

#include "cli/grade/gradebook.h"

/* Makes the folder and names the files, before any program runs. Refuses any file of the command,
 * that of -o too, that would replace another, and any file that is not earlier feedback for the
 * same program. `paths` is NULL without --feedback, and lives as long as the plan. */
exit_status feedback_prepare(grading_plan *plan, const char ***paths);

exit_status feedback_write(const gradebook *book, const char *const *paths, qs_monitor *monitor);

#endif
