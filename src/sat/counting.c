/* Counting a whole formula that falls into independent parts. */
#include "sat/enumerate.h"

typedef struct multiplier {
    const qs_enumeration *job;
    size_t parts;
    size_t parts_done;
    qs_model_count product; /* of those */
    qs_model_count factor;  /* the models of the present part so far */
} multiplier;

/* The parts to come can only raise the product, so a limit or an overflow shows at once. */
static qs_status raise_factor(void *context, qs_model_count at_least)
{
    multiplier *self = context;
    if (at_least.value >= self->factor.value)
        self->factor = at_least;
    return self->job->on_count(self->job->sink.context,
                               qs_count_product(self->product, self->factor));
}

static void show_progress(void *context, double fraction, uint64_t unreported)
{
    const multiplier *self = context;
    self->job->on_progress(self->job->sink.context,
                           ((double)self->parts_done + fraction) / (double)self->parts, unreported);
}

qs_status qs_count_by_parts(qs_enumeration *job, qs_decomposer *parts, size_t free_count)
{
    multiplier self = {job, parts->components.count - 1, .product = qs_count_free(free_count)};
    qs_formula formula = {.pool = parts->pool};
    qs_status status = job->on_count(job->sink.context, self.product);
    for (; status == QS_OK && self.parts_done < self.parts; self.parts_done++) {
        const qs_open_component part = parts->components.items[1 + self.parts_done];
        if (part.projected == 0)
            continue;
        qs_write_component(parts, part, &formula);
        qs_enumeration part_job = {.formula = &formula,
                                   .projected = part.projected,
                                   .threads = job->threads,
                                   .budget = job->budget,
                                   .sink.context = &self,
                                   .enough = job->enough,
                                   .on_count = raise_factor,
                                   .on_progress = show_progress};
        self.factor = qs_count_of(0);
        status = qs_enumerate(&part_job);
        job->sat_calls += part_job.sat_calls;
        self.product = qs_count_product(self.product, self.factor);
    }
    return status;
}

typedef struct bounded_count {
    uint64_t count;
    uint64_t most;
} bounded_count;

static qs_status raise_count(void *context, qs_model_count at_least)
{
    bounded_count *self = context;
    if (at_least.value > self->count)
        self->count = at_least.value < self->most ? at_least.value : self->most;
    return self->count == self->most ? QS_STOPPED : QS_OK;
}

static void ignore_progress(void *context, double fraction, uint64_t unreported)
{
    (void)context, (void)fraction, (void)unreported;
}

qs_status qs_count_models(const qs_formula *formula, qs_literal projected, uint64_t most,
                          qs_budget *budget, uint64_t *count)
{
    bounded_count bounded = {0, most};
    qs_enumeration job = {.formula = formula,
                          .projected = projected,
                          .threads = 1,
                          .budget = budget,
                          .sink.context = &bounded,
                          .enough = most,
                          .on_count = raise_count,
                          .on_progress = ignore_progress};
    const qs_status status = qs_enumerate(&job);
    *count = bounded.count;
    return bounded.count == most ? QS_OK : status;
}
