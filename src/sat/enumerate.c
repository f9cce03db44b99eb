#include "sat/enumerate.h"

#include "sat/elimination.h"
#include "sat/schedule.h"
#include "sat/splitter.h"

#include <errno.h>

typedef struct enumerator {
    qs_enumeration *job;
    qs_budget budget;
    qs_pool pool;
    qs_formula simplified;
    qs_scope whole;
    qs_model_list early; /* found before splitting: reported already, unless the job is ordered */
    bool crowded;
    atomic_int write_failure;
} enumerator;

typedef struct worker {
    qs_pool pool; /* holds this structure too */
    enumerator *shared;
    qs_scope whole;
    qs_cube_solver cubes;
    qs_literals cube;
} worker;

static void close_worker(void *context)
{
    worker *self = context;
    if (self->cubes.proof.failure != 0)
        atomic_store(&self->shared->write_failure, self->cubes.proof.failure);
    qs_cube_solver_close(&self->cubes);
    qs_pool_release(&self->pool);
}

static void *open_worker(void *context)
{
    enumerator *shared = context;
    qs_pool pool = {.budget = &shared->budget};
    worker *self = qs_pool_alloc(&pool, 1, sizeof *self);
    if (!self)
        return NULL;
    *self = (worker){.pool = pool, .shared = shared, .whole = shared->whole};
    const bool opened = qs_cube_solver_open(&self->cubes, shared->job->proof, &shared->budget);
    self->cubes.never_split = shared->job->unsplit;
    self->cubes.favours_choices = shared->job->favours_choices;
    if (opened &&
        qs_propagator_fork(&self->whole.propagator, &shared->whole.propagator, &self->pool))
        return self;
    close_worker(self);
    return NULL;
}

static qs_status search_task(void *context, qs_task *task)
{
    worker *self = context;
    const enumerator *shared = self->shared;
    const bool ordered = shared->job->ordered;
    const qs_model_word *known_model =
        !ordered && task->path.count == 0 ? shared->early.items : NULL;
    return qs_search_task(task, &self->whole, &self->cubes, ordered, known_model);
}

static qs_status report_models(const enumerator *self, const qs_model_list *models,
                               const qs_model_list *except)
{
    const size_t width = self->whole.width;
    const qs_model_sink sink = self->job->sink;
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < models->count; i += width)
        if (!except || !qs_model_is_listed(except, models->items + i, width))
            status = sink.accept(sink.context, models->items + i);
    return status;
}

/* States that the cube of the task's first `depth` branches is done. This rests on the lemmas of
 * earlier tasks, so it must wait for the task's release. */
static qs_status refute_cube(worker *self, const qs_task *task, size_t depth)
{
    if (!self->cubes.proof.out)
        return QS_OK;
    self->cube.count = 0;
    for (size_t i = 0; i < depth; i++)
        QS_PUSH(&self->pool, &self->cube, task->path.items[i].literal);
    qs_proof_enter_cube(&self->cubes.proof, qs_clause_of(&self->cube));
    qs_proof_refute_cube(&self->cubes.proof);
    return self->pool.failed ? QS_OUT_OF_MEMORY : qs_proof_flush(&self->cubes.proof);
}

static qs_status release_task(void *context, const qs_task *task)
{
    worker *self = context;
    qs_enumeration *job = self->shared->job;
    job->sat_calls += task->sat_calls;
    const qs_status status =
        report_models(self->shared, &task->models, job->ordered ? NULL : &self->shared->early);
    job->on_progress(job->sink.context, qs_task_position(task), 0);
    return status != QS_OK || task->rest ? status
                                         : refute_cube(self, task, qs_task_last_first_side(task));
}

/* Makes the formula without its hidden variables the whole, if that can be had. */
static qs_status eliminate_hidden(enumerator *self)
{
    const qs_enumeration *job = self->job;
    qs_proof proof;
    self->simplified.pool = &self->pool;
    const bool opened = qs_proof_open(&proof, job->proof, &self->budget);
    if (opened &&
        qs_eliminate_hidden(&self->whole.propagator, job->projected, &proof, &self->simplified))
        qs_propagator_init(&self->whole.propagator, &self->simplified, &self->pool);
    const qs_status status = qs_proof_flush(&proof);
    self->write_failure = proof.failure;
    qs_proof_close(&proof);
    return opened && !self->pool.failed ? status : QS_OUT_OF_MEMORY;
}

