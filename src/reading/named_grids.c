/* Names that differ only in their numbers are a family: q_0_0, q_0_1 and so on. Sorting brings each
 * family together, and the numbers that vary within it say where its members stand. Chess names
 * differ in a letter too, so they get a second sorting in which that letter counts as a number. */
#include "reading/named_grids.h"

#include "cnf/literal_text.h"

#include <queensat/limits.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum {
    MOST_GRIDS = 8,
    MOST_LISTS = 4,
    SHORTEST_LIST = 8, /* two bits for each of four rows */
    MOST_INDICES = 8,
    MOST_JOINED_DIGITS = 8
};

typedef struct member {
    const qs_label *label;
    const char *file; /* the letter of a chess name, or NULL */
} member;

typedef struct family {
    const member *members; /* in the file's order */
    size_t count;
} family;

typedef struct candidate {
    uint32_t size; /* 0 if the family makes no grid */
    bool is_linear;
    size_t holes;
    const qs_label **squares; /* by rows */
} candidate;

typedef struct finder {
    qs_pool scratch;
    candidate best[MOST_GRIDS + 1]; /* in order; the last place is for one that drops out */
    size_t count;
} finder;

/* The next character of a name's pattern, in which a number is one '0' and blanks are left out. */
static int next_symbol(const char **cursor, const char *file)
{
    const char *at = *cursor;
    while (*at == ' ')
        at++;
    const bool is_index = at == file || qs_is_digit(*at);
    *cursor = at + (qs_is_digit(*at) ? strspn(at, DIGITS) : 1);
    return is_index ? '0' : (unsigned char)*at;
}

static int compare_patterns(const member *a, const member *b)
{
    for (const char *left = a->label->name, *right = b->label->name;;) {
        const int symbol = next_symbol(&left, a->file);
        const int difference = symbol - next_symbol(&right, b->file);
        if (difference != 0 || symbol == '\0')
            return difference;
    }
}

static int compare_members(const void *left, const void *right)
{
    const member *a = left;
    const member *b = right;
    const int order = compare_patterns(a, b);
    return order != 0 ? order : (a->label > b->label) - (a->label < b->label);
}

/* The digits of a name's number at that place, from 0; none if it has fewer numbers. */
static qs_word digits_at(const char *name, size_t place)
{
    qs_word digits = {name, 0};
    for (size_t i = 0; i <= place; i++) {
        digits.text += digits.length;
        digits.text += strcspn(digits.text, DIGITS);
        digits.length = strspn(digits.text, DIGITS);
    }
    return digits;
}

static uint64_t value_of(qs_word digits)
{
    uint64_t value = 0;
    qs_word_number(digits, &value);
    return value < UINT32_MAX ? value : UINT32_MAX;
}

static uint64_t index_at(const member *one, size_t place)
{
    return value_of(digits_at(one->label->name, place));
}

/* The letter before a name's only number, or NULL. */
static const char *find_file(const char *name)
{
    const qs_word rank = digits_at(name, 0);
    const bool fits = rank.length > 0 && rank.text > name && qs_is_letter(rank.text[-1]) &&
                      digits_at(name, 1).length == 0;
    return fits ? rank.text - 1 : NULL;
}

static uint64_t file_of(const member *one)
{
    return (uint64_t)(qs_lower(*one->file) - 'a');
}

/* The values that a family's number takes. */
typedef struct axis {
    size_t place;
    uint64_t base; /* 0 or 1 */
    uint64_t length;
    bool varies;
} axis;

static axis measure_axis(family names, size_t place)
{
    uint64_t lowest = UINT64_MAX;
    uint64_t highest = 0;
    for (size_t i = 0; i < names.count; i++) {
        const uint64_t index = index_at(&names.members[i], place);
        lowest = index < lowest ? index : lowest;
        highest = index > highest ? index : highest;
    }
    const uint64_t base = lowest > 0;
    return (axis){place, base, highest - base + 1, lowest < highest};
}

static uint64_t position_on(axis along, const member *one)
{
    return index_at(one, along.place) - along.base;
}

