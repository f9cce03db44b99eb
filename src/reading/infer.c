/* Finding the board among a formula's variables: guess layouts, and keep the best that convinces.
 */
#include "board/rules.h"
#include "encode/problem_comments.h"
#include "reading/fit.h"
#include "sat/solver.h"

#include <queensat/limits.h>
#include <queensat/validate.h>

#include <math.h>

enum {
    MODEL_EFFORT = 20000000,
    SMALLEST_TELLING_SIZE = 4 /* below it, patterns come by chance */
};
#define MODEL_SECONDS 10.0

typedef struct guess {
    qs_layout layout;
    qs_fit fit;
    double score;
    bool convinces;
} guess;

typedef struct search {
    const qs_cnf *cnf;
    qs_layout stated;
    qs_pool pool;
    qs_stripes stripes;
    QS_LIST(qs_layout) layouts;
    guess best;
    double model_seconds;
} search;

/* What the user stated overrules the guess. */
static void propose(search *self, uint64_t size, int64_t first, uint64_t row_stride,
                    uint64_t column_stride)
{
    const qs_layout stated = self->stated;
    if (stated.size != 0 && stated.size != size)
        return;
    first = stated.first_variable ? stated.first_variable : first;
    if (size < 1 || size > QS_MAX_SIZE || first < 1 || row_stride > INT32_MAX ||
        column_stride > INT32_MAX)
        return;
    qs_layout layout = {(uint32_t)size, (uint32_t)first, (uint32_t)row_stride,
                        (uint32_t)column_stride};
    if (stated.row_stride != 0 || stated.column_stride != 0)
        layout = qs_layout_complete((qs_layout){layout.size, layout.first_variable,
                                                stated.row_stride, stated.column_stride});
    if (qs_layout_check(layout, NULL) == QS_OK)
        QS_PUSH(&self->pool, &self->layouts, layout);
}

/* Parallel stripes are the rows, or the columns. The first of them may have been left out. */
static void propose_from_stripes(search *self)
{
    const qs_stripe *stripes = self->stripes.items;
    for (size_t begin = 0, end = 0; begin < self->stripes.count; begin = end) {
        const qs_stripe first = stripes[begin];
        uint32_t gap = UINT32_MAX;
        for (end = begin + 1; end < self->stripes.count && stripes[end].length == first.length &&
                              stripes[end].step == first.step;
             end++)
            if (stripes[end].start - stripes[end - 1].start < gap)
                gap = stripes[end].start - stripes[end - 1].start;
        if (end - begin < 2 || 2 * (end - begin) < first.length)
            continue;
        for (int64_t missing = 0; missing <= 1; missing++)
            propose(self, first.length, first.start - missing * gap,
                    gap > first.step ? gap : first.step, gap > first.step ? first.step : gap);
    }
}

/* The board may be the first variables, perhaps after a constant or with rows counted from 1, or
 * the last. It may alternate with other variables, or show as runs with gaps between them. */
static void propose_from_numbers(search *self)
{
    const qs_literal *numbers = self->cnf->numbers.items;
    const size_t count = (size_t)self->cnf->formula.variable_count;
    if (self->stated.size != 0)
        propose(self, self->stated.size, 1, self->stated.size, 1);
    for (size_t size = 2; size * size <= count + size; size++) {
        propose(self, size, 1, size, 1);
        propose(self, size, 2, size, 1);
        propose(self, size, (int64_t)size + 1, size, 1);
        if (2 * size * size <= count + 1)
            propose(self, size, 1, 2 * size, 2);
        if (numbers[1] != 1)
            propose(self, size, numbers[1], size, 1);
        propose(self, size, (int64_t)numbers[count] + 1 - (int64_t)(size * size), size, 1);
    }
    size_t run = 1;
    while (run < count && numbers[run + 1] == numbers[run] + 1)
        run++;
    if (run < count)
        propose(self, run, numbers[1], (uint64_t)(numbers[run + 1] - numbers[1]), 1);
}

