#include "sat/task.h"

#include <assert.h>

qs_task *qs_task_new(const qs_task *like, size_t depth, qs_budget *budget)
{
    assert(like ? depth <= like->path.count : depth == 0);
    qs_pool pool = {.budget = budget};
    qs_task *task = qs_pool_alloc(&pool, 1, sizeof *task);
    if (!task)
        return NULL;
    task->pool = pool;
    if (like) {
        task->fixed = like->fixed;
        task->leaf_size = like->leaf_size;
        task->is_loose = like->is_loose;
        for (size_t i = 0; i < depth; i++)
            QS_PUSH(&task->pool, &task->path, like->path.items[i]);
    }
    if (!task->pool.failed)
        return task;
    qs_task_free(task);
    return NULL;
}

void qs_task_free(qs_task *task)
{
    if (task)
        qs_pool_release(&task->pool);
}

size_t qs_task_last_first_side(const qs_task *task)
{
    size_t depth = task->path.count;
    while (depth > 0 && task->path.items[depth - 1].second)
        depth--;
    return depth;
}

bool qs_task_narrow(qs_task *task)
{
    const size_t depth = qs_task_last_first_side(task);
    if (depth > task->fixed) {
        qs_task *others = qs_task_new(task, depth, task->pool.budget);
        if (!others)
            return false;
        qs_branch *last = &others->path.items[depth - 1];
        last->literal = -last->literal;
        last->second = true;
        others->next = task->next;
        task->next = others;
    }
    task->fixed = task->path.count;
    return true;
}

double qs_task_position(const qs_task *task)
{
    double position = 0;
    double share = 1;
    for (size_t i = 0; i < task->path.count; i++) {
        const qs_branch branch = task->path.items[i];
        const double first_side = share / branch.choices;
        position += branch.second ? first_side : 0;
        share = branch.second ? share - first_side : first_side;
    }
    return position;
}
