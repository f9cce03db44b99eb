/* The verdict on a formula whose inputs are settled: prove, and explain the witnesses. */
#ifndef QS_VALIDATE_JUDGE_H
#define QS_VALIDATE_JUDGE_H

#include "validate/judgement.h"

/* Fills in a new judgement. The subject's budget must have no deadline: each stage has its own. */
qs_status qs_hold_against(const qs_case *self, qs_subject *subject,
                          const qs_specification *specification, qs_judgement *judgement);

/* The two halves of that, for a caller that decides between them. `whole` has no deadline, and
 * `proving` has most of the time that is left. */
void qs_case_start(const qs_case *self, double seconds_used, qs_budget *whole, qs_budget *proving);
qs_status qs_prove_case(const qs_case *self, qs_subject *subject,
                        const qs_specification *specification, qs_budget *budget,
                        qs_findings *findings);
qs_status qs_report_case(const qs_case *self, qs_subject *subject,
                         const qs_specification *specification, const qs_findings *findings,
                         const qs_budget *proving, qs_judgement *judgement);

#endif
