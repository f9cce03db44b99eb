/* Validating one file as the flags say. It prints nothing, so files can be examined side by side.
 */
#ifndef QS_CLI_RUN_EXPECTATION_H
#define QS_CLI_RUN_EXPECTATION_H

#include "cli/arguments/constraint.h"
#include "cli/run/command.h"
#include "render/finding.h"

/* What the flags state about every file. */
typedef struct expectation {
    qs_layout layout;
    qs_numbering *map;     /* NULL without --map */
    qs_board *problem;     /* NULL until the size is known, or if no flag states one */
    constraint constraint; /* in place of all those */
} expectation;

/* Free it even if this fails. */
exit_status expectation_read(expectation *self, const arguments *args, const qs_options *options);
void expectation_free(expectation *self);

/* Expects this size, and the flags' problem at it, whatever a file's comments say. It borrows the
 * rest from `stated`, so free it with sized_expectation_free. */
qs_status expectation_at_size(const invocation *call, const expectation *stated, uint32_t size,
                              expectation *sized, qs_error *error);
void sized_expectation_free(expectation *sized);

finding validate_file(const invocation *call, const expectation *expected, const char *path);
void finding_free(finding *self);

#endif
