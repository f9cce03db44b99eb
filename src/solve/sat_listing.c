/* The SAT path: encode, enumerate, read each model as a board, and cross-check it. */
#include "board/rules.h"
#include "sat/enumerate.h"
#include "solve/cross_check.h"
#include "solve/listing.h"

#include <math.h>
#include <string.h>

/* On a large board the first solutions in listing order are out of reach, though others are easy.
 * A run with a limit then takes a sample: any solutions, sorted a batch at a time. */
enum {
    LARGEST_ORDERED_SIZE = 16,
    SMALLEST_ENDLESS_SIZE = 20,
    BATCH_WORDS = 1 << 20,
    SPARE_DIGITS = 3
};
#define ENDLESS_DIGITS 8.0

typedef struct sat_pass {
    qs_listing *listing;
    qs_pool pool;
    size_t width;
    qs_cross_check check;
    bool sampling;
    qs_model_list batch;
    bool batch_released;
    uint32_t columns[QS_MAX_SIZE];
} sat_pass;

/* `reason` is for a board that the rules accept. */
static qs_status reject_model(sat_pass *self, const qs_model_word *model, const char *reason)
{
    const qs_board *problem = self->listing->problem;
    qs_board *board = NULL;
    if (qs_board_new(problem->size, &board, NULL) != QS_OK)
        return QS_OUT_OF_MEMORY;
    for (qs_literal variable = 0; (variable = qs_model_next(model, self->width, variable)) != 0;)
        qs_board_set(board, qs_square_at(problem->size, (size_t)variable - 1), QS_QUEEN);
    qs_fault fault;
    return qs_listing_reject(self->listing, board,
                             qs_board_solves(board, problem, &fault) ? reason : fault.reason);
}

/* False unless the model has one queen in each row. */
static bool read_columns(sat_pass *self, const qs_model_word *model)
{
    const uint32_t size = self->listing->problem->size;
    qs_literal variable = 0;
    for (uint32_t row = 0; row < size; row++) {
        variable = qs_model_next(model, self->width, variable);
        self->columns[row] = (uint32_t)variable - 1 - row * size;
        if (self->columns[row] >= size)
            return false;
    }
    return qs_model_next(model, self->width, variable) == 0;
}

static qs_status report_model(sat_pass *self, const qs_model_word *model, bool none_skipped)
{
    qs_listing *listing = self->listing;
    if (!read_columns(self, model))
        return reject_model(self, model, "");
    const uint32_t weight = qs_class_size(listing->group, listing->problem->size, self->columns);
    if (weight == 0)
        return QS_OK;
    const qs_status status = none_skipped ? qs_cross_check_next(&self->check, self->columns)
                                          : qs_cross_check_member(&self->check, self->columns);
    return status == QS_OK ? qs_listing_report(listing, self->columns, weight) : status;
}

static qs_status release_batch(sat_pass *self, bool none_skipped)
{
    qs_model_sort(&self->batch, self->width);
    if (self->listing->group != QS_TRIVIAL_GROUP)
        qs_model_drop_repeats(&self->batch, self->width);
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < self->batch.count; i += self->width) {
        const qs_model_word *model = self->batch.items + i;
        const bool repeated =
            i > 0 && memcmp(model, model - self->width, self->width * sizeof *model) == 0;
        status = repeated ? reject_model(self, model, "it came twice")
                          : report_model(self, model, none_skipped);
    }
    self->batch.count = 0;
    self->batch_released = true;
    return status;
}

/* A sample could stay for ever among solutions that are not the first of their class. So each is
 * replaced by that first one, and all are kept in one batch, where repeats can be dropped. */
static qs_status sample_class(sat_pass *self, qs_model_word *model, uint64_t wanted)
{
    const uint32_t size = self->listing->problem->size;
    qs_fault fault;
    if (!read_columns(self, model) ||
        !qs_columns_solve(self->columns, self->listing->problem, &fault))
        return reject_model(self, model, "");
    qs_move_to_first_of_class(self->listing->group, size, self->columns);
    memset(model, 0, self->width * sizeof *model);
    for (uint32_t row = 0; row < size; row++)
        qs_model_set(model, qs_square_variable(size, (qs_square){row, self->columns[row]}));
    if (self->batch.count / self->width < wanted)
        return QS_OK;
    qs_model_sort(&self->batch, self->width);
    return qs_model_drop_repeats(&self->batch, self->width) ? QS_OK : release_batch(self, false);
}

