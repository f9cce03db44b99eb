#include "backtrack/quarters/join.h"

#include "backtrack/quarters/colour.h"
#include "backtrack/quarters/half_turn.h"

#include <assert.h>

enum {
    LIGHT,
    DARK,
    COLOURS
};

/* What a set of columns of a stored quarter means for symmetry. */
typedef struct lane_weight {
    uint8_t ties;
    uint8_t copies; /* 0 if it is not searched */
} lane_weight;

typedef struct item {
    const qs_join *join;
    qs_line_set key;
    qs_colour colours[COLOURS];
    lane_weight *weights[COLOURS]; /* by lane */
    qs_workbench bench;
} item;

/* The stored light quarter has the even columns, and the dark one the odd. On a board of odd size
 * a mirror changes no pattern, so one of each mirrored pair of light sets stands for both. */
static lane_weight weigh(const item *self, uint32_t colour, qs_line_set columns)
{
    const qs_quartered *problem = &self->join->problem;
    const qs_line_set all = qs_all_lines(problem->size, colour);
    uint32_t ties = 0;
    if (!qs_key_allows(problem, self->key, colour == LIGHT ? QS_EVEN_COLUMNS : QS_ODD_COLUMNS,
                       colour == LIGHT ? columns : columns ^ all, &ties))
        return (lane_weight){0, 0};
    const bool halved =
        colour == LIGHT && problem->size % 2 == 1 && qs_group_has(problem->group, QS_FLIP_COLUMNS);
    const qs_line_set mirrored = halved ? qs_reversed_lines(columns, all) : columns;
    return (lane_weight){(uint8_t)ties, (uint8_t)((columns <= mirrored) + (columns < mirrored))};
}

static qs_status store_quarter(item *self, uint32_t which, qs_pool *pool)
{
    const qs_quartered *problem = &self->join->problem;
    qs_colour *colour = &self->colours[which];
    colour->stored = qs_quarter_of(problem, 0, which);
    colour->listed = qs_quarter_of(problem, 1, 1 - which);
    const qs_line_set rows =
        which == LIGHT ? self->key : self->key ^ qs_all_lines(problem->size, 0);
    bool wanted[1 << QS_QUARTER_SIDE];
    for (qs_line_set columns = 0; columns <= qs_all_lines(problem->size, which); columns++)
        wanted[columns] =
            qs_lines_in(columns) == qs_lines_in(rows) && weigh(self, which, columns).copies > 0;
    qs_table *table = &colour->table;
    const qs_status status =
        qs_table_collect(table, &self->bench.placer, &colour->stored, rows, wanted, pool);
    self->weights[which] = qs_pool_alloc(pool, table->lanes.count, sizeof(lane_weight));
    for (size_t lane = 0; !pool->failed && lane < table->lanes.count; lane++)
        self->weights[which][lane] = weigh(self, which, table->lanes.items[lane].columns);
    return status == QS_OK ? qs_pool_status(pool) : status;
}

static qs_status prepare_colours(item *self, qs_pool *pool)
{
    const qs_join *join = self->join;
    qs_status status = QS_OK;
    uint32_t shelves = 0;
    for (uint32_t which = LIGHT; status == QS_OK && which < COLOURS; which++) {
        qs_colour *colour = &self->colours[which];
        status = qs_table_shelve(&colour->table, &colour->listed, join->matcher->lanes,
                                 join->spare_memory / COLOURS, pool);
        if (status == QS_OK)
            status = qs_colour_prepare(colour, &self->colours[1 - which].table, pool);
        if (qs_shelf_count(colour->table.filter) > shelves)
            shelves = qs_shelf_count(colour->table.filter);
    }
    self->bench.queues = qs_pool_alloc(pool, shelves, sizeof *self->bench.queues);
    return status == QS_OK ? qs_pool_status(pool) : status;
}

static inline uint64_t count_at(const qs_matrix *matrix, size_t row, size_t lane, bool carried)
{
    const size_t cell = row * matrix->stride + lane;
    return matrix->low[cell] + (carried ? matrix->carried[cell] : 0);
}

