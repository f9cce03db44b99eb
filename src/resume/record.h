/* What one work item gave, and adding such records up. */
#ifndef QS_RESUME_RECORD_H
#define QS_RESUME_RECORD_H

#include <queensat/solve.h>

typedef struct qs_record {
    bool done;
    qs_agreement check;
    uint64_t solutions;
} qs_record;

/* The outcome of the cross-checks of two parts of a run. */
qs_agreement qs_both_agreements(qs_agreement a, qs_agreement b);

/* Adds to a count. QS_TOO_LARGE if it passes 64 bits. */
qs_status qs_add_count(uint64_t *total, uint64_t more, qs_error *error);

/* Adds a record to a result that has `done` of `items` already. QS_TOO_LARGE on overflow. */
qs_status qs_add_record(qs_result *result, qs_record record, size_t done, size_t items,
                        qs_error *error);

#endif
