/* Results as JSON, each on a line. False means out of memory. */
#ifndef QS_CLI_IO_JSON_H
#define QS_CLI_IO_JSON_H

#include "render/finding.h"

#include <jansson.h>

/* Jansson passes a NULL on, so the check in write_value covers every allocation. That, append and
 * merge take over the values that they are given. */
json_t *text_or_null(const char *text);
json_t *append(json_t *array, json_t *item);
json_t *merge(json_t *object, json_t *more);
json_t *finding_json(const finding *self);
bool write_value(json_t *value, FILE *out);

/* As in "r5c2". Without a board, the list is empty. */
json_t *square_json(qs_square square);
json_t *squares_json(const qs_board *board, qs_mark mark);

void write_result_json(const qs_result *result, FILE *out);

#endif
