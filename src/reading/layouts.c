/* Squares that are numbered by a rule: a first variable and two strides. */
#include "reading/proposers.h"

#include <queensat/limits.h>

#include <stdio.h>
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
static bool make_layout(const qs_ranking *ranking, int64_t size, int64_t first, int64_t row_stride,
                        int64_t column_stride, qs_layout *layout)
{
    const qs_layout stated = ranking->stated;
    first = stated.first_variable ? stated.first_variable : first;
    if (size < 2 || size > QS_MAX_SIZE || first < 0)
        return false;
    *layout =
        (qs_layout){(uint32_t)size, (uint32_t)first, (uint32_t)row_stride, (uint32_t)column_stride};
    if (stated.row_stride != 0 || stated.column_stride != 0)
        *layout = qs_layout_complete((qs_layout){layout->size, layout->first_variable,
                                                 stated.row_stride, stated.column_stride});
    return qs_layout_variable(*layout, (qs_square){layout->size - 1, layout->size - 1}) <=
           INT32_MAX;
}

static void propose(qs_ranking *ranking, qs_layout layout, int sign)
{
    qs_numbering *reading = qs_numbering_of_layout(layout, sign);
    if (reading) {
        const bool strides_stated =
            ranking->stated.row_stride != 0 || ranking->stated.column_stride != 0;
        reading->source = QS_FROM_CLAUSES;
        reading->orientation = strides_stated ? QS_KNOWN_SIDE_UP : QS_REGULAR_ORDER;
    }
    qs_ranking_add(ranking, reading);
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

static void find_stripes(qs_ranking *ranking, int sign, stripes *found)
{
    const qs_formula *clauses = &ranking->prober->long_clauses;
    qs_literals numbers = {0};
    for (size_t i = 0; i < qs_clause_count(clauses); i++) {
        const qs_clause clause = qs_clause_at(clauses, i);
        numbers.count = 0;
        for (size_t k = 0; k < clause.length; k++)
            if (clause.literals[k] * sign > 0)
                QS_PUSH(&ranking->pool, &numbers,
                        ranking->cnf->numbers.items[clause.literals[k] * sign]);
        const bool gated = numbers.count < clause.length;
        if (numbers.count + 1 < clause.length || numbers.count < (gated || sign < 0 ? 4U : 2U))
            continue;
        qs_sort_unique(&numbers);
        if (is_evenly_spaced(&numbers))
            QS_PUSH(&ranking->pool, found,
                    (stripe){sign, (int64_t)numbers.count, numbers.items[1] - numbers.items[0],
                             numbers.items[0]});
    }
}

/* Parallel stripes, `gap` apart, are the rows or the columns. The first may be left out, or have
 * lost variable 0; and each may stop a square short. */
static void propose_parallels(qs_ranking *ranking, stripe first, int64_t gap, size_t count)
{
    const int64_t across = gap > first.step ? gap : first.step;
    const int64_t along = gap > first.step ? first.step : gap;
    for (int64_t size = first.length + 1; size >= first.length; size--)
        for (int64_t missing = 0; missing <= 1; missing++) {
            const int64_t start = first.start - missing * gap;
            qs_layout layout;
            if ((size == first.length || (int64_t)count >= size) &&
                (start > 0 || ranking->cnf->slips.zero_line > 0) && qs_ranking_is_open(ranking) &&
                make_layout(ranking, size, start, across, along, &layout))
                propose(ranking, layout, (int)first.sign);
        }
}

void qs_propose_striped_layouts(qs_ranking *ranking)
{
    stripes found = {0};
    find_stripes(ranking, 1, &found);
    find_stripes(ranking, -1, &found);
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
            propose_parallels(ranking, first, gap, count);
    }
}

/* How many squares of a row, or of a column, the last probe has made false. */
static uint32_t count_excluded(const qs_prober *prober, qs_layout layout, int sign, uint32_t index,
                               bool is_column)
{
    uint32_t count = 0;
    for (uint32_t place = 0; place < layout.size; place++) {
        const qs_square square = is_column ? (qs_square){place, index} : (qs_square){index, place};
        const qs_literal number = sign * (qs_literal)qs_layout_variable(layout, square);
        count += prober->propagator.values[qs_cnf_literal(prober->cnf, number)] < 0;
    }
    return count;
}

static bool has_one_queen(const qs_ranking *ranking, qs_layout layout, int sign, uint32_t row)
{
    uint32_t count = 0;
    for (qs_square at = {row, 0}; at.column < layout.size; at.column++)
        count +=
            qs_model_has(ranking->models, 0, sign * (qs_literal)qs_layout_variable(layout, at));
    return count == 1;
}

