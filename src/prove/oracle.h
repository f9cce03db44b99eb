/* The trusted side of a completeness proof. A pattern is a list of literals on squares; the formula
 * loses a solution just when it rejects a pattern that some solution has. */
#ifndef QS_PROVE_ORACLE_H
#define QS_PROVE_ORACLE_H

#include "prove/lines.h"
#include "prove/subject.h"

#include <queensat/limits.h>

/* Must not move once opened. */
typedef struct qs_oracle {
    const qs_subject *subject;
    qs_group group; /* a solution is lost only if all these images of it are */
    qs_pool pool;
    qs_formula trusted; /* our own encoding, built when first needed */
    qs_solver solver;
    qs_formula pending; /* rejected patterns that await qs_oracle_settle, stored as clauses */
    uint32_t *queens;   /* scratch: for each direction and line */
    uint32_t *vacant;   /* scratch: for each row, then each column */

    bool found;
    uint32_t lost[QS_MAX_SIZE];
} qs_oracle;

/* Close it even if this fails. */
qs_status qs_oracle_open(qs_oracle *self, const qs_subject *subject, qs_group group,
                         qs_budget *budget);
qs_status qs_oracle_close(qs_oracle *self, qs_status status);

/* Whether a glance shows that no solution has the pattern. */
bool qs_oracle_rules_out(qs_oracle *self, qs_clause pattern);

/* The formula rejects this pattern. QS_STOPPED once a lost solution is found. */
qs_status qs_oracle_report(qs_oracle *self, qs_clause pattern);

/* Decides the pending patterns. QS_STOPPED if a solution is lost. */
qs_status qs_oracle_settle(qs_oracle *self);

/* Fills an empty formula with our own encoding of the problem. */
qs_status qs_build_trusted(const qs_board *problem, qs_formula *formula);

/* The solution in a model of that encoding. */
void qs_read_solution(const qs_solver *solver, uint32_t size, uint32_t *columns);

#endif
