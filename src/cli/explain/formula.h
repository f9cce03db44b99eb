/* From the flags of `explain --formula` to a glossary. */
#ifndef QS_CLI_EXPLAIN_FORMULA_H
#define QS_CLI_EXPLAIN_FORMULA_H

#include "cli/run/command.h"

/* Prints why it fails. */
exit_status make_glossary(const invocation *call, qs_glossary **glossary);

#endif