/* There are many such layouts, so most are dropped at a glance, before their squares are listed. */
static bool is_promising(const qs_ranking *ranking, qs_layout layout, int sign)
{
    const uint32_t lines[] = {0, (layout.size - 1) / 2, layout.size - 1};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        const uint32_t line = lines[i];
        const qs_literal queen = qs_cnf_literal(
            ranking->cnf, sign * (qs_literal)qs_layout_variable(layout, (qs_square){line, line}));
        if (ranking->models && !has_one_queen(ranking, layout, sign, line))
            return false;
        if (ranking->models || queen == 0 || qs_probe(ranking->prober, queen).length < layout.size)
            continue;
        /* A file may well forget the rows or the columns, but large boards have too many to try. */
        const uint32_t excluded = count_excluded(ranking->prober, layout, sign, line, false) +
                                  count_excluded(ranking->prober, layout, sign, line, true);
        if (3 * excluded >= (layout.size > QS_LARGEST_MATCHED_SIZE ? 4 : 3) * (layout.size - 1))
            return true;
    }
    return ranking->models != NULL;
}

static void try_layout(qs_ranking *ranking, int64_t size, int64_t first, int64_t row_stride,
                       int64_t column_stride)
{
    qs_layout layout;
    if (!make_layout(ranking, size, first, row_stride, column_stride, &layout) ||
        qs_layout_check(layout, NULL) != QS_OK)
        return;
    for (int sign = 1; sign >= -1 && qs_ranking_is_open(ranking); sign -= 2)
        if (is_promising(ranking, layout, sign))
            propose(ranking, layout, sign);
}

/* The board may be the first variables, perhaps after a constant or with rows counted from 1, or
 * the last. It may alternate with other variables, or show as runs with gaps between them. */
void qs_propose_usual_layouts(qs_ranking *ranking)
{
    const qs_literal *numbers = ranking->cnf->numbers.items;
    const int64_t count = ranking->cnf->formula.variable_count;
    int64_t size = 2;
    while (size * (size + 1) <= count)
        size++;
    const uint64_t limit = qs_prober_step_limit(ranking->prober);
    for (; count > 0 && size >= 2 && ranking->prober->steps < limit; size--) {
        if (ranking->cnf->slips.zero_line > 0)
            try_layout(ranking, size, 0, size, 1);
        try_layout(ranking, size, 1, size, 1);
        try_layout(ranking, size, 2, size, 1);
        try_layout(ranking, size, size + 1, size, 1);
        if (2 * size * size <= count + 1)
            try_layout(ranking, size, 1, 2 * size, 2);
        if (numbers[1] > 2)
            try_layout(ranking, size, numbers[1], size, 1);
        if (numbers[count] > size * size + 1)
            try_layout(ranking, size, numbers[count] + 1 - size * size, size, 1);
    }
    int64_t run = 1;
    while (run < count && numbers[run + 1] == numbers[run] + 1)
        run++;
    if (run < count)
        try_layout(ranking, run, numbers[1], numbers[run + 1] - numbers[1], 1);
}

/* Rows and columns come one family after the other, or in turns. */
static void propose_runs_of_clauses(qs_ranking *ranking, uint32_t size, const qs_literals *indices)
{
    const qs_formula *clauses = &ranking->prober->long_clauses;
    qs_literals grid = {0};
    for (size_t step = 1;
         step <= 2 && (size - 1) * step < indices->count && qs_ranking_is_open(ranking); step++) {
        grid.count = 0;
        for (size_t i = 0; i < (size_t)size * size; i++)
            QS_PUSH(
                &ranking->pool, &grid,
                qs_clause_at(clauses, (size_t)indices->items[i / size * step]).literals[i % size]);
        if (grid.items && !ranking->pool.failed)
            qs_propose_grid(ranking, size, grid.items);
    }
    qs_pool_free(&ranking->pool, grid.items);
}

void qs_propose_rows_as_written(qs_ranking *ranking)
{
    const qs_formula *clauses = &ranking->prober->long_clauses;
    for (uint32_t size = qs_next_line_length(ranking->prober, UINT32_MAX); size > 0;
         size = qs_next_line_length(ranking->prober, size)) {
        qs_literals indices = {0};
        for (size_t i = 0; i < qs_clause_count(clauses) && indices.count < 2 * (size_t)size; i++)
            if (qs_clause_at(clauses, i).length == size)
                QS_PUSH(&ranking->pool, &indices, (qs_literal)i);
        propose_runs_of_clauses(ranking, size, &indices);
    }
}

