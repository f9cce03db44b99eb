#include "solve/unit_count.h"

#include "backtrack/counter.h"
#include "base/monitor.h"
#include "base/workers.h"
#include "solve/journal.h"
#include "solve/listing.h"

#include <pthread.h>

/* The lock guards the members below it, the journal and the run's result and error. */
typedef struct tally {
    qs_run *run;
    qs_budget budget;
    qs_cut cut;
    const qs_kernel *kernel;
    qs_record *records; /* from the journal; NULL without one */
    size_t own_units;

    pthread_mutex_t lock;
    qs_journal journal;
    size_t next_unit;
    size_t units_done;
    qs_status status;
} tally;

/* Leaves the unit's share of the total in `part`. Its images are other units' solutions only if
 * they move its border, so the symmetries that fix the border are left to the lister. */
static qs_status count_unit(tally *self, const qs_unit *unit, const qs_board *board,
                            qs_search *search, qs_result *part, qs_error *error)
{
    const qs_options *options = &self->run->options;
    qs_listing listing = {.problem = board,
                          .options = *options,
                          .budget = &self->budget,
                          .group = options->unique ? unit->fixing : QS_TRIVIAL_GROUP,
                          .result = part,
                          .is_unit = true,
                          .error = error};
    listing.options.threads = 1;
    listing.options.monitor = NULL;
    const bool fast = options->engine == QS_ENGINE_BACKTRACK && listing.group == QS_TRIVIAL_GROUP &&
                      board->size <= QS_KERNEL_MAX_SIZE;
    const qs_status status =
        fast ? qs_count_with_kernel(self->kernel, search, board, &self->budget, &part->solutions)
             : qs_list(&listing);
    if (!options->unique)
        part->solutions *= qs_group_order(self->cut.group) / qs_group_order(unit->fixing);
    return status;
}

static qs_status add_record(tally *self, qs_record record)
{
    qs_result *result = self->run->result;
    const qs_status status =
        qs_add_record(result, record, self->units_done++, self->own_units, self->run->error);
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
static void finish_unit(tally *self, size_t unit, qs_status status, qs_result *part,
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
            status = qs_journal_append(&self->journal, unit, record);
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
    qs_board *board = qs_board_copy(self->cut.problem);
    qs_error error;
    pthread_mutex_lock(&self->lock);
    stop(self, search && board ? QS_OK : QS_OUT_OF_MEMORY);
    while (board && self->status == QS_OK && self->next_unit < self->cut.units.count) {
        const size_t index = self->next_unit;
        self->next_unit += self->run->options.shard_count;
        if (self->records && self->records[index].done)
            continue;
        pthread_mutex_unlock(&self->lock);
        const qs_unit *unit = &self->cut.units.items[index];
        qs_result part = {0};
        error.status = QS_OK;
        qs_cut_apply(&self->cut, unit, board);
        qs_status status = qs_budget_check(&self->budget);
        if (status == QS_OK)
            status = count_unit(self, unit, board, search, &part, &error);
        pthread_mutex_lock(&self->lock);
        finish_unit(self, index, status, &part, &error);
    }
    pthread_mutex_unlock(&self->lock);
    qs_board_free(board);
    qs_pool_release(&pool);
    return NULL;
}

static qs_status count_with_journal(tally *self, qs_pool *pool)
{
    self->records = qs_pool_alloc(pool, self->cut.units.count, sizeof *self->records);
    if (!self->records)
        return QS_OUT_OF_MEMORY;
    self->status = qs_journal_open(&self->journal, self->run, &self->cut, self->records, pool);
    const qs_options *options = &self->run->options;
    const bool must_agree = options->engine == QS_ENGINE_SAT && options->check == QS_CHECK_FULL;
    for (size_t unit = 0; self->status == QS_OK && unit < self->cut.units.count; unit++) {
        qs_record *record = &self->records[unit];
        record->done &= !must_agree || record->check == QS_AGREES;
        if (record->done)
            self->status = add_record(self, *record);
    }
    self->run->result->resumed = self->units_done;
    qs_run_workers(self->run->options.threads, work, self);
    return qs_journal_close(&self->journal, self->status);
}

qs_status qs_count_units(qs_run *run, const qs_board *problem)
{
    const qs_options *options = &run->options;
    tally self = {.run = run,
                  .kernel = qs_kernel_named(options->kernel),
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .next_unit = options->shard_index - 1};
    if (!self.kernel)
        return qs_fail(run->error, QS_BAD_ARGUMENT, "this processor has no %s kernel",
                       options->kernel);
    qs_budget_init_part(&self.budget, &run->budget, 0);
    if (options->engine == QS_ENGINE_SAT && options->check != QS_CHECK_NONE)
        run->result->check = QS_AGREES; /* which stands if there is no unit */

    qs_pool pool = {.budget = &run->budget};
    qs_status status = qs_cut_problem(&self.cut, problem, qs_group_of(problem), &pool);
    self.own_units =
        (self.cut.units.count + options->shard_count - options->shard_index) / options->shard_count;
    if (status == QS_OK && options->journal) {
        status = count_with_journal(&self, &pool);
    } else if (status == QS_OK) {
        qs_run_workers(options->threads, work, &self);
        status = self.status;
    }
    pthread_mutex_destroy(&self.lock);
    return qs_pool_finish(&pool, status);
}
