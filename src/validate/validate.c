/* qs_validate: decide both directions, recheck each witness, and explain it. */
#include "board/rules.h"
#include "encode/problem_comments.h"
#include "explain/causes.h"
#include "explain/gaps.h"
#include "prove/completeness.h"
#include "prove/line_constraints.h"
#include "prove/soundness.h"

#include <queensat/limits.h>

#include <math.h>

/* Shares of the time. Completeness goes first, and soundness gets what it leaves. */
#define COMPLETENESS_SHARE 0.45
#define PROOF_SHARE 0.9
#define EXPLANATION_SHARE 0.1

typedef struct owned_validation {
    qs_validation shown;
    qs_pool pool; /* holds this structure too */
} owned_validation;

/* Must not move. */
typedef struct validator {
    qs_options options;
    qs_budget budget; /* has no deadline: each stage has its own */
    qs_budget stage;
    double started;
    qs_subject subject;
    qs_line_constraints constraints;
    qs_validation *validation;
    qs_pool *pool;
    qs_error *error;
} validator;

void qs_validation_free(qs_validation *validation)
{
    if (!validation)
        return;
    qs_board_free(validation->problem);
    qs_board_free(validation->spurious);
    qs_board_free(validation->lost);
    qs_pool_release(&((owned_validation *)validation)->pool);
}

/* A budget until that share of the time has passed, and for at least `least` of it. */
static qs_budget *begin_stage(validator *self, double share, double least)
{
    const double total = self->options.time_limit;
    qs_budget_init_part(&self->stage, &self->budget,
                        fmax(self->started + share * total - qs_now(), least * total));
    return &self->stage;
}

static qs_status distrust(const validator *self)
{
    return qs_fail(self->error, QS_CHECK_FAILED,
                   "%s: a witness failed its recheck, which is a bug in queensat; please report it "
                   "with this file",
                   self->subject.cnf->name);
}

static qs_status find_lost(validator *self, qs_group group, qs_completeness *outcome)
{
    const qs_subject *subject = &self->subject;
    qs_budget *budget = begin_stage(self, COMPLETENESS_SHARE, EXPLANATION_SHARE);
    const bool small = subject->size <= QS_LARGEST_REPLAYED_SIZE && !self->options.never_replay;
    const qs_status status =
        small ? QS_INCOMPLETE : qs_prove_completeness(subject, group, budget, outcome);
    return status == QS_INCOMPLETE && subject->size <= QS_MAX_BACKTRACK_SIZE
               ? qs_replay_solutions(subject, group, budget, outcome)
               : status;
}

/* The board must be a solution, and the file must reject each of its images under the group. */
static qs_status recheck_lost(validator *self, qs_group group)
{
    const qs_board *lost = self->validation->lost;
    qs_fault fault;
    if (!qs_board_solves(lost, self->subject.problem, &fault))
        return distrust(self);
    qs_budget *budget = begin_stage(self, COMPLETENESS_SHARE, EXPLANATION_SHARE);
    qs_status status = QS_OK;
    for (uint32_t symmetry = 0; status == QS_OK && symmetry < QS_SYMMETRIES; symmetry++) {
        if (!qs_group_has(group, symmetry))
            continue;
        qs_board *image = qs_image_of_board(symmetry, lost);
        bool admitted = false;
        status =
            image ? qs_recheck_board(&self->subject, image, budget, &admitted) : QS_OUT_OF_MEMORY;
        qs_board_free(image);
        if (admitted)
            return distrust(self);
    }
    return status;
}

/* Running out of time leaves a part undecided, and its witness unshown. */
static qs_status conclude(qs_status status, qs_board **witness, qs_truth *truth)
{
    if (status == QS_OK) {
        *truth = *witness ? QS_NO : QS_YES;
        return QS_OK;
    }
    qs_board_free(*witness);
    *witness = NULL;
    return status == QS_OUT_OF_TIME || status == QS_INCOMPLETE ? QS_OK : status;
}

static qs_status decide_completeness(validator *self)
{
    qs_validation *validation = self->validation;
    const qs_group group =
        self->options.up_to_symmetry ? qs_group_of(self->subject.problem) : QS_TRIVIAL_GROUP;
    qs_completeness outcome = {0};
    qs_status status = find_lost(self, group, &outcome);
    validation->lost = outcome.lost;
    validation->counted = outcome.counted;
    validation->solutions = outcome.counted ? outcome.solutions : 0;
    validation->kept = outcome.counted ? outcome.kept : 0;
    if (status == QS_OK && outcome.lost)
        status = recheck_lost(self, group);
    return conclude(status, &validation->lost, &validation->complete);
}

static qs_status decide_soundness(validator *self, qs_soundness *outcome)
{
    qs_validation *validation = self->validation;
    qs_status status = qs_decide_soundness(
        &self->subject, begin_stage(self, PROOF_SHARE, EXPLANATION_SHARE), outcome);
    validation->spurious = outcome->spurious;
    if (status == QS_OK && outcome->spurious) {
        bool admitted = false;
        status = qs_recheck_board(&self->subject, outcome->spurious,
                                  begin_stage(self, 1, EXPLANATION_SHARE), &admitted);
        if (status == QS_OK &&
            (!admitted ||
             qs_board_solves(outcome->spurious, self->subject.problem, &validation->fault)))
            status = distrust(self);
    }
    return conclude(status, &validation->spurious, &validation->sound);
}

