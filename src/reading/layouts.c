#include "reading/layouts.h"

#include <queensat/limits.h>

#include <stdlib.h>

/* A clause of one sign, but for a gate, whose variables are evenly spaced. */
typedef struct stripe {
    int64_t sign;
    int64_t length;
    int64_t step;
    int64_t start;
} stripe;

typedef QS_LIST(stripe) stripes;

/* What the user stated overrules the guess. False if nothing is left of it. */
static bool make_layout(const qs_contest *contest, int64_t size, int64_t first, int64_t row_stride,
                        int64_t column_stride, qs_layout *layout)
{
    const qs_layout stated = contest->stated;
    first = stated.first_variable ? stated.first_variable : first;
    if (size < 2 || size > QS_MAX_SIZE || !qs_contest_allows(contest, (uint64_t)size) || first < 0)
        return false;
    *layout =
        (qs_layout){(uint32_t)size, (uint32_t)first, (uint32_t)row_stride, (uint32_t)column_stride};
    if (stated.row_stride != 0 || stated.column_stride != 0)
        *layout = qs_layout_complete((qs_layout){layout->size, layout->first_variable,
                                                 stated.row_stride, stated.column_stride});
    return qs_layout_variable(*layout, (qs_square){layout->size - 1, layout->size - 1}) <=
           INT32_MAX;
}

static void offer(qs_contest *contest, qs_layout layout, int sign)
{
    qs_numbering *reading = qs_numbering_of_layout(layout, sign);
    if (reading) {
        const bool strides_stated =
            contest->stated.row_stride != 0 || contest->stated.column_stride != 0;
        reading->source = QS_FROM_CLAUSES;
        reading->orientation = strides_stated ? QS_KNOWN_SIDE_UP : QS_MAYBE_TRANSPOSED;
    }
    qs_contest_offer(contest, reading, NULL);
}

static int compare_stripes(const void *left, const void *right)
{
    const stripe *a = left;
    const stripe *b = right;
    const int64_t order = a->sign != b->sign       ? b->sign - a->sign
                          : a->length != b->length ? b->length - a->length
                          : a->step != b->step     ? a->step - b->step
                                                   : a->start - b->start;
    return (order > 0) - (order < 0);
}

static bool is_evenly_spaced(const qs_literals *sorted)
{
    for (size_t i = 2; i < sorted->count; i++)
        if (sorted->items[i] - sorted->items[i - 1] != sorted->items[1] - sorted->items[0])
            return false;
    return true;
}

static void find_stripes(qs_contest *contest, int sign, stripes *found)
{
    const qs_formula *clauses = &contest->prober->long_clauses;
    qs_literals numbers = {0};
    for (size_t i = 0; i < qs_clause_count(clauses); i++) {
        const qs_clause clause = qs_clause_at(clauses, i);
        numbers.count = 0;
        for (size_t k = 0; k < clause.length; k++)
            if (clause.literals[k] * sign > 0)
                QS_PUSH(&contest->pool, &numbers,
                        contest->cnf->numbers.items[clause.literals[k] * sign]);
        const bool gated = numbers.count < clause.length;
        if (numbers.count + 1 < clause.length || numbers.count < (gated || sign < 0 ? 4U : 2U))
            continue;
        qs_sort_unique(&numbers);
        if (is_evenly_spaced(&numbers))
            QS_PUSH(&contest->pool, found,
                    (stripe){sign, (int64_t)numbers.count, numbers.items[1] - numbers.items[0],
                             numbers.items[0]});
    }
}

/* Parallel stripes, `gap` apart, are the rows or the columns. The first may be left out, or have
 * lost variable 0; and each may stop a square short. */
static void offer_parallels(qs_contest *contest, stripe first, int64_t gap, size_t count)
{
    const int64_t across = gap > first.step ? gap : first.step;
    const int64_t along = gap > first.step ? first.step : gap;
    for (int64_t size = first.length + 1; size >= first.length; size--)
        for (int64_t missing = 0; missing <= 1; missing++) {
            const int64_t start = first.start - missing * gap;
            qs_layout layout;
            if ((size == first.length || (int64_t)count >= size) &&
                (start > 0 || contest->cnf->slips.zero_line > 0) && qs_contest_is_open(contest) &&
                make_layout(contest, size, start, across, along, &layout))
                offer(contest, layout, (int)first.sign);
        }
}

void qs_offer_striped_layouts(qs_contest *contest)
{
    stripes found = {0};
    find_stripes(contest, 1, &found);
    find_stripes(contest, -1, &found);
    if (found.count > 0)
        qsort(found.items, found.count, sizeof *found.items, compare_stripes);
    for (size_t begin = 0, end = 0; begin < found.count; begin = end) {
        const stripe first = found.items[begin];
        int64_t gap = INT32_MAX;
        size_t count = 1;
        for (end = begin + 1;
             end < found.count && found.items[end].sign == first.sign &&
             found.items[end].length == first.length && found.items[end].step == first.step;
             end++) {
            const int64_t distance = found.items[end].start - found.items[end - 1].start;
            count += distance > 0;
            if (distance > 0 && distance < gap)
                gap = distance;
        }
        if (count >= 2 && 2 * (int64_t)count >= first.length)
            offer_parallels(contest, first, gap, count);
    }
}

