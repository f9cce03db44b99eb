/* The parts of the command `explain`. */
#ifndef QS_CLI_EXPLAIN_EXPLAIN_H
#define QS_CLI_EXPLAIN_EXPLAIN_H

#include "cli/io/json.h"
#include "cli/run/command.h"

/* Follows the flags of `explain --formula`. Prints why it fails. */
exit_status make_glossary(const invocation *call, qs_glossary **glossary);

/* NULL means out of memory. */
json_t *explanation_json(const qs_explanation *self);
json_t *glossary_json(const qs_glossary *self);

#endif
