#include "validate/judge.h"

#include "reading/find.h"
#include "sat/enumerate.h"
#include "validate/report.h"

#include <math.h>

#define PROOF_SHARE 0.9 /* of the time; the rest is for explaining */

static qs_status compare_counts(qs_subject *subject, uint64_t solutions, double seconds,
                                qs_judgement *judgement)
{
    qs_budget budget;
    qs_budget_init_part(&budget, subject->pool.budget, seconds);
    uint64_t boards = 0;
    const qs_status status =
        qs_count_models(&subject->formula, subject->squares, solutions + 1, &budget, &boards);
    const bool could_fit =
        boards == solutions && judgement->shown.spurious->queen_count == subject->size;
    judgement->fits_another_order = status != QS_OK ? QS_UNDECIDED : could_fit ? QS_YES : QS_NO;
    return qs_budget_check(subject->pool.budget);
}

qs_status qs_hold_against(const qs_case *self, qs_subject *subject,
                          const qs_specification *specification, qs_judgement *judgement)
{
    const qs_options *options = &self->options;
    const double deadline = qs_now() + options->time_limit;
    qs_findings findings;
    const qs_goal goal = {.specification = *specification,
                          .group = options->up_to_symmetry ? qs_group_of(subject->problem)
                                                           : QS_TRIVIAL_GROUP,
                          .never_replay = options->never_replay};
    qs_budget proving;
    qs_budget_init_part(&proving, subject->pool.budget, PROOF_SHARE * options->time_limit);
    qs_status status = qs_prove(subject, goal, &proving, &findings);
    const double left = fmax(deadline - qs_now(), (1 - PROOF_SHARE) * options->time_limit);
    if (status == QS_OK)
        status = qs_report(self, subject, specification, &findings, left, judgement);
    if (status == QS_OK && findings.spurious && findings.lost && findings.counted &&
        !options->up_to_symmetry)
        status = compare_counts(subject, findings.solutions, left / 2, judgement);
    if (status == QS_CHECK_FAILED)
        return qs_fail(self->error, status,
                       "%s: a witness failed its recheck, which is a bug in queensat; please "
                       "report it with this file",
                       self->cnf->name);
    return judgement->pool.failed ? QS_OUT_OF_MEMORY : status;
}

static qs_status hold_against_board(const qs_case *self, const qs_numbering *reading,
                                    qs_judgement *judgement)
{
    const qs_specification board = qs_specify_board(judgement->shown.problem);
    qs_budget budget;
    qs_budget_init(&budget, &self->options);
    budget.deadline = 0;
    qs_subject subject;
    qs_status status = qs_subject_open(&subject, self->cnf, reading, board.problem, &budget);
    if (status == QS_OK)
        status = qs_hold_against(self, &subject, &board, judgement);
    qs_pool_release(&subject.pool);
    return status;
}

qs_status qs_judge(const qs_case *self, const qs_numbering *reading, const qs_board *problem,
                   qs_judgement **judgement)
{
    qs_numbering *oriented = NULL;
    qs_status status = qs_orient_reading(self->cnf, reading, problem, &oriented);
    *judgement = status == QS_OK ? qs_judgement_new(oriented, problem) : NULL;
    status = *judgement ? hold_against_board(self, oriented, *judgement) : QS_OUT_OF_MEMORY;
    qs_numbering_free(oriented);
    if (status != QS_OK && *judgement) {
        qs_validation_free(&(*judgement)->shown);
        *judgement = NULL;
    }
    return status;
}
