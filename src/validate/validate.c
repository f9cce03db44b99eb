/* qs_validate: find the reading, judge the formula under it, and ask whether that verdict stands.
 *
 * `exact` is a proof under any reading. `wrong` is one only under the right reading, so where that
 * is a guess it needs more, and where it was stated a better one is pointed out. */
#include "encode/problem_comments.h"
#include "reading/find.h"
#include "validate/any_reading.h"

#include <math.h>
#include <stdio.h>

#define LEAST_SHARE 0.1 /* of the time, for a step that begins late */

enum {
    LARGEST_ILLUSION = 5
};

typedef struct validator {
    qs_case file;
    const qs_numbering *reading;
    qs_board *problem;
    bool size_is_stated;
    double deadline;
    double least_seconds;
    qs_judgement *judgement;
} validator;

static void discard(qs_judgement *judgement)
{
    qs_validation_free(judgement ? &judgement->shown : NULL);
}

/* Call before each long step, since they share one time limit. */
static void deduct_time(validator *self)
{
    self->file.options.time_limit = fmax(self->deadline - qs_now(), self->least_seconds);
}

static qs_status choose_problem(validator *self, const qs_board *stated)
{
    qs_error *error = self->file.error;
    if (stated) {
        const qs_status status = qs_numbering_check_size(self->reading, stated, error);
        self->problem = status == QS_OK ? qs_board_copy(stated) : NULL;
        return status == QS_OK && !self->problem ? QS_OUT_OF_MEMORY : status;
    }
    const qs_status status = self->file.options.strict
                                 ? QS_OK
                                 : qs_read_problem_comments(self->file.cnf, &self->problem, error);
    if (status != QS_OK || (self->problem && self->problem->size == self->reading->size))
        return status;
    qs_board_free(self->problem);
    return qs_board_new(self->reading->size, &self->problem, error);
}

static bool has_no_model(const qs_validation *validation)
{
    return validation->sound == QS_YES && validation->counted && validation->kept == 0;
}

/* The reading that the file suggests when nothing is stated, if it is another; or NULL. */
static qs_status find_rival(const validator *self, bool thorough, qs_numbering **rival)
{
    qs_options options = self->file.options;
    options.columns = QS_READ_SQUARES;
    const qs_status status =
        qs_guess_reading(self->file.cnf, (qs_layout){0}, &options, thorough, rival);
    for (uint32_t symmetry = 0; *rival && symmetry < QS_SYMMETRIES; symmetry++)
        if (qs_numbering_is_turned(self->reading, symmetry, *rival)) {
            qs_numbering_free(*rival);
            *rival = NULL;
        }
    return status == QS_CANCELLED ? status : QS_OK;
}

/* A board of the wrong size would make no sense as a witness, so there is none. */
static qs_status blame_size(validator *self, const qs_numbering *rival,
                            const qs_judgement *under_rival)
{
    discard(self->judgement);
    self->judgement = qs_judgement_new(self->reading, self->problem);
    if (!self->judgement)
        return QS_OUT_OF_MEMORY;
    const uint32_t size = self->problem->size;
    qs_validation *validation = &self->judgement->shown;
    qs_pool *pool = &self->judgement->pool;
    validation->verdict = QS_WRONG;
    validation->assumed = qs_pool_printf(
        pool, "%ux%u, %s", size, size,
        self->reading->source == QS_FROM_COMMENTS ? "from the file's comments" : "as stated");
    validation->reading_kind = rival->kind;
    validation->reading_source = rival->source;
    validation->root_cause = qs_pool_printf(
        pool, "It is for another size: it is %s %ux%u encoding (%s), where %ux%u was asked for.",
        under_rival->shown.verdict == QS_EXACT ? "an exact" : "a", rival->size, rival->size,
        rival->words, size, size);
    return qs_pool_status(pool);
}

static qs_status prefer_rival(validator *self, const qs_numbering *rival,
                              qs_judgement **under_rival)
{
    const bool exact = (*under_rival)->shown.verdict == QS_EXACT;
    /* A formula without a model is exact for a size without a solution, however it is read. */
    if (has_no_model(&(*under_rival)->shown) &&
        (self->reading->size == 2 || self->reading->size == 3))
        return QS_OK;
    if (rival->size != self->reading->size)
        return exact || rival->confidence == QS_FIRM ? blame_size(self, rival, *under_rival)
                                                     : QS_OK;
    if (exact && self->judgement && self->reading->source == QS_FROM_CALLER &&
        self->reading->confidence == QS_STATED) {
        self->judgement->shown.root_cause =
            qs_pool_printf(&self->judgement->pool,
                           "The stated numbering does not fit. The file is exact under another "
                           "(%s), which is found if none is stated.",
                           rival->words);
        return qs_pool_status(&self->judgement->pool);
    }
    if (exact || (self->reading->source == QS_FROM_COMMENTS && rival->confidence == QS_FIRM)) {
        qs_judgement *replaced = self->judgement;
        self->judgement = *under_rival;
        *under_rival = replaced;
    }
    return QS_OK;
}

static qs_status consider_rival(validator *self)
{
    qs_numbering *rival = NULL;
    qs_board *empty = NULL;
    qs_judgement *under_rival = NULL;
    deduct_time(self);
    qs_status status = find_rival(self, self->reading->confidence == QS_ASSUMED, &rival);
    if (rival && rival->size != self->reading->size)
        status = qs_board_new(rival->size, &empty, NULL);
    deduct_time(self);
    if (rival && status == QS_OK)
        status = qs_judge(&self->file, rival, empty ? empty : self->problem, &under_rival);
    if (under_rival)
        status = prefer_rival(self, rival, &under_rival);
    discard(under_rival);
    qs_board_free(empty);
    qs_numbering_free(rival);
    return status;
}