static qs_status accept_model(void *context, const qs_model_word *model)
{
    sat_pass *self = context;
    if (!self->sampling)
        return report_model(self, model, true);
    if (!qs_model_append(&self->pool, &self->batch, model, self->width))
        return QS_OUT_OF_MEMORY;
    if (self->listing->options.limit == 0) /* a stream, whose reader is waiting */
        return release_batch(self, false);
    const uint64_t wanted = self->listing->options.limit - self->listing->result->solutions;
    if (self->listing->group != QS_TRIVIAL_GROUP)
        return sample_class(self, self->batch.items + self->batch.count - self->width, wanted);
    return self->batch.count / self->width >= wanted || self->batch.count >= BATCH_WORDS
               ? release_batch(self, false)
               : QS_OK;
}

static void show_progress(void *context, double fraction, uint64_t unreported)
{
    sat_pass *self = context;
    qs_listing_progress(self->listing, fraction, unreported + self->batch.count / self->width);
}

static qs_status enumerate(sat_pass *self)
{
    qs_listing *listing = self->listing;
    const qs_options *options = &listing->options;
    const qs_board *problem = listing->problem;
    qs_formula formula = {.pool = &self->pool};
    qs_encoding encoding;
    qs_status status = qs_encoding_plan(
        &encoding, problem, options, self->sampling ? QS_JOB_FEW_SOLUTIONS : QS_JOB_ALL_SOLUTIONS,
        listing->error);
    if (status == QS_OK)
        status = qs_encoding_build(&encoding, &formula);
    if (status == QS_OK && listing->certificate)
        status = qs_certificate_begin(listing->certificate, &encoding, listing->budget);
    if (status != QS_OK)
        return status;
    qs_break_symmetry(&formula, problem->size, listing->group);

    qs_enumeration job = {
        .formula = &formula,
        .projected = (qs_literal)qs_board_area(problem),
        .ordered = !self->sampling,
        .unsplit = options->unsplit,
        .split_at_once = listing->is_work_item && !self->sampling,
        .favours_choices = true,
        .keeps_hidden = options->keeps_encoding,
        .threads = options->threads,
        .budget = listing->budget,
        .proof = listing->certificate ? listing->certificate->proof.file : NULL,
        .sink = {accept_model, self},
        .on_progress = show_progress,
    };
    status = qs_enumerate(&job);
    listing->result->amo = encoding.amo->name;
    listing->result->sat_calls += job.sat_calls;
    return status == QS_IO_ERROR ? qs_certificate_fail(listing->certificate) : status;
}

/* Nobody will read such a stream to its end, and the first solutions in order are slow to find. */
static bool is_endless_stream(const qs_listing *listing)
{
    const qs_options *options = &listing->options;
    return options->is_pulled && !options->unique && !listing->is_work_item &&
           !listing->certificate && listing->problem->size >= SMALLEST_ENDLESS_SIZE &&
           qs_board_estimate_digits(listing->problem) >= ENDLESS_DIGITS;
}

static bool wants_sample(const qs_listing *listing, size_t width)
{
    const uint64_t limit = listing->options.limit;
    if (listing->options.engine == QS_ENGINE_BACKTRACK) /* whose order is to be kept */
        return false;
    if (limit == 0 || listing->options.unsplit)
        return limit > 0 || is_endless_stream(listing);
    /* Past one batch, a sample that turned out to be everything would not be sorted. */
    return listing->problem->size > LARGEST_ORDERED_SIZE &&
           (limit <= BATCH_WORDS / width || qs_board_estimate_digits(listing->problem) >
                                                log10((double)limit) + (double)SPARE_DIGITS);
}

/* The sample ran out of models before the limit, so the listing is complete after all. */
static qs_status finish_sample(sat_pass *self)
{
    const bool whole = !self->batch_released;
    const qs_status status = release_batch(self, whole);
    if (!whole && self->listing->result->check == QS_AGREES)
        self->listing->result->check = QS_UNFINISHED;
    return status;
}

qs_status qs_list_with_sat(qs_listing *listing)
{
    qs_result *result = listing->result;
    const uint64_t earlier = result->solutions;
    sat_pass self = {
        .listing = listing,
        .pool.budget = listing->budget,
        .width = qs_model_width((qs_literal)qs_board_area(listing->problem)),
        .check = {.result = result,
                  .error = listing->error,
                  .budget = listing->budget,
                  .symmetric = listing->symmetric},
    };
    self.sampling = wants_sample(listing, self.width);
    qs_cross_check_begin(&self.check, listing->problem, listing->options.check);

    qs_status status = enumerate(&self);
    const bool cut_short =
        status == QS_CANCELLED || status == QS_OUT_OF_TIME || status == QS_OUT_OF_MEMORY;
    if (cut_short && self.sampling && release_batch(&self, false) == QS_CHECK_FAILED)
        status = QS_CHECK_FAILED;
    if (status == QS_OK && self.sampling)
        status = finish_sample(&self);
    if (status == QS_OK)
        status = qs_cross_check_end(&self.check, result->solutions - earlier, listing->weighs);
    return qs_pool_finish(&self.pool, status);
}
