#include "validate/rivals.h"

#include "reading/find.h"

#include <stdio.h>

static void discard(qs_judgement *judgement)
{
    qs_validation_free(judgement ? &judgement->shown : NULL);
}

/* The reading that the file suggests when nothing is stated, if it is another; or NULL. */
static qs_status find_rival(const qs_validator *self, bool thorough, qs_numbering **rival)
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
static qs_status blame_size(qs_validator *self, const qs_numbering *rival,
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

static qs_status prefer_rival(qs_validator *self, const qs_numbering *rival,
                              qs_judgement **under_rival)
{
    const bool exact = (*under_rival)->shown.verdict == QS_EXACT;
    /* A formula without a model is exact for a size without a solution, however it is read. */
    if (qs_has_no_model(&(*under_rival)->shown) &&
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

qs_status qs_consider_rival(qs_validator *self)
{
    qs_numbering *rival = NULL;
    qs_board *empty = NULL;
    qs_judgement *under_rival = NULL;
    qs_deduct_time(self);
    qs_status status = find_rival(self, self->reading->confidence == QS_ASSUMED, &rival);
    if (rival && rival->size != self->reading->size)
        status = qs_board_new(rival->size, &empty, NULL);
    qs_deduct_time(self);
    if (rival && status == QS_OK)
        status = qs_judge(&self->file, rival, empty ? empty : self->problem, &under_rival);
    if (under_rival)
        status = prefer_rival(self, rival, &under_rival);
    discard(under_rival);
    qs_board_free(empty);
    qs_numbering_free(rival);
    return status;
}

qs_status qs_doubt_statement(qs_validator *self)
{
    const char *slip = self->judgement->shown.root_cause;
    const qs_status status = qs_consider_rival(self);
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
qs_status qs_doubt_orientation(qs_validator *self)
{
    const qs_layout layout = self->reading->layout;
    if (self->reading->orientation != QS_MAYBE_TRANSPOSED ||
        qs_group_has(qs_group_of(self->problem), QS_TRANSPOSE))
        return QS_OK;
    qs_board *transposed = qs_image_of_board(QS_TRANSPOSE, self->problem);
    qs_judgement *other = NULL;
    qs_deduct_time(self);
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
