#include "solve/cross_check.h"

#include "backtrack/line_count.h"
#include "backtrack/recount.h"
#include "base/error.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

/* The backtracker is "far slower" if it needs more than this grace and this multiple of the SAT
 * path's time. The estimate of its time is rough, so a search that looked fine gets some slack. */
#define GRACE_SECONDS 1.0
#define FAR_SLOWER 10.0
#define ESTIMATE_SLACK 4.0
#define STEPS_PER_SECOND 1e8

void qs_cross_check_begin(qs_cross_check *self, const qs_board *problem, qs_check mode)
{
    const bool possible = mode != QS_CHECK_NONE && problem->size <= QS_MAX_BACKTRACK_SIZE;
    self->result->check = possible ? QS_AGREES : QS_SKIPPED;
    self->patient = mode == QS_CHECK_FULL;
    self->started = qs_now();
    if (!possible)
        return;
    qs_lister_init(&self->lister, problem);
    self->is_sparse = qs_is_sparse(problem);
    if (self->is_sparse)
        self->sorted.open = qs_open_squares_of(problem);
    if (self->symmetric)
        self->classes = qs_classes_of(self->symmetric);
    if (qs_classes_are_mirrored(&self->classes)) { /* the right half has no leader */
        const qs_columns left_half = (UINT64_C(1) << (problem->size + 1) / 2) - 1;
        qs_lister_narrow_top(&self->lister, left_half);
        self->sorted.open.rows[0] &= left_half;
    }
}

/* The backtracker's solution stands for its mirror image too, if that is left out. */
static uint64_t boards_found(const qs_cross_check *self)
{
    return qs_classes_are_mirrored(&self->classes) && 2 * self->queens[0] + 1 != self->lister.size
               ? 2
               : 1;
}

static bool is_running(const qs_cross_check *self)
{
    return self->result->check == QS_AGREES;
}

static qs_status differ(qs_cross_check *self, const uint32_t *columns, const char *how)
{
    self->result->check = QS_DIFFERS;
    self->result->disputed = qs_board_of_solution(columns, self->lister.size);
    return qs_fail(self->error, QS_CHECK_FAILED, "the engines differ: %s", how);
}

static qs_status sat_lacks(qs_cross_check *self)
{
    return differ(self, self->queens,
                  "the SAT engine lacks this board, which the backtracker found");
}

static bool is_expected(const qs_cross_check *self, const uint32_t *columns)
{
    return qs_lister_accepts(&self->lister, columns) &&
           qs_leads_its_class(&self->classes, columns, self->lister.size);
}

static qs_status backtracker_lacks(qs_cross_check *self, const uint32_t *columns)
{
    return differ(self, columns,
                  is_expected(self, columns)
                      ? "the SAT engine reported this board twice, and the backtracker once"
                      : "the backtracker lacks this board, which the SAT engine found");
}

static double fair_seconds(double seconds_searched)
{
    return GRACE_SECONDS + FAR_SLOWER * seconds_searched;
}

static double sat_seconds(const qs_cross_check *self)
{
    return qs_now() - self->started - self->seconds_waited;
}

static bool is_worth_waiting(qs_cross_check *self, bool to_the_end)
{
    if (self->estimated_seconds == 0)
        self->estimated_seconds = qs_lister_estimate_steps(&self->lister) / STEPS_PER_SECOND;
    const double fair = fair_seconds(sat_seconds(self));
    if (self->estimated_seconds <= fair)
        return self->seconds_waited < ESTIMATE_SLACK * fair;
    /* The whole is hopeless, but the start of a long listing can still be followed. */
    return !to_the_end && self->seconds_waited < GRACE_SECONDS / 4 + sat_seconds(self);
}

/* Both of these find the next solution, and leave `event` at QS_LISTER_PAUSED on giving up. */
static qs_status next_by_rows(qs_cross_check *self, bool to_the_end, qs_lister_event *event)
{
    for (double paused_at = 0; (*event = qs_lister_next(&self->lister)) == QS_LISTER_PAUSED;) {
        const double now = qs_now();
        self->seconds_waited += paused_at > 0 ? now - paused_at : 0;
        paused_at = now;
        const qs_status status = qs_budget_check(self->budget);
        if (status != QS_OK || !(self->patient || is_worth_waiting(self, to_the_end)))
            return status;
    }
    if (*event == QS_LISTER_FOUND)
        memcpy(self->queens, self->lister.queens, self->lister.size * sizeof *self->queens);
    return QS_OK;
}

