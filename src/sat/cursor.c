#include "sat/cursor.h"

bool qs_cursor_open(qs_cursor *self, qs_task *task, qs_scope *whole, qs_proof *proof, qs_pool *pool)
{
    *self = (qs_cursor){.task = task, .proof = proof, .pool = pool, .scope = &self->outer};
    self->outer_excerpt.residual.formula.pool = self->inner_excerpt.residual.formula.pool = pool;
    const qs_checkpoint root = qs_scope_checkpoint(whole);
    bool consistent = true;
    for (size_t i = 0; consistent && i < task->path.count; i++)
        consistent = qs_scope_assume(whole, task->path.items[i].literal);
    const bool ready = consistent && qs_scope_narrow(&self->outer, &self->outer_excerpt, whole);
    qs_scope_undo(whole, root);
    self->open = self->outer.projected;
    return ready;
}

static void return_to(qs_cursor *self, const qs_decision *step)
{
    self->scope = step->scope;
    self->open = step->open;
    qs_scope_undo(self->scope, step->checkpoint);
}

static bool take_side(qs_cursor *self, const qs_decision *step)
{
    const bool consistent = qs_scope_assume(self->scope, step->branch.literal);
    const qs_literal assigned = qs_scope_assigned_since(self->scope, step->checkpoint);
    self->open -= assigned;
    self->effort += (uint64_t)assigned + qs_scope_long_clauses(self->scope);
    if (!consistent || self->scope->is_small || !qs_scope_fits_masks(self->scope))
        return consistent;
    if (qs_scope_narrow(&self->inner, &self->inner_excerpt, &self->outer))
        self->scope = &self->inner;
    self->effort += qs_clause_count(&self->inner_excerpt.residual.formula) +
                    (size_t)self->outer_excerpt.residual.formula.variable_count;
    return true;
}

bool qs_cursor_descend(qs_cursor *self, qs_branch branch, bool in_order)
{
    assert(self->open > 0 && qs_scope_is_open(self->scope, branch.literal));
    const qs_decision step = {branch, in_order, self->scope, qs_scope_checkpoint(self->scope),
                              self->open};
    QS_PUSH(self->pool, &self->steps, step);
    return take_side(self, &step);
}

size_t qs_cursor_advance(qs_cursor *self)
{
    while (self->steps.count > 0) {
        qs_decision *last = &self->steps.items[self->steps.count - 1];
        if (last->branch.second) {
            self->steps.count--;
            continue;
        }
        if (self->proof->out) {
            qs_cursor_enter_proof(self);
            qs_proof_refute_cube(self->proof);
        }
        return_to(self, last);
        last->branch.literal = -last->branch.literal;
        last->branch.second = true;
        if (take_side(self, last))
            break;
    }
    return self->steps.count;
}

void qs_cursor_climb(qs_cursor *self, size_t depth)
{
    assert(depth <= self->steps.count);
    if (depth < self->steps.count)
        return_to(self, &self->steps.items[depth]);
    self->steps.count = depth;
}

static qs_branch in_whole_formula(const qs_decision *step)
{
    qs_branch branch = step->branch;
    branch.literal = qs_scope_name(step->scope, branch.literal);
    return branch;
}

void qs_cursor_enter_proof(qs_cursor *self)
{
    if (!self->proof->out)
        return;
    self->cube.count = 0;
    for (size_t i = 0; i < self->task->path.count; i++)
        QS_PUSH(self->pool, &self->cube, self->task->path.items[i].literal);
    for (size_t i = 0; i < self->steps.count; i++)
        QS_PUSH(self->pool, &self->cube, in_whole_formula(&self->steps.items[i]).literal);
    qs_proof_enter_cube(self->proof, qs_clause_of(&self->cube));
}

qs_status qs_cursor_leave_rest(const qs_cursor *self)
{
    qs_task *rest = qs_task_new(self->task, self->task->path.count, self->pool->budget);
    self->task->rest = rest;
    if (!rest)
        return QS_OUT_OF_MEMORY;
    for (size_t i = 0; i < self->steps.count; i++)
        QS_PUSH(&rest->pool, &rest->path, in_whole_formula(&self->steps.items[i]));
    return qs_pool_status(&rest->pool);
}
