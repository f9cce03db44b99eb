/* Reading a map: a grid of literals, a list of names with theirs, or Sugar's list of integers. A
 * grid may have any title and a list any heading, so each line is read in every way that it can be,
 * and the whole file decides.
 *
 * If several patterns of names make a board, a whole one goes first, then one with two indices,
 * then the largest. Every square needs a variable of its own. */
#include "board/grid.h"
#include "cnf/cnf.h"
#include "cnf/literal_text.h"
#include "reading/named_grids.h"
#include "reading/sugar_map.h"

#include <string.h>

enum {
    SURELY_A_LIST = 64 /* names; a list may have more lines than a grid's reader allows */
};

typedef struct map_file {
    qs_reader *reader;
    qs_grid grid;
    qs_pool *pool;
    qs_labels labels;
    qs_sugar_map sugar;
} map_file;

static size_t read_literal(qs_word text, bool numbered, int32_t *cell)
{
    (void)numbered;
    return qs_read_literal(text, cell) && *cell != 0 ? text.length : 0;
}

static void read_line(map_file *self, const char *line)
{
    if (qs_sugar_map_read_line(&self->sugar, line))
        return;
    const char *text = line + strspn(line, " \t");
    qs_skip_keywords(&text, "c");
    if (*text != '#')
        qs_read_labels(text, &self->labels, self->pool);
    if (self->labels.count < SURELY_A_LIST)
        qs_grid_read_line(&self->grid, line, self->reader->line);
}

/* The first square whose variable an earlier one has too, or `area`. */
static size_t find_repeat(const qs_literal *literals, size_t area, qs_pool *pool)
{
    qs_literals distinct = {0};
    for (size_t i = 0; i < area; i++)
        QS_PUSH(pool, &distinct, qs_variable(literals[i]));
    qs_sort_unique(&distinct);
    bool *used = qs_pool_alloc(pool, distinct.count, sizeof *used);
    for (size_t i = 0; !pool->failed && distinct.count < area && i < area; i++) {
        bool *seen =
            &used[qs_find_sorted(distinct.items, distinct.count, qs_variable(literals[i]))];
        if (*seen)
            return i;
        *seen = true;
    }
    return area;
}

static qs_numbering *make_numbering(map_file *self, uint32_t size, const qs_literal *literals)
{
    if (self->reader->status != QS_OK)
        return NULL;
    qs_numbering *numbering = qs_numbering_allocate(size, 1);
    if (numbering)
        memcpy(numbering->literals, literals, (size_t)size * size * sizeof *literals);
    else
        self->reader->status = QS_OUT_OF_MEMORY;
    return numbering;
}

static qs_numbering *finish_grid(map_file *self)
{
    qs_grid *grid = &self->grid;
    qs_grid_finish(grid);
    if (self->reader->status != QS_OK)
        return NULL;
    const size_t repeat = find_repeat(grid->cells.items, grid->cells.count, self->pool);
    if (repeat < grid->cells.count)
        qs_reader_fail(self->reader, 0,
                       "variable %d stands a second time in row %zu; give each square its own",
                       qs_variable(grid->cells.items[repeat]), repeat / grid->size + 1);
    return make_numbering(self, grid->size, grid->cells.items);
}

static void refuse_shared(map_file *self, qs_literal variable)
{
    const char *names[2] = {"", ""};
    for (size_t i = 0, found = 0; found < 2 && i < self->labels.count; i++)
        if (qs_variable(self->labels.items[i].literal) == variable)
            names[found++] = self->labels.items[i].name;
    qs_reader_fail(self->reader, 0,
                   "%s and %s share variable %d; give each square its own name and variable",
                   names[0], names[1][0] ? names[1] : "a square of the same name", variable);
}

static qs_numbering *finish_list(map_file *self, qs_named_grid named)
{
    const uint32_t size = named.size;
    const size_t area = (size_t)size * size;
    for (size_t i = 0; i < area; i++)
        if (named.literals[i] == 0)
            qs_reader_fail(self->reader, 0,
                           "names like %s make a %ux%u board, but the square in row %zu, column "
                           "%zu (from 1) has no variable; list every square, with variables from 1",
                           named.first_name, size, size, i / size + 1, i % size + 1);
    const size_t repeat = find_repeat(named.literals, area, self->pool);
    if (repeat < area)
        refuse_shared(self, qs_variable(named.literals[repeat]));
    return make_numbering(self, size, named.literals);
}

static qs_numbering *read_map(map_file *self)
{
    for (const char *line; !self->pool->failed && (line = qs_reader_next(self->reader));)
        read_line(self, line);
    qs_named_grids named = {0};
    qs_find_named_grids(&self->labels, &named, self->pool);
    if (self->pool->failed || self->reader->status != QS_OK)
        return NULL;
    if (self->sugar.integers.count > 0)
        return qs_sugar_map_finish(&self->sugar);

    /* Beside rows of numbers, a name or two are more likely titles. */
    const bool may_be_grid = self->grid.has_row && self->labels.count < SURELY_A_LIST;
    if (named.count > 0 && (self->labels.count > 2 || !may_be_grid))
        return finish_list(self, named.items[0]);
    if (may_be_grid || self->labels.count == 0)
        return finish_grid(self);
    qs_reader_fail(self->reader, 0,
                   "names like %s do not fill a square board; list every square with its variable, "
                   "as in q_1_2 9",
                   self->labels.items[0].name);
    return NULL;
}

qs_status qs_numbering_read(const char *path, const qs_options *options, qs_numbering **numbering,
                            qs_error *error)
{
    *numbering = NULL;
    qs_budget budget;
    qs_status status = qs_budget_start(&budget, options, NULL, error);
    if (status != QS_OK)
        return status;

    qs_reader reader;
    qs_reader_open(&reader, path, &budget, error);
    map_file file = {
        .reader = &reader,
        .grid = {.reader = &reader,
                 .pool = {.budget = &budget},
                 .style = {.read_cell = read_literal,
                           .help = "a square is a variable from 1 to 2147483647, or its negation"}},
        .pool = &file.grid.pool,
        .sugar = {.reader = &reader, .pool = &file.grid.pool}};
    *numbering = read_map(&file);
    status = qs_pool_finish(file.pool, qs_reader_close(&reader));
    if (status != QS_OK) {
        qs_numbering_free(*numbering);
        *numbering = NULL;
    }
    return qs_with_message(error, status);
}
