/* Results as JSON, each on a line. False means out of memory. */
#ifndef QS_CLI_JSON_H
#define QS_CLI_JSON_H

#include "render/finding.h"

bool write_finding_json(const finding *self, FILE *out);
void write_result_json(const qs_result *result, FILE *out);

/* An array with an object for each built-in encoding, in their order. */
bool write_profiles_json(qs_profile *const *profiles, size_t count, FILE *out);

#endif
