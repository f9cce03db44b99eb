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

/* A square that the model leaves out is empty. */
static qs_status decode_model(void *context, qs_clause sorted)
{
    decoder *self = context;
    qs_board *board = self->board;
    for (size_t i = 0; i < qs_board_area(board); i++) {
        const bool queen =
            qs_find_sorted(sorted.literals, sorted.length, self->numbering->variables[i]) >= 0;
        qs_board_set(board, qs_square_at(board->size, i), queen ? QS_QUEEN : QS_FREE);
    }
    qs_fault fault;
    qs_board_solves(board, self->problem, &fault);
    return self->on_board(self->context, board, &fault) ? QS_OK : QS_STOPPED;
}

qs_status qs_decode(const char *path, const qs_board *problem, const qs_numbering *numbering,
                    qs_board_fn on_board, void *context, qs_error *error)
{
    qs_numbering *usual = NULL;
    qs_status status = numbering
                           ? qs_numbering_check_size(numbering, problem, error)
                           : qs_numbering_new((qs_layout){.size = problem->size}, &usual, error);
    decoder self = {problem, numbering ? numbering : usual, NULL, on_board, context};
    if (status == QS_OK)
        status = qs_board_new(problem->size, &self.board, error);
    if (status == QS_OK)
        status = qs_read_answer(path, decode_model, &self, error);
    qs_board_free(self.board);
    qs_numbering_free(usual);
    return qs_explain(error, status);
}
