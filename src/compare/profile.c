/* qs_profile_encoding: one row of the table that `compare` prints. */
#include "board/board.h"
#include "cnf/cnf.h"
#include "cnf/propagator.h"
#include "encode/encoder.h"

#include <queensat/compare.h>

#include <math.h>
#include <stdlib.h>

/* No encoding lists more than this many solutions a second on a thread. */
#define FASTEST_RATE 1e6

/* Must not move. */
typedef struct profiler {
    const qs_board *problem;
    qs_options options;
    qs_encoding encoding;
    qs_budget budget;
    qs_profile *profile;
    qs_board *first; /* the first solution, once found */
    qs_error *error;
} profiler;

void qs_profile_free(qs_profile *profile)
{
    free(profile);
}

/* An unfinished measurement is a result too. */
static qs_status tolerate(qs_status status)
{
    return status == QS_OUT_OF_TIME || status == QS_OUT_OF_MEMORY ? QS_OK : status;
}

static bool keep_first(void *context, const uint32_t *columns, uint32_t size)
{
    profiler *self = context;
    self->first = qs_board_of_solution(columns, size);
    return true;
}

static qs_status time_listing(profiler *self, bool all)
{
    qs_profile *profile = self->profile;
    qs_options options = self->options;
    options.limit = all ? 0 : 1;
    options.unsplit |= !all; /* so that any solution will do, not only the first in order */
    qs_result *result = NULL;
    const qs_status status =
        qs_solve(self->problem, &options, all ? NULL : keep_first, self, &result, self->error);
    if (status == QS_OK || status == QS_CHECK_FAILED)
        profile->check = result->check;
    if (status == QS_OK)
        *(all ? &profile->all_seconds : &profile->first_seconds) = result->seconds;
    if (status == QS_OK && result->complete)
        profile->solutions = result->solutions;
    qs_result_free(result);
    return status == QS_CHECK_FAILED ? QS_OK : tolerate(status);
}

static qs_status build_cnf(profiler *self, const qs_board *problem, qs_cnf **cnf)
{
    qs_encoding encoding = self->encoding;
    encoding.problem = problem;
    qs_budget_init(&self->budget, &self->options);
    return qs_encoding_to_cnf(&encoding, &self->budget, cnf, self->error);
}

static qs_status validate(profiler *self)
{
    qs_cnf *cnf = NULL;
    qs_numbering *numbering = NULL;
    qs_validation *validation = NULL;
    qs_status status = build_cnf(self, self->problem, &cnf);
    if (status == QS_OK)
        status =
            qs_numbering_new((qs_layout){.size = self->problem->size}, &numbering, self->error);
    if (status == QS_OK)
        status =
            qs_validate(cnf, numbering, self->problem, &self->options, &validation, self->error);
    if (status == QS_OK)
        self->profile->verdict = validation->verdict;
    qs_validation_free(validation);
    qs_numbering_free(numbering);
    qs_cnf_free(cnf);
    return tolerate(status);
}

/* Settles `one_to_one` as "no" if the problem has more raw models than it has `solutions`, and
 * otherwise as `if_equal`. */
static qs_status count_raw_models(profiler *self, const qs_board *problem, uint64_t solutions,
                                  qs_truth if_equal)
{
    qs_cnf *cnf = NULL;
    qs_result *result = NULL;
    qs_options options = self->options;
    options.limit = solutions + 1;
    qs_status status = build_cnf(self, problem, &cnf);
    if (status == QS_OK)
        status = qs_models(cnf, &options, NULL, NULL, &result, self->error);
    if (status == QS_OK)
        self->profile->one_to_one = result->solutions == solutions ? if_equal : QS_NO;
    qs_result_free(result);
    qs_cnf_free(cnf);
    return tolerate(status);
}

/* Whether one queen on a line, or none, forces every auxiliary variable of that line. */
static bool is_line_determined(const qs_amo *amo, qs_literal length, qs_budget *budget)
{
    qs_pool pool = {.budget = budget};
    qs_formula formula = {.pool = &pool, .variable_count = length};
    qs_clause_sink sink = qs_sink_into(&formula);
    amo->encode(&sink, (qs_variables){1, 1, length});
    formula.variable_count = sink.variable_count;
    qs_propagator propagator;
    bool determined = !pool.failed && qs_propagator_init(&propagator, &formula, &pool);
    for (qs_literal queen = 0; determined && queen <= length; queen++) {
        for (qs_literal square = 1; determined && square <= length; square++)
            determined = qs_propagator_assume(&propagator, square == queen ? square : -square);
        determined &= propagator.assigned == (size_t)formula.variable_count;
        qs_propagator_undo(&propagator, 0);
    }
    qs_pool_release(&pool);
    return determined;
}

/* A proof for "yes" and one solution for "no" work at any size; counting is the last resort. */
static qs_status compare_raw_models(profiler *self)
{
    qs_profile *profile = self->profile;
    qs_budget_init(&self->budget, &self->options);
    bool determined = true;
    for (qs_literal length = 2; determined && profile->variables > qs_board_area(self->problem) &&
                                length <= (qs_literal)self->problem->size;
         length++)
        determined = qs_budget_check(&self->budget) == QS_OK &&
                     is_line_determined(self->encoding.amo, length, &self->budget);
    if (determined) {
        profile->one_to_one = QS_YES;
        return QS_OK;
    }
    const qs_status status =
        self->first ? count_raw_models(self, self->first, 1, QS_UNDECIDED) : QS_OK;
    if (status != QS_OK || profile->one_to_one != QS_UNDECIDED || profile->all_seconds < 0)
        return status;
    return count_raw_models(self, self->problem, profile->solutions, QS_YES);
}

static qs_status measure(profiler *self)
{
    qs_status status = time_listing(self, false);
    const double within_reach =
        log10(FASTEST_RATE * self->options.time_limit * self->options.threads);
    if (status == QS_OK && self->profile->first_seconds >= 0 &&
        (!self->first || qs_board_estimate_digits(self->problem) < within_reach))
        status = time_listing(self, true);
    if (status == QS_OK)
        status = validate(self);
    return status == QS_OK ? compare_raw_models(self) : status;
}

qs_status qs_profile_encoding(const qs_board *problem, const qs_options *options,
                              qs_profile **profile, qs_error *error)
{
    *profile = NULL;
    profiler self = {.problem = problem, .error = error};
    qs_status status = qs_options_resolve(options, &self.options, error);
    if (status != QS_OK)
        return status;
    status = qs_encoding_plan(&self.encoding, problem, &self.options, QS_JOB_ALL_SOLUTIONS, error);
    if (status != QS_OK && status != QS_TOO_LARGE)
        return status;
    self.options.amo = self.encoding.amo->name;
    self.options.engine = QS_ENGINE_SAT;
    if (self.options.time_limit == 0)
        self.options.time_limit = QS_PROFILE_SECONDS;

    self.profile = malloc(sizeof *self.profile);
    if (!self.profile)
        return qs_explain(error, QS_OUT_OF_MEMORY);
    *self.profile = (qs_profile){.variables = self.encoding.variables,
                                 .clauses = self.encoding.clauses,
                                 .too_large = status == QS_TOO_LARGE,
                                 .first_seconds = -1,
                                 .all_seconds = -1};
    status = self.profile->too_large ? QS_OK : measure(&self);
    qs_board_free(self.first);
    if (status == QS_OK)
        *profile = self.profile;
    else
        qs_profile_free(self.profile);
    return qs_explain(error, status);
}
