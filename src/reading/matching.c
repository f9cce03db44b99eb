/* The board from the models. If a formula has as many models as some size has solutions, then each
 * of its literals is a column of bits over the models, and each square, or bit of a row's column,
 * is one over the solutions. We seek literals whose columns are the squares', in some order of the
 * models.
 *
 * The literals chosen so far divide the models into classes, and the squares divide the solutions
 * likewise. The next literal must be true as often in each class as its square is. */
#include "backtrack/lister.h"
#include "reading/proposers.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SMALLEST_SIZE = 5,
    LARGEST_SIZE = QS_LARGEST_MATCHED_SIZE,
    FEWEST_SOLUTIONS = 10, /* with the 2 or 4 of sizes 4 and 6, almost anything matches */
    MOST_STEPS = 50000000
};

/* Each model, and each solution, has the hash of its values so far, which names its class. */
typedef struct classes {
    uint64_t of_model[QS_MOST_MODELS];
    uint64_t of_solution[QS_MOST_MODELS];
} classes;

typedef struct matcher {
    const qs_model_table *models;
    qs_budget budget;
    uint32_t size;
    uint8_t solutions[QS_MOST_MODELS][LARGEST_SIZE];
    qs_literals with_count[QS_MOST_MODELS + 1]; /* the literals that are true in so many models */

    qs_reading_kind kind;
    uint32_t width;       /* the literals of a row */
    uint32_t first_value; /* of the left column, in binary */
    qs_literal chosen[LARGEST_SIZE * LARGEST_SIZE];
    classes levels[LARGEST_SIZE * LARGEST_SIZE + 1];
} matcher;

/* Whether the literal at `index` of a row is true if its queen is in that column. */
static bool value_for(const matcher *self, uint32_t index, uint32_t column)
{
    return self->kind == QS_READ_SQUARES ? column == index
           : self->kind == QS_READ_ORDER ? column <= index
                                         : ((column + self->first_value) >> index & 1) != 0;
}

static bool solution_has(const matcher *self, size_t solution, uint32_t place)
{
    return value_for(self, place % self->width, self->solutions[solution][place / self->width]);
}

static bool model_has(const matcher *self, size_t model, qs_literal literal)
{
    return qs_bit_of(&self->models->columns[qs_variable(literal)], model) == (literal > 0);
}

