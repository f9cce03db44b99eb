/* Measuring an encoding, for the table that `compare` prints. A trial is the job that an outside
 * solver is given, done by our own PicoSAT. A profile lists the solutions and validates. */
#include "board/rules.h"
#include "cnf/cnf.h"
#include "compare/instance.h"
#include "encode/encoder.h"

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
    bool has_solution;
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

static qs_status time_listing(profiler *self, bool all)
{
    qs_profile *profile = self->profile;
    qs_options options = self->options;
    options.limit = all ? 0 : 1;
    options.keeps_encoding = true;
    options.unsplit |= !all; /* so that any solution will do, not only the first in order */
    qs_result *result = NULL;
    const qs_status status = qs_solve(self->problem, &options, NULL, NULL, &result, self->error);
    if (status == QS_OK || status == QS_CHECK_FAILED)
        profile->check = result->check;
    if (status == QS_OK) {
        *(all ? &profile->all_seconds : &profile->first_seconds) = result->seconds;
        self->has_solution = result->solutions > 0;
        profile->solutions = result->complete ? result->solutions : profile->solutions;
    }
    qs_result_free(result);
    return status == QS_CHECK_FAILED ? QS_OK : tolerate(status);
}

static qs_status validate(profiler *self)
{
    qs_cnf *cnf = NULL;
    qs_numbering *numbering = NULL;
    qs_validation *validation = NULL;
    qs_budget_init(&self->budget, &self->options);
    qs_status status = qs_encoding_to_cnf(&self->encoding, &self->budget, &cnf, self->error);
    if (status == QS_OK)
        status =
            qs_numbering_new((qs_layout){.size = self->problem->size}, &numbering, self->error);
    if (status == QS_OK)
        status =
            qs_validate(cnf, numbering, self->problem, &self->options, &validation, self->error);
    if (status == QS_OK) {
        self->profile->verdict = validation->verdict;
        self->profile->one_to_one = validation->strength->one_to_one;
        self->profile->propagates = validation->strength->propagates;
    }
    qs_validation_free(validation);
    qs_numbering_free(numbering);
    qs_cnf_free(cnf);
    return tolerate(status);
}

static qs_status take_profile(profiler *self)
{
    qs_status status = time_listing(self, false);
    const double within_reach =
        log10(FASTEST_RATE * self->options.time_limit * self->options.threads);
    if (status == QS_OK && self->profile->first_seconds >= 0 &&
        (!self->has_solution || qs_board_estimate_digits(self->problem) < within_reach))
        status = time_listing(self, true);
    return status == QS_OK ? validate(self) : status;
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
    self.options.strength = true;
    if (self.options.time_limit == 0)
        self.options.time_limit = QS_PROFILE_SECONDS;

    self.profile = malloc(sizeof *self.profile);
    if (!self.profile)
        return qs_with_message(error, QS_OUT_OF_MEMORY);
    *self.profile = (qs_profile){.variables = self.encoding.variables,
                                 .clauses = self.encoding.clauses,
                                 .too_large = status == QS_TOO_LARGE,
                                 .first_seconds = -1,
                                 .all_seconds = -1};
    status = self.profile->too_large ? QS_OK : take_profile(&self);
    if (status == QS_OK)
        *profile = self.profile;
    else
        qs_profile_free(self.profile);
    return qs_with_message(error, status);
}

void qs_trial_free(qs_trial *trial)
{
    free(trial);
}

qs_status qs_trial_run(const qs_board *problem, const qs_options *options, qs_trial **trial,
                       qs_error *error)
{
    *trial = NULL;
    qs_options settings;
    qs_status status = qs_options_resolve(options, &settings, error);
    qs_options untimed = settings;
    untimed.time_limit = 0;
    qs_cnf *cnf = NULL;
    if (status == QS_OK)
        status = qs_encode_cnf(problem, &untimed, &cnf, error);
    if (status != QS_OK)
        return status;

    *trial = malloc(sizeof **trial);
    if (*trial)
        **trial = (qs_trial){.variables = (uint64_t)qs_cnf_variables(cnf),
                             .clauses = qs_clause_count(&cnf->formula)};
    qs_instance instance;
    status = qs_instance_open(&instance, cnf, problem, NULL, NULL);
    if (status == QS_OK)
        status = *trial ? qs_instance_solve(&instance, &settings, *trial, error) : QS_OUT_OF_MEMORY;
    qs_instance_release(&instance);
    qs_cnf_free(cnf);
    return qs_with_message(error, status);
}
