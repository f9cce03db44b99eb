/* qs_validate: find the reading, judge the formula under it, and ask whether that verdict stands.
 *
 * `exact` is a proof under any reading. `wrong` is one only under the right reading, so where that
 * is a guess it needs more (reading/trust.c), and where it was stated a better one is pointed out.
 */
#include "encode/problem_comments.h"
#include "reading/find.h"
#include "reading/trust.h"
#include "validate/any_reading.h"
#include "validate/rivals.h"

#define LEAST_SHARE 0.1 /* of the time, for a step that begins late */

static qs_status choose_problem(qs_validator *self, const qs_board *stated)
{
    qs_error *error = self->file.error;
    if (stated) {
        const qs_status status = qs_numbering_check_size(self->reading, stated, error);
        self->problem = status == QS_OK ? qs_board_copy(stated) : NULL;
        return status == QS_OK && !self->problem ? QS_OUT_OF_MEMORY : status;
    }
    const qs_status status =
        self->file.options.strict ? QS_OK : qs_cnf_problem(self->file.cnf, &self->problem, error);
    if (status != QS_OK || (self->problem && self->problem->size == self->reading->size))
        return status;
    qs_board_free(self->problem);
    return qs_board_new(self->reading->size, &self->problem, error);
}

static qs_status doubt_reading(qs_validator *self)
{
    qs_judgement *judgement = self->judgement;
    const char *fault = NULL;
    const qs_status status =
        qs_find_fault_under_any_reading(&self->file, self->reading, judgement, &fault);
    if (fault && !judgement->has_slip)
        judgement->shown.root_cause =
            judgement->shown.spurious && judgement->shown.lost
                ? qs_pool_printf(&judgement->pool,
                                 "%s The numbering is a guess, so the details may not apply.",
                                 fault)
                : fault;
    if (status != QS_OK || fault)
        return judgement->pool.failed ? QS_OUT_OF_MEMORY : status;
    const char *why =
        self->reading->confidence == QS_ASSUMED && self->reading->source == QS_FROM_CLAUSES
            ? ""
            : qs_pool_printf(&judgement->pool,
                             "it would be wrong under the best guess (%s), but too little of the "
                             "file supports that",
                             judgement->shown.assumed);
    return qs_fail_unsure(self->file.cnf, why, self->file.error);
}

static qs_status reach_verdict(qs_validator *self)
{
    const qs_confidence confidence = self->reading->confidence;
    const bool size_alone = confidence == QS_ASSUMED && self->reading->source != QS_FROM_CLAUSES;
    qs_status status = size_alone ? qs_consider_rival(self) : QS_OK;
    if (status != QS_OK || self->judgement)
        return status;
    qs_deduct_time(self);
    status = qs_judge(&self->file, self->reading, self->problem, &self->judgement);
    if (!self->judgement || self->judgement->shown.verdict != QS_WRONG)
        return status;
    const qs_charges charges = {.validation = &self->judgement->shown,
                                .has_slip = self->judgement->has_slip,
                                .fits_another_order = self->judgement->fits_another_order};
    if (confidence == QS_STATED)
        status = qs_doubt_statement(self);
    else if (qs_has_no_model(&self->judgement->shown) && !self->size_is_stated &&
             qs_may_be_illusion(self->reading, self->file.cnf))
        status = qs_fail_unsure(self->file.cnf, "it has no model, as is right for sizes 2 and 3",
                                self->file.error);
    else if (!qs_wrong_stands(self->reading, self->problem, &charges))
        status = doubt_reading(self);
    else if (confidence == QS_UNORDERED && !self->judgement->has_slip)
        self->judgement->shown.root_cause = "The order of the squares is a guess, but in every "
                                            "order it has too many boards or too few.";
    return status == QS_OK && self->judgement->shown.verdict == QS_WRONG
               ? qs_doubt_orientation(self)
               : status;
}

qs_status qs_validate(const qs_cnf *cnf, const qs_numbering *numbering, const qs_board *problem,
                      const qs_options *options, qs_validation **validation, qs_error *error)
{
    qs_validator self = {.size_is_stated = problem != NULL};
    const qs_options *settings = &self.file.options;
    qs_numbering *inferred = NULL;
    qs_status status = qs_case_open(&self.file, cnf, options, error);
    if (status == QS_OK && !numbering)
        status = qs_numbering_infer(cnf, (qs_layout){.size = problem ? problem->size : 0}, settings,
                                    &inferred, error);
    self.reading = numbering ? numbering : inferred;
    if (status == QS_OK) {
        self.deadline = qs_now() + settings->time_limit - self.reading->seconds;
        self.least_seconds = LEAST_SHARE * settings->time_limit;
        status = choose_problem(&self, problem);
    }
    if (status == QS_OK)
        status = reach_verdict(&self);
    qs_numbering_free(inferred);
    qs_board_free(self.problem);
    return qs_case_close(&self.file, status, self.judgement, validation);
}
