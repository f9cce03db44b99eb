/* Explaining the witnesses against a count or another formula. */
#ifndef QS_EXPLAIN_INPUTS_H
#define QS_EXPLAIN_INPUTS_H

#include "prove/prover.h"

/* A witness's true inputs, as the caller gave them. NULL without memory. */
const qs_literal_list *qs_true_inputs(const qs_subject *subject, const bool *witness,
                                      qs_pool *pool);

/* "at most 3". */
const char *qs_count_text(qs_relation relation, uint32_t bound, qs_pool *pool);

/* Once the validation has the witnesses, adds their reasons and the likely cause, with memory from
 * `pool`. */
qs_status qs_explain_inputs(qs_subject *subject, const qs_specification *specification,
                            const qs_findings *findings, qs_budget *budget,
                            qs_validation *validation, qs_pool *pool);

#endif
