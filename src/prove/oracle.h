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
    qs_formula pending; /* rejected patterns that await qs_oracle_settle, stored as clauses */

    bool found;
    bool *lost; /* a witness, once it is found */
} qs_oracle;

/* Close it even if this fails. */
qs_status qs_oracle_open(qs_oracle *self, const qs_specification *specification, qs_group group,
                         qs_budget *budget);
qs_status qs_oracle_close(qs_oracle *self, qs_status status);

/* The formula rejects this pattern. QS_STOPPED once a lost solution is found. */
qs_status qs_oracle_report(qs_oracle *self, qs_clause pattern);

/* Decides the pending patterns. QS_STOPPED if a solution is lost. */
qs_status qs_oracle_settle(qs_oracle *self);

#endif
