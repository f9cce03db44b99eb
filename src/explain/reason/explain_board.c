/* qs_explain_board: reach a verdict, shrink the reason, recheck it, and put it into words. */
#include "board/rules.h"
#include "explain/reason/deduction.h"
#include "explain/reason/position.h"
#include "explain/reason/search.h"

#include <string.h>

#define SHRINKING_SHARE 0.75 /* of the time after the verdict. The rest is for the recheck. */

typedef struct owned_explanation {
    qs_explanation shown;
    qs_pool pool; /* holds this structure too */
} owned_explanation;

void qs_explanation_free(qs_explanation *explanation)
{
    if (explanation)
        qs_pool_release(&((owned_explanation *)explanation)->pool);
}

static qs_status show_solution(qs_explanation *shown, const qs_squares *queens, qs_pool *pool)
{
    qs_board *solution = qs_pool_board(shown->problem, pool);
    if (!solution)
        return QS_OUT_OF_MEMORY;
    *solution = (qs_board){.size = solution->size};
    memset(solution->marks, QS_FREE, qs_board_area(solution));
    for (size_t i = 0; i < queens->count; i++)
        qs_board_set(solution, queens->items[i], QS_QUEEN);
    shown->solution = solution;
    qs_fault fault;
    return qs_board_solves(solution, shown->problem, &fault) ? QS_OK : QS_CHECK_FAILED;
}

static const char *name_marks(const qs_board *board, qs_mark mark, qs_pool *pool)
{
    qs_squares squares = {0};
    qs_list_marks(board, mark, &squares, pool);
    const char *names = qs_phrase_of_squares(board->size, &squares, "and", pool);
    qs_pool_free(pool, squares.items);
    return names;
}

static const char *word_marks(const qs_board *marks, qs_pool *pool)
{
    const char *queens =
        qs_pool_printf(pool, "with %s on %s", marks->queen_count == 1 ? "a queen" : "queens",
                       name_marks(marks, QS_QUEEN, pool));
    const char *blocked =
        qs_pool_printf(pool, "with %s blocked", name_marks(marks, QS_BLOCKED, pool));
    if (marks->queen_count > 0 && marks->blocked_count > 0)
        return qs_pool_printf(pool, "%s, and %s", queens, blocked);
    return marks->queen_count > 0     ? queens
           : marks->blocked_count > 0 ? blocked
                                      : "even on the empty board";
}

static const char *word_reason(const qs_explanation *shown, qs_pool *pool)
{
    const size_t count = shown->line_count;
    qs_fault clash;
    if (qs_board_find_attack(shown->reason, &clash))
        return qs_pool_printf(pool, "The given queens on %s, so they attack each other.",
                              clash.reason);
    return qs_sentence(
        qs_pool_printf(pool, "%s, %s cannot %shave a queen", word_marks(shown->reason, pool),
                       qs_phrase_of_lines(shown->reason->size, shown->lines, count, pool),
                       count == 1   ? ""
                       : count == 2 ? "both "
                                    : "all "),
        pool);
}

/* Dropping premises can take away what let propagation succeed, so they are given back in turn. */
static void show_steps(qs_explanation *shown, const qs_reason_search *search, qs_pool *pool)
{
    const qs_premises tries[] = {{(qs_board *)shown->reason, search->reason.demanded},
                                 {(qs_board *)shown->reason, search->every_line},
                                 {(qs_board *)shown->problem, search->every_line}};
    qs_deductions steps = {0};
    qs_fault clash;
    for (size_t i = 0; i < sizeof tries / sizeof *tries && steps.count == 0 &&
                       !qs_board_find_attack(tries[i].marks, &clash);
         i++) {
        qs_tell_steps(&tries[i], &steps, pool);
        shown->steps_start = steps.count > 0 ? tries[i].marks : NULL;
    }
    shown->steps = steps.items;
    shown->step_count = steps.count;
}

static qs_status show_reason(qs_explanation *shown, const qs_reason_search *search, qs_pool *pool)
{
    const uint32_t size = shown->problem->size;
    QS_LIST(qs_board_line) lines = {0};
    for (uint32_t line = 0; line < 2 * size; line++)
        if (search->reason.demanded[line])
            QS_PUSH(pool, &lines, qs_board_line_at(size, line));
    shown->lines = lines.items;
    shown->line_count = lines.count;
    shown->reason = qs_pool_board(search->reason.marks, pool);
    if (pool->failed)
        return QS_OUT_OF_MEMORY;
    shown->words = word_reason(shown, pool);
    show_steps(shown, search, pool);
    return qs_pool_status(pool);
}

/* `shrinking` is the search's budget, and a part of `whole`. */
static qs_status find_reason(qs_explanation *shown, qs_reason_search *search, qs_budget *whole,
                             qs_budget *shrinking, qs_pool *pool)
{
    const double now = qs_now();
    const bool has_limit = whole->deadline > 0;
    whole->deadline = has_limit ? whole->deadline : now + QS_EXPLAIN_SECONDS;
    shrinking->deadline = now + SHRINKING_SHARE * (whole->deadline - now);
    qs_status status = qs_reason_search_shrink(search, has_limit);
    shown->minimal = status == QS_OK;
    if (status == QS_OK || status == QS_OUT_OF_TIME)
        status = qs_recheck_reason(&search->reason, whole);
    shown->rechecked = status == QS_OK;
    if (status != QS_OK && status != QS_OUT_OF_TIME)
        return status;
    whole->deadline = 0; /* what was found is worth telling in full */
    status = show_reason(shown, search, pool);
    return status == QS_OK ? qs_budget_check(whole) : status;
}

static qs_status inquire(qs_explanation *shown, const qs_options *settings, qs_pool *pool)
{
    qs_budget part;
    qs_budget_init_part(&part, pool->budget, 0);
    qs_reason_search search;
    bool solvable = false;
    qs_status status = qs_reason_search_open(&search, shown->problem, &part, settings->monitor);
    if (status == QS_OK)
        status = qs_reason_search_decide(&search, &solvable);
    if (status == QS_OK)
        status = solvable ? show_solution(shown, &search.reply.queens, pool)
                          : find_reason(shown, &search, pool->budget, &part, pool);
    qs_reason_search_close(&search);
    return status;
}

qs_status qs_explain_board(const qs_board *problem, const qs_options *options,
                           qs_explanation **explanation, qs_error *error)
{
    *explanation = NULL;
    qs_options settings;
    qs_budget budget;
    qs_status status = qs_budget_start(&budget, options, &settings, error);
    if (status != QS_OK)
        return status;
    qs_pool pool = {.budget = &budget};
    owned_explanation *owned = qs_pool_alloc(&pool, 1, sizeof *owned);
    qs_explanation shown = {.problem = qs_pool_board(problem, &pool)};
    status = pool.failed ? QS_OUT_OF_MEMORY : inquire(&shown, &settings, &pool);
    if (status != QS_OK) {
        qs_pool_release(&pool);
        return status == QS_CHECK_FAILED
                   ? qs_fail(error, status,
                             "an answer failed its recheck; this is a bug in queensat")
                   : qs_with_message(error, status);
    }
    qs_pool_detach(&pool);
    *owned = (owned_explanation){shown, pool};
    *explanation = &owned->shown;
    return QS_OK;
}
