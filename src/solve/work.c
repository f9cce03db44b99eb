/* Choosing the cut. */
#include "solve/work.h"

#include "resume/journal.h"

/* An existing journal keeps its cut. If the choice is free to suit this machine, `cut` stays 0. */
static qs_status find_settled_cut(qs_run *run, const qs_board *problem, uint32_t *cut)
{
    const qs_options *options = &run->options;
    const qs_status status =
        options->journal ? qs_journal_find_cut(options->journal, &run->budget, cut) : QS_OK;
    if (*cut == 0)
        *cut = options->cut;
    if (*cut == 0 && options->shard.given)
        *cut = qs_cut_for_shards(problem);
    if (options->engine != QS_ENGINE_BACKTRACK || problem->size > QS_QUARTERS_MAX_SIZE)
        *cut = QS_CUT_BY_LINES;
    return status;
}

/* Whether the records and the threads will fit too, besides the list of items. */
static bool has_room(const qs_work *work)
{
    const size_t records = work->options->journal ? work->division.item_count : 0;
    const size_t bytes = records * sizeof(qs_record) + (work->threads + 1) * work->space_bytes;
    const bool fits = qs_budget_take_memory(work->budget, bytes);
    if (fits)
        qs_budget_return_memory(work->budget, bytes);
    return fits;
}

qs_status qs_divide_work(qs_work *work, qs_run *run, const qs_board *problem, qs_pool *pool)
{
    uint32_t settled = 0;
    qs_status status = find_settled_cut(run, problem, &settled);
    if (status != QS_OK)
        return status;
    if (settled == 0 ? !qs_colours_would_win(problem, &run->options, 1)
                     : settled != QS_CUT_BY_COLOURS) {
        status = qs_cut_by_lines(work, problem, pool, run->error);
        const bool too_large = status == QS_OK ? !has_room(work) : status == QS_OUT_OF_MEMORY;
        if (!too_large || settled != 0 || run->options.memory_limit == 0)
            return status;
        /* Cut 2 often needs less than its bound, so it may yet fit. */
        qs_pool_release(pool);
        *pool = (qs_pool){.budget = &run->budget};
    }
    return qs_cut_by_colours(work, problem, pool, run->error);
}
