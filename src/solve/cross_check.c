#include "solve/cross_check.h"

#include "base/error.h"

#include <inttypes.h>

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
    if (possible)
        qs_lister_init(&self->lister, problem);
    if (possible && qs_group_has(self->group, QS_FLIP_COLUMNS))
        qs_lister_keep_left(&self->lister);
}

/* The lister's solution stands for its mirror image too, if that is left out. */
static uint64_t boards_found(const qs_cross_check *self)
{
    return qs_group_has(self->group, QS_FLIP_COLUMNS) &&
                   2 * self->lister.queens[0] + 1 != self->lister.size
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
    return differ(self, self->lister.queens,
                  "the SAT engine lacks this board, which the backtracker found");
}

static qs_status backtracker_lacks(qs_cross_check *self, const uint32_t *columns)
{
    return differ(self, columns,
                  qs_lister_accepts(&self->lister, columns)
                      ? "the SAT engine reported this board twice, and the backtracker once"
                      : "the backtracker lacks this board, which the SAT engine found");
}

static bool is_worth_waiting(qs_cross_check *self, bool to_the_end)
{
    if (self->estimated_seconds == 0)
        self->estimated_seconds = qs_lister_estimate_steps(&self->lister) / STEPS_PER_SECOND;
    const double sat_seconds = qs_now() - self->started - self->seconds_waited;
    const double fair = GRACE_SECONDS + FAR_SLOWER * sat_seconds;
    if (self->estimated_seconds <= fair)
        return self->seconds_waited < ESTIMATE_SLACK * fair;
    /* The whole is hopeless, but the start of a long listing can still be followed. */
    return !to_the_end && self->seconds_waited < GRACE_SECONDS / 4 + sat_seconds;
}

/* Moves the lister to the next solution that the SAT path owes. Leaves `event` at QS_LISTER_PAUSED
 * on giving up. */
static qs_status advance(qs_cross_check *self, bool to_the_end, qs_lister_event *event)
{
    for (double paused_at = 0;;) {
        *event = qs_lister_next(&self->lister);
        self->listed += *event == QS_LISTER_FOUND ? boards_found(self) : 0;
        if (*event == QS_LISTER_FINISHED ||
            (*event == QS_LISTER_FOUND &&
             qs_class_size(self->group, self->lister.size, self->lister.queens) > 0))
            return QS_OK;
        if (*event == QS_LISTER_FOUND)
            continue;
        const double now = qs_now();
        self->seconds_waited += paused_at > 0 ? now - paused_at : 0;
        paused_at = now;
        const qs_status status = qs_budget_check(self->budget);
        if (status != QS_OK || !(self->patient || is_worth_waiting(self, to_the_end))) {
            self->result->check = QS_UNFINISHED;
            return status;
        }
    }
}

qs_status qs_cross_check_next(qs_cross_check *self, const uint32_t *columns)
{
    qs_lister_event event = QS_LISTER_PAUSED;
    const qs_status status = is_running(self) ? advance(self, false, &event) : QS_OK;
    if (event == QS_LISTER_PAUSED)
        return status;
    const int order = event == QS_LISTER_FINISHED
                          ? -1
                          : qs_compare_solutions(columns, self->lister.queens, self->lister.size);
    if (order == 0)
        return QS_OK;
    return order < 0 || !qs_lister_accepts(&self->lister, columns)
               ? backtracker_lacks(self, columns)
               : sat_lacks(self);
}

qs_status qs_cross_check_member(qs_cross_check *self, const uint32_t *columns)
{
    return !is_running(self) || qs_lister_accepts(&self->lister, columns)
               ? QS_OK
               : backtracker_lacks(self, columns);
}

qs_status qs_cross_check_end(qs_cross_check *self, const uint64_t *total)
{
    qs_lister_event event = QS_LISTER_PAUSED;
    const qs_status status = is_running(self) ? advance(self, true, &event) : QS_OK;
    if (event == QS_LISTER_FOUND)
        return sat_lacks(self);
    if (event == QS_LISTER_PAUSED || !total || *total == self->listed)
        return status;
    self->result->check = QS_DIFFERS;
    return qs_fail(self->error, QS_CHECK_FAILED,
                   "the engines differ: the SAT engine's classes add up to %" PRIu64
                   " solutions, but the backtracker found %" PRIu64,
                   *total, self->listed);
}
