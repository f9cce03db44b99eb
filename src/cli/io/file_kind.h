/* What a file's name or first line suggests that it holds. This only ever leads to a refusal or to
 * advice. */
#ifndef QS_CLI_IO_FILE_KIND_H
#define QS_CLI_IO_FILE_KIND_H

#include "base/words.h"

typedef enum file_kind {
    KIND_UNKNOWN,
    KIND_FORMULA,
    KIND_PROGRAM
} file_kind;

file_kind kind_of_file(const char *path);

/* "cnf" of "hw/a.cnf" and of "a.cnf.gz"; empty if there is none. */
qs_word extension_of(const char *path);

/* Tests the first line that is not blank. */
bool first_line_is(const char *path, bool (*test)(const char *line));

#endif
