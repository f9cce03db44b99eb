/* Reading a map: a grid that gives each square's variable. */
#include "board/grid.h"
#include "cnf/literal_text.h"
#include "reading/numbering.h"

#include <string.h>

static size_t read_variable(qs_word text, bool numbered, int32_t *cell)
{
    (void)numbered;
    return qs_read_literal(text, cell) && *cell > 0 ? text.length : 0;
}

/* Sorts the grid's cells, so the map must hold its own copy. */
static void check_distinct(qs_grid *grid, const qs_numbering *map)
{
    const size_t area = grid->cells.count;
    qs_literals distinct = {grid->cells.items, area, area};
    qs_sort_unique(&distinct);
    bool *used =
        distinct.count < area ? qs_pool_alloc(&grid->pool, distinct.count, sizeof *used) : NULL;
    for (size_t i = 0; used && i < area && grid->reader->status == QS_OK; i++) {
        bool *seen = &used[qs_find_sorted(distinct.items, distinct.count, map->literals[i])];
        if (*seen)
            qs_reader_fail(grid->reader, 0,
                           "variable %d stands a second time in row %zu; give each square its own",
                           map->literals[i], i / grid->size + 1);
        *seen = true;
    }
}

static void read_map(qs_grid *grid, qs_numbering **map)
{
    qs_reader *reader = grid->reader;
    for (const char *line; (line = qs_reader_next(reader));)
        qs_grid_read_line(grid, line);
    qs_grid_finish(grid);
    if (reader->status != QS_OK)
        return;
    *map = qs_numbering_allocate(grid->size, 1);
    if (!*map) {
        reader->status = QS_OUT_OF_MEMORY;
        return;
    }
    memcpy((*map)->literals, grid->cells.items, grid->cells.count * sizeof *grid->cells.items);
    check_distinct(grid, *map);
}

qs_status qs_numbering_read_with(const char *path, const qs_options *options,
                                 qs_numbering **numbering, qs_error *error)
{
    *numbering = NULL;
    qs_options settings;
    qs_status status = qs_options_resolve(options, &settings, error);
    if (status != QS_OK)
        return status;
    qs_budget budget;
    qs_budget_init(&budget, &settings);

    qs_reader reader;
    qs_reader_open(&reader, path, &budget, error);
    qs_grid grid = {.reader = &reader,
                    .pool = {.budget = &budget},
                    .style = {.read_cell = read_variable,
                              .help = "a square is a variable from 1 to 2147483647"}};
    read_map(&grid, numbering);
    status = qs_pool_finish(&grid.pool, qs_reader_close(&reader));
    if (status != QS_OK) {
        qs_numbering_free(*numbering);
        *numbering = NULL;
    }
    return qs_explain(error, status);
}

qs_status qs_numbering_read(const char *path, qs_numbering **numbering, qs_error *error)
{
    return qs_numbering_read_with(path, NULL, numbering, error);
}
