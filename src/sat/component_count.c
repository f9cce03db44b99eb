/* Counting a formula by its components.
 *
 * A component's count is the sum over the two values of one of its variables. Under each value it
 * falls into smaller components, whose counts multiply. The same ones turn up under many
 * assignments, so their counts are remembered: a chain of n clauses has about n of them.
 *
 * Three things bend that recursion.
 *   - Past the caller's limit, or past 64 bits, any count is as good as another. So each component
 *     is told the most models that matter, and stops once it has more.
 *   - A component of hidden variables counts 1 if it has a model. A large one with few projected
 *     variables or none is mostly search, so PicoSAT lists its models.
 *   - Branching learns nothing from conflicts. The effort that it wastes on a component without a
 *     model is credited to PicoSAT, which then gets the first try at the next components.
 *
 * Every thread counts the whole formula, but they differ in which side of a branch they take first.
 * Each then finds in the cache what the others have done, and the first to finish has the count. */
#include "sat/enumerate.h"

#include "base/workers.h"
#include "sat/count_cache.h"
#include "sat/definitions.h"
#include "sat/pure_literals.h"

/* Effort is counted in literals visited. */
enum {
    TRY_EFFORT = 128, /* the price of PicoSAT's try, for each variable of the component */
    REPORT_EFFORT = 1 << 18,
    LARGE_COMPONENT = 32, /* variables; in fewer, branching is done before PicoSAT has loaded */
    FEW_PROJECTED = 6,
    FEW_MODELS = 1 << FEW_PROJECTED /* more blocking clauses would slow a solver down */
};

/* The heights of a counter's stacks, to return to. */
typedef struct heights {
    size_t trail, components, keys;
} heights;

/* A component that is being counted, and the side of its branch that is being taken. The recursion
 * keeps its own stack of these, since it may be as deep as the formula has variables. */
typedef struct frame {
    qs_open_component whole;
    uint64_t most;
    heights before;
    uint64_t effort_before;
    qs_literal literal; /* 0 in the first frame, which has one side and every variable */
    bool is_last_side;
    qs_model_count sum;     /* of the sides that are done */
    qs_model_count product; /* of this side's components before `next` */
    size_t next, end;
} frame;

typedef struct shared_count {
    qs_enumeration *job;
    const qs_propagator *propagator;
    qs_literal projected;
    qs_budget budget;
    qs_count_cache cache;
    atomic_uint threads_started;
    pthread_mutex_t lock; /* guards the job and what follows */
    double fraction;      /* the sum of each thread's */
    bool is_over;
    qs_status status;
} shared_count;

typedef struct counter {
    shared_count *shared;
    uint32_t thread;
    qs_pool pool;
    qs_propagator propagator;
    qs_decomposer decomposer;
    QS_LIST(frame) frames;
    qs_solver solver;
    qs_formula formula; /* for the solver */
    qs_literals blocking;
    uint64_t credit; /* the effort that PicoSAT may spend on tries */
    uint64_t effort_at_report;
    double fraction;
} counter;

static frame *top_frame(const counter *self)
{
    return &self->frames.items[self->frames.count - 1];
}

static bool exceeds(qs_model_count count, uint64_t most)
{
    return count.overflows || count.value > most;
}

static void take_side(counter *self, frame *top)
{
    qs_decomposer *decomposer = &self->decomposer;
    top->product = qs_count_of(0);
    if (top->literal == 0 || qs_propagator_assume(&self->propagator, top->literal)) {
        qs_assume_pure_literals_since(&self->propagator, decomposer->projected, top->before.trail);
        top->product = qs_count_free(qs_decompose(decomposer, top->whole));
    }
    top->next = top->before.components;
    top->end = decomposer->components.count;
    decomposer->effort += self->propagator.assigned - top->before.trail;
}

/* The bits of the thread's number, in turn, say at which depths it takes the false side first. */
static bool starts_with_false(const counter *self)
{
    uint32_t bits = 1;
    while (self->shared->job->threads > UINT32_C(1) << bits)
        bits++;
    return self->thread >> self->frames.count % bits & 1;
}

static void enter(counter *self, qs_open_component whole, uint64_t most)
{
    const frame entered = {
        .whole = whole,
        .most = most,
        .before = {self->propagator.assigned, self->decomposer.components.count,
                   self->decomposer.keys.count},
        .effort_before = self->decomposer.effort,
        .literal = starts_with_false(self) ? -whole.branch : whole.branch,
        .is_last_side = whole.branch == 0,
    };
    QS_PUSH(&self->pool, &self->frames, entered);
    if (!self->pool.failed)
        take_side(self, top_frame(self));
}

