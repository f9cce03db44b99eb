/* A solver's models as boards. */
#include "board/rules.h"
#include "cnf/answer.h"
#include "cnf/clause_set.h"
#include "reading/columns.h"

#include <queensat/limits.h>

#include <string.h>

typedef struct decoder {
    const qs_board *problem;
    const qs_numbering *numbering;
    qs_column_codes codes; /* those that fit the models so far, while they are several */
    qs_numbering *own;
    qs_board *board;
    qs_group group;
    qs_clause_set solutions;
    qs_clause_set classes; /* the first solution of each */
    qs_board_fn on_board;
    void *context;
    qs_error *error;
} decoder;

static bool holds(qs_clause sorted, qs_literal literal)
{
    return qs_find_sorted(sorted.literals, sorted.length, literal) >= 0;
}

/* A square that the model leaves out is empty. Of a row's bits, one that it leaves out is false. */
static bool has_queen(qs_clause sorted, qs_clause conjunction)
{
    for (size_t i = 0; i < conjunction.length; i++) {
        const qs_literal literal = conjunction.literals[i];
        if (literal < 0 && conjunction.length > 1 ? holds(sorted, -literal)
                                                  : !holds(sorted, literal))
            return false;
    }
    return true;
}

static bool read_board(decoder *self, const qs_numbering *numbering, qs_clause sorted,
                       qs_fault *fault)
{
    qs_board *board = self->board;
    for (size_t i = 0; i < qs_board_area(board); i++)
        qs_board_set(board, qs_square_at(board->size, i),
                     has_queen(sorted, qs_conjunction_of(numbering, i)) ? QS_QUEEN : QS_FREE);
    return qs_board_solves(board, self->problem, fault);
}

static void find_columns(const qs_board *solution, uint32_t *columns)
{
    const uint32_t size = solution->size;
    for (uint32_t row = 0; row < size; row++) {
        const uint8_t *marks = solution->marks + (size_t)row * size;
        columns[row] = (uint32_t)((const uint8_t *)memchr(marks, QS_QUEEN, size) - marks);
    }
}

static bool use_code(decoder *self, size_t index)
{
    qs_numbering_free(self->own);
    self->numbering = self->own = qs_numbering_of_code(&self->codes.items[index]);
    return self->own != NULL;
}

/* Keeps the codes under which the model is a solution, or else the likeliest. They must agree. */
static qs_status narrow_codes(decoder *self, qs_clause sorted)
{
    uint32_t first[QS_MAX_NUMBERED_SIZE];
    uint32_t other[QS_MAX_NUMBERED_SIZE];
    size_t kept = 0;
    for (size_t i = 0; i < self->codes.count; i++) {
        qs_fault fault;
        if (!use_code(self, i))
            return QS_OUT_OF_MEMORY;
        if (!read_board(self, self->own, sorted, &fault))
            continue;
        find_columns(self->board, kept == 0 ? first : other);
        if (kept > 0 && memcmp(first, other, self->board->size * sizeof *first) != 0)
            return qs_fail(self->error, QS_UNSURE,
                           "two ways of writing the columns make different solutions of one "
                           "model; only the formula can settle which is meant");
        self->codes.items[kept++] = self->codes.items[i];
    }
    self->codes.count = kept;
    return use_code(self, 0) ? QS_OK : QS_OUT_OF_MEMORY;
}

/* Packs the columns as the digits of as few numbers as will hold them. */
static void remember(qs_clause_set *set, const uint32_t *columns, uint32_t size)
{
    qs_literal packed[QS_MAX_SIZE];
    size_t count = 0;
    for (uint32_t row = 0; row < size; row++) {
        if (count == 0 || (uint32_t)packed[count - 1] >= INT32_MAX / size)
            packed[count++] = 1;
        packed[count - 1] = packed[count - 1] * (qs_literal)size + (qs_literal)columns[row];
    }
    if (set->clauses.literals.count + count >= UINT32_MAX)
        set->clauses.pool->failed = true;
    qs_clause_set_add(set, (qs_clause){packed, count});
}

