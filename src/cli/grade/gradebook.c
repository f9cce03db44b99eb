#include "cli/grade/gradebook.h"

#include "base/workers.h"
#include "render/text.h"

#include <stdlib.h>

/* The lock guards the members below it. */
typedef struct run_queue {
    const gradebook *book;
    const grading_plan *plan;
    size_t count;

    pthread_mutex_t lock;
    size_t taken;
    size_t done;
    qs_error failure; /* the first; its status is QS_OK until then */
} run_queue;

/* Runs are taken size by size, so that the threads seldom all wait for the same slow program. */
static qs_status make_attempt(const run_queue *self, size_t index, qs_error *error)
{
    const record *row = &self->book->records[index % self->book->count];
    const size_t column = index / self->book->count;
    return attempt_make(&row->attempts[column], self->plan, row->program, self->plan->sizes[column],
                        error);
}

static void *work(void *context)
{
    run_queue *self = context;
    qs_monitor *monitor = self->plan->call->options->monitor;
    pthread_mutex_lock(&self->lock);
    while (self->taken < self->count && !qs_monitor_is_cancelled(monitor)) {
        const size_t index = self->taken++;
        pthread_mutex_unlock(&self->lock);
        qs_error error;
        const qs_status status = make_attempt(self, index, &error);
        pthread_mutex_lock(&self->lock);
        if (qs_monitor_is_cancelled(monitor))
            break;
        if (status != QS_OK) {
            self->failure = error;
            qs_monitor_cancel(monitor);
            break;
        }
        self->done++;
        qs_monitor_report(monitor, self->done, (double)self->done / (double)self->count);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

static attempt *attempt_at(const gradebook *book, size_t index)
{
    return &book->records[index % book->count].attempts[index / book->count];
}

typedef QS_LIST(size_t) index_list;

static bool overlaps_any(const gradebook *book, const attempt *made, const index_list *others)
{
    for (size_t i = 0; i < others->count; i++) {
        const attempt *other = attempt_at(book, others->items[i]);
        if (other->began <= made->ended && made->began <= other->ended)
            return true;
    }
    return false;
}

/* The attempts that failed while the machine was under strain, and did not cause that. */
static index_list find_victims(const gradebook *book, size_t count, qs_pool *pool)
{
    index_list strained = {0};
    for (size_t i = 0; i < count; i++)
        if (attempt_at(book, i)->ran_away || attempt_at(book, i)->met_shortage)
            QS_PUSH(pool, &strained, i);
    index_list victims = {0};
    for (size_t i = 0; i < count; i++) {
        const attempt *made = attempt_at(book, i);
        if (made->grade != GRADE_EXACT && !made->ran_away && overlaps_any(book, made, &strained))
            QS_PUSH(pool, &victims, i);
    }
    return victims;
}

/* Gives each of those the machine to itself. */
static void repeat_alone(run_queue *self)
{
    qs_pool pool = {0};
    const index_list chosen = find_victims(self->book, self->count, &pool);
    self->done -= chosen.count;
    qs_error error;
    qs_status status = qs_with_message(&error, qs_pool_status(&pool));
    for (size_t i = 0; status == QS_OK && i < chosen.count; i++) {
        attempt_free(attempt_at(self->book, chosen.items[i]));
        status = make_attempt(self, chosen.items[i], &error);
        if (qs_monitor_is_cancelled(self->plan->call->options->monitor))
            status = QS_CANCELLED;
        self->done += status == QS_OK;
    }
    if (status != QS_OK && status != QS_CANCELLED)
        self->failure = error;
    qs_pool_release(&pool);
}

exit_status gradebook_fill(gradebook *self, const grading_plan *plan)
{
    const invocation *call = plan->call;
    *self = (gradebook){.records = calloc(call->args.operand_count, sizeof *self->records)};
    for (; self->count < call->args.operand_count; self->count++) {
        attempt *attempts = self->records ? calloc(plan->size_count, sizeof *attempts) : NULL;
        if (!attempts)
            return console_out_of_memory();
        self->records[self->count] =
            (record){call->args.operands[self->count], attempts, plan->size_count};
    }
    run_queue queue = {.book = self,
                       .plan = plan,
                       .count = self->count * plan->size_count,
                       .lock = PTHREAD_MUTEX_INITIALIZER};
    qs_run_workers(threads_for(call, queue.count), work, &queue);
    if (queue.done == queue.count)
        repeat_alone(&queue);
    if (queue.failure.status != QS_OK)
        return console_status(queue.failure.status, &queue.failure);
    if (queue.done == queue.count)
        return EXIT_DONE;
    if (call->supervisor.caught != SIGPIPE)
        console_error(
            "interrupted after %zu of %zu run%s; the result is incomplete, so none is written",
            queue.done, queue.count, plural(queue.count));
    return EXIT_UNFINISHED;
}

void gradebook_free(gradebook *self)
{
    for (const record *row = self->records; row && row < self->records + self->count; row++) {
        for (size_t i = 0; i < row->count; i++)
            attempt_free(&row->attempts[i]);
        free(row->attempts);
    }
    free(self->records);
}

const attempt *first_failure(const record *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (row->attempts[i].grade != GRADE_EXACT)
            return &row->attempts[i];
    return NULL;
}

/* On a tiny board many slips look alike. */
static int instructiveness(const attempt *failure)
{
    const qs_validation *validation = failure->found.validation;
    if (failure->grade == GRADE_INCONCLUSIVE)
        return 0;
    if (failure->size < FIRST_TELLING_SIZE)
        return 1;
    return !validation                                                   ? 2
           : validation->cause_count > 0                                 ? 5
           : validation->sound == QS_NO || validation->complete == QS_NO ? 4
                                                                         : 3;
}

const attempt *telling_failure(const record *row)
{
    const attempt *best = NULL;
    for (const attempt *each = row->attempts; each < row->attempts + row->count; each++)
        if (each->grade != GRADE_EXACT && (!best || instructiveness(each) > instructiveness(best)))
            best = each;
    return best;
}

grade verdict_of(const record *row)
{
    const attempt *failure = first_failure(row);
    return failure ? failure->grade : GRADE_EXACT;
}
