#include "solve/item_count.h"

#include "backtrack/counter.h"
#include "base/monitor.h"
#include "base/workers.h"
#include "resume/journal.h"
#include "solve/listing.h"

#include <pthread.h>

/* The lock guards the members below it, the journal and the run's result and error. */
typedef struct tally {
    qs_run *run;
    qs_budget budget;
    qs_partition partition;
    const qs_kernel *kernel;
    qs_record *records; /* from the journal; NULL without one */
    size_t own_items;

    pthread_mutex_t lock;
    qs_journal journal;
    size_t next_item;
    size_t items_done;
    qs_status status;
} tally;

/* Leaves the item's share of the total in `part`. Its images are other items' solutions only if
 * they move its border, so the symmetries that fix the border are left to the lister. */
static qs_status count_item(tally *self, const qs_work_item *item, const qs_board *board,
                            qs_search *search, qs_result *part, qs_error *error)
{
    const qs_options *options = &self->run->options;
    qs_listing listing = {.problem = board,
                          .options = *options,
                          .budget = &self->budget,
                          .group = options->unique ? item->fixing : QS_TRIVIAL_GROUP,
                          .result = part,
                          .is_work_item = true,
                          .error = error};
    listing.options.threads = 1;
    listing.options.monitor = NULL;
    const bool fast = options->engine == QS_ENGINE_BACKTRACK && listing.group == QS_TRIVIAL_GROUP &&
                      board->size <= QS_KERNEL_MAX_SIZE;
    const qs_status status =
        fast ? qs_count_with_kernel(self->kernel, search, board, &self->budget, &part->solutions)
             : qs_list(&listing);
    if (!options->unique)
        part->solutions *= qs_group_order(self->partition.group) / qs_group_order(item->fixing);
    return status;
}

static qs_status add_record(tally *self, qs_record record)
{
    qs_result *result = self->run->result;
    const qs_status status =
        qs_add_record(result, record, self->items_done++, self->own_items, self->run->error);
    qs_monitor_report(self->run->options.monitor, result->solutions, result->fraction);
    return status;
}

static void stop(tally *self, qs_status status)
{
    if (self->status == QS_OK && status != QS_OK) {
        self->status = status;
        qs_budget_halt(&self->budget);
    }
}

/* Takes over the board in `part`. */
static void finish_item(tally *self, size_t item, qs_status status, qs_result *part,
                        const qs_error *error)
{
    qs_result *result = self->run->result;
    const qs_record record = {true, part->check, part->solutions};
    result->sat_calls += part->sat_calls;
    if (part->amo)
        result->amo = part->amo;
    if (status == QS_OK) {
        status = add_record(self, record);
        if (status == QS_OK && self->records)
            status = qs_journal_append(&self->journal, item, record);
    } else if (self->status == QS_OK && error->status == status) {
        qs_fail(self->run->error, status, "%s", error->message);
        result->check = qs_both_agreements(result->check, part->check);
        result->disputed = part->disputed;
        part->disputed = NULL;
    }
    qs_board_free(part->disputed);
    stop(self, status);
}

static void *work(void *context)
{
    tally *self = context;
    qs_pool pool = {.budget = &self->budget};
    qs_search *search = qs_pool_alloc(&pool, 1, sizeof *search);
    qs_board *board = qs_board_copy(self->partition.problem);
    qs_error error;
    pthread_mutex_lock(&self->lock);
    stop(self, search && board ? QS_OK : QS_OUT_OF_MEMORY);
    while (board && self->status == QS_OK && self->next_item < self->partition.work_items.count) {
        const size_t index = self->next_item;
        self->next_item += self->run->options.shard.count;
        if (self->records && self->records[index].done)
            continue;
        pthread_mutex_unlock(&self->lock);
        const qs_work_item *item = &self->partition.work_items.items[index];
        qs_result part = {0};
        error.status = QS_OK;
        qs_partition_apply(&self->partition, item, board);
        qs_status status = qs_budget_check(&self->budget);
        if (status == QS_OK)
            status = count_item(self, item, board, search, &part, &error);
        pthread_mutex_lock(&self->lock);
        finish_item(self, index, status, &part, &error);
    }
    pthread_mutex_unlock(&self->lock);
    qs_board_free(board);
    qs_pool_release(&pool);
    return NULL;
}

static qs_status count_with_journal(tally *self, qs_pool *pool)
{
    self->records = qs_pool_alloc(pool, self->partition.work_items.count, sizeof *self->records);
    if (!self->records)
        return QS_OUT_OF_MEMORY;
    self->status = qs_journal_open(&self->journal, &self->run->options, &self->partition,
                                   self->records, pool, self->run->error);
    const qs_options *options = &self->run->options;
    const bool must_agree = options->engine == QS_ENGINE_SAT && options->check == QS_CHECK_FULL;
    for (size_t item = 0; self->status == QS_OK && item < self->partition.work_items.count;
         item++) {
        qs_record *record = &self->records[item];
        record->done &= !must_agree || record->check == QS_AGREES;
        if (record->done)
            self->status = add_record(self, *record);
    }
    self->run->result->resumed = self->items_done;
    qs_run_workers(self->run->options.threads, work, self);
    return qs_journal_close(&self->journal, self->status);
}

qs_status qs_count_items(qs_run *run, const qs_board *problem)
{
    const qs_options *options = &run->options;
    tally self = {.run = run,
                  .kernel = qs_kernel_named(options->kernel),
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .next_item = options->shard.index - 1};
    if (!self.kernel)
        return qs_fail(run->error, QS_BAD_ARGUMENT, "this processor has no %s kernel",
                       options->kernel);
    qs_budget_init_part(&self.budget, &run->budget, 0);
    if (options->engine == QS_ENGINE_SAT && options->check != QS_CHECK_NONE)
        run->result->check = QS_AGREES; /* which stands if there is no item */

    qs_pool pool = {.budget = &run->budget};
    qs_status status = qs_partition_problem(&self.partition, problem, qs_group_of(problem), &pool);
    self.own_items =
        (self.partition.work_items.count + options->shard.count - options->shard.index) /
        options->shard.count;
    if (status == QS_OK && options->journal) {
        status = count_with_journal(&self, &pool);
    } else if (status == QS_OK) {
        qs_run_workers(options->threads, work, &self);
        status = self.status;
    }
    pthread_mutex_destroy(&self.lock);
    return qs_pool_finish(&pool, status);
}
