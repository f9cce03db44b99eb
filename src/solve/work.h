/* A count as numbered work items, whichever cut divides it. */
#ifndef QS_SOLVE_WORK_H
#define QS_SOLVE_WORK_H

#include "backtrack/kernel.h"
#include "backtrack/quarters/join.h"
#include "resume/division.h"
#include "solve/run.h"

/* Must not move once cut. */
typedef struct qs_work {
    const qs_options *options;
    qs_budget *budget;
    qs_check check; /* of each item */

    /* Set by the cut. */
    qs_division division;
    uint32_t threads;   /* as many as were asked for and have room */
    size_t space_bytes; /* that each thread keeps from item to item, zeroed at first */
    /* Leaves the item's share of the total in `part`. */
    qs_status (*count_item)(const struct qs_work *work, size_t index, void *space, qs_result *part,
                            qs_error *error);

    /* The cut's own. */
    union {
        struct {
            qs_partition partition;
            const qs_kernel *kernel;
        };
        struct {
            qs_join join;
            const uint16_t *keys;
        };
    };
} qs_work;

/* Chooses the cut and applies it. Fill in `options`, `budget` and `check` first, and give it an
 * empty pool. */
qs_status qs_divide_work(qs_work *work, qs_run *run, const qs_board *problem, qs_pool *pool);

/* Counts the work items of the run's shard. */
qs_status qs_count_items(qs_run *run, const qs_board *problem);

/* Checks the total of a whole run of work items. If the run was not a counter's, or the other
 * counter is unfit for the board, that is left to qs_cross_check_total or the SAT engine. */
qs_status qs_check_total(qs_run *run, const qs_board *problem);

/* The rest is for the cuts. */

/* As many of the options' threads as fit in `memory` bytes, which is 0 for no bound; at least one.
 */
static inline uint32_t qs_threads_within(const qs_options *options, size_t memory, size_t each)
{
    if (memory == 0 || options->threads <= memory / each)
        return options->threads;
    return memory > each ? (uint32_t)(memory / each) : 1;
}

qs_status qs_cut_by_lines(qs_work *work, const qs_board *problem, qs_pool *pool, qs_error *error);
qs_status qs_cut_by_colours(qs_work *work, const qs_board *problem, qs_pool *pool, qs_error *error);

/* Whether cut 2 can count the board within the options' memory, and would be faster than a search
 * that takes `slowness` times as long as cut 1. */
bool qs_colours_would_win(const qs_board *problem, const qs_options *options, double slowness);

/* The faster cut, judged from the problem alone, so that shards on any machines add up. */
uint32_t qs_cut_for_shards(const qs_board *problem);

#endif