static qs_status count_solution(decoder *self)
{
    const uint32_t size = self->board->size;
    uint32_t columns[QS_MAX_SIZE];
    find_columns(self->board, columns);
    remember(&self->solutions, columns, size);
    qs_move_to_first_of_class(self->group, size, columns);
    remember(&self->classes, columns, size);
    return qs_pool_status(self->solutions.clauses.pool);
}

static qs_status decode_model(void *context, qs_clause sorted)
{
    decoder *self = context;
    const qs_status status = self->codes.count > 1 ? narrow_codes(self, sorted) : QS_OK;
    if (status != QS_OK)
        return status;
    qs_fault fault;
    if (read_board(self, self->numbering, sorted, &fault) && count_solution(self) != QS_OK)
        return QS_OUT_OF_MEMORY;
    return self->on_board(self->context, self->board, &fault) ? QS_OK : QS_STOPPED;
}

static qs_status assume_numbering(decoder *self, qs_reading_kind kind, qs_pool *pool,
                                  qs_error *error)
{
    const uint32_t size = self->problem->size;
    if (kind != QS_READ_SQUARES && size > QS_MAX_NUMBERED_SIZE)
        return qs_fail(error, QS_TOO_LARGE,
                       "size %u is past the limit of %d for columns as numbers", size,
                       QS_MAX_NUMBERED_SIZE);
    if (kind != QS_READ_SQUARES)
        qs_list_column_codes(kind, size, 1, &self->codes, pool);
    self->numbering = self->own =
        self->codes.count > 0
            ? qs_numbering_of_code(&self->codes.items[0])
            : qs_numbering_of_layout(qs_layout_complete((qs_layout){.size = size}), 1);
    return self->own ? qs_pool_status(pool) : QS_OUT_OF_MEMORY;
}

static bool assigns_every_square(void *context, qs_clause sorted)
{
    const decoder *self = context;
    for (size_t i = 0; i < qs_board_area(self->board) * self->numbering->width; i++)
        if (!holds(sorted, self->numbering->literals[i]) &&
            !holds(sorted, -self->numbering->literals[i]))
            return false;
    return true;
}

static qs_answer_sink sink_of(decoder *self)
{
    const qs_numbering *numbering = self->numbering;
    qs_answer_sink sink = {
        .accept = decode_model, .is_whole = assigns_every_square, .context = self};
    for (size_t i = 0; i < qs_board_area(self->board) * numbering->width; i++)
        if (qs_variable(numbering->literals[i]) > sink.last_variable)
            sink.last_variable = qs_variable(numbering->literals[i]);
    if (numbering->kind == QS_READ_SQUARES && numbering->layout.first_variable == 1)
        sink.rows = numbering->size;
    return sink;
}

qs_status qs_decode(const char *path, const qs_options *options, const qs_board *problem,
                    const qs_numbering *numbering, qs_board_fn on_board, void *context,
                    qs_answer_claims *claims, qs_error *error)
{
    *claims = (qs_answer_claims){0};
    qs_options settings;
    qs_budget budget;
    qs_status status = qs_budget_start(&budget, options, &settings, error);
    if (status != QS_OK)
        return status;

    qs_pool pool = {.budget = &budget};
    decoder self = {.problem = problem,
                    .numbering = numbering,
                    .group = qs_group_of(problem),
                    .solutions.clauses.pool = &pool,
                    .classes.clauses.pool = &pool,
                    .on_board = on_board,
                    .context = context,
                    .error = error};
    status = numbering ? qs_numbering_check_size(numbering, problem, error)
                       : assume_numbering(&self, settings.columns, &pool, error);
    if (status == QS_OK)
        status = qs_board_new(problem->size, &self.board, error);
    if (status == QS_OK) {
        const qs_answer_sink sink = sink_of(&self);
        status = qs_read_answer(path, &sink, claims, &budget, error);
    }
    claims->solutions = qs_clause_count(&self.solutions.clauses);
    claims->classes = qs_clause_count(&self.classes.clauses);
    qs_board_free(self.board);
    qs_numbering_free(self.own);
    qs_pool_release(&pool);
    return qs_with_message(error, status);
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
        decoder self = {.problem = problem, .board = *board};
        read_board(&self, numbering ? numbering : own, qs_clause_of(&sorted), fault);
    }
    qs_numbering_free(own);
    qs_pool_release(&pool);
    return qs_with_message(error, status);
}
