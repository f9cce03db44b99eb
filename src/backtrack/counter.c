#include "backtrack/counter.h"

#include "backtrack/line_count.h"
#include "backtrack/open_squares.h"

#include <assert.h>
#include <string.h>

enum {
    SWEEPS_PER_CHECK = 1 << 12,
    TRIAL_SWEEPS =
        1 << 8 /* most work items of a sparse board end before the line search could start */
};

const qs_kernel *qs_kernel_at(size_t index)
{
#ifdef QS_X86_KERNELS
    if (__builtin_cpu_supports("avx512f") && index-- == 0)
        return &qs_kernel_avx512;
    if (__builtin_cpu_supports("avx2") && index-- == 0)
        return &qs_kernel_avx2;
#endif
    return index == 0 ? &qs_kernel_portable : NULL;
}

const qs_kernel *qs_kernel_named(const char *name)
{
    const qs_kernel *kernel = qs_kernel_at(0);
    for (size_t i = 1; kernel && name && strcmp(kernel->name, name) != 0; i++)
        kernel = qs_kernel_at(i);
    return kernel;
}

/* The lister has its own code for this, since it checks the counter. */
static void mark_open_squares(const qs_board *problem, uint32_t *open, uint32_t *given)
{
    const uint32_t size = problem->size;
    for (uint32_t row = 0; row < size; row++) {
        open[row] = given[row] = 0;
        for (uint32_t column = 0; column < size; column++) {
            const uint8_t mark = problem->marks[row * size + column];
            open[row] |= (uint32_t)(mark != QS_BLOCKED) << column;
            given[row] |= (uint32_t)(mark == QS_QUEEN) << column;
        }
    }
    for (uint32_t row = 0; row < size; row++) {
        const uint32_t queens = given[row];
        if (queens != 0)
            open[row] &= (queens & (queens - 1)) == 0 ? queens : 0;
        for (uint32_t other = 0; queens != 0 && other < size; other++) {
            const uint32_t distance = other > row ? other - row : row - other;
            if (distance > 0)
                open[other] &= ~(queens | queens << distance | queens >> distance);
        }
    }
}

/* False if a row has no open square. A row with a given queen needs no level: the queen's attacks
 * are already missing from the others. */
static bool prepare(qs_search *search, const qs_board *problem)
{
    uint32_t open[QS_KERNEL_MAX_SIZE];
    uint32_t given[QS_KERNEL_MAX_SIZE];
    mark_open_squares(problem, open, given);
    search->depth = 0;
    search->columns = UINT32_MAX >> (32 - problem->size);
    for (uint32_t row = 0; row < problem->size; row++) {
        if (open[row] == 0)
            return false;
        search->columns &= ~given[row];
        if (given[row] != 0)
            continue;
        search->row[search->depth] = row;
        search->open[search->depth] = open[row];
        search->levels[search->depth++].count = 0;
    }
    qs_level *top = &search->levels[0];
    top->straight[0] = top->falling[0] = top->rising[0] = 0;
    top->untried[0] = search->open[0];
    top->count = 1;
    return true;
}

static qs_status count_by_lines(const qs_board *problem, const qs_budget *budget, uint64_t *count)
{
    qs_line_count job = {.problem = problem, .threads = 1, .budget = budget};
    const qs_status status = qs_count_by_lines(&job);
    *count = job.solutions;
    return status;
}

qs_status qs_count_with_kernel(const qs_kernel *kernel, qs_search *search, const qs_board *problem,
                               const qs_budget *budget, uint64_t *count)
{
    assert(problem->size >= 1 && problem->size <= QS_KERNEL_MAX_SIZE);
    search->open[0] = 0;
    *count = prepare(search, problem);
    if (*count == 0 || search->depth <= 1)
        return QS_OK;

    /* Only full batches are swept, except at the highest level that still has boards. The last row
     * has one column left, so each board that reaches it is a solution. */
    qs_level *levels = search->levels;
    const uint32_t last = search->depth - 1;
    *count = 0;
    for (uint32_t top = 0, level = 0, sweeps = 1; top < last;) {
        const size_t waiting = levels[level].count;
        if (level == last) {
            *count += waiting;
            levels[level--].count = 0;
        } else if (waiting >= QS_BATCH || (level == top && waiting > 0)) {
            if (sweeps == TRIAL_SWEEPS && qs_is_sparse(problem))
                return count_by_lines(problem, budget, count);
            const qs_status status =
                sweeps++ % SWEEPS_PER_CHECK == 0 ? qs_budget_check(budget) : QS_OK;
            if (status != QS_OK)
                return status;
            assert(levels[level + 1].count < QS_BATCH); /* so the children have room */
            kernel->sweep(search, level++, waiting < QS_BATCH ? waiting : QS_BATCH);
        } else if (level == top) {
            level = ++top;
        } else {
            level--;
        }
    }
    return QS_OK;
}
