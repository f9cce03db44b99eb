#include "validate/report.h"

#include "board/rules.h"
#include "explain/causes.h"
#include "explain/gaps.h"
#include "explain/inputs.h"
#include "explain/slips.h"
#include "prove/witness.h"
#include "render/terms.h"
#include "validate/strength.h"

#include <string.h>

static qs_status record_boards(const qs_findings *findings, qs_validation *validation)
{
    const qs_board *problem = validation->problem;
    if (findings->lost && !(validation->lost = qs_board_of_witness(problem->size, findings->lost)))
        return QS_OUT_OF_MEMORY;
    if (findings->spurious &&
        !(validation->spurious = qs_board_of_witness(problem->size, findings->spurious)))
        return QS_OUT_OF_MEMORY;
    if (findings->spurious)
        qs_board_solves(validation->spurious, problem, &validation->fault);
    return QS_OK;
}

static const char *text_of(const qs_literal_list *list, qs_pool *pool)
{
    return list ? qs_literals_text((qs_clause){list->literals, list->count}, pool) : NULL;
}

static qs_status record(const qs_subject *subject, const qs_findings *findings,
                        qs_judgement *judgement)
{
    qs_validation *validation = &judgement->shown;
    qs_pool *pool = &judgement->pool;
    const bool proved = findings->sound == QS_YES && findings->complete == QS_YES;
    validation->verdict = findings->spurious || findings->lost ? QS_WRONG
                          : proved                             ? QS_EXACT
                                                               : QS_INCONCLUSIVE;
    validation->sound = findings->sound;
    validation->complete = findings->complete;
    validation->counted = findings->counted;
    validation->solutions = findings->solutions;
    validation->kept = findings->kept;
    if (subject->problem)
        return record_boards(findings, validation);
    if (findings->spurious)
        validation->spurious_inputs = qs_true_inputs(subject, findings->spurious, pool);
    if (findings->lost)
        validation->lost_inputs = qs_true_inputs(subject, findings->lost, pool);
    validation->spurious_literals = text_of(validation->spurious_inputs, pool);
    validation->lost_literals = text_of(validation->lost_inputs, pool);
    return qs_pool_status(pool);
}

/* A witness stands without its explanation, so only cancelling is a failure here. */
static qs_status explain(const qs_case *self, qs_subject *subject,
                         const qs_specification *specification, const qs_findings *findings,
                         double seconds, qs_judgement *judgement)
{
    qs_validation *validation = &judgement->shown;
    qs_pool *pool = &judgement->pool;
    qs_budget budget;
    qs_budget_init_part(&budget, subject->pool.budget, seconds);
    qs_status status = subject->problem ? QS_OK
                                        : qs_explain_inputs(subject, specification, findings,
                                                            &budget, validation, pool);
    if (validation->lost) {
        validation->lost_literals = qs_board_text(subject, validation->lost, pool);
        status = qs_explain_lost(subject, findings->lost, self->options.up_to_symmetry, &budget,
                                 validation, pool);
    }
    if (validation->spurious && status != QS_CHECK_FAILED) {
        validation->spurious_literals = qs_board_text(subject, validation->spurious, pool);
        qs_budget_init_part(&budget, subject->pool.budget, seconds);
        status =
            qs_explain_spurious(subject, findings->rooks_are_placed, &budget, validation, pool);
    }
    /* Clauses that break symmetry can look like slips. */
    const bool breaks_symmetry = validation->sound == QS_YES && validation->flags &&
                                 strcmp(validation->flags, QS_SYMMETRY_FLAG) == 0;
    const char *slip = breaks_symmetry ? NULL : qs_find_slip(subject, pool);
    if (slip) { /* what else the clauses suggest is only its effect */
        validation->root_cause = slip;
        validation->cause = validation->flags = NULL;
    }
    return status == QS_CHECK_FAILED ? status : qs_budget_check(subject->pool.budget);
}

qs_status qs_report(const qs_case *self, qs_subject *subject, const qs_specification *specification,
                    const qs_findings *findings, double seconds, qs_judgement *judgement)
{
    qs_status status = record(subject, findings, judgement);
    if (status == QS_OK && judgement->shown.verdict == QS_WRONG)
        status = explain(self, subject, specification, findings, seconds / 2, judgement);
    if (status == QS_OK && self->options.strength)
        status = qs_judge_strength(subject, specification, seconds, judgement);
    return status;
}