static void weigh(search *self, qs_propagator *exclusions, qs_layout layout)
{
    guess next = {.layout = layout,
                  .fit = qs_measure_fit(self->cnf, &self->stripes, exclusions, layout)};
    next.score = qs_fit_score(&next.fit, layout.size);
    next.convinces = qs_fit_convinces(&next.fit, layout.size);
    if (next.convinces != self->best.convinces ? next.convinces : next.score > self->best.score)
        self->best = next;
}

/* A layout that is off by a square or a row still fits most attacks, so try its neighbours. */
static void propose_shifts(search *self)
{
    const qs_layout near = self->best.layout;
    const int64_t shifts[] = {near.column_stride, near.row_stride};
    for (size_t i = 0; self->best.convinces && i < 4; i++)
        propose(self, near.size, near.first_variable + (i < 2 ? shifts[i] : -shifts[i - 2]),
                near.row_stride, near.column_stride);
}

static qs_status weigh_layouts(search *self, bool with_units)
{
    qs_pool pool = {.budget = self->pool.budget};
    qs_formula formula = {.pool = &pool};
    qs_propagator exclusions;
    qs_copy_exclusions(self->cnf, with_units, &formula);
    qs_status status =
        !pool.failed && qs_propagator_init(&exclusions, &formula, &pool) ? QS_OK : QS_OUT_OF_MEMORY;
    double shifted_score = -INFINITY;
    for (size_t i = 0; status == QS_OK && i < self->layouts.count; i++) {
        weigh(self, &exclusions, self->layouts.items[i]);
        if (i + 1 == self->layouts.count && self->best.score != shifted_score) {
            shifted_score = self->best.score;
            propose_shifts(self);
        }
        status = qs_budget_check(pool.budget);
    }
    return qs_pool_finish(&pool, status);
}

static bool shows_a_solution(const search *self, const qs_solver *solver, qs_layout layout)
{
    qs_square queens[QS_MAX_SIZE];
    uint32_t count = 0;
    for (size_t i = 0; i < (size_t)layout.size * layout.size; i++) {
        const qs_square square = qs_square_at(layout.size, i);
        const qs_literal variable =
            qs_cnf_variable(self->cnf, (qs_literal)qs_layout_variable(layout, square));
        if (variable == 0 || !qs_solver_value(solver, variable))
            continue;
        for (uint32_t k = 0; k < count; k++)
            if (qs_attacks(queens[k], square))
                return false;
        queens[count++] = square;
    }
    return count == layout.size;
}

/* For encodings that do not propagate: a model is not a solution by chance. */
static qs_status look_at_a_model(search *self)
{
    qs_budget budget;
    qs_budget_init_part(&budget, self->pool.budget, self->model_seconds);
    qs_solver solver;
    qs_solver_init(&solver, &budget);
    qs_solver_load(&solver, &self->cnf->formula, QS_FOR_HARD_SEARCH);
    const bool solved = qs_solver_solve(&solver, QS_NO_ASSUMPTIONS, MODEL_EFFORT) == QS_SATISFIABLE;
    for (size_t i = 0; solved && i < self->layouts.count; i++) {
        const qs_layout layout = self->layouts.items[i];
        const uint32_t size_to_beat =
            self->best.convinces ? self->best.layout.size : SMALLEST_TELLING_SIZE - 1;
        if (layout.size > size_to_beat && shows_a_solution(self, &solver, layout))
            self->best = (guess){.layout = layout, .convinces = true};
    }
    qs_solver_release(&solver);
    return solver.status == QS_OUT_OF_TIME ? QS_OK : solver.status;
}

static bool best_excludes(const search *self)
{
    return self->best.fit.excluded[QS_ROWS] + self->best.fit.excluded[QS_COLUMNS] > 0;
}