/* Read in the wrong order, a correct encoding looks both unsound and incomplete, keeps hardly
 * any solution, and has just as many boards as it should. Bits fit by chance more easily than
 * squares do. */
static bool verdict_stands(const validator *self)
{
    const qs_validation *validation = &self->judgement->shown;
    const bool keeps_most = validation->counted && validation->kept > 2 &&
                            2 * validation->kept >= validation->solutions;
    const bool one_sided = validation->sound == QS_YES || validation->complete == QS_YES;
    const qs_confidence confidence = self->reading->confidence;
    const qs_truth reordered = self->judgement->fits_another_order;
    const qs_fault_kind fault = validation->fault.kind;
    if (self->reading->may_overlook_queens &&
        (fault == QS_FAULT_EMPTY_ROW || fault == QS_FAULT_MISSING_QUEEN))
        return false;
    if (confidence == QS_UNORDERED)
        return reordered == QS_NO && self->problem->queen_count + self->problem->blocked_count == 0;
    if (confidence == QS_ASSUMED ||
        (reordered == QS_YES && !keeps_most && self->reading->orientation == QS_ANY_SIDE_UP))
        return false;
    const bool accepts_all = validation->complete == QS_YES && validation->solutions > 2;
    return confidence >= QS_FIRM || keeps_most ||
           (self->reading->width == 1 ? one_sided || self->judgement->has_slip
                                      : accepts_all && validation->root_cause);
}

static qs_status doubt_reading(validator *self)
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

/* The gates of a correct 2x2 or 3x3 formula can pass for a small board, and it has no model. */
static bool may_be_smaller(const validator *self)
{
    const qs_numbering *reading = self->reading;
    return has_no_model(&self->judgement->shown) && reading->size <= LARGEST_ILLUSION &&
           reading->width == 1 && !self->size_is_stated && reading->orientation == QS_ANY_SIDE_UP &&
           (size_t)self->file.cnf->declared > qs_board_area(self->problem);
}

static qs_status doubt_statement(validator *self)
{
    const char *slip = self->judgement->shown.root_cause;
    const qs_status status = consider_rival(self);
    qs_validation *shown = &self->judgement->shown;
    const bool hopeless =
        shown->spurious && shown->counted && shown->kept == 0 && shown->solutions > 0;
    if (status != QS_OK || !hopeless || shown->root_cause != slip ||
        self->reading->source != QS_FROM_CALLER)
        return status;
    shown->root_cause =
        qs_pool_printf(&self->judgement->pool,
                       "%s%sIt keeps no solution and admits other boards, as a correct file does "
                       "under a numbering that is not its own. Check the one that you stated.",
                       slip ? slip : "", slip ? " " : "");
    return qs_pool_status(&self->judgement->pool);
}

/* The rules look the same by rows and by columns, but given queens and blocked squares do not. */
static qs_status doubt_orientation(validator *self)
{
    const qs_layout layout = self->reading->layout;
    if (self->reading->orientation != QS_MAYBE_TRANSPOSED ||
        qs_group_has(qs_group_of(self->problem), QS_TRANSPOSE))
        return QS_OK;
    qs_board *transposed = qs_image_of_board(QS_TRANSPOSE, self->problem);
    qs_judgement *other = NULL;
    deduct_time(self);
    qs_status status =
        transposed ? qs_judge(&self->file, self->reading, transposed, &other) : QS_OUT_OF_MEMORY;
    char mend[128] = "give a map";
    if (layout.size != 0)
        snprintf(mend, sizeof mend,
                 "state a row stride of %u and a column stride of %u (by columns), or a row stride "
                 "of %u (by rows)",
                 layout.column_stride, layout.row_stride, layout.row_stride);
    if (other && other->shown.verdict == QS_EXACT)
        status =
            qs_fail(self->file.error, QS_UNSURE,
                    "%s: exact if its squares are numbered by columns, but wrong if by rows; %s",
                    self->file.cnf->name, mend);
    discard(other);
    qs_board_free(transposed);
    return status;
}

static qs_status reach_verdict(validator *self)
{
    const qs_confidence confidence = self->reading->confidence;
    const bool size_alone = confidence == QS_ASSUMED && self->reading->source != QS_FROM_CLAUSES;
    qs_status status = size_alone ? consider_rival(self) : QS_OK;
    if (status != QS_OK || self->judgement)
        return status;
    deduct_time(self);
    status = qs_judge(&self->file, self->reading, self->problem, &self->judgement);
    if (!self->judgement || self->judgement->shown.verdict != QS_WRONG)
        return status;
    if (confidence == QS_STATED)
        status = doubt_statement(self);
    else if (may_be_smaller(self))
        status = qs_fail_unsure(self->file.cnf, "it has no model, as is right for sizes 2 and 3",
                                self->file.error);
    else if (!verdict_stands(self))
        status = doubt_reading(self);
    else if (confidence == QS_UNORDERED && !self->judgement->has_slip)
        self->judgement->shown.root_cause = "The order of the squares is a guess, but in every "
                                            "order it has too many boards or too few.";
    return status == QS_OK && self->judgement->shown.verdict == QS_WRONG ? doubt_orientation(self)
                                                                         : status;
}

qs_status qs_validate(const qs_cnf *cnf, const qs_numbering *numbering, const qs_board *problem,
                      const qs_options *options, qs_validation **validation, qs_error *error)
{
    validator self = {.size_is_stated = problem != NULL};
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