/* How many squares of a row, or of a column, have that value. */
static uint32_t count_valued(const qs_cnf *cnf, qs_layout layout, int sign, const int8_t *values,
                             int value, uint32_t index, bool is_column)
{
    uint32_t count = 0;
    for (uint32_t place = 0; place < layout.size; place++) {
        const qs_square square = is_column ? (qs_square){place, index} : (qs_square){index, place};
        count +=
            values[qs_cnf_literal(cnf, sign * (qs_literal)qs_layout_variable(layout, square))] ==
            value;
    }
    return count;
}

/* There are many such layouts, so most are dropped at a glance, before their squares are listed. */
static bool is_promising(const qs_contest *contest, qs_layout layout, int sign)
{
    const qs_cnf *cnf = contest->cnf;
    for (uint32_t index = 0; index < layout.size && index < 3; index++) {
        const uint32_t line = index * (layout.size - 1) / 2;
        if (contest->models) {
            if (count_valued(cnf, layout, sign, contest->models->values[0], 1, line, false) != 1)
                return false;
            continue;
        }
        const qs_literal queen = qs_cnf_literal(
            cnf, sign * (qs_literal)qs_layout_variable(layout, (qs_square){line, line}));
        const int8_t *values = contest->prober->propagator.values;
        if (queen != 0 && qs_probe(contest->prober, queen).length >= layout.size &&
            3 * (count_valued(cnf, layout, sign, values, -1, line, false) +
                 count_valued(cnf, layout, sign, values, -1, line, true)) >=
                4 * (layout.size - 1))
            return true;
    }
    return contest->models != NULL;
}

static void try_layout(qs_contest *contest, int64_t size, int64_t first, int64_t row_stride,
                       int64_t column_stride)
{
    qs_layout layout;
    if (!make_layout(contest, size, first, row_stride, column_stride, &layout) ||
        qs_layout_check(layout, NULL) != QS_OK)
        return;
    for (int sign = 1; sign >= -1 && qs_contest_is_open(contest); sign -= 2)
        if (is_promising(contest, layout, sign))
            offer(contest, layout, sign);
}

/* The board may be the first variables, perhaps after a constant or with rows counted from 1, or
 * the last. It may alternate with other variables, or show as runs with gaps between them. */
void qs_offer_usual_layouts(qs_contest *contest)
{
    const qs_literal *numbers = contest->cnf->numbers.items;
    const int64_t count = contest->cnf->formula.variable_count;
    int64_t size = 2;
    while (size * (size + 1) <= count)
        size++;
    for (; count > 0 && size >= 2; size--) {
        if (contest->cnf->slips.zero_line > 0)
            try_layout(contest, size, 0, size, 1);
        try_layout(contest, size, 1, size, 1);
        try_layout(contest, size, 2, size, 1);
        try_layout(contest, size, size + 1, size, 1);
        if (2 * size * size <= count + 1)
            try_layout(contest, size, 1, 2 * size, 2);
        if (numbers[1] > 2)
            try_layout(contest, size, numbers[1], size, 1);
        if (numbers[count] > size * size + 1)
            try_layout(contest, size, numbers[count] + 1 - size * size, size, 1);
    }
    int64_t run = 1;
    while (run < count && numbers[run + 1] == numbers[run] + 1)
        run++;
    if (run < count)
        try_layout(contest, run, numbers[1], numbers[run + 1] - numbers[1], 1);
}

/* Rows and columns come one family after the other, or in turns. */
static void offer_runs_of_clauses(qs_contest *contest, uint32_t size, const qs_literals *indices)
{
    const qs_formula *clauses = &contest->prober->long_clauses;
    qs_literals grid = {0};
    for (size_t step = 1;
         step <= 2 && (size - 1) * step < indices->count && qs_contest_is_open(contest); step++) {
        grid.count = 0;
        for (size_t i = 0; i < (size_t)size * size; i++)
            QS_PUSH(
                &contest->pool, &grid,
                qs_clause_at(clauses, (size_t)indices->items[i / size * step]).literals[i % size]);
        if (!contest->pool.failed)
            qs_contest_offer_grid(contest, size, grid.items);
    }
    qs_pool_free(&contest->pool, grid.items);
}

void qs_offer_rows_as_written(qs_contest *contest)
{
    const qs_formula *clauses = &contest->prober->long_clauses;
    for (uint32_t size = qs_next_line_length(contest->prober, UINT32_MAX); size > 0;
         size = qs_next_line_length(contest->prober, size)) {
        qs_literals indices = {0};
        for (size_t i = 0; i < qs_clause_count(clauses) && indices.count < 2 * (size_t)size; i++)
            if (qs_clause_at(clauses, i).length == size)
                QS_PUSH(&contest->pool, &indices, (qs_literal)i);
        if (qs_contest_allows(contest, size))
            offer_runs_of_clauses(contest, size, &indices);
    }
}
