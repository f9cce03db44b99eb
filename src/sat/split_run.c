/* The second stage of an enumeration: threads search tasks, and report their models in order. */
#include "sat/enumerate.h"

#include "sat/count_cache.h"
#include "sat/elimination.h"
#include "sat/schedule.h"
#include "sat/splitter.h"

#include <errno.h>

enum {
    FIRST_TRIAL = 1 << 14, /* in models visited */
    TRIAL_SPACING = 8
};

typedef struct split_run {
    qs_enumeration *job;
    const qs_model_list *early;
    qs_budget *budget;
    qs_pool pool;
    qs_formula simplified;
    qs_scope whole;
    uint64_t visited;    /* by the tasks released, in a counting job */
    uint64_t next_trial; /* in such models */
    bool needs_counter;  /* so the tasks give way to qs_count_by_components */
    atomic_int write_failure;
} split_run;

typedef struct worker {
    qs_pool pool; /* holds this structure too */
    split_run *shared;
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
    split_run *shared = context;
    qs_pool pool = {.budget = shared->budget};
    worker *self = qs_pool_alloc(&pool, 1, sizeof *self);
    if (!self)
        return NULL;
    *self = (worker){.pool = pool, .shared = shared, .whole = shared->whole};
    const bool opened = qs_cube_solver_open(&self->cubes, shared->job->proof, shared->budget);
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
    const qs_enumeration *job = self->shared->job;
    const qs_model_word *known_model =
        !job->ordered && task->path.count == 0 ? self->shared->early->items : NULL;
    return qs_search_task(task, &self->whole, &self->cubes, job->ordered, known_model);
}

static qs_status count_task(split_run *self, const qs_task *task)
{
    const qs_enumeration *job = self->job;
    self->visited += task->models.count / self->whole.width;
    self->needs_counter = task->is_loose;
    if (!task->is_loose && !job->skips_trials && self->visited >= self->next_trial) {
        self->next_trial *= TRIAL_SPACING;
        self->needs_counter = qs_counter_outruns(job, &self->whole.propagator, self->visited);
    }
    return self->needs_counter ? QS_STOPPED
                               : job->on_count(job->sink.context, qs_count_of(self->visited));
}

static qs_status report_task(split_run *self, const qs_task *task)
{
    const qs_enumeration *job = self->job;
    const qs_model_list *models = &task->models;
    const size_t width = self->whole.width;
    if (job->on_count)
        return count_task(self, task);
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < models->count; i += width)
        if (job->ordered || !qs_model_is_listed(self->early, models->items + i, width))
            status = job->sink.accept(job->sink.context, models->items + i);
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
    const qs_status status = report_task(self->shared, task);
    job->on_progress(job->sink.context, qs_task_position(task), 0);
    return status != QS_OK || task->rest ? status
                                         : refute_cube(self, task, qs_task_last_first_side(task));
}

/* Makes the formula without its hidden variables the whole, if that can be had. */
static qs_status eliminate_hidden(split_run *self)
{
    const qs_enumeration *job = self->job;
    qs_proof proof;
    self->simplified.pool = &self->pool;
    const bool opened = qs_proof_open(&proof, job->proof, self->budget);
    if (opened &&
        qs_eliminate_hidden(&self->whole.propagator, job->projected, &proof, &self->simplified))
        qs_propagator_init(&self->whole.propagator, &self->simplified, &self->pool);
    const qs_status status = qs_proof_flush(&proof);
    self->write_failure = proof.failure;
    qs_proof_close(&proof);
    return opened && !self->pool.failed ? status : QS_OUT_OF_MEMORY;
}

static qs_status run_tasks(split_run *self, bool is_loose)
{
    qs_task *first = qs_task_new(NULL, 0, self->budget);
    if (!first)
        return QS_OUT_OF_MEMORY;
    first->leaf_size = qs_usual_leaf_size(self->whole.projected);
    first->is_loose = is_loose;
    const qs_schedule schedule = {self->job->threads, self->budget, self,        open_worker,
                                  close_worker,       search_task,  release_task};
    return qs_run_schedule(&schedule, first);
}

static qs_status run(split_run *self, bool is_loose)
{
    qs_status status = self->job->keeps_hidden ? QS_OK : eliminate_hidden(self);
    if (status != QS_OK || self->whole.propagator.refuted)
        return status;
    self->needs_counter = is_loose && self->job->on_count;
    if (!self->needs_counter)
        status = run_tasks(self, is_loose);
    return self->needs_counter
               ? qs_count_by_components(self->job, &self->whole.propagator, QS_USUAL_CACHE_BYTES)
               : status;
}

qs_status qs_run_split(qs_enumeration *job, const qs_scope *whole, const qs_model_list *early,
                       bool is_loose)
{
    qs_budget budget;
    qs_budget_init_part(&budget, job->budget, 0);
    split_run self = {.job = job,
                      .early = early,
                      .budget = &budget,
                      .pool.budget = &budget,
                      .whole = *whole,
                      .next_trial = FIRST_TRIAL};
    const qs_status status = qs_pool_finish(&self.pool, run(&self, is_loose));
    if (self.write_failure != 0)
        errno = self.write_failure;
    return status;
}
