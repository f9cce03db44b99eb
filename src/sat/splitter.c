/* Cube-and-conquer for enumeration.
 *
 * Each blocking clause makes PicoSAT slower, so one solver should never meet many models. The
 * splitter therefore walks a binary tree. A node is a cube: a conjunction of literals. Its two
 * children add one more literal, first true and then false, and propagate it. They share no model
 * and miss none, so no blocking clause has to outlive its leaf.
 *
 * For (1 2 3) (-1 -2) (-1 4) (-2 -4) (-2 4) (3 4 5), with leaves of at most two open variables:
 *
 *                    {}                 the shortest open clause is (1 2 3)
 *                1 /    \ -1
 *       {1 -2 4}          {-1}          1 forces -2 and 4, which leaves 3 and 5 open: a leaf,
 *       4 models       2 /    \ -2      where a fresh PicoSAT runs the blocking loop
 *               conflict    {-1 -2 3}
 *                            4 models   2 forces both 4 and -4, so no solver is needed
 *
 * Three things bend that walk.
 *   - A leaf is crowded if its models come in numbers even so. It is split further, and the walk
 *     heads for a model that it now knows, so that it cannot get lost among empty cubes.
 *   - The walk stalls if it goes long without a model. Branching learns nothing from conflicts, so
 *     it climbs to the node that holds all of the fruitless work, and one solver takes that whole.
 *   - After a fixed effort it stops, and leaves the rest of the tree to other tasks and threads.
 */
#include "sat/splitter.h"

#include "sat/branching.h"
#include "sat/look_ahead.h"

#include <assert.h>

/* Effort is counted in literals touched; a million take a few milliseconds. */
enum {
    TASK_EFFORT = 1000000,
    TASK_EFFORT_PER_LITERAL = 8, /* so that setting a task up stays a small part of it */
    STALL_EFFORT = 300000,
    THIN_LEAF = 8,       /* models; with fewer, leaves may grow again */
    UNORDERED_SIZE = 100 /* open projected variables; few enough that their models fit in memory */
};

typedef struct step {
    qs_branch branch;
    size_t assigned; /* these two as they were before the step */
    qs_literal open;
    bool in_order;
} step;

typedef struct splitter {
    qs_task *task;
    qs_cube_solver *cubes;
    bool ordered;
    qs_literal usual_leaf_size;
    const qs_model_word *known_model;

    /* The task's cube is simplified once, into a formula of its own. */
    qs_pool pool;
    qs_residual residual;
    qs_propagator propagator;
    qs_scope scope;

    QS_LIST(step) steps;
    qs_literal open; /* projected variables */
    qs_literals cube;
    qs_literals lemmas;

    uint64_t effort;
    uint64_t effort_limit;
    uint64_t effort_at_model;
    size_t modelless_depth; /* of the highest node on the path that has given no model yet */
} splitter;

/* False if the task's cube is refuted, or on a lack of memory. */
static bool simplify(splitter *self, const qs_scope *whole)
{
    qs_propagator *outer = whole->propagator;
    const size_t assigned = outer->assigned;
    bool consistent = true;
    for (size_t i = 0; consistent && i < self->task->path.count; i++)
        consistent = qs_propagator_assume(outer, self->task->path.items[i].literal);
    qs_model_word *fixed = qs_pool_alloc(&self->pool, whole->width, sizeof *fixed);
    const bool ready = consistent && fixed && qs_propagator_residual(outer, &self->residual) &&
                       qs_propagator_init(&self->propagator, &self->residual.formula, &self->pool);
    if (ready) {
        qs_scope_true_variables(whole, fixed);
        self->open = qs_scope_projected_in(whole, &self->residual);
        self->scope = (qs_scope){&self->propagator, self->open, self->residual.outer.items, fixed,
                                 whole->width};
    }
    qs_propagator_undo(outer, assigned);
    return ready;
}

static bool take_side(splitter *self, const step *taken)
{
    qs_propagator *propagator = &self->propagator;
    const bool consistent = qs_propagator_assume(propagator, taken->branch.literal);
    self->open = taken->open;
    for (size_t i = taken->assigned; i < propagator->assigned; i++)
        self->open -= qs_variable(propagator->trail[i]) <= self->scope.projected;
    self->effort += propagator->assigned - taken->assigned + propagator->counted_count;
    return consistent;
}

/* Takes the first side of a new branch. Sorting a small subtree's models afterwards is cheaper
 * than visiting them in order. */
static bool descend(splitter *self)
{
    assert(self->open > 0);
    const bool in_order = self->ordered && self->open > UNORDERED_SIZE;
    const qs_branch branch = in_order ? qs_branch_in_order(&self->scope)
                                      : qs_branch_on_shortest(&self->scope, self->known_model);
    const step taken = {branch, self->propagator.assigned, self->open, in_order};
    QS_PUSH(&self->pool, &self->steps, taken);
    return take_side(self, &taken);
}

static void enter_cube_in_proof(splitter *self)
{
    self->cube.count = 0;
    for (size_t i = 0; i < self->task->path.count; i++)
        QS_PUSH(&self->pool, &self->cube, self->task->path.items[i].literal);
    for (size_t i = 0; i < self->steps.count; i++)
        QS_PUSH(&self->pool, &self->cube,
                qs_scope_name(&self->scope, self->steps.items[i].branch.literal));
    qs_proof_enter_cube(&self->cubes->proof, qs_clause_of(&self->cube));
}

