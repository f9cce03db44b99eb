/* Text that pairs a name with a literal, as in "47 q_0_0" or "q[1][2] = 9". */
#ifndef QS_CNF_LABELS_H
#define QS_CNF_LABELS_H

#include "cnf/cnf.h"

/* Appends the pair that the text holds, or each pair of a {dictionary}, and nothing for prose. The
 * literal may be 0. Running out of memory shows on the pool. */
void qs_read_labels(const char *text, qs_labels *labels, qs_pool *pool);

#endif
