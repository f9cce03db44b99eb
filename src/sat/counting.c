/* Counts that are made of other counts: of a formula's independent parts, or up to a bound. */
#include "sat/enumerate.h"

#include "sat/count_cache.h"

/* A branch takes more effort than this, so a counter that has to reach each model fails a trial. */
enum {
    TRIAL_LEAD = 8,
    TRIAL_EFFORT_PER_MODEL = 8
};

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
                                   .skips_trials = job->skips_trials,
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

static qs_enumeration bounded_job(bounded_count *bounded, qs_literal projected, qs_budget *budget)
{
    return (qs_enumeration){.projected = projected,
                            .threads = 1,
                            .budget = budget,
                            .sink.context = bounded,
                            .enough = bounded->most,
                            .on_count = raise_count,
                            .on_progress = ignore_progress};
}

bool qs_counter_outruns(const qs_enumeration *job, const qs_propagator *propagator,
                        uint64_t visited)
{
    bounded_count bounded = {0, TRIAL_LEAD * visited};
    qs_budget budget;
    qs_budget_init_steps(&budget, job->budget, TRIAL_EFFORT_PER_MODEL * bounded.most);
    qs_enumeration trial = bounded_job(&bounded, job->projected, &budget);
    return qs_count_by_components(&trial, propagator, QS_USUAL_CACHE_BYTES) == QS_OK ||
           bounded.count == bounded.most;
}

qs_status qs_count_models(const qs_formula *formula, qs_literal projected, uint64_t most,
                          qs_budget *budget, uint64_t *count)
{
    bounded_count bounded = {0, most};
    qs_enumeration job = bounded_job(&bounded, projected, budget);
    job.formula = formula;
    const qs_status status = qs_enumerate(&job);
    *count = bounded.count;
    return bounded.count == most ? QS_OK : status;
}
