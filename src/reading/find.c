#include "reading/find.h"

#include "encode/problem_comments.h"
#include "reading/column_search.h"
#include "reading/columns.h"
#include "reading/layouts.h"
#include "reading/named_grids.h"
#include "reading/recover.h"

#include <queensat/limits.h>
#include <queensat/validate.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    SMALLEST_NAMED_BOARD = 16, /* variables; fewer are taken for a board only if they fit */
    TINY_FORMULA = 200,        /* variables; a board of 3 has no more */
    SMALL_FORMULA = 2000       /* variables; a board of 4 has no more */
};
#define MODEL_SECONDS 10.0

typedef struct guesser {
    qs_contest contest;
    qs_named_grids grids;
    bool seeks[QS_READ_ORDER + 1]; /* by kind */
    bool any_order;                /* no layout is stated */
} guesser;

static qs_numbering *reading_of_names(const qs_named_grid *grid, int sign)
{
    qs_numbering *reading = qs_numbering_allocate(grid->size, 1);
    if (!reading)
        return NULL;
    for (size_t i = 0; i < (size_t)grid->size * grid->size; i++)
        reading->literals[i] = sign * grid->literals[i];
    reading->source = QS_FROM_NAMES;
    reading->orientation = QS_MAYBE_TRANSPOSED;
    snprintf(reading->words, sizeof reading->words, "squares are named like %.40s%s",
             grid->first_name, sign < 0 ? ", false for a queen" : "");
    return reading;
}

static void offer_names(guesser *self)
{
    for (size_t i = 0; self->any_order && i < self->grids.count; i++)
        for (int sign = 1; sign >= -1 && qs_contest_is_open(&self->contest); sign -= 2)
            qs_contest_offer(&self->contest, reading_of_names(&self->grids.items[i], sign), NULL);
}

static void offer_columns(guesser *self)
{
    /* The order encoding has far fewer variants to try. */
    if (self->seeks[QS_READ_ORDER])
        qs_offer_column_codes(&self->contest, QS_READ_ORDER);
    if (self->seeks[QS_READ_BINARY])
        qs_offer_column_codes(&self->contest, QS_READ_BINARY);
}

/* A reading under which the file only leaves things out cannot be bettered by moving squares. */
static bool wants_more(guesser *self)
{
    const qs_contest *contest = &self->contest;
    const qs_fit *fit = &contest->fit;
    const bool only_omits = contest->best && contest->best->confidence == QS_FIRM &&
                            fit->size >= 4 && fit->lines >= fit->size && fit->strays == 0 &&
                            fit->foreign_lines == 0;
    return qs_contest_is_open(&self->contest) && !only_omits;
}

static void offer_squares(guesser *self)
{
    qs_contest *contest = &self->contest;
    offer_names(self);
    if (wants_more(self))
        qs_offer_striped_layouts(contest);
    /* A large file with no stripes has hardly any regular layout, and each costs time to try. */
    const bool recovers_first =
        !contest->best && contest->cnf->formula.variable_count > SMALL_FORMULA;
    if (wants_more(self) && self->any_order && recovers_first)
        qs_offer_boards_of_clauses(contest);
    if (wants_more(self) && self->any_order)
        qs_offer_rows_as_written(contest);
    if (wants_more(self))
        qs_offer_usual_layouts(contest);
    if (wants_more(self) && self->any_order && !recovers_first)
        qs_offer_boards_of_clauses(contest);
    if (wants_more(self) && self->any_order &&
        !(contest->best && contest->best->confidence > QS_UNORDERED &&
          contest->fit.lines + 1 >= contest->fit.size))
        qs_offer_boards_of_cliques(contest);
}

static bool is_settled(guesser *self)
{
    const qs_numbering *best = self->contest.best;
    return !qs_contest_is_open(&self->contest) ||
           (best && best->confidence == QS_FIRM && best->size > 4 && best->kind == QS_READ_SQUARES);
}

/* That of the first unit clause, or 0. */
static qs_literal forced_literal(const qs_cnf *cnf)
{
    for (size_t i = 0; i < qs_clause_count(&cnf->formula); i++)
        if (qs_clause_at(&cnf->formula, i).length == 1)
            return qs_rename(cnf->numbers.items, qs_clause_at(&cnf->formula, i).literals[0]);
    return 0;
}

