#include "sat/enumerate.h"

#include <errno.h>

typedef struct enumerator {
    qs_enumeration *job;
    qs_pool pool;
    qs_scope whole;
    qs_model_list early; /* found before splitting: reported already, unless the job is ordered */
    uint64_t early_count;
    bool dense;
    int write_failure;
} enumerator;

static qs_status accept_early(void *context, const qs_model_word *model)
{
    enumerator *self = context;
    const qs_enumeration *job = self->job;
    if ((job->ordered || !job->unsplit) &&
        !qs_model_append(&self->pool, &self->early, model, self->whole.width))
        return QS_OUT_OF_MEMORY;
    self->early_count++;
    qs_status status = QS_OK;
    if (job->on_count)
        status = job->on_count(job->sink.context, qs_count_of(self->early_count));
    else if (!job->ordered)
        status = job->sink.accept(job->sink.context, model);
    job->on_progress(job->sink.context, 0, job->ordered ? self->early_count : 0);
    return status;
}

/* The first stage: the textbook loop on the whole formula, until it proves to have many models. */
static qs_status run_whole(enumerator *self)
{
    qs_enumeration *job = self->job;
    qs_cube_solver cubes;
    qs_status status =
        qs_cube_solver_open(&cubes, job->proof, job->budget) ? QS_OK : QS_OUT_OF_MEMORY;
    cubes.never_split = job->unsplit;
    cubes.favours_choices = job->favours_choices;
    if (status == QS_OK && !self->whole.propagator.refuted)
        status = qs_enumerate_cube(&cubes, &self->whole, QS_FOR_HARD_SEARCH,
                                   (qs_model_sink){accept_early, self});
    else if (status == QS_OK && job->proof)
        qs_proof_refute_cube(&cubes.proof);
    if (status == QS_OK)
        status = qs_proof_flush(&cubes.proof);
    job->sat_calls += cubes.solver.calls;
    self->dense = cubes.dense;
    self->write_failure = cubes.proof.failure;
    qs_cube_solver_close(&cubes);
    return status;
}

static bool is_loose(const enumerator *self)
{
    return qs_models_are_loose(self->early.items, self->early_count, self->whole.width);
}

/* Unit clauses can cut a formula into parts. They are applied only if it is loose, so that a
 * formula that is neither loose nor written in parts has each model found by a call of its own. */
static qs_status run_count(enumerator *self)
{
    qs_propagator propagator;
    qs_decomposer parts;
    if (!qs_propagator_fork(&propagator, &self->whole.propagator, &self->pool))
        return QS_OUT_OF_MEMORY;
    if (!is_loose(self))
        qs_propagator_undo(&propagator, 0);
    if (!qs_decomposer_open(&parts, &propagator, self->job->projected, &self->pool))
        return QS_OUT_OF_MEMORY;
    const size_t free_count = qs_decompose(&parts, parts.components.items[0]);
    if (self->pool.failed)
        return QS_OUT_OF_MEMORY;
    return parts.components.count > 2 || free_count > 0
               ? qs_count_by_parts(self->job, &parts, free_count)
               : qs_run_split(self->job, &self->whole, &self->early, is_loose(self));
}

static qs_status run(enumerator *self)
{
    qs_enumeration *job = self->job;
    if (job->formula->pool->failed ||
        !qs_propagator_init(&self->whole.propagator, job->formula, &self->pool))
        return QS_OUT_OF_MEMORY;
    if (job->split_at_once && !job->unsplit && !self->whole.propagator.refuted)
        return qs_run_split(job, &self->whole, &self->early, false);
    qs_status status = run_whole(self);
    if (status != QS_OK)
        return status;
    qs_model_sort(&self->early, self->whole.width);
    if (self->dense)
        return job->on_count ? run_count(self)
                             : qs_run_split(job, &self->whole, &self->early, is_loose(self));
    for (size_t i = 0; job->ordered && status == QS_OK && i < self->early.count;
         i += self->whole.width)
        status = job->sink.accept(job->sink.context, self->early.items + i);
    return status;
}

qs_status qs_enumerate(qs_enumeration *job)
{
    assert(!job->proof || !(job->split_at_once || job->on_count));
    assert(!job->ordered || !job->on_count);
    enumerator self = {
        .job = job,
        .pool.budget = job->budget,
        .whole = {.projected = job->projected, .width = qs_model_width(job->projected)}};
    const qs_status status = qs_pool_finish(&self.pool, run(&self));
    if (self.write_failure != 0)
        errno = self.write_failure;
    return status;
}
