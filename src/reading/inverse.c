#include "reading/inverse.h"

enum {
    /* So many keys in a run stay together in the table, for the sake of the cache. */
    NEIGHBOURS = 64,
    /* More than the indices of a line's variables add up to. */
    COUNT_UNIT = QS_MAX_NUMBERED_SIZE * QS_MAX_NUMBERED_SIZE / 2,
    /* Sets the sums of two lines apart, whatever the signs of their weights. */
    LINE_UNIT = 2 * QS_MAX_NUMBERED_SIZE * (COUNT_UNIT + QS_MAX_NUMBERED_SIZE)
};
static_assert(LINE_UNIT <= INT32_MAX / QS_MAX_NUMBERED_SIZE, "a sum fits a key");

static uint32_t *first_of(const qs_key_index *self, int32_t key)
{
    const uint64_t hash = (uint32_t)((uint32_t)key / NEIGHBOURS * UINT32_C(0x9e3779b9));
    return &self->first[(hash * self->count >> 32) + (uint32_t)key % NEIGHBOURS];
}

static qs_key_index index_keys(const int32_t *keys, uint32_t count, qs_pool *pool)
{
    qs_key_index self = {keys, count, INT32_MAX, INT32_MIN, NULL, NULL};
    self.first = qs_pool_alloc(pool, (size_t)count + NEIGHBOURS, sizeof *self.first);
    self.next = qs_pool_alloc(pool, count, sizeof *self.next);
    for (uint32_t i = 0; !pool->failed && i < count; i++) {
        self.next[i] = *first_of(&self, keys[i]);
        *first_of(&self, keys[i]) = i + 1;
        self.lowest = keys[i] < self.lowest ? keys[i] : self.lowest;
        self.highest = keys[i] > self.highest ? keys[i] : self.highest;
    }
    return self;
}

/* One more than the key's next place, given what the last call returned or 0. Ends with 0. */
static uint32_t find_key(const qs_key_index *self, int32_t key, uint32_t found)
{
    if (key < self->lowest || key > self->highest)
        return 0;
    found = found > 0 ? self->next[found - 1] : *first_of(self, key);
    while (found > 0 && self->keys[found - 1] != key)
        found = self->next[found - 1];
    return found;
}

/* No other set of a line's variables has the sum of a square's. In binary that is plain. In order,
 * a square differs from the line's first in the first k variables or in the last k, and no other k
 * have indices that add up to so little, or to so much. */
static int32_t weight_of(qs_reading_kind kind, uint32_t index, qs_literal of_first_square)
{
    const int32_t weight = kind == QS_READ_BINARY ? 1 << index : COUNT_UNIT + (int32_t)index;
    return of_first_square > 0 ? -weight : weight;
}

qs_inverse qs_inverse_of(const qs_numbering *numbering, qs_pool *pool)
{
    const uint32_t size = numbering->size;
    const uint32_t width = numbering->width;
    qs_inverse self = {.width = width};
    if (width == 1) {
        self.squares = index_keys(numbering->literals, size * size, pool);
        return self;
    }
    assert(size <= QS_MAX_NUMBERED_SIZE && numbering->kind != QS_READ_SQUARES);
    int32_t *sums = qs_pool_alloc(pool, (size_t)size * size, sizeof *sums);
    qs_literal *variables = qs_pool_alloc(pool, (size_t)size * width, sizeof *variables);
    self.weights = qs_pool_alloc(pool, (size_t)size * width, sizeof *self.weights);
    for (uint32_t i = 0; !pool->failed && i < size * size; i++) {
        const qs_square at =
            qs_image_of_square(numbering->symmetry & QS_TRANSPOSE, size, qs_square_at(size, i));
        const qs_literal *literals = qs_conjunction_of(numbering, i).literals;
        sums[i] = (int32_t)at.row * LINE_UNIT;
        for (uint32_t k = 0, place = at.row * width; k < width; k++, place++) {
            if (at.column == 0) {
                variables[place] = qs_variable(literals[k]);
                self.weights[place] = weight_of(numbering->kind, k, literals[k]);
            }
            assert(variables[place] == qs_variable(literals[k]));
            sums[i] += literals[k] > 0 ? self.weights[place] : 0;
        }
    }
    self.squares = index_keys(sums, size * size, pool);
    self.variables = index_keys(variables, size * width, pool);
    return self;
}

qs_clause qs_inverse_literals(const qs_inverse *self)
{
    const qs_key_index *index = self->width == 1 ? &self->squares : &self->variables;
    return (qs_clause){index->keys, index->count};
}

void qs_inverse_place(const qs_inverse *self, qs_clause model, qs_board *board)
{
    const uint32_t width = self->width;
    int32_t sums[QS_MAX_NUMBERED_SIZE];
    qs_clause keys = model;
    if (width != 1) {
        for (uint32_t line = 0; line < board->size; line++)
            sums[line] = (int32_t)line * LINE_UNIT;
        for (size_t i = 0; width > 0 && i < model.length; i++)
            for (uint32_t found = 0;
                 (found = find_key(&self->variables, model.literals[i], found));)
                sums[(found - 1) / width] += self->weights[found - 1];
        keys = (qs_clause){sums, board->size};
    }
    qs_board_remove_queens(board);
    for (size_t i = 0; i < keys.length; i++)
        for (uint32_t found = 0; (found = find_key(&self->squares, keys.literals[i], found));)
            qs_board_set(board, qs_square_at(board->size, found - 1), QS_QUEEN);
}