/* Leaves a finished node for the next second side. False when the task's cube is done. */
static bool advance(splitter *self)
{
    while (self->steps.count > 0) {
        step *last = &self->steps.items[self->steps.count - 1];
        if (last->branch.second) {
            self->steps.count--;
            continue;
        }
        if (self->cubes->proof.out) {
            enter_cube_in_proof(self);
            qs_proof_refute_cube(&self->cubes->proof);
        }
        qs_propagator_undo(&self->propagator, last->assigned);
        last->branch.literal = -last->branch.literal;
        last->branch.second = true;
        if (self->modelless_depth > self->steps.count)
            self->modelless_depth = self->steps.count;
        if (take_side(self, last))
            return true;
    }
    return false;
}

/* Whether the walk has stalled; if so, climbs to the node for PicoSAT to take whole. */
static bool retreat_from_stall(splitter *self)
{
    if (self->known_model || self->effort - self->effort_at_model < STALL_EFFORT ||
        self->modelless_depth > self->steps.count)
        return false;
    if (self->modelless_depth < self->steps.count) {
        const step *first = &self->steps.items[self->modelless_depth];
        qs_propagator_undo(&self->propagator, first->assigned);
        self->open = first->open;
        self->steps.count = self->modelless_depth;
    }
    return true;
}

static qs_status keep_model(void *context, const qs_model_word *model)
{
    splitter *self = context;
    return qs_model_append(&self->task->pool, &self->task->models, model, self->scope.width)
               ? QS_OK
               : QS_OUT_OF_MEMORY;
}

/* Gives the present node to PicoSAT. If it is crowded its models are dropped, to be found again in
 * smaller cubes, and one of them is kept to head for. */
static qs_status solve_node(splitter *self, qs_purpose purpose)
{
    qs_task *task = self->task;
    qs_cube_solver *cubes = self->cubes;
    const size_t kept = task->models.count;
    if (cubes->proof.out)
        enter_cube_in_proof(self);
    const qs_status status =
        qs_enumerate_cube(cubes, &self->scope, purpose, (qs_model_sink){keep_model, self});
    const size_t found = (task->models.count - kept) / self->scope.width;
    self->effort += cubes->effort + found * self->scope.width;
    self->known_model = cubes->crowded && !self->ordered ? cubes->model.items : NULL;
    if (found > 0) {
        self->effort_at_model = self->effort;
        self->modelless_depth = self->steps.count + 1;
    }
    if (cubes->crowded)
        task->models.count = kept;
    if (cubes->crowded && self->open <= task->leaf_size)
        task->leaf_size = self->open * 3 / 4;
    else if (found < THIN_LEAF && task->leaf_size < self->usual_leaf_size)
        task->leaf_size++;
    return status;
}

static bool is_empty_leaf(splitter *self)
{
    if (!qs_look_ahead_refutes(&self->scope, &self->pool, &self->lemmas))
        return false;
    self->effort += self->lemmas.count * (uint64_t)self->open;
    qs_proof *proof = &self->cubes->proof;
    if (proof->out) {
        enter_cube_in_proof(self);
        proof->names = self->scope.names;
        for (size_t i = 0; i < self->lemmas.count; i++)
            qs_proof_add(proof, (qs_clause){self->lemmas.items + i, 1});
        qs_proof_refute_cube(proof);
    }
    return true;
}

static bool is_time_to_stop(const splitter *self)
{
    assert(self->steps.count > 0);
    return self->effort > self->effort_limit && !self->known_model &&
           (!self->ordered || self->steps.items[self->steps.count - 1].in_order);
}

static qs_status leave_rest(const splitter *self)
{
    qs_task *rest = qs_task_new(self->task, self->task->path.count, self->pool.budget);
    self->task->rest = rest;
    if (!rest)
        return QS_OUT_OF_MEMORY;
    for (size_t i = 0; i < self->steps.count; i++) {
        qs_branch branch = self->steps.items[i].branch;
        branch.literal = qs_scope_name(&self->scope, branch.literal);
        QS_PUSH(&rest->pool, &rest->path, branch);
    }
    return qs_pool_status(&rest->pool);
}

static qs_status walk(splitter *self)
{
    for (;;) {
        const bool hard = retreat_from_stall(self);
        const bool leaf = self->open <= self->task->leaf_size;
        bool finished = leaf && is_empty_leaf(self);
        qs_status status = qs_budget_check(self->pool.budget);
        if (status == QS_OK && !finished && (hard || leaf)) {
            status = solve_node(self, hard ? QS_FOR_HARD_SEARCH : QS_FOR_EASY_MODELS);
            finished = !self->cubes->crowded;
        }
        if (status != QS_OK)
            return status;
        if (!finished)
            finished = !descend(self);
        if (self->pool.failed || (finished && !advance(self)))
            return QS_OK;
        if (is_time_to_stop(self))
            return leave_rest(self);
    }
}

qs_status qs_search_task(qs_task *task, const qs_scope *whole, qs_cube_solver *cubes, bool ordered,
                         const qs_model_word *known_model)
{
    splitter self = {
        .task = task,
        .cubes = cubes,
        .ordered = ordered,
        .usual_leaf_size = qs_usual_leaf_size(whole->projected),
        .known_model = known_model,
        .pool.budget = task->pool.budget,
        .effort_limit =
            TASK_EFFORT + TASK_EFFORT_PER_LITERAL * whole->propagator->formula->literals.count,
    };
    self.residual.formula.pool = &self.pool;
    const uint64_t calls = cubes->solver.calls;
    qs_status status = simplify(&self, whole) ? walk(&self) : QS_OK;
    task->sat_calls = cubes->solver.calls - calls;
    if (ordered)
        qs_model_sort(&task->models, whole->width);
    if (status == QS_OK)
        status = qs_proof_flush(&cubes->proof);
    return qs_pool_finish(&self.pool, status);
}
