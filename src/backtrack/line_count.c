#include "backtrack/line_count.h"

#include "backtrack/classes.h"
#include "backtrack/line_search.h"
#include "base/monitor.h"
#include "base/workers.h"

typedef struct team {
    qs_line_count *job;
    qs_open_squares open;
    qs_classes classes;
    atomic_size_t parts_taken;
    atomic_bool searched; /* some thread had the memory to */
    _Atomic qs_status status;
} team;

typedef struct worker {
    team *team;
    uint64_t unreported;
} worker;

static qs_status count_solution(void *context, const uint32_t *columns)
{
    worker *self = context;
    self->unreported += qs_leads_its_class(&self->team->classes, columns, self->team->open.size);
    return QS_OK;
}

/* A fraction of 1 says that the search is over, which no estimate can know. */
#define ALMOST_ALL 0.999

static void report(void *context, double fraction)
{
    worker *self = context;
    qs_line_count *job = self->team->job;
    job->solutions += self->unreported;
    self->unreported = 0;
    if (fraction > job->fraction && fraction < ALMOST_ALL)
        job->fraction = fraction;
    qs_monitor_report(job->monitor, job->solutions, job->fraction);
}

static void *work(void *context)
{
    team *shared = context;
    worker self = {.team = shared};
    const qs_status status = qs_search_lines(&(qs_line_search){
        .open = &shared->open,
        .budget = shared->job->budget,
        .memory = shared->job->memory,
        .on_solution = count_solution,
        .on_progress = report,
        .context = &self,
        .parts_taken = &shared->parts_taken,
    });
    report(&self, 0);
    if (status == QS_OUT_OF_MEMORY) /* before it took any part, so the others can do all */
        return NULL;
    shared->searched = true;
    if (status != QS_OK)
        shared->status = status;
    return NULL;
}

qs_status qs_count_by_lines(qs_line_count *job)
{
    team shared = {.job = job, .open = qs_open_squares_of(job->problem)};
    if (job->unique)
        shared.classes = qs_classes_of(job->problem);
    qs_run_workers(job->threads, work, &shared);
    return shared.searched ? shared.status : QS_OUT_OF_MEMORY;
}
