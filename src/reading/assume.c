/* `exact` is a proof under any reading, so even one with nothing to speak for it is worth a try. */
#include "reading/columns.h"
#include "reading/cost.h"
#include "reading/rank.h"

#include <queensat/limits.h>

#include <math.h>
#include <stdio.h>

enum {
    SMALL_BOARD = 16 /* variables, as at size 4 */
};

static qs_status assume_names(const qs_cnf *cnf, uint32_t size, qs_numbering **reading)
{
    qs_pool pool = {0};
    qs_named_grids grids = {0};
    qs_find_named_grids(&cnf->labels, &grids, &pool);
    for (size_t i = 0; i < grids.count && !*reading && !pool.failed; i++)
        if (size != 0 ? grids.items[i].size == size
                      : grids.items[i].size >= 2 && !grids.items[i].is_linear) {
            *reading = qs_numbering_of_names(&grids.items[i], 1);
            pool.failed = !*reading;
        }
    return qs_pool_finish(&pool, QS_OK);
}

static qs_status assume_columns(qs_reading_kind kind, qs_layout stated, qs_numbering **reading)
{
    qs_pool pool = {0};
    qs_column_codes codes = {0};
    qs_list_column_codes(kind, stated.size, stated.first_variable ? stated.first_variable : 1,
                         &codes, &pool);
    if (codes.count > 0) {
        *reading = qs_numbering_of_code(&codes.items[0]);
        pool.failed |= !*reading;
    }
    return qs_pool_finish(&pool, QS_OK);
}

/* The one square of the smallest board is the literal of a unit, or takes no variable at all. */
static qs_status assume_one_square(const qs_cnf *cnf, qs_numbering **reading)
{
    qs_literal only = cnf->declared > 0 ? 1 : 0;
    for (size_t i = qs_clause_count(&cnf->formula); i-- > 0;)
        if (qs_clause_at(&cnf->formula, i).length == 1)
            only = qs_rename(cnf->numbers.items, qs_clause_at(&cnf->formula, i).literals[0]);
    *reading = only == 0 ? qs_numbering_allocate(1, 0)
                         : qs_numbering_of_layout((qs_layout){1, (uint32_t)qs_variable(only), 1, 1},
                                                  only < 0 ? -1 : 1);
    if (*reading && only == 0) {
        (*reading)->kind = QS_READ_BINARY;
        snprintf((*reading)->words, sizeof(*reading)->words, "the only column takes no variables");
    }
    return *reading ? QS_OK : QS_OUT_OF_MEMORY;
}

static qs_status assume_layout(const qs_cnf *cnf, qs_layout layout, qs_numbering **reading,
                               qs_error *error)
{
    const uint32_t side = (uint32_t)lround(sqrt(cnf->declared));
    /* A larger file may have a unit too. */
    if (layout.size == 1 && layout.first_variable == 0 && cnf->formula.variable_count < SMALL_BOARD)
        return assume_one_square(cnf, reading);
    if (layout.size == 0 && side <= QS_MAX_SIZE && (qs_literal)(side * side) == cnf->declared &&
        (!cnf->has_named_clauses || cnf->declared >= SMALL_BOARD))
        layout.size = side;
    return layout.size == 0 ? QS_OK : qs_numbering_new(layout, reading, error);
}

/* Too few variables for the squares may be just enough for the columns. */
static qs_reading_kind kind_that_fits(const qs_cnf *cnf, uint32_t size)
{
    const qs_literal row =
        size > 1 && cnf->declared % (qs_literal)size == 0 ? cnf->declared / (qs_literal)size : 0;
    if (row == 0 || size > QS_MAX_NUMBERED_SIZE || row >= (qs_literal)size)
        return QS_READ_SQUARES;
    return row + 1 == (qs_literal)size           ? QS_READ_ORDER
           : row == (qs_literal)ceil(log2(size)) ? QS_READ_BINARY
                                                 : QS_READ_SQUARES;
}

qs_status qs_assume_reading(const qs_cnf *cnf, qs_layout stated, qs_reading_kind kind,
                            qs_numbering **reading, qs_error *error)
{
    const bool has_strides = stated.row_stride != 0 || stated.column_stride != 0;
    const bool places = has_strides || stated.first_variable != 0;
    *reading = NULL;
    if (kind == QS_READ_SQUARES && !places)
        kind = kind_that_fits(cnf, stated.size);
    qs_status status = kind != QS_READ_SQUARES ? assume_columns(kind, stated, reading)
                       : places                ? QS_OK
                                               : assume_names(cnf, stated.size, reading);
    if (status == QS_OK && !*reading && kind == QS_READ_SQUARES)
        status = assume_layout(cnf, stated, reading, error);
    qs_numbering *made = *reading;
    if (!made)
        return status;
    made->basis = places && stated.size != 0 && kind == QS_READ_SQUARES ? QS_STATED : QS_ASSUMED;
    made->orientation = has_strides ? QS_KNOWN_SIDE_UP : QS_REGULAR_ORDER;
    if (made->source != QS_FROM_NAMES)
        made->source = stated.size != 0 ? QS_FROM_CALLER : QS_FROM_CLAUSES;
    made->fit =
        (qs_fit){.distance = 1,
                 .has_auxiliary = (size_t)cnf->declared != (size_t)made->size * made->size ||
                                  qs_has_gates(&cnf->formula, NULL)};
    return QS_OK;
}