static void probe_in_mode(guesser *self, qs_probe_mode mode)
{
    qs_contest *contest = &self->contest;
    const qs_literal variables = contest->cnf->formula.variable_count;
    const bool for_squares = self->seeks[QS_READ_SQUARES] && mode != QS_ALL_BUT_UNITS &&
                             (mode <= QS_ALL_CLAUSES || variables <= SMALL_FORMULA);
    const bool for_columns =
        mode == QS_ALL_CLAUSES || (mode == QS_ALL_BUT_UNITS && forced_literal(contest->cnf) != 0);
    if (!for_squares && !for_columns)
        return;
    qs_prober prober;
    contest->prober = &prober;
    if (!qs_prober_open(&prober, contest->cnf, mode, contest->pool.budget))
        contest->status = QS_OUT_OF_MEMORY;
    if (for_squares && qs_contest_is_open(contest))
        offer_squares(self);
    if (for_columns && !is_settled(self))
        offer_columns(self);
    contest->prober = NULL;
    contest->status = qs_pool_finish(&prober.pool, contest->status);
}

static void look_at_models(guesser *self, double seconds)
{
    qs_model_sample sample;
    qs_contest_turn_to_models(&self->contest, &sample, seconds);
    if (self->seeks[QS_READ_SQUARES] && qs_contest_is_open(&self->contest)) {
        offer_names(self);
        qs_offer_usual_layouts(&self->contest);
    }
    offer_columns(self);
    self->contest.models = NULL;
}

qs_status qs_guess_reading(const qs_cnf *cnf, qs_layout stated, const qs_options *options,
                           bool thorough, qs_numbering **reading)
{
    const double seconds = options->time_limit > 0 ? options->time_limit : QS_VALIDATE_SECONDS;
    qs_budget whole;
    qs_budget budget;
    qs_budget_init(&whole, options);
    whole.deadline = 0;
    qs_budget_init_part(&budget, &whole, seconds);
    guesser self = {.contest = {.cnf = cnf, .stated = stated, .pool.budget = &budget}};
    const bool has_strides = stated.row_stride != 0 || stated.column_stride != 0;
    self.any_order = !has_strides && stated.first_variable == 0;
    for (qs_reading_kind kind = QS_READ_SQUARES; kind <= QS_READ_ORDER; kind++)
        self.seeks[kind] = options->columns != QS_READ_SQUARES
                               ? kind == options->columns
                               : kind == QS_READ_SQUARES || !has_strides;

    qs_contest *contest = &self.contest;
    qs_find_named_grids(&cnf->labels, &self.grids, &contest->pool);
    for (qs_probe_mode mode = 0; mode < QS_PROBE_MODES && !is_settled(&self); mode++)
        probe_in_mode(&self, mode);
    if (thorough && qs_contest_is_open(contest) &&
        (!contest->best || contest->best->kind != QS_READ_SQUARES ||
         contest->best->confidence < QS_FIRM))
        look_at_models(&self, fmin(MODEL_SECONDS, seconds / 2));

    /* What was found before the time ran out is as good a guess as it was. */
    const bool usable =
        contest->status == QS_OK || (contest->status == QS_OUT_OF_TIME && contest->best);
    const qs_status status = qs_pool_finish(&contest->pool, usable ? QS_OK : contest->status);
    *reading = status == QS_OK ? contest->best : NULL;
    if (status != QS_OK)
        qs_numbering_free(contest->best);
    return status;
}

qs_status qs_fail_unsure(const qs_cnf *cnf, const char *why, qs_error *error)
{
    const qs_literal variables = cnf->formula.variable_count;
    if (cnf->has_named_clauses && variables < SMALLEST_NAMED_BOARD)
        return qs_fail(error, QS_UNSURE,
                       "%s: it has names such as \"%.40s\" in place of numbers, and its %d "
                       "variables are too few to be a board; write every clause of the problem, "
                       "with the variables numbered from 1",
                       cnf->name, qs_cnf_name_of(cnf, 1), variables);
    return qs_fail(
        error, QS_UNSURE,
        "%s: cannot tell which variables are the board%s%s. No reading fits: not by names, by "
        "strides, by what the variables exclude, nor with columns in binary or in order. "
        "Name the squares in comments, as in \"c 17 q_2_0\", or likewise each row's bits, or give "
        "a map of each square's "
        "variable%s",
        cnf->name, *why ? ": " : "", why,
        variables <= TINY_FORMULA ? ". If the size is below 4, state it" : "");
}

