/* Explaining an admitted board: the clause that mends it, and the other gaps like it. */
#ifndef QS_EXPLAIN_GAPS_H
#define QS_EXPLAIN_GAPS_H

#include "prove/subject.h"

#include <queensat/validate.h>

/* Sets `mend`, `advice`, `unguarded` and `root_cause` from `fault`, with strings from `pool`. If
 * `rooks_are_placed`, pairs in rows and columns need no clause. */
qs_status qs_explain_spurious(qs_subject *subject, bool rooks_are_placed, qs_budget *budget,
                              qs_validation *validation, qs_pool *pool);

#endif
