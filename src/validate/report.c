/* From what was proved to the public validation. */
#include "validate/validator.h"

#include "board/rules.h"
#include "certify/certify.h"
#include "prove/witness.h"
#include "render/diagnosis.h"

#include <math.h>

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
                        qs_owned_validation *result)
{
    qs_validation *validation = &result->shown;
    validation->verdict = findings->spurious || findings->lost ? QS_WRONG
                          : qs_is_exact(findings)              ? QS_EXACT
                                                               : QS_INCONCLUSIVE;
    validation->sound = findings->sound;
    validation->complete = findings->complete;
    validation->counted = findings->counted;
    validation->solutions = findings->solutions;
    validation->kept = findings->kept;
    if (subject->problem)
        return record_boards(findings, validation);
    validation->spurious_inputs = true_inputs(subject, findings->spurious, &result->pool);
    validation->lost_inputs = true_inputs(subject, findings->lost, &result->pool);
    return qs_pool_status(&result->pool);
}

static qs_status diagnose(qs_subject *subject, qs_goal goal, const qs_findings *findings,
                          bool advises, qs_budget *budget, qs_owned_validation *result)
{
    qs_diagnosis diagnosis;
    const qs_status status =
        qs_diagnose(subject, goal, findings, &result->shown.fault, advises, budget, &diagnosis);
    if (status == QS_OK)
        qs_word_diagnosis(subject, &goal.specification, &diagnosis, &result->shown, &result->pool);
    qs_pool_release(&diagnosis.pool);
    return status == QS_OK && qs_budget_check(budget) == QS_CANCELLED ? QS_CANCELLED : status;
}

/* The verdict stands without its certificate, unless the second proof contradicts it. */
static qs_status certify(const qs_options *options, qs_subject *subject, qs_goal goal,
                         qs_budget *budget, qs_owned_validation *result)
{
    qs_error error;
    const qs_status status = qs_certify(subject, &goal, options, budget, &error);
    if (status != QS_INCOMPLETE && status != QS_IO_ERROR && status != QS_BAD_ARGUMENT)
        return status;
    result->shown.uncertified = qs_pool_printf(&result->pool, "%s", error.message);
    result->shown.certificate_status = status;
    return QS_OK;
}

qs_status qs_report(qs_validator *self, qs_subject *subject, qs_goal goal,
                    const qs_findings *findings, bool advises)
{
    const qs_options *options = &self->options;
    qs_owned_validation *result = self->result;
    qs_budget budget;
    qs_budget_init_part(&budget, &self->whole,
                        fmax(self->proving.deadline - qs_now(), 0) +
                            (1 - QS_PROOF_SHARE) * options->time_limit);
    budget.step_limit = self->proving.step_limit;
    budget.steps = self->proving.steps; /* after a long proof, advice is tried for longer */
    qs_status status = record(subject, findings, result);
    if (status == QS_OK && result->shown.verdict == QS_EXACT && options->certificate)
        status = certify(options, subject, goal, &budget, result);
    if (status == QS_OK && result->shown.verdict == QS_WRONG)
        status = diagnose(subject, goal, findings, advises, &budget, result);
    if (status == QS_OK && options->strength)
        status = qs_report_strength(subject, &goal.specification, &budget, result);
    return result->pool.failed ? QS_OUT_OF_MEMORY : status;
}
