/* A model that is given as an array of literals, as a board. */
#include "board/rules.h"
#include "reading/numbering.h"

static bool is_true(const qs_literals *sorted, qs_literal literal)
{
    return qs_find_sorted(sorted->items, sorted->count, literal) >= 0;
}

static qs_status sort_model(qs_clause model, qs_literals *sorted, qs_pool *pool, qs_error *error)
{
    for (size_t i = 0; i < model.length; i++) {
        if (!qs_is_literal(model.literals[i]))
            return qs_fail(error, QS_BAD_ARGUMENT,
                           "literal %zu of the model is %d, but variables run from 1 to %d", i + 1,
                           model.literals[i], INT32_MAX);
        QS_PUSH(pool, sorted, model.literals[i]);
    }
    qs_sort_unique(sorted);
    const qs_literal torn = qs_find_both_signs(sorted);
    return torn == 0 ? qs_pool_status(pool)
                     : qs_fail(error, QS_BAD_ARGUMENT,
                               "variable %d is both true and false in the model", torn);
}

/* A square that the model leaves out is empty, and a bit that it leaves out is false. */
static void place_queens(const qs_literals *sorted, const qs_numbering *numbering, qs_board *board)
{
    for (size_t square = 0; square < qs_board_area(board); square++) {
        const qs_literal *needed = qs_conjunction_of(numbering, square).literals;
        uint32_t met = 0;
        for (uint32_t i = 0; i < numbering->width; i++)
            met += needed[i] < 0 && numbering->width > 1 ? !is_true(sorted, -needed[i])
                                                         : is_true(sorted, needed[i]);
        if (met == numbering->width)
            qs_board_set(board, qs_square_at(board->size, square), QS_QUEEN);
    }
}

qs_status qs_decode_model(const int32_t *literals, size_t count, const qs_board *problem,
                          const qs_numbering *numbering, qs_board **board, qs_fault *fault,
                          qs_error *error)
{
    *board = NULL;
    qs_pool pool = {0};
    qs_literals sorted = {0};
    qs_numbering *own = NULL;
    qs_status status = numbering
                           ? qs_numbering_check_size(numbering, problem, error)
                           : qs_numbering_new((qs_layout){.size = problem->size}, &own, error);
    if (status == QS_OK)
        status = sort_model((qs_clause){literals, count}, &sorted, &pool, error);
    if (status == QS_OK)
        status = qs_board_new(problem->size, board, error);
    if (status == QS_OK) {
        place_queens(&sorted, numbering ? numbering : own, *board);
        qs_board_solves(*board, problem, fault);
    }
    qs_numbering_free(own);
    qs_pool_release(&pool);
    return qs_explain(error, status);
}