static qs_status run_split(enumerator *self)
{
    const qs_status status = eliminate_hidden(self);
    if (status != QS_OK || self->whole.propagator.refuted)
        return status;
    qs_task *first = qs_task_new(NULL, 0, &self->budget);
    if (!first)
        return QS_OUT_OF_MEMORY;
    first->leaf_size = qs_usual_leaf_size(self->whole.projected);
    const qs_schedule schedule = {self->job->threads, &self->budget, self,        open_worker,
                                  close_worker,       search_task,   release_task};
    return qs_run_schedule(&schedule, first);
}

static qs_status accept_early(void *context, const qs_model_word *model)
{
    enumerator *self = context;
    const qs_enumeration *job = self->job;
    const size_t width = self->whole.width;
    if ((job->ordered || !job->unsplit) &&
        !qs_model_append(&self->pool, &self->early, model, width))
        return QS_OUT_OF_MEMORY;
    const qs_status status = job->ordered ? QS_OK : job->sink.accept(job->sink.context, model);
    job->on_progress(job->sink.context, 0, job->ordered ? self->early.count / width : 0);
    return status;
}

static qs_status run_whole(enumerator *self)
{
    worker *solo = open_worker(self);
    if (!solo)
        return QS_OUT_OF_MEMORY;
    qs_cube_solver *cubes = &solo->cubes;

    qs_status status = self->whole.propagator.refuted
                           ? refute_cube(solo, NULL, 0)
                           : qs_enumerate_cube(cubes, &solo->whole, QS_FOR_HARD_SEARCH,
                                               (qs_model_sink){accept_early, self});
    if (status == QS_OK)
        status = qs_proof_flush(&cubes->proof);
    self->job->sat_calls += cubes->solver.calls;
    self->crowded = cubes->crowded;
    close_worker(solo);
    return status;
}

static qs_status run(enumerator *self)
{
    if (self->job->formula->pool->failed ||
        !qs_propagator_init(&self->whole.propagator, self->job->formula, &self->pool))
        return QS_OUT_OF_MEMORY;
    assert(!self->job->split_at_once || !self->job->proof);
    if (self->job->split_at_once && !self->job->unsplit && !self->whole.propagator.refuted)
        return run_split(self);
    const qs_status status = run_whole(self);
    if (status != QS_OK)
        return status;
    qs_model_sort(&self->early, self->whole.width);
    if (self->crowded)
        return run_split(self);
    return self->job->ordered ? report_models(self, &self->early, NULL) : QS_OK;
}

qs_status qs_enumerate(qs_enumeration *job)
{
    enumerator self = {
        .job = job,
        .whole = {.projected = job->projected, .width = qs_model_width(job->projected)}};
    qs_budget_init_part(&self.budget, job->budget, 0);
    self.pool.budget = &self.budget;
    const qs_status status = qs_pool_finish(&self.pool, run(&self));
    if (self.write_failure != 0)
        errno = self.write_failure;
    return status;
}

static qs_status count_down(void *left, const qs_model_word *model)
{
    (void)model;
    return --*(uint64_t *)left == 0 ? QS_STOPPED : QS_OK;
}

static void ignore_progress(void *context, double fraction, uint64_t unreported)
{
    (void)context, (void)fraction, (void)unreported;
}

qs_status qs_count_models(const qs_formula *formula, qs_literal projected, uint64_t most,
                          qs_budget *budget, uint64_t *count)
{
    uint64_t left = most;
    qs_enumeration job = {.formula = formula,
                          .projected = projected,
                          .threads = 1,
                          .budget = budget,
                          .sink = {count_down, &left},
                          .on_progress = ignore_progress};
    const qs_status status = qs_enumerate(&job);
    *count = most - left;
    return left == 0 ? QS_OK : status;
}
