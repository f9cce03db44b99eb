/* A reason is made minimal by deletion. Drop a premise and ask again: if some queens meet the rest,
 * it is needed. If none do, it goes, and so does every other that is not among PicoSAT's failed
 * assumptions.
 *
 * The marks come first, each tried against the demands on all lines, since a mark is needed only if
 * the board has a solution without it. Then come the lines. Questions differ enormously in cost, so
 * a hard one is put off to the next round, which allows more effort and has a smaller reason.
 *
 * A Hall violator is first cut down against its own lines. With one of its marks dropped, the whole
 * board is often still without a solution, for a reason that no search reaches. So the marks' real
 * trial gets only a few seconds by default, and if time runs out the violator stands, as not known
 * to be minimal. */
#include "explain/reason/search.h"

#include "base/monitor.h"
#include "board/crowding.h"
#include "explain/reason/deduction.h"

#include <string.h>

#define VIOLATOR_SECONDS 5.0

enum {
    FIRST_EFFORT = 200000, /* in propagations */
    EFFORT_GROWTH = 4
};

qs_status qs_reason_search_open(qs_reason_search *self, const qs_board *problem, qs_budget *budget,
                                qs_monitor *monitor)
{
    *self = (qs_reason_search){
        .pool.budget = budget, .monitor = monitor, .effort = FIRST_EFFORT + qs_board_area(problem)};
    qs_pool *pool = self->reply.pool = &self->pool;
    qs_solver_init(&self->solver, budget);
    self->reason = (qs_premises){qs_pool_board(problem, pool), qs_demand_all(problem->size, pool)};
    self->every_line = qs_demand_all(problem->size, pool);
    if (pool->failed || !qs_position_init_empty(&self->walk.position, problem->size, pool))
        return QS_OUT_OF_MEMORY;
    self->needed = qs_pool_alloc(pool, qs_premise_count(&self->reason), sizeof *self->needed);
    self->is_mark = qs_pool_alloc(pool, qs_premise_count(&self->reason), sizeof *self->is_mark);
    for (size_t square = 0; self->is_mark && square < qs_board_area(problem); square++)
        self->is_mark[square] = true;
    return qs_pool_status(pool);
}

void qs_reason_search_close(qs_reason_search *self)
{
    qs_solver_release(&self->solver);
    qs_pool_release(&self->pool);
}

static qs_status status_of(const qs_reason_search *self)
{
    return self->pool.failed ? QS_OUT_OF_MEMORY : self->solver.status;
}

static void keep_failed_premises(qs_reason_search *self)
{
    qs_board *marks = self->reason.marks;
    const qs_literals *failed = &self->reply.failed;
    for (size_t premise = 0, next = 0; premise < qs_premise_count(&self->reason); premise++) {
        const bool has_failed = next < failed->count && (size_t)failed->items[next] == premise;
        const bool stays = has_failed || self->needed[premise];
        next += has_failed;
        if (premise >= qs_board_area(marks))
            self->reason.demanded[premise - qs_board_area(marks)] = stays;
        else if (!stays && marks->marks[premise] != QS_FREE)
            qs_board_set(marks, qs_square_at(marks->size, premise), QS_FREE);
    }
}

/* No witness is taken on trust. */
static qs_answer recheck(qs_reason_search *self, const qs_premises *premises, qs_answer answer)
{
    if (answer != QS_SATISFIABLE || qs_premises_are_met(premises, &self->reply.queens))
        return answer;
    self->solver.status = QS_CHECK_FAILED;
    return QS_UNKNOWN;
}

static qs_answer solve(qs_reason_search *self, const qs_premises *premises, const bool *firm,
                       uint64_t effort)
{
    return recheck(self, premises,
                   qs_ask_about_premises(&self->solver, premises, firm, effort, &self->reply));
}

/* If the premises are refuted, the reason becomes those of them that were used. */
static qs_answer ask(qs_reason_search *self, const qs_premises *premises)
{
    const qs_answer answer = solve(self, premises, self->needed, self->effort);
    if (answer == QS_UNSATISFIABLE)
        keep_failed_premises(self);
    return answer;
}