static qs_status find_layout(search *self)
{
    if (self->cnf->declared == 1 && self->stated.size == 0) {
        self->best = (guess){.layout.size = 1, .convinces = true};
        return QS_OK;
    }
    qs_find_stripes(self->cnf, &self->stripes, &self->pool);
    propose_from_stripes(self);
    qs_status status = self->layouts.count > 0 ? weigh_layouts(self, false) : QS_OK;

    if (status != QS_OK || (self->best.convinces &&
                            self->best.layout.size >= SMALLEST_TELLING_SIZE && best_excludes(self)))
        return status;

    propose_from_numbers(self);
    status = weigh_layouts(self, false);
    if (!best_excludes(self)) /* so its lines must not outweigh what the units show */
        self->best = (guess){.score = -INFINITY};
    if (status == QS_OK && !self->best.convinces && !qs_fit_is_scrambled(&self->best.fit))
        status = weigh_layouts(self, true);
    if (status == QS_OK && !self->best.convinces && !qs_fit_is_scrambled(&self->best.fit) &&
        (self->stated.size == 0 || self->stated.first_variable == 0))
        status = look_at_a_model(self);
    return status;
}

/* With the size stated, a plain numbering needs no evidence for it, only none against it. */
static bool may_assume(const search *self)
{
    const qs_layout stated = self->stated;
    const bool more_stated =
        stated.first_variable != 0 || stated.row_stride != 0 || stated.column_stride != 0;
    return stated.size != 0 && (more_stated || !qs_fit_is_scrambled(&self->best.fit));
}

static qs_status infer(const qs_cnf *cnf, qs_layout stated, const qs_options *options,
                       qs_numbering **numbering, qs_error *error)
{
    qs_budget budget;
    qs_budget_init(&budget, options);
    search self = {.cnf = cnf, .stated = stated, .pool.budget = &budget, .best.score = -INFINITY};
    self.model_seconds =
        options->time_limit > 0 ? fmin(MODEL_SECONDS, options->time_limit / 2) : MODEL_SECONDS;
    qs_status status = find_layout(&self);
    status = qs_pool_finish(&self.pool, status);
    if (status != QS_OK)
        return status;
    if (!self.best.convinces && !may_assume(&self))
        return qs_fail(error, QS_UNSURE,
                       "%s: cannot tell which variables are the board%s; state the size, the first "
                       "variable and the row stride, or give a map",
                       cnf->name,
                       qs_fit_is_scrambled(&self.best.fit) && self.best.fit.lines > 0
                           ? ", since the attacks fit no usual order of the squares"
                           : "");
    status = qs_numbering_new(self.best.convinces ? self.best.layout : stated, numbering, error);
    if (status == QS_OK) {
        (*numbering)->source =
            self.best.convinces ? "inferred from the clauses" : "assumed from the stated size";
        (*numbering)->may_be_transposed = stated.row_stride == 0 && stated.column_stride == 0;
        (*numbering)->may_be_misplaced =
            stated.first_variable == 0 && (!self.best.convinces || self.best.fit.lines < 2);
    }
    return status;
}

qs_status qs_numbering_infer(const qs_cnf *cnf, qs_layout stated, const qs_options *options,
                             qs_numbering **numbering, qs_error *error)
{
    *numbering = NULL;
    qs_options settings;
    qs_board *noted = NULL;
    qs_status status = qs_options_resolve(options, &settings, error);
    if (status == QS_OK)
        status = stated.size != 0 ? qs_check_size(stated.size, error) : QS_OK;
    if (status == QS_OK)
        status = qs_read_problem_comments(cnf, &noted, error);
    if (status != QS_OK)
        return qs_explain(error, status);
    const bool from_notes = noted && (stated.size == 0 || stated.size == noted->size);
    if (from_notes)
        stated.size = noted->size;
    qs_board_free(noted);

    const bool strides_stated = stated.row_stride != 0 || stated.column_stride != 0;
    if (from_notes || (stated.size != 0 && stated.first_variable != 0 && strides_stated)) {
        status = qs_numbering_new(stated, numbering, error);
        if (status == QS_OK && stated.first_variable == 0 && !strides_stated)
            (*numbering)->source = "from the file's comments";
        return status;
    }
    return qs_explain(error, infer(cnf, stated, &settings, numbering, error));
}