static qs_status judge(validator *self)
{
    qs_validation *validation = self->validation;
    qs_soundness soundness = {0};
    self->subject.constraints = &self->constraints;
    qs_status status =
        qs_find_line_constraints(&self->constraints, &self->subject,
                                 begin_stage(self, COMPLETENESS_SHARE, EXPLANATION_SHARE));
    if (status == QS_OK)
        status = decide_completeness(self);
    if (status == QS_OK)
        status = decide_soundness(self, &soundness);
    if (status == QS_OK && validation->lost)
        status = qs_explain_lost(&self->subject, self->options.up_to_symmetry,
                                 begin_stage(self, 1, EXPLANATION_SHARE), validation, self->pool);
    if (status == QS_OK && validation->spurious)
        status =
            qs_explain_spurious(&self->subject, soundness.rooks_are_placed,
                                begin_stage(self, 1, EXPLANATION_SHARE), validation, self->pool);
    const bool proved = validation->sound == QS_YES && validation->complete == QS_YES;
    validation->verdict = validation->spurious || validation->lost ? QS_WRONG
                          : proved                                 ? QS_EXACT
                                                                   : QS_INCONCLUSIVE;
    return status;
}

/* Takes the problem over. */
static qs_status hold_against(const qs_cnf *cnf, const qs_numbering *numbering, qs_board *problem,
                              const qs_options *options, qs_validation **validation,
                              qs_error *error)
{
    qs_pool pool = {0};
    owned_validation *owned = problem ? qs_pool_alloc(&pool, 1, sizeof *owned) : NULL;
    if (!owned) {
        qs_board_free(problem);
        return QS_OUT_OF_MEMORY;
    }
    *owned = (owned_validation){.shown.problem = problem, .pool = pool};
    *validation = &owned->shown;
    owned->shown.assumed = qs_pool_printf(
        &owned->pool, "%s, %s", qs_numbering_describe(numbering, &owned->pool), numbering->source);

    validator self = {.options = *options,
                      .started = qs_now(),
                      .validation = &owned->shown,
                      .pool = &owned->pool,
                      .error = error};
    qs_budget_init(&self.budget, options);
    self.budget.deadline = 0;
    qs_status status = qs_subject_open(&self.subject, cnf, numbering, problem, &self.budget);
    if (status == QS_OK)
        status = judge(&self);
    status = qs_pool_finish(&self.subject.pool, status);
    return owned->pool.failed ? QS_OUT_OF_MEMORY : status;
}

/* A correct encoding, read at the wrong place, looks both unsound and incomplete. */
static qs_status doubt_place(const qs_cnf *cnf, const qs_numbering *numbering,
                             const qs_validation *validation, qs_error *error)
{
    if (!numbering->may_be_misplaced || validation->sound == QS_YES ||
        validation->complete == QS_YES)
        return QS_OK;
    return qs_fail(error, QS_UNSURE,
                   "%s: wrong if the board is where it seems to be (%s), but that is a guess; "
                   "state the size, the first variable and the row stride, or give a map",
                   cnf->name, validation->assumed);
}

/* The rules look the same by rows and by columns, but given queens and blocked squares do not. */
static qs_status doubt_orientation(const qs_cnf *cnf, const qs_numbering *numbering,
                                   const qs_board *problem, const qs_options *options,
                                   qs_error *error)
{
    if (!numbering->may_be_transposed || qs_group_has(qs_group_of(problem), QS_TRANSPOSE))
        return QS_OK;
    qs_validation *other = NULL;
    qs_status status = hold_against(cnf, numbering, qs_image_of_board(QS_TRANSPOSE, problem),
                                    options, &other, error);
    const qs_layout layout = numbering->layout;
    if (status == QS_OK && other->verdict == QS_EXACT)
        status = qs_fail(error, QS_UNSURE,
                         "%s: exact if its squares are numbered by columns, but wrong if by rows; "
                         "state a row stride of %u and a column stride of %u (by columns), or a "
                         "row stride of %u (by rows)",
                         cnf->name, layout.column_stride, layout.row_stride, layout.row_stride);
    qs_validation_free(other);
    return status;
}

static qs_status choose_problem(const qs_cnf *cnf, const qs_numbering *numbering,
                                const qs_board *stated, qs_board **problem, qs_error *error)
{
    if (stated) {
        const qs_status status = qs_numbering_check_size(numbering, stated, error);
        *problem = status == QS_OK ? qs_board_copy(stated) : NULL;
        return status;
    }
    const qs_status status = qs_read_problem_comments(cnf, problem, error);
    if (status != QS_OK || (*problem && (*problem)->size == numbering->size))
        return status;
    qs_board_free(*problem);
    return qs_board_new(numbering->size, problem, error);
}

qs_status qs_validate(const qs_cnf *cnf, const qs_numbering *numbering, const qs_board *problem,
                      const qs_options *options, qs_validation **validation, qs_error *error)
{
    *validation = NULL;
    qs_options settings;
    qs_numbering *inferred = NULL;
    qs_board *chosen = NULL;
    qs_status status = qs_options_resolve(options, &settings, error);
    if (settings.time_limit == 0)
        settings.time_limit = QS_VALIDATE_SECONDS;
    if (status == QS_OK && !numbering) {
        status = qs_numbering_infer(cnf, (qs_layout){.size = problem ? problem->size : 0},
                                    &settings, &inferred, error);
        numbering = inferred;
    }
    if (status == QS_OK)
        status = choose_problem(cnf, numbering, problem, &chosen, error);
    if (status == QS_OK)
        status = hold_against(cnf, numbering, chosen, &settings, validation, error);
    if (status == QS_OK && (*validation)->verdict == QS_WRONG)
        status = doubt_place(cnf, numbering, *validation, error);
    if (status == QS_OK && (*validation)->verdict == QS_WRONG)
        status = doubt_orientation(cnf, numbering, (*validation)->problem, &settings, error);
    qs_numbering_free(inferred);
    if (status != QS_OK) {
        qs_validation_free(*validation);
        *validation = NULL;
    }
    return qs_explain(error, status);
}
