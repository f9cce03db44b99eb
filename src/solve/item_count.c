/* Counting item by item over threads, with either engine and either cut, for one shard and into its
 * journal. */
#include "solve/work.h"

#include "base/monitor.h"
#include "base/workers.h"
#include "resume/journal.h"

#include <pthread.h>

/* The lock guards the members below it, the journal and the run's result and error. */
typedef struct tally {
    qs_run *run;
    qs_budget budget;
    qs_work work;
    qs_record *records; /* from the journal; NULL without one */
    size_t own_items;

    pthread_mutex_t lock;
    qs_journal journal;
    size_t next_item;
    size_t items_done;
    qs_status status;
} tally;

/* The backtracker's items are checked one by one only where there is no total to check. */
static qs_check check_for_items(const qs_options *options)
{
    return options->engine == QS_ENGINE_SAT ||
                   (options->check == QS_CHECK_FULL && options->shard.count > 1)
               ? options->check
               : QS_CHECK_NONE;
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

static void *take_items(void *context)
{
    tally *self = context;
    qs_pool pool = {.budget = &self->budget};
    void *space = qs_pool_alloc(&pool, 1, self->work.space_bytes);
    qs_error error;
    pthread_mutex_lock(&self->lock);
    stop(self, qs_pool_status(&pool));
    while (self->status == QS_OK && self->next_item < self->work.division.item_count) {
        const size_t index = self->next_item;
        self->next_item += self->run->options.shard.count;
        if (self->records && self->records[index].done)
            continue;
        pthread_mutex_unlock(&self->lock);
        qs_result part = {0};
        error.status = QS_OK;
        qs_status status = qs_budget_check(&self->budget);
        if (status == QS_OK)
            status = self->work.count_item(&self->work, index, space, &part, &error);
        pthread_mutex_lock(&self->lock);
        finish_item(self, index, status, &part, &error);
    }
    pthread_mutex_unlock(&self->lock);
    qs_pool_release(&pool);
    return NULL;
}

static qs_status count_with_journal(tally *self, qs_pool *pool)
{
    const qs_division *division = &self->work.division;
    self->records = qs_pool_alloc(pool, division->item_count, sizeof *self->records);
    if (!self->records)
        return QS_OUT_OF_MEMORY;
    self->status = qs_journal_open(&self->journal, &self->run->options, division, self->records,
                                   pool, self->run->error);
    const bool must_agree = self->work.check == QS_CHECK_FULL;
    for (size_t item = 0; self->status == QS_OK && item < division->item_count; item++) {
        qs_record *record = &self->records[item];
        record->done &= !must_agree || record->check == QS_AGREES;
        if (record->done)
            self->status = add_record(self, *record);
    }
    self->run->result->resumed = self->items_done;
    qs_run_workers(self->work.threads, take_items, self);
    return qs_journal_close(&self->journal, self->status);
}

qs_status qs_count_items(qs_run *run, const qs_board *problem)
{
    const qs_options *options = &run->options;
    tally self = {
        .run = run,
        .work = {.options = options, .budget = &self.budget, .check = check_for_items(options)},
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .next_item = options->shard.index - 1};
    qs_budget_init_part(&self.budget, &run->budget, 0);
    if (self.work.check != QS_CHECK_NONE)
        run->result->check = QS_AGREES; /* which stands if there is no item */

    qs_pool pool = {.budget = &run->budget};
    qs_status status = qs_divide_work(&self.work, run, problem, &pool);
    run->result->cut = self.work.division.cut;
    self.own_items = (self.work.division.item_count + options->shard.count - options->shard.index) /
                     options->shard.count;
    if (status == QS_OK && options->journal) {
        status = count_with_journal(&self, &pool);
    } else if (status == QS_OK) {
        qs_run_workers(self.work.threads, take_items, &self);
        status = self.status;
    }
    pthread_mutex_destroy(&self.lock);
    return qs_pool_finish(&pool, status);
}
