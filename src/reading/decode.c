/* A solver's models as boards. */
#include "board/rules.h"
#include "cnf/answer.h"
#include "reading/numbering.h"

typedef struct decoder {
    const qs_board *problem;
    const qs_numbering *numbering;
    qs_board *board;
    qs_board_fn on_board;
    void *context;
} decoder;

static bool holds(qs_clause sorted, qs_literal literal)
{
    return qs_find_sorted(sorted.literals, sorted.length, literal) >= 0;
}

/* A square that the model leaves out is empty. */
static qs_status decode_model(void *context, qs_clause sorted)
{
    decoder *self = context;
    qs_board *board = self->board;
    for (size_t i = 0; i < qs_board_area(board); i++) {
        const bool queen = holds(sorted, self->numbering->variables[i]);
        qs_board_set(board, qs_square_at(board->size, i), queen ? QS_QUEEN : QS_FREE);
    }
    qs_fault fault;
    qs_board_solves(board, self->problem, &fault);
    return self->on_board(self->context, board, &fault) ? QS_OK : QS_STOPPED;
}

static bool assigns_every_square(void *context, qs_clause sorted)
{
    const decoder *self = context;
    for (size_t i = 0; i < qs_board_area(self->board); i++)
        if (!holds(sorted, self->numbering->variables[i]) &&
            !holds(sorted, -self->numbering->variables[i]))
            return false;
    return true;
}

qs_status qs_decode_with(const char *path, const qs_options *options, const qs_board *problem,
                         const qs_numbering *numbering, qs_board_fn on_board, void *context,
                         qs_error *error)
{
    qs_options settings;
    qs_status status = qs_options_resolve(options, &settings, error);
    if (status != QS_OK)
        return status;
    qs_budget budget;
    qs_budget_init(&budget, &settings);

    qs_numbering *usual = NULL;
    status = numbering ? qs_numbering_check_size(numbering, problem, error)
                       : qs_numbering_new((qs_layout){.size = problem->size}, &usual, error);
    decoder self = {problem, numbering ? numbering : usual, NULL, on_board, context};
    const qs_answer_sink sink = {decode_model, assigns_every_square, &self};
    if (status == QS_OK)
        status = qs_board_new(problem->size, &self.board, error);
    if (status == QS_OK)
        status = qs_read_answer(path, &sink, &budget, error);
    qs_board_free(self.board);
    qs_numbering_free(usual);
    return qs_explain(error, status);
}

qs_status qs_decode(const char *path, const qs_board *problem, const qs_numbering *numbering,
                    qs_board_fn on_board, void *context, qs_error *error)
{
    return qs_decode_with(path, NULL, problem, numbering, on_board, context, error);
}