static uint64_t refine(uint64_t hash, bool value)
{
    hash = (hash + 1 + value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

static bool is_chosen(const matcher *self, uint32_t places, qs_literal literal)
{
    for (uint32_t place = 0; place < places; place++)
        if (qs_variable(self->chosen[place]) == qs_variable(literal))
            return true;
    return false;
}

/* Chooses a literal for this place and each after it. Literals with the same column, such as the
 * two sides of a buffer, lead to the same classes, so only the first is tried. */
static bool match_from(matcher *self, uint32_t place)
{
    if (place == self->size * self->width)
        return true;
    const size_t count = self->models->count;
    const classes *before = &self->levels[place];
    classes *after = &self->levels[place + 1];
    uint64_t wanted = 0;
    size_t ones = 0;
    for (size_t i = 0; i < count; i++) {
        const bool value = solution_has(self, i, place);
        after->of_solution[i] = refine(before->of_solution[i], value);
        wanted += after->of_solution[i];
        ones += value;
    }
    uint64_t last_tried = 0;
    const qs_literals *candidates = &self->with_count[ones];
    for (size_t k = 0; k < candidates->count && qs_budget_check(&self->budget) == QS_OK; k++) {
        const qs_literal literal = self->chosen[place] = candidates->items[k];
        uint64_t found = 0;
        uint64_t in_order = 0;
        for (size_t i = 0; i < count; i++) {
            after->of_model[i] = refine(before->of_model[i], model_has(self, i, literal));
            found += after->of_model[i];
            in_order += after->of_model[i] * (2 * i + 1);
        }
        qs_budget_spend(&self->budget, count);
        if (found != wanted || in_order == last_tried || is_chosen(self, place, literal))
            continue;
        last_tried = in_order;
        if (match_from(self, place + 1))
            return true;
    }
    return false;
}

/* Leaves `size` at 0 unless the models are as many as its solutions. False without memory. */
static bool find_size(matcher *self)
{
    for (uint32_t size = SMALLEST_SIZE; size <= LARGEST_SIZE && self->size == 0; size++) {
        qs_board *board = NULL;
        if (qs_board_new(size, &board, NULL) != QS_OK)
            return false;
        qs_lister lister;
        qs_lister_init(&lister, board);
        qs_board_free(board);
        size_t count = 0;
        for (qs_lister_event event; count <= self->models->count &&
                                    (event = qs_lister_next(&lister)) != QS_LISTER_FINISHED;) {
            for (uint32_t row = 0; event == QS_LISTER_FOUND && row < size; row++)
                self->solutions[count][row] = (uint8_t)lister.queens[row];
            count += event == QS_LISTER_FOUND;
        }
        self->size = count == self->models->count ? size : 0;
    }
    return true;
}

/* Positive literals and low variables come first, as the likeliest. */
static void sort_by_count(matcher *self, qs_pool *pool)
{
    const qs_model_table *models = self->models;
    for (int sign = 1; sign >= -1; sign -= 2)
        for (qs_literal variable = 1; variable <= models->cnf->formula.variable_count; variable++) {
            size_t ones = 0;
            for (size_t i = 0; i < models->count; i++)
                ones += model_has(self, i, sign * variable);
            if (!models->is_free[variable])
                QS_PUSH(pool, &self->with_count[ones], sign * variable);
        }
}

static qs_numbering *reading_of_columns(const matcher *self)
{
    const qs_literal *numbers = self->models->cnf->numbers.items;
    qs_numbering *reading = qs_numbering_allocate(self->size, self->width);
    if (!reading)
        return NULL;
    for (uint32_t i = 0; i < self->size * self->size * self->width; i++) {
        const qs_square square = qs_square_at(self->size, i / self->width);
        const qs_literal literal =
            qs_rename(numbers, self->chosen[square.row * self->width + i % self->width]);
        reading->literals[i] = value_for(self, i % self->width, square.column) ? literal : -literal;
    }
    reading->kind = self->kind;
    reading->source = QS_FROM_CLAUSES;
    const uint32_t last = self->size * self->width - 1;
    bool is_run = true;
    for (uint32_t place = 0; place <= last; place++)
        is_run &= qs_rename(numbers, self->chosen[place]) ==
                  numbers[qs_variable(self->chosen[0])] + (qs_literal)place;
    reading->orientation = is_run ? QS_REGULAR_ORDER : QS_ANY_SIDE_UP;
    snprintf(reading->words, sizeof reading->words,
             is_run ? "variables %d-%d give each row's column in %s"
                    : "the literals %d ... %d give each row's column in %s",
             qs_rename(numbers, self->chosen[0]), qs_rename(numbers, self->chosen[last]),
             self->kind == QS_READ_BINARY ? "binary" : "the order encoding");
    return reading;
}

static void propose_matches(matcher *self, qs_ranking *ranking)
{
    for (; self->first_value <= (self->kind == QS_READ_BINARY ? 1U : 0U); self->first_value++) {
        self->width = self->kind == QS_READ_BINARY ? 1 : self->size - (self->kind == QS_READ_ORDER);
        while (self->kind == QS_READ_BINARY && 1U << self->width < self->size + self->first_value)
            self->width++;
        qs_budget_init_steps(&self->budget, ranking->pool.budget, MOST_STEPS);
        if (!match_from(self, 0))
            continue;
        if (self->kind == QS_READ_SQUARES)
            qs_propose_grid(ranking, self->size, self->chosen);
        else
            qs_ranking_add(ranking, reading_of_columns(self));
        return;
    }
}

void qs_propose_match(qs_ranking *ranking, qs_reading_kind kind)
{
    const qs_model_table *models = ranking->models;
    if (!models->whole || models->count < FEWEST_SOLUTIONS)
        return;
    assert(models->count < QS_MOST_MODELS);
    qs_pool pool = {.budget = ranking->pool.budget};
    matcher *self = qs_pool_alloc(&pool, 1, sizeof *self);
    if (self) {
        self->models = models;
        self->kind = kind;
        pool.failed |= !find_size(self);
        if (!pool.failed && self->size > 0)
            sort_by_count(self, &pool);
        if (!pool.failed && self->size > 0)
            propose_matches(self, ranking);
    }
    ranking->pool.failed |= qs_pool_finish(&pool, QS_OK) != QS_OK;
}
