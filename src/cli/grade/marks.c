/* What a program's attempts add up to. */
#include "cli/grade/gradebook.h"

#include <math.h>

label label_of(const attempt *made)
{
    label name = {"own size"};
    if (made->size != OWN_SIZE)
        snprintf(name.text, sizeof name.text, "size %u", made->size);
    if (made->trial.is_swept)
        snprintf(name.text, sizeof name.text, "size %u, bound %u", made->size, made->trial.bound);
    return name;
}

const char *name_of(const record *row)
{
    return row->by->student && *row->by->student ? row->by->student : row->by->program;
}

record part_at_size(const record *row, size_t first)
{
    size_t end = first + 1;
    while (end < row->count && row->attempts[end].trial.size == row->attempts[first].trial.size)
        end++;
    return (record){row->by, row->attempts + first, end - first};
}

bool says_little(const record *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (!attempt_says_little(&row->attempts[i]))
            return false;
    return true;
}

double score_of(const record *row)
{
    double telling = 0;
    double exact = 0;
    for (size_t i = 0; i < row->count; i += part_at_size(row, i).count) {
        const record part = part_at_size(row, i);
        telling += !says_little(&part);
        exact += !says_little(&part) && !first_failure(&part);
    }
    return telling > 0 ? exact / telling : NAN;
}

const attempt *largest_exact(const record *row)
{
    const attempt *largest = NULL;
    for (const attempt *each = row->attempts; each < row->attempts + row->count; each++)
        if (each->grade == GRADE_EXACT &&
            (!largest || each->found.clauses >= largest->found.clauses))
            largest = each;
    return largest;
}

const attempt *first_failure(const record *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (row->attempts[i].grade != GRADE_EXACT)
            return &row->attempts[i];
    return NULL;
}

/* On a tiny board many slips look alike. */
static int instructiveness(const attempt *failure)
{
    const qs_validation *validation = failure->found.validation;
    if (failure->grade == GRADE_INCONCLUSIVE)
        return 0;
    if (failure->size < FIRST_TELLING_SIZE && failure->trial.size != OWN_SIZE)
        return 1;
    return !validation                                                   ? 2
           : validation->cause_count > 0                                 ? 5
           : validation->sound == QS_NO || validation->complete == QS_NO ? 4
                                                                         : 3;
}

const attempt *telling_failure(const record *row)
{
    const attempt *best = NULL;
    for (const attempt *each = row->attempts; each < row->attempts + row->count; each++)
        if (each->grade != GRADE_EXACT && (!best || instructiveness(each) > instructiveness(best)))
            best = each;
    return best;
}

grade verdict_of(const record *row)
{
    const attempt *failure = first_failure(row);
    return failure ? failure->grade : GRADE_EXACT;
}
