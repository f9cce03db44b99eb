/* Slips in how a whole file is numbered or written. Each explains all that is wrong with it. */
#ifndef QS_EXPLAIN_SLIPS_H
#define QS_EXPLAIN_SLIPS_H

#include "prove/subject.h"

/* The slip, in a sentence or two from the pool, or NULL. */
const char *qs_find_slip(const qs_subject *subject, qs_pool *pool);

#endif