static void multiply(frame *top, qs_model_count factor)
{
    top->product = qs_count_product(top->product, factor);
    top->next++;
}

/* With more models than this, the next component takes its frame past the most that matter. */
static uint64_t most_for_next(const frame *top)
{
    return top->product.overflows ? 0 : (top->most - top->sum.value) / top->product.value;
}

/* The blocking loop, which stops past `most` models. */
static uint64_t count_by_solver(counter *self, qs_open_component component, uint64_t most)
{
    qs_solver *solver = &self->solver;
    qs_write_component(&self->decomposer, component, &self->formula);
    qs_solver_load(solver, &self->formula, QS_FOR_EASY_MODELS);
    uint64_t count = 0;
    while (qs_solver_solve(solver, QS_NO_ASSUMPTIONS, QS_ANY_EFFORT) == QS_SATISFIABLE &&
           ++count <= most) {
        self->blocking.count = 0;
        for (qs_literal variable = 1; variable <= component.projected; variable++)
            QS_PUSH(&self->pool, &self->blocking,
                    qs_solver_value(solver, variable) ? -variable : variable);
        qs_solver_add(solver, qs_clause_of(&self->blocking));
    }
    self->decomposer.effort += self->formula.literals.count + qs_solver_effort(solver);
    return count;
}

/* Whether PicoSAT has the credit for a try, and finds few models. A refutation earns another try.
 */
static bool try_solver(counter *self, qs_open_component component, uint64_t most, uint64_t *count)
{
    const uint64_t price = TRY_EFFORT * (uint64_t)component.size;
    if (self->credit < price)
        return false;
    *count = count_by_solver(self, component, most < FEW_MODELS ? most : FEW_MODELS);
    if (*count > FEW_MODELS) {
        self->credit = 0;
        return false;
    }
    self->credit = *count == 0 ? self->credit + price : self->credit - price;
    return true;
}

/* Only an exact count is remembered. One past the most that matter may have stopped short. */
static void settle(counter *self, qs_open_component component, uint64_t most, qs_model_count count)
{
    if ((!exceeds(count, most) || component.projected == 0) && self->solver.status == QS_OK &&
        !self->pool.failed)
        qs_remember_count(&self->shared->cache, qs_key_of(&self->decomposer, component),
                          count.value);
    multiply(top_frame(self), count);
}

/* Settles the next component of the present side, or else begins to count it. */
static void take_component(counter *self, frame *top)
{
    const qs_open_component component = self->decomposer.components.items[top->next];
    uint64_t known = 0;
    if (qs_recall_count(&self->shared->cache, qs_key_of(&self->decomposer, component), &known)) {
        multiply(top, qs_count_of(known));
        return;
    }
    const uint64_t most = component.projected > 0 ? most_for_next(top) : 0;
    if (component.size > LARGE_COMPONENT && (most == 0 || component.projected <= FEW_PROJECTED))
        settle(self, component, most, qs_count_of(count_by_solver(self, component, most)));
    else if (try_solver(self, component, most, &known))
        settle(self, component, most, qs_count_of(known));
    else
        enter(self, component, most);
}

/* Goes on to the other side, or else hands the count to the frame below. False if there is none. */
static bool finish_side(counter *self, frame *top)
{
    qs_decomposer *decomposer = &self->decomposer;
    top->sum = qs_count_sum(top->sum, top->product);
    qs_propagator_undo(&self->propagator, top->before.trail);
    decomposer->components.count = top->before.components;
    decomposer->keys.count = top->before.keys;
    if (!top->is_last_side && !exceeds(top->sum, top->most)) {
        top->is_last_side = true;
        top->literal = -top->literal;
        take_side(self, top);
        return true;
    }
    if (self->frames.count == 1)
        return false;
    const uint64_t waste = top->sum.value == 0 ? decomposer->effort - top->effort_before : 0;
    self->credit = waste > self->credit ? waste : self->credit;
    self->frames.count--;
    settle(self, top->whole, top->most, top->sum);
    return true;
}

