#include "validate/judge.h"

#include "validate/report.h"

#include <math.h>

#define PROOF_SHARE 0.9               /* of the time; the rest is for the report */
#define COUNTED_ONLY (UINT64_MAX / 2) /* a limit on steps that is never reached */

void qs_case_start(const qs_case *self, double seconds_used, qs_budget *whole, qs_budget *proving)
{
    const double limit = self->options.time_limit;
    qs_budget_init(whole, &self->options);
    whole->deadline = 0;
    qs_budget_init_part(proving, whole,
                        PROOF_SHARE * fmax(limit - seconds_used, (1 - PROOF_SHARE) * limit));
    proving->step_limit = COUNTED_ONLY;
}

static qs_status explain_failure(const qs_case *self, qs_status status)
{
    return status != QS_CHECK_FAILED
               ? status
               : qs_fail(self->error, status,
                         "%s: a witness failed its recheck, which is a bug in queensat; please "
                         "report it with this file",
                         self->cnf->name);
}

qs_status qs_prove_case(const qs_case *self, qs_subject *subject,
                        const qs_specification *specification, qs_budget *budget,
                        qs_findings *findings)
{
    const qs_goal goal = qs_case_goal(self, subject, specification);
    return explain_failure(self, qs_prove(subject, goal, budget, findings));
}

qs_status qs_report_case(const qs_case *self, qs_subject *subject,
                         const qs_specification *specification, const qs_findings *findings,
                         const qs_budget *proving, qs_judgement *judgement)
{
    const double left =
        fmax(proving->deadline - qs_now(), 0) + (1 - PROOF_SHARE) * self->options.time_limit;
    qs_budget reporting;
    qs_budget_init_part(&reporting, subject->pool.budget, left);
    reporting.step_limit = COUNTED_ONLY;
    reporting.steps = proving->steps;
    const qs_status status =
        qs_report(self, subject, specification, findings, &reporting, judgement);
    return judgement->pool.failed ? QS_OUT_OF_MEMORY : explain_failure(self, status);
}

qs_status qs_hold_against(const qs_case *self, qs_subject *subject,
                          const qs_specification *specification, qs_judgement *judgement)
{
    qs_budget proving;
    qs_findings findings;
    qs_budget_init_part(&proving, subject->pool.budget, PROOF_SHARE * self->options.time_limit);
    proving.step_limit = COUNTED_ONLY;
    const qs_status status = qs_prove_case(self, subject, specification, &proving, &findings);
    return status == QS_OK
               ? qs_report_case(self, subject, specification, &findings, &proving, judgement)
               : status;
}
