/* From what was proved to the public validation: witnesses, their diagnosis, and strength. */
#ifndef QS_VALIDATE_REPORT_H
#define QS_VALIDATE_REPORT_H

#include "prove/prover.h"
#include "validate/judgement.h"

/* Fills in a new judgement. What the budget does not allow is left out. If it has counted the steps
 * of the proof, advice is tried for longer after a long one. */
qs_status qs_report(const qs_case *self, qs_subject *subject, const qs_specification *specification,
                    const qs_findings *findings, qs_budget *budget, qs_judgement *judgement);

#endif
