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
 * Four things bend that walk.
 *   - A leaf is dense if it has many models, small as it is. It is split further, and the walk
 *     heads for a model that it now knows, so that it cannot get lost among empty cubes.
 *   - The walk stalls if it goes long without a model. Branching learns nothing from conflicts, so
 *     it climbs to the node that holds all of the fruitless work, and one solver takes that whole.
 *   - After a fixed effort it stops, and leaves the rest of the tree to other tasks and threads.
 *   - A loose formula has models in such numbers that a call for each would cost far more than the
 *     search. So the walk goes all the way down to them, without PicoSAT.
 */
#include "sat/splitter.h"

#include "sat/branching.h"
#include "sat/cursor.h"
#include "sat/scope.h"

#include <assert.h>

/* Effort is counted in literals touched; a million take some tens of milliseconds. */
enum {
    FIRST_TASK_EFFORT = 20000, /* the other threads wait for it */
    TASK_EFFORT = 250000,
    TASK_EFFORT_PER_LITERAL = 8, /* so that setting a task up stays a small part of it */
    STALL_EFFORT = 300000,
    EXTRA_EFFORT = 750000, /* for a task that gives no model, so that a stall can show */
    SAMPLE_MODELS = 64,
    LOOSE_LEAF = 12,     /* open variables */
    THIN_LEAF = 8,       /* models; with fewer, leaves may grow again */
    UNORDERED_SIZE = 100 /* open projected variables; few enough that their models fit in memory */
};

typedef struct splitter {
    qs_task *task;
    qs_cube_solver *cubes;
    bool ordered;
    qs_literal usual_leaf_size;
    const qs_model_word *known_model;

    qs_pool pool;
    qs_cursor cursor;
    qs_literals lemmas;

    uint64_t effort_limit;
    uint64_t effort_at_model;
    size_t modelless_depth; /* of the highest node on the path that has given no model yet */
} splitter;

/* Sorting a small subtree's models afterwards is cheaper than visiting them in order. */
static bool descend(splitter *self)
{
    qs_cursor *cursor = &self->cursor;
    const bool in_order = self->ordered && cursor->open > UNORDERED_SIZE;
    return qs_cursor_descend(cursor,
                             in_order ? qs_branch_in_order(cursor->scope)
                                      : qs_branch_on_shortest(cursor->scope, self->known_model),
                             in_order);
}

/* False when the task's cube is done. */
static bool advance(splitter *self)
{
    const size_t depth = qs_cursor_advance(&self->cursor);
    if (self->modelless_depth > depth)
        self->modelless_depth = depth;
    return depth > 0;
}

/* Whether the walk has stalled; if so, climbs to the node for PicoSAT to take whole. */
static bool retreat_from_stall(splitter *self)
{
    qs_cursor *cursor = &self->cursor;
    if (self->known_model || cursor->effort - self->effort_at_model < STALL_EFFORT ||
        self->modelless_depth > cursor->steps.count)
        return false;
    qs_cursor_climb(cursor, self->modelless_depth);
    return true;
}

static qs_status keep_model(void *context, const qs_model_word *model)
{
    splitter *self = context;
    return qs_model_append(&self->task->pool, &self->task->models, model, self->cursor.scope->width)
               ? QS_OK
               : QS_OUT_OF_MEMORY;
}

static void note_model(splitter *self)
{
    self->effort_at_model = self->cursor.effort;
    self->modelless_depth = self->cursor.steps.count + 1;
}

/* Learns from a solver's work on `size` projected variables. */
static void take_note(splitter *self, qs_literal size, uint64_t found)
{
    qs_task *task = self->task;
    if (found > 0)
        note_model(self);
    if (self->cubes->dense && size <= task->leaf_size)
        task->leaf_size = size * 3 / 4;
    else if (found < THIN_LEAF && task->leaf_size < self->usual_leaf_size)
        task->leaf_size++;
}

/* The samples are the task's first models, and those of each dense leaf. */
static void sample_models(splitter *self, size_t words_before)
{
    qs_task *task = self->task;
    const size_t width = self->cursor.scope->width;
    const size_t words = SAMPLE_MODELS * width;
    const bool is_due = task->models.count >= words && (words_before < words || self->cubes->dense);
    if (is_due && !self->ordered && !task->is_loose)
        task->is_loose = qs_models_are_loose(task->models.items + task->models.count - words,
                                             SAMPLE_MODELS, width);
}

/* Gives the present node to PicoSAT. If it is dense its models are dropped, to be found again in
 * smaller cubes, and one of them is kept to head for. */
