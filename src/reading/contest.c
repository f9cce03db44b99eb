#include "reading/contest.h"

#include "board/rules.h"
#include "reading/trust.h"
#include "sat/solver.h"

#include <queensat/limits.h>

#include <math.h>
#include <stdio.h>

enum {
    MODEL_EFFORT = 20000000,
    BLOCKED_VARIABLES = 256
};

/* Earlier offers are the more natural, so a later one must be clearly better. */
#define MARGIN 0.02

bool qs_contest_is_open(qs_contest *self)
{
    if (self->status == QS_OK)
        self->status = self->pool.failed || (self->prober && self->prober->pool.failed)
                           ? QS_OUT_OF_MEMORY
                           : qs_budget_check(self->pool.budget);
    return self->status == QS_OK && !self->won;
}

static bool holds_all(const qs_cnf *cnf, const int8_t *values, qs_clause conjunction)
{
    for (size_t i = 0; i < conjunction.length; i++)
        if (values[qs_cnf_literal(cnf, conjunction.literals[i])] <= 0)
            return false;
    return true;
}

static bool shows_a_solution(const qs_cnf *cnf, const int8_t *values, const qs_numbering *reading)
{
    qs_square queens[QS_MAX_SIZE];
    uint32_t count = 0;
    for (size_t i = 0; i < (size_t)reading->size * reading->size; i++) {
        if (!holds_all(cnf, values, qs_conjunction_of(reading, i)))
            continue;
        const qs_square square = qs_square_at(reading->size, i);
        for (uint32_t k = 0; k < count; k++)
            if (qs_attacks(queens[k], square))
                return false;
        queens[count++] = square;
    }
    return count == reading->size;
}

static size_t count_solutions(const qs_contest *self, const qs_numbering *reading)
{
    size_t count = 0;
    for (size_t i = 0; qs_size_is_telling(reading->size) && i < self->models->count; i++)
        count += shows_a_solution(self->cnf, self->models->values[i], reading);
    return count;
}

static bool wins_by_models(qs_contest *self, qs_numbering *reading)
{
    const size_t solutions = count_solutions(self, reading);
    const qs_confidence confidence = qs_models_confidence(reading, solutions, self->models->count);
    const bool enough =
        solutions >= (self->best && self->solutions == 0 ? self->models->count : 1) &&
        confidence != QS_ASSUMED;
    if (!enough || solutions < self->solutions ||
        (self->best && solutions == self->solutions && reading->size <= self->best->size))
        return false;
    reading->confidence = confidence;
    self->solutions = solutions;
    return true;
}

static bool is_best_turned(const qs_contest *self, const qs_numbering *reading)
{
    for (uint32_t symmetry = 1; self->best && symmetry < QS_SYMMETRIES; symmetry++)
        if (qs_numbering_is_turned(self->best, symmetry, reading))
            return true;
    return false;
}

static bool wins_by_fit(qs_contest *self, qs_numbering *reading, const qs_fit *given)
{
    if (is_best_turned(self, reading))
        return false;
    const qs_fit fit = given ? *given : qs_measure_fit(self->prober, reading);
    const double to_beat = qs_fit_score(&self->fit) + MARGIN * fabs(qs_fit_score(&self->fit));
    reading->confidence = qs_fit_confidence(&fit);
    reading->may_overlook_queens =
        reading->width == 1 && qs_fit_may_overlook_queens(&fit, &self->cnf->formula);
    const bool perfect =
        qs_fit_is_perfect(&fit) && (!self->best || reading->size >= self->best->size);
    const bool ordered = reading->confidence > QS_UNORDERED;
    const bool same_rank = self->best && (ordered == (self->best->confidence > QS_UNORDERED) ||
                                          reading->size != self->best->size);
    const bool defies_names = self->best && self->best->source == QS_FROM_NAMES &&
                              qs_size_is_telling(self->best->size) &&
                              self->best->confidence == QS_FIRM &&
                              reading->source != QS_FROM_NAMES && reading->size != self->best->size;
    if (reading->confidence == QS_ASSUMED || (defies_names && !perfect) ||
        (same_rank ? !perfect && qs_fit_score(&fit) <= to_beat : self->best && !ordered))
        return false;
    self->fit = fit;
    self->won = perfect;
    return true;
}

void qs_contest_offer(qs_contest *self, qs_numbering *reading, const qs_fit *fit)
{
    if (!reading)
        self->status = QS_OUT_OF_MEMORY;
    if (reading && qs_contest_is_open(self) && qs_contest_allows(self, reading->size) &&
        (self->models ? wins_by_models(self, reading) : wins_by_fit(self, reading, fit))) {
        qs_numbering *beaten = self->best;
        self->best = reading;
        reading = beaten;
    }
    qs_numbering_free(reading);
}

void qs_contest_offer_grid(qs_contest *self, uint32_t size, const qs_literal *literals)
{
    qs_numbering *reading = qs_numbering_allocate(size, 1);
    for (size_t i = 0; reading && i < (size_t)size * size; i++)
        reading->literals[i] = qs_rename(self->cnf->numbers.items, literals[i]);
    if (reading) {
        reading->source = QS_FROM_CLAUSES;
        reading->orientation = QS_ANY_SIDE_UP;
        snprintf(reading->words, sizeof reading->words,
                 "squares are the literals %d, %d ... %d by rows", reading->literals[0],
                 reading->literals[1], reading->literals[(size_t)size * size - 1]);
    }
    qs_contest_offer(self, reading, NULL);
}

/* Keeps the model, and forbids its first variables so that the next differs. */
static void keep_model(qs_contest *self, qs_solver *solver, qs_model_sample *sample)
{
    const qs_literal variables = self->cnf->formula.variable_count;
    int8_t *values = qs_pool_alloc(&self->pool, 2 * (size_t)variables + 1, sizeof *values);
    if (!values)
        return;
    values += variables;
    qs_literal blocking[BLOCKED_VARIABLES];
    size_t length = 0;
    for (qs_literal variable = 1; variable <= variables; variable++) {
        values[variable] = qs_solver_value(solver, variable) ? 1 : -1;
        values[-variable] = (int8_t)-values[variable];
        if (length < BLOCKED_VARIABLES)
            blocking[length++] = -values[variable] * variable;
    }
    sample->values[sample->count++] = values;
    qs_solver_add(solver, (qs_clause){blocking, length});
}

void qs_contest_turn_to_models(qs_contest *self, qs_model_sample *sample, double seconds)
{
    qs_budget budget;
    qs_budget_init_part(&budget, self->pool.budget, seconds);
    qs_solver solver;
    qs_solver_init(&solver, &budget);
    qs_solver_load(&solver, &self->cnf->formula, QS_FOR_HARD_SEARCH);
    *sample = (qs_model_sample){0};
    while (sample->count < QS_SAMPLED_MODELS && !self->pool.failed &&
           qs_solver_solve(&solver, QS_NO_ASSUMPTIONS, MODEL_EFFORT >> 2 * sample->count) ==
               QS_SATISFIABLE)
        keep_model(self, &solver, sample);
    qs_solver_release(&solver);
    if (solver.status != QS_OUT_OF_TIME)
        self->status = solver.status;
    self->prober = NULL;
    self->models = sample;
    self->solutions = self->best ? count_solutions(self, self->best) : 0;
    self->won = sample->count == 0 || self->solutions == sample->count;
}