/* Of the eight ways to turn a grid, people expect that with the lowest variables first. */
static uint32_t upright_symmetry(uint32_t size, const qs_literal *grid)
{
    uint32_t best = 0;
    uint64_t lowest = UINT64_MAX;
    for (uint32_t symmetry = 0; symmetry < QS_SYMMETRIES; symmetry++) {
        uint64_t start = 0;
        for (uint32_t column = 0; column < 2; column++)
            start = start << 32 |
                    (uint64_t)qs_variable(grid[qs_square_index(
                        size, qs_image_of_square(symmetry, size, (qs_square){0, column}))]);
        best = start < lowest ? symmetry : best;
        lowest = start < lowest ? start : lowest;
    }
    return best;
}

/* Unless propagation shows that the two are equivalent. */
static bool may_differ(qs_prober *prober, qs_literal a, qs_literal b)
{
    bool differ = false;
    for (int sign = 1; a != b && sign >= -1; sign -= 2) {
        qs_prober_reset(prober);
        differ |=
            qs_prober_assume(prober, (qs_clause){(const qs_literal[]){sign * a, -sign * b}, 2});
    }
    return differ;
}

/* The picked literals or their equivalents, if those follow a layout after all; or else NULL. On an
 * edge, the end of a ladder may be picked for its square, so the inner squares set the layout. */
static const qs_literal *find_regular(qs_ranking *ranking, uint32_t size, const qs_literal *grid)
{
    const qs_literal *numbers = ranking->cnf->numbers.items;
    const int64_t margin = size > 3;
    const qs_literal *inner = grid + margin * (size + 1);
    const int64_t first = numbers[qs_variable(inner[0])];
    const int64_t across = numbers[qs_variable(inner[size])] - first;
    const int64_t along = numbers[qs_variable(inner[1])] - first;
    qs_literals regular = {0};
    for (int64_t i = 0; across * along != 0 && i < (int64_t)size * size; i++) {
        const int64_t number = first + (i / size - margin) * across + (i % size - margin) * along;
        const qs_literal picked = qs_rename(numbers, grid[i]);
        qs_literal meant = number > 0 && number <= INT32_MAX ? (qs_literal)number : 0;
        meant = meant == -picked || may_differ(ranking->prober, picked, meant) ? -meant : meant;
        if (qs_cnf_literal(ranking->cnf, meant) == 0 || may_differ(ranking->prober, picked, meant))
            return NULL;
        QS_PUSH(&ranking->pool, &regular, qs_cnf_literal(ranking->cnf, meant));
    }
    return ranking->pool.failed ? NULL : regular.items;
}

void qs_propose_grid(qs_ranking *ranking, uint32_t size, const qs_literal *grid)
{
    qs_numbering *reading = qs_numbering_allocate(size, 1);
    if (!reading) {
        qs_ranking_add(ranking, NULL);
        return;
    }
    const qs_literal *regular = find_regular(ranking, size, grid);
    grid = regular ? regular : grid;
    const uint32_t symmetry = upright_symmetry(size, grid);
    size_t negated = 0;
    for (size_t i = 0; i < (size_t)size * size; i++) {
        const qs_square from = qs_image_of_square(symmetry, size, qs_square_at(size, i));
        reading->literals[i] =
            qs_rename(ranking->cnf->numbers.items, grid[qs_square_index(size, from)]);
        negated += reading->literals[i] < 0;
    }
    reading->source = QS_FROM_CLAUSES;
    reading->orientation = regular ? QS_REGULAR_ORDER : QS_ANY_SIDE_UP;
    snprintf(reading->words, sizeof reading->words,
             "squares are the literals %d, %d ... %d by rows", reading->literals[0],
             reading->literals[1], reading->literals[(size_t)size * size - 1]);
    if (regular && negated % ((size_t)size * size) == 0) {
        const uint32_t first = (uint32_t)qs_variable(reading->literals[0]);
        const qs_layout layout = {size, first,
                                  (uint32_t)qs_variable(reading->literals[size]) - first,
                                  (uint32_t)qs_variable(reading->literals[1]) - first};
        propose(ranking, layout, negated > 0 ? -1 : 1);
        qs_numbering_free(reading);
    } else {
        qs_ranking_add(ranking, reading);
    }
}
