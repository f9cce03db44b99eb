/* qs_numbering_infer: the reading that is stated, or else the ranking of those that are not. */
#include "reading/rank.h"
#include "render/reading.h"

#include <queensat/validate.h>

/* Fills in the size that an export's comments give, unless another is stated. */
static qs_status heed_comments(const qs_cnf *cnf, qs_layout *stated, bool *heeded, qs_error *error)
{
    qs_board *noted = NULL;
    const qs_status status = qs_cnf_problem(cnf, &noted, error);
    *heeded = noted && (stated->size == 0 || stated->size == noted->size);
    if (*heeded)
        stated->size = noted->size;
    qs_board_free(noted);
    return status;
}

static qs_status guess(const qs_cnf *cnf, qs_layout stated, const qs_options *options,
                       qs_numbering **readings, qs_error *error)
{
    qs_numbering *ranked = NULL;
    qs_status status = qs_rank_readings(cnf, stated, options, &ranked);
    if (ranked && (stated.size == 0 || stated.size == ranked->size))
        *readings = ranked;
    else if (status == QS_OK)
        status = qs_assume_reading(cnf, stated, options->columns, readings, error);
    if (!*readings)
        qs_numbering_free(ranked);
    else if (*readings != ranked)
        (*readings)->next = ranked;
    for (qs_numbering *each = *readings; each; each = each->next)
        each->size_is_guessed = each->size != stated.size;
    return status == QS_OK && !*readings ? qs_fail_for_reading(cnf, NULL, false, error) : status;
}

static qs_status infer(const qs_cnf *cnf, qs_layout stated, const qs_options *options,
                       qs_numbering **readings, qs_error *error)
{
    const bool has_strides = stated.row_stride != 0 || stated.column_stride != 0;
    if (has_strides && options->columns != QS_READ_SQUARES)
        return qs_fail(
            error, QS_BAD_ARGUMENT,
            "strides are for a variable on each square, not for columns as numbers; drop one");
    bool from_comments = false;
    qs_status status = stated.size != 0 ? qs_check_size(stated.size, error) : QS_OK;
    if (status == QS_OK && !options->strict && options->columns == QS_READ_SQUARES)
        status = heed_comments(cnf, &stated, &from_comments, error);
    if (status != QS_OK)
        return status;
    if (!from_comments && !(stated.size != 0 && stated.first_variable != 0 && has_strides))
        return guess(cnf, stated, options, readings, error);
    status = qs_numbering_new(stated, readings, error);
    if (status == QS_OK && stated.first_variable == 0 && !has_strides) {
        (*readings)->source = QS_FROM_COMMENTS;
        (*readings)->orientation = QS_REGULAR_ORDER;
    }
    return status;
}

qs_status qs_numbering_infer(const qs_cnf *cnf, qs_layout stated, const qs_options *options,
                             qs_numbering **numbering, qs_error *error)
{
    *numbering = NULL;
    const double started = qs_now();
    qs_options settings;
    qs_status status = qs_options_resolve(options, &settings, error);
    if (settings.time_limit == 0)
        settings.time_limit = QS_VALIDATE_SECONDS;
    if (status == QS_OK)
        status = infer(cnf, stated, &settings, numbering, error);
    if (status != QS_OK) {
        qs_numbering_free(*numbering);
        *numbering = NULL;
    }
    if (*numbering)
        (*numbering)->seconds = qs_now() - started;
    return qs_with_message(error, status);
}
