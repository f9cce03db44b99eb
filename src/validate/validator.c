#include "validate/validator.h"

#include <math.h>

qs_status qs_validator_open(qs_validator *self, const qs_cnf *cnf, const qs_options *options,
                            qs_error *error)
{
    *self = (qs_validator){.cnf = cnf, .error = error};
    const qs_status status = qs_options_resolve(options, &self->options, error);
    if (self->options.time_limit == 0)
        self->options.time_limit = QS_VALIDATE_SECONDS;
    qs_budget_init(&self->whole, &self->options);
    self->whole.deadline = 0;
    return status;
}

void qs_start_clock(qs_validator *self, double seconds_used)
{
    const double limit = self->options.time_limit;
    qs_budget_init_part(&self->proving, &self->whole,
                        QS_PROOF_SHARE * fmax(limit - seconds_used, (1 - QS_PROOF_SHARE) * limit));
    self->proving.step_limit = UINT64_MAX / 2; /* never reached, but the steps are then counted */
}

qs_status qs_begin_result(qs_validator *self, const qs_numbering *reading, const qs_board *problem)
{
    qs_pool pool = {0};
    qs_owned_validation *result = self->result = qs_pool_alloc(&pool, 1, sizeof *result);
    if (!result)
        return QS_OUT_OF_MEMORY;
    result->pool = pool;
    if (problem)
        result->shown = (qs_validation){.problem = qs_board_copy(problem),
                                        .assumed = qs_numbering_describe(reading, &result->pool),
                                        .reading_kind = reading->kind,
                                        .reading_source = reading->source};
    result->reading = reading ? qs_numbering_turned(reading, 0) : NULL;
    return problem && !(result->shown.problem && result->reading) ? QS_OUT_OF_MEMORY
                                                                  : qs_pool_status(&result->pool);
}

qs_goal qs_goal_of(const qs_validator *self, const qs_subject *subject,
                   qs_specification specification)
{
    return (qs_goal){.specification = specification,
                     .group = self->options.up_to_symmetry ? qs_group_of(subject->problem)
                                                           : QS_TRIVIAL_GROUP,
                     .never_replay = self->options.never_replay};
}

/* With these notes, the validation can be written once the formula and the options are gone. */
static qs_status add_notes(const qs_validator *self)
{
    qs_validation *shown = &self->result->shown;
    qs_pool *pool = &self->result->pool;
    shown->name = qs_pool_printf(pool, "%s", self->cnf->name);
    shown->by_clause = self->cnf->is_built;
    shown->up_to_symmetry = self->options.up_to_symmetry;
    if (self->options.strict && self->cnf->form_fault)
        shown->strict_fault = qs_pool_printf(pool, "%s", self->cnf->form_fault);
    if (shown->verdict == QS_WRONG && self->cnf->cut_short)
        shown->cut_short =
            qs_pool_printf(pool, "The file may be cut short: %s.", self->cnf->cut_short);
    return qs_pool_status(pool);
}

qs_status qs_validator_close(const qs_validator *self, qs_status status, qs_validation **validation)
{
    assert(self->result || status != QS_OK);
    qs_validation *shown = self->result ? &self->result->shown : NULL;
    if (status == QS_OK)
        status = add_notes(self);
    if (status != QS_OK)
        qs_validation_free(shown);
    *validation = status == QS_OK ? shown : NULL;
    if (status == QS_CHECK_FAILED)
        return qs_fail(self->error, status,
                       "%s: a witness failed its recheck, which is a bug in queensat; please "
                       "report it with this file",
                       self->cnf->name);
    return qs_with_message(self->error, status);
}

void qs_validation_free(qs_validation *validation)
{
    if (!validation)
        return;
    qs_board_free(validation->problem);
    qs_board_free(validation->spurious);
    qs_board_free(validation->lost);
    qs_numbering_free(((qs_owned_validation *)validation)->reading);
    qs_pool_release(&((qs_owned_validation *)validation)->pool);
}
