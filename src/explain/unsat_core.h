/* The clauses to blame for a lost solution. */
#ifndef QS_EXPLAIN_UNSAT_CORE_H
#define QS_EXPLAIN_UNSAT_CORE_H

#include "prove/subject.h"

#include <queensat/validate.h>

typedef struct qs_core {
    qs_literals clauses; /* their indices, rising */
    bool minimal;        /* false if time ran out */
} qs_core;

/* Finds a set of clauses that rejects the witness, none of which can be spared. */
qs_status qs_find_core(const qs_subject *subject, const bool *witness, qs_budget *budget,
                       qs_core *core, qs_pool *pool);

/* The core's clauses in the file's terms, or NULL without memory. */
const qs_culprit *qs_list_culprits(const qs_subject *subject, const qs_core *core, qs_pool *pool);

#endif