static qs_status next_by_lines(qs_cross_check *self, qs_lister_event *event)
{
    const double allowed = fair_seconds(sat_seconds(self)) - self->seconds_waited;
    qs_budget budget;
    qs_budget_init_part(&budget, self->budget, self->patient ? 0 : fmax(allowed, DBL_MIN));
    const double start = qs_now();
    bool found = false;
    const qs_status status = qs_sorted_search_next(&self->sorted, &budget, self->queens, &found);
    self->seconds_waited += qs_now() - start;
    *event = status != QS_OK ? QS_LISTER_PAUSED : found ? QS_LISTER_FOUND : QS_LISTER_FINISHED;
    return status == QS_OUT_OF_TIME ? qs_budget_check(self->budget) : status;
}

/* Moves the backtracker to the next solution that the SAT path owes, or gives the check up. */
static qs_status advance(qs_cross_check *self, bool to_the_end, qs_lister_event *event)
{
    for (;;) {
        const qs_status status =
            self->is_sparse ? next_by_lines(self, event) : next_by_rows(self, to_the_end, event);
        if (*event == QS_LISTER_PAUSED)
            self->result->check = QS_UNFINISHED;
        if (*event != QS_LISTER_FOUND)
            return status;
        self->listed += boards_found(self);
        if (qs_leads_its_class(&self->classes, self->queens, self->lister.size)) {
            self->leaders++;
            return QS_OK;
        }
    }
}

qs_status qs_cross_check_next(qs_cross_check *self, const uint32_t *columns)
{
    qs_lister_event event = QS_LISTER_PAUSED;
    const qs_status status = is_running(self) ? advance(self, false, &event) : QS_OK;
    if (event == QS_LISTER_PAUSED)
        return status;
    const uint32_t size = self->lister.size;
    const bool found = event == QS_LISTER_FOUND;
    if (found && memcmp(columns, self->queens, size * sizeof *columns) == 0)
        return QS_OK;
    return found && is_expected(self, columns) &&
                   qs_compare_solutions(columns, self->queens, size) > 0
               ? sat_lacks(self)
               : backtracker_lacks(self, columns);
}

qs_status qs_cross_check_member(qs_cross_check *self, const uint32_t *columns)
{
    return !is_running(self) || is_expected(self, columns) ? QS_OK
                                                           : backtracker_lacks(self, columns);
}

qs_status qs_compare_counts(uint64_t count, uint64_t recount, qs_result *result, qs_error *error)
{
    result->check = count == recount ? QS_AGREES : QS_DIFFERS;
    return count == recount ? QS_OK
                            : qs_fail(error, QS_CHECK_FAILED,
                                      "the counts differ: this run adds up to %" PRIu64
                                      ", but a second search finds %" PRIu64,
                                      count, recount);
}

qs_status qs_cross_check_end(qs_cross_check *self, uint64_t total, bool weighed)
{
    qs_lister_event event = QS_LISTER_PAUSED;
    const qs_status status = is_running(self) ? advance(self, true, &event) : QS_OK;
    if (event == QS_LISTER_FOUND)
        return sat_lacks(self);
    return event == QS_LISTER_PAUSED
               ? status
               : qs_compare_counts(total, weighed ? self->listed : self->leaders, self->result,
                                   self->error);
}

static qs_status recount_by_lines(const qs_run *run, const qs_board *problem, qs_budget *budget,
                                  uint64_t *count)
{
    qs_line_count job = {.problem = problem,
                         .unique = run->result->unique,
                         .threads = run->options.threads,
                         .budget = budget,
                         .memory = budget};
    const qs_status status = qs_count_by_lines(&job);
    *count = job.solutions;
    return status;
}

qs_status qs_cross_check_total(qs_run *run, const qs_board *problem)
{
    const qs_options *options = &run->options;
    const bool patient = options->check == QS_CHECK_FULL;
    const double fair = fair_seconds(qs_now() - run->started);
    const bool sparse = qs_is_sparse(problem);
    qs_lister lister;
    qs_lister_init(&lister, problem);
    run->result->check = QS_UNFINISHED;
    if (!patient && !sparse &&
        qs_lister_estimate_steps(&lister) / STEPS_PER_SECOND > ESTIMATE_SLACK * fair)
        return QS_OK;

    qs_budget budget;
    qs_budget_init_part(&budget, &run->budget, patient ? 0 : ESTIMATE_SLACK * fair);
    uint64_t recount = 0;
    const qs_status status =
        sparse ? recount_by_lines(run, problem, &budget, &recount)
               : qs_recount(problem, run->result->unique, options->threads, &budget, &recount);
    if (status != QS_OK)
        return status == QS_OUT_OF_MEMORY ? status : qs_budget_check(&run->budget);
    run->result->checked = QS_CHECKED_TOTAL;
    return qs_compare_counts(run->result->solutions, recount, run->result, run->error);
}