static qs_status assume_names(const qs_cnf *cnf, uint32_t size, qs_numbering **reading)
{
    qs_pool pool = {0};
    qs_named_grids grids = {0};
    qs_find_named_grids(&cnf->labels, &grids, &pool);
    for (size_t i = 0; i < grids.count && !*reading && !pool.failed; i++)
        if (size != 0 ? grids.items[i].size == size
                      : grids.items[i].size >= 2 && !grids.items[i].is_linear) {
            *reading = reading_of_names(&grids.items[i], 1);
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

static uint32_t side_of(qs_literal area)
{
    const uint32_t side = (uint32_t)lround(sqrt(area));
    return side <= QS_MAX_SIZE && (qs_literal)(side * side) == area ? side : 0;
}

static qs_status assume_layout(const qs_cnf *cnf, qs_layout stated, qs_numbering **reading,
                               qs_error *error)
{
    qs_layout layout = stated;
    if (layout.size == 0 && (!cnf->has_named_clauses || cnf->declared >= SMALLEST_NAMED_BOARD))
        layout.size = side_of(cnf->declared);
    if (layout.size == 0)
        return QS_OK;
    /* The one square of the smallest board must hold a queen. */
    const qs_literal only =
        layout.size == 1 && stated.first_variable == 0 ? forced_literal(cnf) : 0;
    if (only != 0)
        layout.first_variable = (uint32_t)qs_variable(only);
    layout = qs_layout_complete(layout);
    const qs_status status = qs_layout_check(layout, error);
    if (status != QS_OK)
        return status;
    *reading = qs_numbering_of_layout(layout, only < 0 && stated.size == 1 ? -1 : 1);
    if (!*reading)
        return QS_OUT_OF_MEMORY;
    (*reading)->source = stated.size != 0 ? QS_FROM_CALLER : QS_FROM_CLAUSES;
    (*reading)->orientation =
        stated.row_stride || stated.column_stride ? QS_KNOWN_SIDE_UP : QS_MAYBE_TRANSPOSED;
    return QS_OK;
}

/* The column of the smallest board takes no bits. */
static qs_status assume_no_bits(qs_numbering **reading)
{
    *reading = qs_numbering_allocate(1, 0);
    if (!*reading)
        return QS_OUT_OF_MEMORY;
    (*reading)->kind = QS_READ_BINARY;
    (*reading)->source = QS_FROM_CALLER;
    snprintf((*reading)->words, sizeof(*reading)->words, "the only column takes no variables");
    return QS_OK;
}

/* `exact` is a proof under any reading, so even one with nothing to speak for it is worth a try. */
static qs_status assume_reading(const qs_cnf *cnf, qs_layout stated, const qs_options *options,
                                qs_numbering **reading, qs_error *error)
{
    const bool places =
        stated.first_variable != 0 || stated.row_stride != 0 || stated.column_stride != 0;
    if (stated.size == 1 && !places && cnf->declared == 0)
        return assume_no_bits(reading);
    qs_status status = options->columns != QS_READ_SQUARES
                           ? assume_columns(options->columns, stated, reading)
                       : places ? QS_OK
                                : assume_names(cnf, stated.size, reading);
    if (status == QS_OK && !*reading && options->columns == QS_READ_SQUARES)
        status = assume_layout(cnf, stated, reading, error);
    if (status == QS_OK && !*reading)
        return qs_fail_unsure(cnf, "", error);
    if (*reading)
        (*reading)->confidence = places && stated.size != 0 && options->columns == QS_READ_SQUARES
                                     ? QS_STATED
                                     : QS_ASSUMED;
    return status;
}

static qs_status find_reading(const qs_cnf *cnf, qs_layout stated, const qs_options *options,
                              qs_numbering **reading, qs_error *error)
{
    qs_board *noted = NULL;
    const bool heeds_comments = !options->strict && options->columns == QS_READ_SQUARES;
    qs_status status = stated.size != 0 ? qs_check_size(stated.size, error) : QS_OK;
    if (status == QS_OK && heeds_comments)
        status = qs_cnf_problem(cnf, &noted, error);
    if (status != QS_OK)
        return status;
    const bool from_comments = noted && (stated.size == 0 || stated.size == noted->size);
    if (from_comments)
        stated.size = noted->size;
    qs_board_free(noted);

    const bool has_strides = stated.row_stride != 0 || stated.column_stride != 0;
    if (has_strides && options->columns != QS_READ_SQUARES)
        return qs_fail(
            error, QS_BAD_ARGUMENT,
            "strides are for a variable on each square, not for columns as numbers; drop one");
    if (from_comments || (stated.size != 0 && stated.first_variable != 0 && has_strides)) {
        status = qs_numbering_new(stated, reading, error);
        if (status == QS_OK && stated.first_variable == 0 && !has_strides)
            (*reading)->source = QS_FROM_COMMENTS;
        return status;
    }
    status = qs_guess_reading(cnf, stated, options, true, reading);
    return status == QS_OK && !*reading ? assume_reading(cnf, stated, options, reading, error)
                                        : status;
}

qs_status qs_numbering_infer(const qs_cnf *cnf, qs_layout stated, const qs_options *options,
                             qs_numbering **numbering, qs_error *error)
{
    *numbering = NULL;
    const double started = qs_now();
    qs_options settings;
    qs_status status = qs_options_resolve(options, &settings, error);
    if (status == QS_OK)
        status = find_reading(cnf, stated, &settings, numbering, error);
    if (*numbering)
        (*numbering)->seconds = qs_now() - started;
    return qs_explain(error, status);
}
