/* A solver's models as boards. */
#include "board/rules.h"
#include "cnf/answer.h"
#include "cnf/clause_set.h"
#include "reading/columns.h"
#include "reading/inverse.h"

#include <queensat/limits.h>

#include <string.h>

typedef struct decoder {
    const qs_board *problem;
    QS_LIST(qs_inverse) readings; /* those that fit the models so far, the likeliest first */
    qs_pool tables;               /* of the readings; like a numbering, outside the budget */
    qs_numbering *own;            /* a chain of those that the readings refer to */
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

static bool read_board(decoder *self, size_t reading, qs_clause sorted, qs_fault *fault)
{
    qs_inverse_place(&self->readings.items[reading], sorted, self->board);
    return qs_board_solves(self->board, self->problem, fault);
}

static void find_columns(const qs_board *solution, uint32_t *columns)
{
    for (uint32_t row = 0; row < solution->size; row++) {
        qs_square at = {row, 0};
        qs_seek_queen(solution, &at);
        columns[row] = at.column;
    }
}

/* Keeps the readings that make the model a solution, or else the likeliest. They must agree. */
static qs_status narrow_readings(decoder *self, qs_clause sorted)
{
    uint32_t first[QS_MAX_NUMBERED_SIZE];
    uint32_t other[QS_MAX_NUMBERED_SIZE];
    size_t kept = 0;
    for (size_t i = 0; i < self->readings.count; i++) {
        qs_fault fault;
        if (!read_board(self, i, sorted, &fault))
            continue;
        find_columns(self->board, kept == 0 ? first : other);
        if (kept > 0 && memcmp(first, other, self->board->size * sizeof *first) != 0)
            return qs_fail(self->error, QS_UNSURE,
                           "two ways of writing the columns make different solutions of one "
                           "model; only the formula can settle which is meant");
        self->readings.items[kept++] = self->readings.items[i];
    }
    self->readings.count = kept > 0 ? kept : 1;
    return QS_OK;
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
    const qs_status status = self->readings.count > 1 ? narrow_readings(self, sorted) : QS_OK;
    if (status != QS_OK)
        return status;
    qs_fault fault;
    if (read_board(self, 0, sorted, &fault) && count_solution(self) != QS_OK)
        return QS_OUT_OF_MEMORY;
    return self->on_board(self->context, self->board, &fault) ? QS_OK : QS_STOPPED;
}

static void add_reading(decoder *self, const qs_numbering *numbering)
{
    const qs_inverse inverse = qs_inverse_of(numbering, &self->tables);
    QS_PUSH(&self->tables, &self->readings, inverse);
}

/* Takes over the numbering, which is NULL without memory. Wide ones are too large to keep. */
static void add_own_reading(decoder *self, qs_numbering *numbering)
{
    self->tables.failed |= !numbering;
    if (numbering)
        add_reading(self, numbering);
    if (numbering && numbering->width == 1) {
        numbering->next = self->own;
        self->own = numbering;
    } else {
        qs_numbering_free(numbering);
    }
}

static qs_status assume_readings(decoder *self, qs_reading_kind kind)
{
    const uint32_t size = self->problem->size;
    if (kind != QS_READ_SQUARES && size > QS_MAX_NUMBERED_SIZE)
        return qs_fail(self->error, QS_TOO_LARGE,
                       "size %u is past the limit of %d for columns as numbers", size,
                       QS_MAX_NUMBERED_SIZE);
    qs_column_codes codes = {0};
    if (kind != QS_READ_SQUARES)
        qs_list_column_codes(kind, size, 1, &codes, &self->tables);
    for (size_t i = 0; i < codes.count; i++)
        add_own_reading(self, qs_numbering_of_code(&codes.items[i]));
    if (codes.count == 0)
        add_own_reading(self,
                        qs_numbering_of_layout(qs_layout_complete((qs_layout){.size = size}), 1));
    return QS_OK;
}

static bool assigns_every_square(void *context, qs_clause sorted)
{
    const decoder *self = context;
    const qs_clause needed = qs_inverse_literals(self->readings.items);
    for (size_t i = 0; i < needed.length; i++)
        if (!holds(sorted, needed.literals[i]) && !holds(sorted, -needed.literals[i]))
            return false;
    return true;
}

static qs_answer_sink sink_of(decoder *self, const qs_numbering *numbering)
{
    const qs_clause needed = qs_inverse_literals(self->readings.items);
    qs_answer_sink sink = {
        .accept = decode_model, .is_whole = assigns_every_square, .context = self};
    for (size_t i = 0; i < needed.length; i++)
        if (qs_variable(needed.literals[i]) > sink.last_variable)
            sink.last_variable = qs_variable(needed.literals[i]);
    if (numbering && numbering->kind == QS_READ_SQUARES && numbering->layout.first_variable == 1)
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
                    .group = qs_group_of(problem),
                    .solutions.clauses.pool = &pool,
                    .classes.clauses.pool = &pool,
                    .on_board = on_board,
                    .context = context,
                    .error = error};
    status = numbering ? qs_numbering_check_size(numbering, problem, error)
                       : assume_readings(&self, settings.columns);
    if (status == QS_OK && numbering)
        add_reading(&self, numbering);
    if (status == QS_OK)
        status =
            self.tables.failed ? QS_OUT_OF_MEMORY : qs_board_new(problem->size, &self.board, error);
    if (status == QS_OK) {
        const qs_answer_sink sink = sink_of(&self, numbering ? numbering : self.own);
        status = qs_read_answer(path, &sink, claims, &budget, error);
    }
    claims->solutions = qs_clause_count(&self.solutions.clauses);
    claims->classes = qs_clause_count(&self.classes.clauses);
    qs_board_free(self.board);
    qs_numbering_free(self.own);
    qs_pool_release(&self.tables);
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
    qs_inverse inverse = {0};
    if (status == QS_OK) {
        inverse = qs_inverse_of(numbering ? numbering : own, &pool);
        status = pool.failed ? QS_OUT_OF_MEMORY : qs_board_new(problem->size, board, error);
    }
    if (status == QS_OK) {
        qs_inverse_place(&inverse, qs_clause_of(&sorted), *board);
        qs_board_solves(*board, problem, fault);
    }
    qs_numbering_free(own);
    qs_pool_release(&pool);
    return qs_with_message(error, status);
}
