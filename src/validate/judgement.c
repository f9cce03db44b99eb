#include "validate/judgement.h"

void qs_validation_free(qs_validation *validation)
{
    if (!validation)
        return;
    qs_board_free(validation->problem);
    qs_board_free(validation->spurious);
    qs_board_free(validation->lost);
    qs_pool_release(&((qs_judgement *)validation)->pool);
}

qs_judgement *qs_judgement_new(const qs_numbering *reading, const qs_board *problem)
{
    qs_pool pool = {0};
    qs_judgement *self = qs_pool_alloc(&pool, 1, sizeof *self);
    if (!self)
        return NULL;
    self->pool = pool;
    if (!problem)
        return self;
    self->shown = (qs_validation){.problem = qs_board_copy(problem),
                                  .assumed = qs_numbering_describe(reading, &self->pool),
                                  .reading_kind = reading->kind,
                                  .reading_source = reading->source};
    if (self->shown.problem && !self->pool.failed)
        return self;
    qs_validation_free(&self->shown);
    return NULL;
}

qs_status qs_case_open(qs_case *self, const qs_cnf *cnf, const qs_options *options, qs_error *error)
{
    *self = (qs_case){.cnf = cnf, .error = error};
    const qs_status status = qs_options_resolve(options, &self->options, error);
    if (self->options.time_limit == 0)
        self->options.time_limit = QS_VALIDATE_SECONDS;
    return status;
}

qs_goal qs_case_goal(const qs_case *self, const qs_subject *subject,
                     const qs_specification *specification)
{
    return (qs_goal){.specification = *specification,
                     .group = self->options.up_to_symmetry ? qs_group_of(subject->problem)
                                                           : QS_TRIVIAL_GROUP,
                     .never_replay = self->options.never_replay};
}

/* With these notes, the validation can be written once the formula and the options are gone. */
qs_status qs_case_close(const qs_case *self, qs_status status, qs_judgement *judgement,
                        qs_validation **validation)
{
    assert(judgement || status != QS_OK);
    qs_validation *shown = judgement ? &judgement->shown : NULL;
    if (status == QS_OK) {
        shown->name = qs_pool_printf(&judgement->pool, "%s", self->cnf->name);
        shown->by_clause = self->cnf->is_built;
        shown->up_to_symmetry = self->options.up_to_symmetry;
        if (self->options.strict && self->cnf->form_fault)
            shown->strict_fault = qs_pool_printf(&judgement->pool, "%s", self->cnf->form_fault);
        if (shown->verdict == QS_WRONG && self->cnf->cut_short)
            shown->cut_short = qs_pool_printf(&judgement->pool, "The file may be cut short: %s.",
                                              self->cnf->cut_short);
        status = qs_pool_status(&judgement->pool);
    }
    if (status != QS_OK)
        qs_validation_free(shown);
    *validation = status == QS_OK ? shown : NULL;
    return qs_with_message(self->error, status);
}