static uint64_t larger(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

/* An empty grid, or none if the family is far too small for it. That keeps the work linear. */
static candidate begin_grid(finder *self, family names, uint64_t size)
{
    candidate grid = {0};
    if (size > QS_MAX_SIZE || size * size > 2 * names.count)
        return grid;
    grid.holes = (size_t)(size * size);
    grid.squares = qs_pool_alloc(&self->scratch, grid.holes, sizeof(const qs_label *));
    grid.size = grid.squares ? (uint32_t)size : 0;
    return grid;
}

/* False if the square is taken. */
static bool put(candidate *grid, uint64_t row, uint64_t column, const member *one)
{
    assert(row < grid->size && column < grid->size);
    const qs_label **square = &grid->squares[row * grid->size + column];
    if (*square)
        return false;
    *square = one->label;
    grid->holes--;
    return true;
}

static candidate lay_out_pairs(finder *self, family names, axis rows, axis columns)
{
    candidate grid = begin_grid(self, names, larger(rows.length, columns.length));
    for (const member *one = names.members; grid.size && one < names.members + names.count; one++)
        put(&grid, position_on(rows, one), position_on(columns, one), one);
    return grid;
}

static candidate lay_out_chess(finder *self, family names)
{
    const axis ranks = measure_axis(names, 0);
    uint64_t size = ranks.length;
    for (size_t i = 0; i < names.count; i++)
        size = larger(size, file_of(&names.members[i]) + 1);
    candidate grid = begin_grid(self, names, size);
    for (const member *one = names.members; grid.size && one < names.members + names.count; one++)
        put(&grid, size - 1 - position_on(ranks, one), file_of(one), one);
    return grid;
}

static candidate lay_out_linear(finder *self, family names, axis along)
{
    uint64_t size = 1;
    while (size * size < along.length && size <= names.count)
        size++;
    candidate grid = begin_grid(self, names, size);
    grid.is_linear = true;
    for (const member *one = names.members; grid.size && one < names.members + names.count; one++)
        put(&grid, position_on(along, one) / size, position_on(along, one) % size, one);
    return grid;
}

/* Puts a name on the first free square whose row and column, joined, give its digits. False if no
 * square does, free or not. */
static bool put_joined(candidate *grid, const member *one, axis along)
{
    const qs_word digits = digits_at(one->label->name, along.place);
    bool fits = false;
    for (size_t cut = 1; cut < digits.length; cut++) {
        const qs_word left = {digits.text, cut};
        const qs_word right = {digits.text + cut, digits.length - cut};
        const bool padded =
            (left.length > 1 && left.text[0] == '0') || (right.length > 1 && right.text[0] == '0');
        const uint64_t row = value_of(left) - along.base;
        const uint64_t column = value_of(right) - along.base;
        if ((padded && left.length != right.length) || row >= grid->size || column >= grid->size)
            continue;
        fits = true;
        if (put(grid, row, column, one))
            break;
    }
    return fits;
}

/* Q111 is both (1, 11) and (11, 1). If it is listed twice, each square gets one. If not, the second
 * round gives it both, as the formula did. */
static candidate lay_out_joined(finder *self, family names, size_t place, uint64_t base)
{
    uint64_t last = 0;
    for (size_t i = 0; i < names.count; i++) {
        const qs_word digits = digits_at(names.members[i].label->name, place);
        const size_t half = digits.length / 2;
        if (digits.length > MOST_JOINED_DIGITS)
            return (candidate){0};
        if (digits.length % 2 == 0)
            last = larger(last, value_of((qs_word){digits.text, half}));
    }
    const axis along = {.place = place, .base = base};
    candidate grid = begin_grid(self, names, last + 1 - base);
    for (size_t i = 0; grid.size && i < 2 * names.count; i++)
        if (!put_joined(&grid, &names.members[i % names.count], along))
            grid.size = 0;
    return grid;
}

static bool is_likelier(const candidate *a, const candidate *b)
{
    if ((a->holes == 0) != (b->holes == 0))
        return a->holes == 0;
    return a->is_linear != b->is_linear ? b->is_linear : a->size > b->size;
}

/* Ranks the grid if it lacks less than a row's worth, and says whether it does. */
static bool offer(finder *self, candidate grid)
{
    if (grid.holes >= grid.size) {
        qs_pool_free(&self->scratch, grid.squares);
        return false;
    }
    size_t place = self->count++;
    for (; place > 0 && is_likelier(&grid, &self->best[place - 1]); place--)
        self->best[place] = self->best[place - 1];
    self->best[place] = grid;
    if (self->count > MOST_GRIDS)
        qs_pool_free(&self->scratch, self->best[--self->count].squares);
    return true;
}

static void offer_family(finder *self, family names)
{
    const member *first = names.members;
    if (first->file) {
        offer(self, lay_out_chess(self, names));
        return;
    }
    if (digits_at(first->label->name, MOST_INDICES).length > 0)
        return;
    axis axes[MOST_INDICES];
    size_t count = 0;
    for (size_t place = 0; digits_at(first->label->name, place).length > 0; place++) {
        axes[count] = measure_axis(names, place);
        count += axes[count].varies;
    }
    if (count == 2)
        offer(self, lay_out_pairs(self, names, axes[0], axes[1]));
    else if (count == 1 && !offer(self, lay_out_joined(self, names, axes[0].place, 1)) &&
             !offer(self, lay_out_joined(self, names, axes[0].place, 0)))
        offer(self, lay_out_linear(self, names, axes[0]));
}

static int compare_indices(const void *left, const void *right)
{
    for (size_t place = 0; place < MOST_INDICES; place++) {
        const uint64_t a = index_at(left, place);
        const uint64_t b = index_at(right, place);
        if (a != b)
            return a < b ? -1 : 1;
    }
    return 0;
}

static void list_family(member *members, size_t count, qs_named_list *list, qs_pool *pool)
{
    qsort(members, count, sizeof *members, compare_indices);
    list->first_name = members[0].label->name;
    for (size_t i = 0; i < count; i++)
        if (members[i].label->literal != 0)
            QS_PUSH(pool, &list->literals, members[i].label->literal);
}

/* Leaves the members sorted into families. */
static member *list_members(qs_pool *pool, const qs_labels *labels, bool as_chess, size_t *count)
{
    member *members = qs_pool_alloc(pool, labels->count, sizeof *members);
    *count = 0;
    for (size_t i = 0; members && i < labels->count; i++) {
        const qs_label *label = &labels->items[i];
        members[*count] = (member){label, as_chess ? find_file(label->name) : NULL};
        *count += !as_chess || members[*count].file;
    }
    if (members)
        qsort(members, *count, sizeof *members, compare_members);
    return members;
}

static size_t end_of_family(const member *members, size_t count, size_t begin)
{
    size_t end = begin + 1;
    while (end < count && compare_patterns(&members[begin], &members[end]) == 0)
        end++;
    return end;
}

static void offer_families(finder *self, const qs_labels *labels, bool as_chess)
{
    size_t count = 0;
    member *members = list_members(&self->scratch, labels, as_chess, &count);
    for (size_t begin = 0, end = 0; begin < count; begin = end) {
        end = end_of_family(members, count, begin);
        if (end - begin > 1)
            offer_family(self, (family){members + begin, end - begin});
    }
    qs_pool_free(&self->scratch, members);
}

/* Any name could be a board of one square, so only a file's sole name is taken for one. */
static void offer_sole_name(finder *self, const qs_label *label)
{
    const member one = {label, NULL};
    candidate grid = begin_grid(self, (family){&one, 1}, 1);
    if (grid.size)
        put(&grid, 0, 0, &one);
    offer(self, grid);
}

static void append_grid(const candidate *found, qs_named_grids *grids, qs_pool *pool)
{
    const size_t area = (size_t)found->size * found->size;
    qs_literal *literals = qs_pool_alloc(pool, area, sizeof *literals);
    if (!literals)
        return;
    qs_named_grid grid = {found->size, literals, NULL, found->is_linear};
    for (size_t i = area; i-- > 0;) {
        if (found->squares[i]) {
            literals[i] = found->squares[i]->literal;
            grid.first_name = found->squares[i]->name;
        }
    }
    assert(grid.first_name);
    QS_PUSH(pool, grids, grid);
}

void qs_find_named_grids(const qs_labels *labels, qs_named_grids *grids, qs_pool *pool)
{
    finder self = {.scratch = {.budget = pool->budget}};
    if (labels->count == 1) {
        offer_sole_name(&self, labels->items);
    } else if (labels->count > 1) {
        offer_families(&self, labels, false);
        offer_families(&self, labels, true);
    }
    for (size_t i = 0; i < self.count; i++)
        append_grid(&self.best[i], grids, pool);
    pool->failed |= self.scratch.failed;
    qs_pool_release(&self.scratch);
}

void qs_find_named_lists(const qs_labels *labels, qs_named_lists *lists, qs_pool *pool)
{
    size_t count = 0;
    member *members = labels->count > 0 ? list_members(pool, labels, false, &count) : NULL;
    for (size_t begin = 0, end = 0; begin < count && lists->count < MOST_LISTS; begin = end) {
        end = end_of_family(members, count, begin);
        if (end - begin < SHORTEST_LIST)
            continue;
        qs_named_list list = {0};
        list_family(members + begin, end - begin, &list, pool);
        QS_PUSH(pool, lists, list);
    }
    qs_pool_free(pool, members);
}

qs_numbering *qs_numbering_of_names(const qs_named_grid *grid, int sign)
{
    qs_numbering *reading = qs_numbering_allocate(grid->size, 1);
    if (!reading)
        return NULL;
    for (size_t i = 0; i < (size_t)grid->size * grid->size; i++)
        reading->literals[i] = sign * grid->literals[i];
    reading->source = QS_FROM_NAMES;
    reading->is_named = !grid->is_linear;
    reading->orientation = QS_REGULAR_ORDER;
    snprintf(reading->words, sizeof reading->words, "squares are named like %.40s%s",
             grid->first_name, sign < 0 ? ", false for a queen" : "");
    return reading;
}
