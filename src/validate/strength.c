#include "validate/strength.h"

#include "explain/strength.h"

#include <math.h>

#define LEAST_SHARE 0.1

static qs_status leave_open_at_limits(qs_status status)
{
    return status == QS_OUT_OF_TIME || status == QS_OUT_OF_MEMORY || status == QS_INCOMPLETE
               ? QS_OK
               : status;
}

static qs_status judge_propagation(qs_subject *subject, const qs_specification *specification,
                                   qs_budget *budget, qs_strength *strength, qs_pool *pool)
{
    qs_weakness weakness;
    const qs_status status = qs_decide_propagation(subject, specification, budget, &weakness);
    if (status == QS_OK)
        strength->propagates = weakness.found ? QS_NO : QS_YES;
    if (status == QS_OK && weakness.found)
        qs_explain_weakness(subject, &weakness, strength, pool);
    return leave_open_at_limits(status);
}

static qs_status judge_uniqueness(qs_subject *subject, const qs_specification *specification,
                                  qs_budget *budget, qs_strength *strength, qs_judgement *judgement)
{
    const qs_validation *validation = &judgement->shown;
    if (validation->complete == QS_NO) {
        strength->one_to_one = QS_NO;
        strength->ambiguity = "a solution has no model";
        return QS_OK;
    }
    qs_ambiguity ambiguity;
    const qs_status status = qs_decide_uniqueness(subject, specification,
                                                  validation->sound == QS_YES, budget, &ambiguity);
    if (status == QS_OK)
        strength->one_to_one = ambiguity.solution ? QS_NO : validation->complete;
    if (status == QS_OK && ambiguity.solution)
        strength->ambiguity = qs_explain_ambiguity(subject, &ambiguity, &judgement->pool);
    return leave_open_at_limits(status);
}

qs_status qs_judge_strength(qs_subject *subject, const qs_specification *specification,
                            double seconds, qs_judgement *judgement)
{
    qs_strength *strength = qs_pool_alloc(&judgement->pool, 1, sizeof *strength);
    if (!strength)
        return QS_OUT_OF_MEMORY;
    judgement->shown.strength = strength;
    const double deadline = qs_now() + seconds;
    qs_budget budget;
    qs_budget_init_part(&budget, subject->pool.budget, seconds / 2);
    const qs_status status = judge_uniqueness(subject, specification, &budget, strength, judgement);
    qs_budget_init_part(&budget, subject->pool.budget,
                        fmax(deadline - qs_now(), LEAST_SHARE * seconds));
    return status == QS_OK
               ? judge_propagation(subject, specification, &budget, strength, &judgement->pool)
               : status;
}