/* Asks about the reason's marks and all lines. Assuming no mark is several times faster, but shows
 * only which lines were used. They join the reason. */
static qs_answer ask_firmly(qs_reason_search *self, uint64_t effort)
{
    const qs_premises board = {self->reason.marks, self->every_line};
    const qs_answer answer = solve(self, &board, self->is_mark, effort);
    for (size_t i = 0; answer == QS_UNSATISFIABLE && i < self->reply.failed.count; i++)
        self->reason.demanded[(size_t)self->reply.failed.items[i] - qs_board_area(board.marks)] =
            true;
    return answer;
}

static bool walk(qs_reason_search *self, const qs_premises *premises)
{
    return qs_walk_to_witness(&self->walk, premises, &self->reply.queens, &self->pool) &&
           recheck(self, premises, QS_SATISFIABLE) == QS_SATISFIABLE;
}

static uint32_t count_lines(const qs_premises *premises)
{
    uint32_t lines = 0;
    for (uint32_t line = 0; line < 2 * premises->marks->size; line++)
        lines += premises->demanded[line];
    return lines;
}

/* Whether the reason's own lines refute its marks, if they are few enough to be worth a try. */
static bool is_refuted_locally(qs_reason_search *self)
{
    return count_lines(&self->reason) <= self->reason.marks->size &&
           ask(self, &self->reason) == QS_UNSATISFIABLE;
}

qs_status qs_reason_search_decide(qs_reason_search *self, bool *solvable)
{
    const qs_premises problem = {self->reason.marks, self->every_line};
    qs_fault clash;
    bool is_plain = qs_board_find_attack(problem.marks, &clash); /* or propagation refutes it */
    if (is_plain)
        memset(self->reason.demanded, 0, 2 * (size_t)problem.marks->size * sizeof(bool));
    else
        is_plain = qs_keep_tight_lines(&self->reason, &self->pool);
    *solvable = walk(self, &problem);
    self->is_violator = !*solvable && !is_plain && qs_keep_violator(&self->reason, &self->pool);
    const qs_answer answer = *solvable ? QS_SATISFIABLE
                             : self->is_violator || is_refuted_locally(self)
                                 ? QS_UNSATISFIABLE
                                 : ask_firmly(self, QS_ANY_EFFORT);
    if (qs_solver_is_loaded(&self->solver))
        self->effort += qs_solver_effort(&self->solver);
    *solvable = answer == QS_SATISFIABLE;
    assert(answer != QS_UNKNOWN || status_of(self) != QS_OK);
    return status_of(self);
}

static qs_answer try_without_queen(qs_reason_search *self, qs_square square)
{
    const qs_premises rest = {self->reason.marks, self->every_line};
    qs_board_set(rest.marks, square, QS_FREE);
    const qs_answer answer = walk(self, &rest)          ? QS_SATISFIABLE
                             : is_refuted_locally(self) ? QS_UNSATISFIABLE
                                                        : ask(self, &rest);
    qs_board_set(rest.marks, square, answer == QS_UNSATISFIABLE ? QS_FREE : QS_QUEEN);
    return answer;
}

/* Any solution that unblocking the square lets in has a queen on it, which shortens the search. */
static qs_answer try_without_block(qs_reason_search *self, qs_square square)
{
    const qs_premises rest = {self->reason.marks, self->every_line};
    qs_board_set(rest.marks, square, QS_QUEEN);
    const bool found = walk(self, &rest);
    qs_board_set(rest.marks, square, QS_FREE);
    if (!found && is_refuted_locally(self))
        return QS_UNSATISFIABLE;
    qs_board_set(rest.marks, square, QS_QUEEN);
    const qs_answer answer = found ? QS_SATISFIABLE : ask_firmly(self, self->effort);
    qs_board_set(rest.marks, square, answer == QS_UNSATISFIABLE ? QS_FREE : QS_BLOCKED);
    return answer;
}

static qs_answer try_without_line(qs_reason_search *self, size_t line)
{
    qs_premises *rest = &self->reason;
    rest->demanded[line] = false;
    const qs_answer answer = walk(self, rest) ? QS_SATISFIABLE : ask(self, rest);
    rest->demanded[line] = answer != QS_UNSATISFIABLE;
    return answer;
}

