#include "resume/record.h"

#include "base/error.h"

#include <assert.h>

qs_agreement qs_both_agreements(qs_agreement a, qs_agreement b)
{
    if (a == QS_DIFFERS || b == QS_DIFFERS)
        return QS_DIFFERS;
    return a == b ? a : QS_UNFINISHED;
}

qs_status qs_add_count(uint64_t *total, uint64_t more, qs_error *error)
{
    if (more > UINT64_MAX - *total)
        return qs_fail(error, QS_TOO_LARGE, "the count overflows 64 bits");
    *total += more;
    return QS_OK;
}
qs_status qs_add_record(qs_result *result, qs_record record, size_t done, size_t items,
                        qs_error *error)
{
    assert(record.done && done < items);
    result->check = done == 0 ? record.check : qs_both_agreements(result->check, record.check);
    result->fraction = (double)(done + 1) / (double)items;
    return qs_add_count(&result->solutions, record.solutions, error);
}