/* A side's models are sure only once the component in hand is its last. */
static qs_status report_progress(counter *self)
{
    qs_model_count at_least = qs_count_of(0);
    double fraction = 0;
    for (size_t depth = self->frames.count; depth-- > 0;) {
        const frame *each = &self->frames.items[depth];
        const bool is_at_last = each->next + 1 == each->end;
        at_least = qs_count_sum(
            each->sum, qs_count_product(each->product, is_at_last ? at_least : qs_count_of(0)));
        fraction = is_at_last ? fraction : 0;
        fraction = depth > 0 ? (each->is_last_side + fraction) / 2 : fraction;
    }
    shared_count *shared = self->shared;
    const qs_enumeration *job = shared->job;
    qs_status status = QS_STOPPED;
    pthread_mutex_lock(&shared->lock);
    shared->fraction += fraction - self->fraction;
    self->fraction = fraction;
    if (!shared->is_over) {
        status = job->on_count(job->sink.context, at_least);
        job->on_progress(job->sink.context, shared->fraction < 1 ? shared->fraction : 1, 0);
    }
    pthread_mutex_unlock(&shared->lock);
    return status;
}

static qs_status check_now_and_then(counter *self)
{
    const uint64_t effort = ++self->decomposer.effort - self->effort_at_report;
    if (self->pool.failed || self->solver.status != QS_OK)
        return self->pool.failed ? QS_OUT_OF_MEMORY : self->solver.status;
    if (effort < REPORT_EFFORT)
        return QS_OK;
    self->effort_at_report += effort;
    qs_budget_spend(self->pool.budget, effort);
    const qs_status status = qs_budget_check(self->pool.budget);
    return status == QS_OK ? report_progress(self) : status;
}

/* Leaves the count in the first frame. */
static qs_status count_all(counter *self)
{
    const qs_enumeration *job = self->shared->job;
    if (!qs_propagator_fork(&self->propagator, self->shared->propagator, &self->pool))
        return QS_OUT_OF_MEMORY;
    qs_assume_pure_literals(&self->propagator, self->shared->projected);
    if (!qs_decomposer_open(&self->decomposer, &self->propagator, self->shared->projected,
                            &self->pool))
        return QS_OUT_OF_MEMORY;
    enter(self, self->decomposer.components.items[0],
          job->enough > 0 ? job->enough - 1 : UINT64_MAX);
    for (;;) {
        const qs_status status = check_now_and_then(self);
        if (status != QS_OK)
            return status;
        frame *top = top_frame(self);
        if (top->product.value > 0 && top->next < top->end)
            take_component(self, top);
        else if (!finish_side(self, top))
            return QS_OK;
    }
}

static void *work(void *context)
{
    shared_count *shared = context;
    qs_enumeration *job = shared->job;
    counter self = {.shared = shared,
                    .thread = atomic_fetch_add(&shared->threads_started, 1),
                    .pool.budget = &shared->budget,
                    .formula.pool = &self.pool};
    qs_solver_init(&self.solver, &shared->budget);
    const qs_status status = count_all(&self);
    pthread_mutex_lock(&shared->lock);
    job->sat_calls += self.solver.calls;
    if (!shared->is_over)
        shared->status =
            status == QS_OK ? job->on_count(job->sink.context, self.frames.items->sum) : status;
    shared->is_over = true;
    qs_budget_halt(&shared->budget);
    pthread_mutex_unlock(&shared->lock);
    qs_solver_release(&self.solver);
    qs_pool_release(&self.pool);
    return NULL;
}

static qs_status run_threads(qs_enumeration *job, const qs_propagator *propagator,
                             qs_literal projected, size_t cache_bytes)
{
    shared_count shared = {.job = job,
                           .propagator = propagator,
                           .projected = projected,
                           .lock = PTHREAD_MUTEX_INITIALIZER};
    qs_budget_init_part(&shared.budget, job->budget, 0);
    qs_count_cache_open(&shared.cache, cache_bytes, job->budget);
    qs_run_workers(job->threads, work, &shared);
    qs_count_cache_close(&shared.cache);
    pthread_mutex_destroy(&shared.lock);
    return shared.status;
}

qs_status qs_count_by_components(qs_enumeration *job, const qs_propagator *propagator,
                                 size_t cache_bytes)
{
    qs_literal projected = job->projected;
    if (projected == propagator->formula->variable_count)
        return run_threads(job, propagator, projected, cache_bytes);
    qs_pool pool = {.budget = job->budget};
    qs_formula formula = {.pool = &pool};
    qs_propagator renumbered;
    qs_status status =
        qs_project_on_defined(propagator->formula, &projected, &formula, &job->sat_calls);
    if (status == QS_OK && !pool.failed && qs_propagator_init(&renumbered, &formula, &pool))
        status = run_threads(job, &renumbered, projected, cache_bytes);
    return qs_pool_finish(&pool, status);
}