/* The dot product of the two matrices, each the transpose of the other, in shares. */
static inline __attribute__((always_inline)) uint64_t multiply(const item *self, uint32_t row_ties,
                                                               bool carried)
{
    const qs_colour *light = &self->colours[LIGHT];
    const qs_colour *dark = &self->colours[DARK];
    uint64_t shares = 0;
    for (size_t odd = 0; odd < light->rows; odd++) {
        const uint32_t ties = row_ties + self->weights[DARK][odd].ties;
        uint64_t share[QS_SYMMETRIES];
        for (uint32_t more = 0; ties + more <= QS_SYMMETRIES; more++)
            share[more] = QS_WHOLE_SHARE / (ties + more);
        for (size_t even = 0; even < dark->rows; even++)
            shares += count_at(&light->matrix, odd, even, carried) *
                      count_at(&dark->matrix, even, odd, carried) *
                      self->weights[LIGHT][even].copies * share[self->weights[LIGHT][even].ties];
    }
    return shares;
}

/* Counting the even columns shows that light queens have as many odd rows as even ones, or one
 * fewer on a board of odd size. */
static qs_status join_quarters(item *self, uint64_t *shares, qs_pool *pool)
{
    const qs_quartered *problem = &self->join->problem;
    qs_status status = store_quarter(self, LIGHT, pool);
    if (status == QS_OK)
        status = store_quarter(self, DARK, pool);
    qs_colour *light = &self->colours[LIGHT];
    qs_colour *dark = &self->colours[DARK];
    if (status != QS_OK || light->table.lanes.count == 0 || dark->table.lanes.count == 0)
        return status;
    status = prepare_colours(self, pool);

    const qs_line_set all = qs_all_lines(problem->size, 1);
    for (qs_line_set odd_rows = 0; status == QS_OK && odd_rows <= all; odd_rows++) {
        uint32_t ties = 0;
        if (qs_lines_in(odd_rows) + problem->size % 2 != qs_lines_in(self->key) ||
            !qs_key_allows(problem, self->key, QS_EVEN_ROWS, self->key, &ties) ||
            !qs_key_allows(problem, self->key, QS_ODD_ROWS, odd_rows, &ties))
            continue;
        status = qs_colour_count(light, odd_rows, &self->bench, pool->budget);
        if (status == QS_OK)
            status = qs_colour_count(dark, odd_rows ^ all, &self->bench, pool->budget);
        *shares += light->matrix.has_carried || dark->matrix.has_carried
                       ? multiply(self, ties, true)
                       : multiply(self, ties, false);
    }
    return status;
}

/* A class has as many solutions as the group has symmetries, unless some of those leave them as
 * they are. By Burnside's lemma, each such solution is counted again for each such symmetry. */
qs_status qs_join_count(const qs_join *self, qs_line_set key, qs_budget *budget, uint64_t *count)
{
    qs_pool pool = {.budget = budget};
    item *work = qs_pool_alloc(&pool, 1, sizeof *work);
    if (!work)
        return QS_OUT_OF_MEMORY;
    work->join = self;
    work->key = key;
    work->bench.matcher = self->matcher;
    uint64_t shares = 0;
    qs_status status = join_quarters(work, &shares, &pool);
    if (status == QS_OK && self->unique)
        status = qs_add_symmetric_solutions(&self->problem, key, budget, &shares);
    if (!self->unique)
        shares *= qs_group_order(self->problem.group);
    assert(status != QS_OK || shares % QS_WHOLE_SHARE == 0);
    *count = shares / QS_WHOLE_SHARE;
    return qs_pool_finish(&pool, status);
}

/* Measured on empty boards, and rounded up. Two more rows take about six times as much. */
size_t qs_join_memory(uint32_t size)
{
    size_t growing = (size_t)216 << 20;
    for (uint32_t side = QS_QUARTER_SIDE; side > (size + 1) / 2; side--)
        growing /= 6;
    return growing + ((size_t)1 << 20);
}