/* Any queens that dropping a block lets in include one on its square. */
static qs_answer try_violator_without(qs_reason_search *self, qs_square square)
{
    qs_premises *rest = &self->reason;
    const qs_mark mark = qs_board_at(rest->marks, square);
    qs_board_set(rest->marks, square, mark == QS_BLOCKED ? QS_QUEEN : QS_FREE);
    const qs_answer answer = walk(self, rest) ? QS_SATISFIABLE
                             : qs_is_hall_violator(rest)
                                 ? QS_UNSATISFIABLE
                                 : solve(self, rest, self->is_mark, self->effort);
    qs_board_set(rest->marks, square, answer == QS_UNSATISFIABLE ? QS_FREE : mark);
    return answer;
}

static bool is_in_doubt(const qs_reason_search *self, size_t premise)
{
    const qs_board *marks = self->reason.marks;
    return !self->needed[premise] &&
           (self->is_mark[premise] ? marks->marks[premise] != QS_FREE
                                   : self->reason.demanded[premise - qs_board_area(marks)]);
}

static qs_answer try_without(qs_reason_search *self, size_t premise)
{
    const qs_board *marks = self->reason.marks;
    if (!self->is_mark[premise])
        return try_without_line(self, premise - qs_board_area(marks));
    const qs_square square = qs_square_at(marks->size, premise);
    if (self->is_violator)
        return try_violator_without(self, square);
    return marks->marks[premise] == QS_QUEEN ? try_without_queen(self, square)
                                             : try_without_block(self, square);
}

/* Tries each premise from `first` up to `end` once. False if any was put off. */
static bool run_round(qs_reason_search *self, size_t first, size_t end)
{
    bool settled = true;
    for (size_t premise = first; premise < end && status_of(self) == QS_OK; premise++) {
        if (!is_in_doubt(self, premise))
            continue;
        self->solver.status = qs_budget_check(self->pool.budget);
        const qs_answer answer = try_without(self, premise);
        self->needed[premise] = answer == QS_SATISFIABLE;
        settled &= answer != QS_UNKNOWN;
        qs_monitor_report(self->monitor, ++self->trials, 0);
    }
    return settled;
}

static void settle(qs_reason_search *self, size_t first, size_t end)
{
    while (!run_round(self, first, end))
        self->effort *= EFFORT_GROWTH;
}

/* Whether what is left is still a Hall violator. */
static bool shrink_violator(qs_reason_search *self)
{
    const qs_premises *reason = &self->reason;
    settle(self, 0, qs_premise_count(reason));
    self->is_violator = false;
    memset(self->needed, 0, qs_premise_count(reason) * sizeof *self->needed);
    return count_lines(reason) >= QS_LEAST_CROWD && qs_is_hall_violator(reason);
}

static qs_status make_minimal(qs_reason_search *self)
{
    qs_premises *reason = &self->reason;
    if (ask(self, reason) == QS_SATISFIABLE) /* this drops all that is plainly idle */
        return QS_CHECK_FAILED;
    settle(self, 0, qs_board_area(reason->marks));
    qs_set_implied_demands(reason, false);
    settle(self, qs_board_area(reason->marks), qs_premise_count(reason));
    return status_of(self);
}

qs_status qs_reason_search_shrink(qs_reason_search *self, bool is_patient)
{
    if (!self->is_violator || !shrink_violator(self))
        return make_minimal(self);
    const uint32_t size = self->reason.marks->size;
    const qs_premises violator = {qs_pool_board(self->reason.marks, &self->pool),
                                  qs_demand_all(size, &self->pool)};
    if (self->pool.failed)
        return QS_OUT_OF_MEMORY;
    memcpy(violator.demanded, self->reason.demanded, 2 * (size_t)size * sizeof *violator.demanded);
    qs_budget *budget = self->pool.budget;
    if (!is_patient)
        budget->deadline = qs_now() + VIOLATOR_SECONDS;
    const qs_status status = make_minimal(self);
    if (status == QS_OUT_OF_TIME)
        self->reason = violator;
    return status;
}
