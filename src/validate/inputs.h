/* Which variables a count, or another formula, is about. */
#ifndef QS_VALIDATE_INPUTS_H
#define QS_VALIDATE_INPUTS_H

#include "validate/validator.h"

/* Checks the inputs that the caller gave. If they are NULL, takes them from a projection of the
 * validator's formula or of `other`, which may be NULL. */
qs_status qs_choose_inputs(const qs_validator *self, const qs_cnf *other, qs_clause *inputs);

/* "1-8,12". */
const char *qs_inputs_text(qs_clause inputs, qs_pool *pool);

/* A warning about the inputs that none of the formula's clauses has, or NULL. `where` follows
 * "in no clause". */
const char *qs_warn_of_unused(const qs_cnf *cnf, qs_clause inputs, const char *where,
                              qs_pool *pool);

/* A warning if the formula's projection leaves out some of the inputs, or NULL. */
const char *qs_warn_of_projection(const qs_cnf *cnf, qs_clause inputs, qs_pool *pool);

#endif