static qs_status solve_node(splitter *self, qs_purpose purpose)
{
    qs_task *task = self->task;
    qs_cursor *cursor = &self->cursor;
    qs_cube_solver *cubes = self->cubes;
    const size_t kept = task->models.count;
    qs_cursor_enter_proof(cursor);
    const qs_status status =
        qs_enumerate_cube(cubes, cursor->scope, purpose, (qs_model_sink){keep_model, self});
    const size_t found = (task->models.count - kept) / cursor->scope->width;
    cursor->effort += cubes->effort + found * cursor->scope->width;
    self->known_model = cubes->dense && !self->ordered ? cubes->model.items : NULL;
    sample_models(self, kept);
    if (cubes->dense)
        task->models.count = kept;
    take_note(self, cursor->open, found);
    return status;
}

static bool is_empty_leaf(splitter *self)
{
    qs_cursor *cursor = &self->cursor;
    if (!qs_look_ahead_refutes(cursor->scope, &self->pool, &self->lemmas))
        return false;
    cursor->effort += self->lemmas.count * (uint64_t)cursor->open;
    qs_proof *proof = &self->cubes->proof;
    if (proof->out) {
        qs_cursor_enter_proof(cursor);
        proof->names = cursor->scope->excerpt->names.items;
        for (size_t i = 0; i < self->lemmas.count; i++)
            qs_proof_add(proof, (qs_clause){self->lemmas.items + i, 1});
        qs_proof_refute_cube(proof);
    }
    return true;
}

static bool is_time_to_stop(const splitter *self)
{
    const qs_cursor *cursor = &self->cursor;
    assert(cursor->steps.count > 0);
    const bool spent = self->effort_at_model > self->effort_limit ||
                       cursor->effort > self->effort_limit + EXTRA_EFFORT;
    return spent && !self->known_model &&
           (!self->ordered || cursor->steps.items[cursor->steps.count - 1].in_order);
}

/* A proof needs PicoSAT's lemmas, and hidden variables its search. */
static bool branches_to_models(const splitter *self)
{
    const qs_scope *scope = self->cursor.scope;
    return self->task->is_loose && !self->ordered && !self->cubes->proof.out && scope->is_small &&
           (qs_masks_open(&scope->masks) & ~qs_first_variables(scope->projected)) == 0;
}

static qs_status list_by_branching(splitter *self)
{
    qs_cursor *cursor = &self->cursor;
    qs_task *task = self->task;
    const size_t kept = task->models.count;
    cursor->effort += qs_scope_list_models(cursor->scope, &task->models, &task->pool);
    self->known_model = NULL;
    if (task->models.count > kept)
        note_model(self);
    return qs_pool_status(&task->pool);
}

/* Finishes the node, or else takes the first side of a branch, which is finished at once if it
 * conflicts. */
static qs_status visit_node(splitter *self, bool stalled, bool *finished)
{
    if (!stalled && branches_to_models(self)) {
        const bool is_small = self->cursor.open <= LOOSE_LEAF;
        *finished = is_small || !descend(self);
        return is_small ? list_by_branching(self) : QS_OK;
    }
    const bool leaf = self->cursor.open <= self->task->leaf_size;
    *finished = leaf && is_empty_leaf(self);
    if (!*finished && (stalled || leaf)) {
        const qs_status status =
            solve_node(self, stalled ? QS_FOR_HARD_SEARCH : QS_FOR_EASY_MODELS);
        if (status != QS_OK)
            return status;
        *finished = !self->cubes->dense;
    }
    *finished = *finished || !descend(self);
    return QS_OK;
}

static qs_status walk(splitter *self)
{
    for (;;) {
        const bool stalled = retreat_from_stall(self);
        bool finished = false;
        qs_status status = qs_budget_check(self->pool.budget);
        if (status == QS_OK)
            status = visit_node(self, stalled, &finished);
        if (status != QS_OK || self->pool.failed || (finished && !advance(self)))
            return status;
        if (is_time_to_stop(self))
            return qs_cursor_leave_rest(&self->cursor);
    }
}

qs_status qs_search_task(qs_task *task, qs_scope *whole, qs_cube_solver *cubes, bool ordered,
                         const qs_model_word *known_model)
{
    splitter self = {
        .task = task,
        .cubes = cubes,
        .ordered = ordered,
        .usual_leaf_size = qs_usual_leaf_size(whole->projected),
        .known_model = known_model,
        .pool.budget = task->pool.budget,
        .effort_limit = (task->path.count == 0 ? FIRST_TASK_EFFORT : TASK_EFFORT) +
                        TASK_EFFORT_PER_LITERAL * whole->propagator.formula->literals.count,
    };
    const uint64_t calls = cubes->solver.calls;
    qs_status status =
        qs_cursor_open(&self.cursor, task, whole, &cubes->proof, &self.pool) ? walk(&self) : QS_OK;
    task->sat_calls = cubes->solver.calls - calls;
    if (ordered)
        qs_model_sort(&task->models, whole->width);
    if (status == QS_OK)
        status = qs_proof_flush(&cubes->proof);
    return qs_pool_finish(&self.pool, status);
}
