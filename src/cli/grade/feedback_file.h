/* One program's feedback: its row of the table, its diagnosis, and a last line with a checksum. The
 * row tells whose a file is, and the checksum whether someone has added to it. */
#ifndef QS_CLI_GRADE_FEEDBACK_FILE_H
#define QS_CLI_GRADE_FEEDBACK_FILE_H

#include "cli/grade/gradebook.h"

/* False means out of memory. */
bool feedback_file_write(const record *row, FILE *out);

/* What would be lost if the program's feedback went to `path`, in words; or NULL. */
const char *feedback_file_obstacle(const char *path, const char *program);

#endif
