/* Cut 1. A work item is the problem with a few more queens, so either engine can count it. */
#include "backtrack/counter.h"
#include "backtrack/recount.h"
#include "solve/cross_check.h"
#include "solve/listing.h"
#include "solve/work.h"

/* Counts the classes among a work item's solutions. Their images are other items' solutions only if
 * they move its border, so the symmetries that fix the border are left to this. */
typedef struct leaders {
    qs_group group;
    uint64_t count;
} leaders;

static bool count_leader(void *context, const uint32_t *columns, uint32_t size)
{
    leaders *self = context;
    self->count += qs_class_size(self->group, size, columns) > 0;
    return true;
}

static qs_status count_with_kernel(const qs_work *work, qs_search *search, qs_listing *listing)
{
    qs_result *part = listing->result;
    qs_status status = qs_count_with_kernel(work->kernel, search, listing->problem, work->budget,
                                            &part->solutions);
    if (status != QS_OK || work->check != QS_CHECK_FULL)
        return status;
    uint64_t recount = 0;
    status = qs_recount(listing->problem, false, 1, work->budget, &recount);
    return status == QS_OK ? qs_compare_counts(part->solutions, recount, part, listing->error)
                           : status;
}

/* A thread's space is a search, and then a board. */
static qs_status count_item(const qs_work *work, size_t index, void *space, qs_result *part,
                            qs_error *error)
{
    const qs_work_item *item = &work->partition.work_items.items[index];
    qs_search *search = space;
    qs_board *board = (qs_board *)(search + 1);
    board->size = work->division.problem->size;
    qs_partition_apply(&work->partition, item, board);

    const qs_options *options = work->options;
    const bool filtered = options->unique && item->fixing != QS_TRIVIAL_GROUP;
    leaders found = {item->fixing, 0};
    qs_listing listing = {.problem = board,
                          .options = *options,
                          .budget = work->budget,
                          .is_work_item = true,
                          .on_solution = filtered ? count_leader : NULL,
                          .context = &found,
                          .result = part,
                          .error = error};
    listing.options.threads = 1;
    listing.options.monitor = NULL;
    listing.options.check = work->check;
    const bool fast =
        options->engine == QS_ENGINE_BACKTRACK && !filtered && board->size <= QS_KERNEL_MAX_SIZE;
    const qs_status status = fast ? count_with_kernel(work, search, &listing) : qs_list(&listing);
    if (filtered)
        part->solutions = found.count;
    else if (!options->unique)
        part->solutions *= qs_group_order(work->partition.group) / qs_group_order(item->fixing);
    return status;
}

qs_status qs_cut_by_lines(qs_work *work, const qs_board *problem, qs_pool *pool, qs_error *error)
{
    work->kernel = qs_kernel_named(work->options->kernel);
    if (!work->kernel)
        return qs_fail(error, QS_BAD_ARGUMENT, "this processor has no %s kernel",
                       work->options->kernel);
    qs_partition *partition = &work->partition;
    const qs_status status = qs_partition_problem(partition, problem, qs_group_of(problem), pool);
    work->division = (qs_division){problem, QS_CUT_BY_LINES, partition->group,
                                   partition->work_items.count, partition};
    work->space_bytes = sizeof(qs_search) + sizeof *problem + qs_board_area(problem);
    work->count_item = count_item;
    work->threads =
        qs_threads_within(work->options, work->options->memory_limit / 2, work->space_bytes);
    return status;
}
