/* The clauses to blame for a lost solution: a minimal unsatisfiable subset (MUS) of those that it
 * leaves open. */
#ifndef QS_DIAGNOSE_MUS_H
#define QS_DIAGNOSE_MUS_H

#include "prove/subject.h"

typedef struct qs_mus {
    qs_literals clauses; /* their indices, rising; none if no clause is to blame, or time ran out */
    bool minimal;        /* false if the steps or the time ran out */
} qs_mus;

/* The formula must reject the witness. Only memory and cancelling make this fail. */
qs_status qs_find_mus(const qs_subject *subject, const bool *witness, qs_budget *budget,
                      qs_mus *mus, qs_pool *pool);

#endif
