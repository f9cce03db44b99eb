#include "validate/report.h"

#include "board/rules.h"
#include "certify/certify.h"
#include "prove/witness.h"
#include "render/diagnosis.h"
#include "validate/strength.h"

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

/* As the caller gave them. NULL without a witness, or without memory. */
static const qs_literal_list *true_inputs(const qs_subject *subject, const bool *witness,
                                          qs_pool *pool)
{
    qs_literal_list *list = witness ? qs_pool_alloc(pool, 1, sizeof *list) : NULL;
    qs_literals numbers = {0};
    for (qs_literal input = 1; list && input <= subject->shown; input++)
        if (witness[input])
            QS_PUSH(pool, &numbers, subject->numbers.items[input]);
    if (list)
        *list = (qs_literal_list){numbers.items, numbers.count};
    return list;
}

static qs_status record(const qs_subject *subject, const qs_findings *findings,
                        qs_judgement *judgement)
{
    qs_validation *validation = &judgement->shown;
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
    validation->spurious_inputs = true_inputs(subject, findings->spurious, &judgement->pool);
    validation->lost_inputs = true_inputs(subject, findings->lost, &judgement->pool);
    return qs_pool_status(&judgement->pool);
}

static qs_status diagnose(qs_subject *subject, qs_goal goal, const qs_findings *findings,
                          bool advises, qs_budget *budget, qs_judgement *judgement)
{
    qs_diagnosis diagnosis;
    const qs_status status =
        qs_diagnose(subject, goal, findings, &judgement->shown.fault, advises, budget, &diagnosis);
    if (status == QS_OK)
        qs_word_diagnosis(subject, &goal.specification, &diagnosis, &judgement->shown,
                          &judgement->pool);
    qs_pool_release(&diagnosis.pool);
    return status == QS_OK && qs_budget_check(budget) == QS_CANCELLED ? QS_CANCELLED : status;
}

/* The verdict stands without its certificate, unless the second proof contradicts it. */
static qs_status certify(const qs_options *options, qs_subject *subject, qs_goal goal,
                         qs_budget *budget, qs_judgement *judgement)
{
    qs_error error;
    const qs_status status = qs_certify(subject, &goal, options, budget, &error);
    if (status != QS_INCOMPLETE && status != QS_IO_ERROR && status != QS_BAD_ARGUMENT)
        return status;
    judgement->shown.uncertified = qs_pool_printf(&judgement->pool, "%s", error.message);
    judgement->shown.certificate_status = status;
    return QS_OK;
}

qs_status qs_report(const qs_case *self, qs_subject *subject, const qs_specification *specification,
                    const qs_findings *findings, qs_budget *budget, qs_judgement *judgement)
{
    const qs_options *options = &self->options;
    const qs_goal goal = qs_case_goal(self, subject, specification);
    qs_status status = record(subject, findings, judgement);
    if (status == QS_OK && judgement->shown.verdict == QS_EXACT && options->certificate)
        status = certify(options, subject, goal, budget, judgement);
    if (status == QS_OK && judgement->shown.verdict == QS_WRONG)
        status = diagnose(subject, goal, findings, !self->withholds_advice, budget, judgement);
    if (status == QS_OK && self->options.strength)
        status = qs_judge_strength(subject, specification, budget, judgement);
    return status;
}
