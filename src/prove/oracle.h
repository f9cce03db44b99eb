/* The trusted side of a proof. A pattern is a list of literals on inputs; a formula loses a
 * solution just when it rejects a pattern that some solution has. */
#ifndef QS_PROVE_ORACLE_H
#define QS_PROVE_ORACLE_H

#include "prove/tracker.h"

/* Must not move once opened. */
typedef struct qs_oracle {
    qs_tracker tracker; /* solutions that its steps rule out are of no interest */
    qs_group group;     /* a board's solution is lost only if all these images of it are */
    qs_pool pool;
    qs_formula trusted; /* built when first needed */
    qs_solver solver;
    qs_formula pending; /* rejected patterns that wait for the end, stored as clauses */

    bool found;
    bool *lost; /* a witness, once it is found */
} qs_oracle;

/* Conclude it even if this fails. */
qs_status qs_oracle_open(qs_oracle *self, const qs_specification *specification, qs_group group,
                         qs_budget *budget);

/* The formula rejects this pattern. QS_STOPPED once a lost solution is found. */
qs_status qs_oracle_report(qs_oracle *self, qs_clause pattern);

/* Takes the status of the reports, decides the pending patterns and releases the oracle. QS_OK
 * means decided, and `lost` is then a witness from the pool, or NULL. */
qs_status qs_oracle_conclude(qs_oracle *self, qs_status status, qs_pool *pool, const bool **lost);

#endif
