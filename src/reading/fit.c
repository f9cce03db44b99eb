#include "reading/fit.h"

#include "board/rules.h"

#include <math.h>
#include <stdlib.h>

enum {
    SAMPLES = 100,
    SAMPLE_STEP = 7919 /* a prime above any size, so no square repeats */
};

#define SCRAMBLED_SHARE 0.15 /* of the diagonal pairs */
#define MOST_STRAYS 0.25     /* of the non-attacking pairs */

static int compare_stripes(const void *left, const void *right)
{
    const qs_stripe *a = left;
    const qs_stripe *b = right;
    const uint32_t x = a->length != b->length ? a->length : a->step != b->step ? a->step : a->start;
    const uint32_t y = a->length != b->length ? b->length : a->step != b->step ? b->step : b->start;
    return (x > y) - (x < y);
}

static bool is_evenly_spaced(const qs_literals *sorted)
{
    for (size_t i = 2; i < sorted->count; i++)
        if (sorted->items[i] - sorted->items[i - 1] != sorted->items[1] - sorted->items[0])
            return false;
    return true;
}

void qs_find_stripes(const qs_cnf *cnf, qs_stripes *stripes, qs_pool *pool)
{
    qs_literals positive = {0};
    for (size_t i = 0; i < qs_clause_count(&cnf->formula); i++) {
        const qs_clause clause = qs_clause_at(&cnf->formula, i);
        positive.count = 0;
        for (size_t k = 0; k < clause.length; k++)
            if (clause.literals[k] > 0)
                QS_PUSH(pool, &positive, cnf->numbers.items[clause.literals[k]]);
        const bool gated = positive.count < clause.length;
        if (positive.count + 1 < clause.length || positive.count < (gated ? 4U : 2U))
            continue;
        qs_sort_unique(&positive);
        if (is_evenly_spaced(&positive))
            QS_PUSH(pool, stripes,
                    (qs_stripe){(uint32_t)positive.count,
                                (uint32_t)(positive.items[1] - positive.items[0]),
                                (uint32_t)positive.items[0], gated});
    }
    if (stripes->count == 0)
        return;
    qsort(stripes->items, stripes->count, sizeof *stripes->items, compare_stripes);
    size_t kept = 1;
    for (size_t i = 1; i < stripes->count; i++)
        if (compare_stripes(&stripes->items[i], &stripes->items[kept - 1]) != 0)
            stripes->items[kept++] = stripes->items[i];
    stripes->count = kept;
}

void qs_copy_exclusions(const qs_cnf *cnf, bool with_units, qs_formula *formula)
{
    formula->variable_count = cnf->formula.variable_count;
    for (size_t i = 0; i < qs_clause_count(&cnf->formula); i++) {
        const qs_clause clause = qs_clause_at(&cnf->formula, i);
        bool negates = false;
        for (size_t k = 0; k < clause.length; k++)
            negates |= clause.literals[k] < 0;
        if (with_units ? negates || clause.length <= 2 : negates && clause.length > 1)
            qs_formula_add(formula, clause);
    }
}

/* The square that has this variable number, if any. */
static bool locate(qs_layout layout, uint32_t number, qs_square *square)
{
    const bool by_rows = layout.row_stride >= layout.column_stride;
    const uint32_t major = by_rows ? layout.row_stride : layout.column_stride;
    const uint32_t minor = by_rows ? layout.column_stride : layout.row_stride;
    const uint32_t offset = number - layout.first_variable;
    const uint32_t outer = offset / major;
    const uint32_t inner = offset % major / minor;
    *square = by_rows ? (qs_square){outer, inner} : (qs_square){inner, outer};
    return number >= layout.first_variable && outer < layout.size && inner < layout.size &&
           offset % major % minor == 0;
}

