/* The results of `explain` as JSON. NULL means out of memory. */
#ifndef QS_CLI_EXPLAIN_JSON_H
#define QS_CLI_EXPLAIN_JSON_H

#include "cli/io/json.h"

json_t *explanation_json(const qs_explanation *self);
json_t *glossary_json(const qs_glossary *self);

#endif
