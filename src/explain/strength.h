/* A weakness, and a solution with two models, in the file's terms. */
#ifndef QS_EXPLAIN_STRENGTH_H
#define QS_EXPLAIN_STRENGTH_H

#include "prove/propagation.h"
#include "prove/uniqueness.h"

/* Sets `assume`, `missed` and `weakness`, with memory from `pool`. */
void qs_explain_weakness(qs_subject *subject, const qs_weakness *weakness, qs_strength *strength,
                         qs_pool *pool);

/* "variable 9 can be true or false where ...". */
const char *qs_explain_ambiguity(const qs_subject *subject, const qs_ambiguity *ambiguity,
                                 qs_pool *pool);

#endif