static void count_lines(const qs_stripes *stripes, qs_layout layout, qs_fit *fit)
{
    uint32_t longer = 0;
    for (size_t i = 0; i < stripes->count; i++) {
        const qs_stripe stripe = stripes->items[i];
        const bool like_row = stripe.step == layout.column_stride;
        longer += stripe.length > layout.size && !stripe.gated;
        if (stripe.length != layout.size || !(like_row || stripe.step == layout.row_stride))
            continue;
        qs_square start;
        if (locate(layout, stripe.start, &start) && (like_row ? start.column : start.row) == 0)
            fit->lines++;
        else
            fit->foreign_lines += !stripe.gated;
    }
    if (longer >=
        layout.size) /* a few may be a circuit's, but so many are the rows of a larger board */
        fit->foreign_lines += longer;
}

static void probe(const qs_cnf *cnf, qs_propagator *exclusions, qs_layout layout, qs_square queen,
                  double weight, qs_fit *fit)
{
    const uint32_t size = layout.size;
    const qs_literal variable = qs_cnf_variable(cnf, (qs_literal)qs_layout_variable(layout, queen));
    const size_t assigned = exclusions->assigned;
    if (variable != 0 &&
        (exclusions->values[variable] != 0 || !qs_propagator_assume(exclusions, variable))) {
        qs_propagator_undo(exclusions, assigned);
        return;
    }
    const double diagonal = 2.0 * size - 2 - fabs((double)queen.row - queen.column) -
                            fabs((double)queen.row + queen.column + 1 - size);
    fit->attacked[QS_ROWS] += weight * (size - 1);
    fit->attacked[QS_COLUMNS] += weight * (size - 1);
    fit->attacked[QS_DIAGONALS] += weight * diagonal;
    fit->non_attacking += weight * ((double)(size - 1) * (size - 1) - diagonal);
    for (size_t i = assigned; i < exclusions->assigned; i++) {
        qs_square square;
        if (exclusions->trail[i] > 0 ||
            !locate(layout, (uint32_t)cnf->numbers.items[-exclusions->trail[i]], &square))
            continue;
        if (qs_attacks(queen, square))
            fit->excluded[square.row == queen.row         ? QS_ROWS
                          : square.column == queen.column ? QS_COLUMNS
                                                          : QS_DIAGONALS] += weight;
        else
            fit->strays += weight;
    }
    qs_propagator_undo(exclusions, assigned);
}

qs_fit qs_measure_fit(const qs_cnf *cnf, const qs_stripes *stripes, qs_propagator *exclusions,
                      qs_layout layout)
{
    qs_fit fit = {0};
    count_lines(stripes, layout, &fit);
    const size_t area = (size_t)layout.size * layout.size;
    const size_t samples = area < SAMPLES ? area : SAMPLES;
    for (size_t i = 0; i < samples && !exclusions->refuted; i++)
        probe(cnf, exclusions, layout,
              qs_square_at(layout.size, i * SAMPLE_STEP * (layout.size + 1) % area),
              (double)area / (double)samples, &fit);
    return fit;
}

static double sum(const double *by_kind)
{
    return by_kind[QS_ROWS] + by_kind[QS_COLUMNS] + by_kind[QS_DIAGONALS];
}

double qs_fit_score(const qs_fit *fit, uint32_t size)
{
    const double unguarded = sum(fit->attacked) - sum(fit->excluded);
    return 2.0 * fit->lines * size * size + sum(fit->excluded) - fit->strays - unguarded / 4;
}

bool qs_fit_is_scrambled(const qs_fit *fit)
{
    const double diagonal = fit->attacked[QS_DIAGONALS];
    return fmin(diagonal - fit->excluded[QS_DIAGONALS], fit->strays) > SCRAMBLED_SHARE * diagonal;
}

bool qs_fit_convinces(const qs_fit *fit, uint32_t size)
{
    int guarded_kinds = 0;
    for (qs_line_kind kind = 0; kind < QS_LINE_KINDS; kind++)
        guarded_kinds += fit->excluded[kind] > fit->attacked[kind] / 2;
    const bool by_lines =
        fit->lines >= 2 && fit->lines + 1 >= size && (size >= 4 || guarded_kinds >= 2);
    const bool by_attacks =
        size >= 4 && guarded_kinds >= 2 && fit->strays <= MOST_STRAYS * fit->non_attacking;
    return (by_lines || by_attacks) && fit->foreign_lines == 0 && !qs_fit_is_scrambled(fit);
}
