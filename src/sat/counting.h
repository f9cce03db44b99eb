/* Counting a whole formula that falls into independent parts. */
#ifndef QS_SAT_COUNTING_H
#define QS_SAT_COUNTING_H

#include "sat/enumerate.h"
#include "sat/parts.h"

/* Does a counting job with an enumeration for each part. Every part must have a model. */
qs_status qs_count_by_parts(qs_enumeration *job, const qs_parts *parts);

#endif
