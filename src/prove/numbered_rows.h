/* Completeness where each row's column is a number. A solution determines the rows' variables, so
 * those connect nothing: a clause or a component touches a few rows, and two rows have only N * N
 * cases. */
#ifndef QS_PROVE_NUMBERED_ROWS_H
#define QS_PROVE_NUMBERED_ROWS_H

#include "prove/oracle.h"

/* Reports the patterns that the clauses and components reject, once the units are dealt with.
 * QS_INCOMPLETE if a component touches too many rows. */
qs_status qs_try_numbered_rows(const qs_subject *subject, qs_oracle *oracle);

#endif
