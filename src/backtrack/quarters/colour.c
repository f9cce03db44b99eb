#include "backtrack/quarters/colour.h"

#include <string.h>

enum {
    QUEUES_PER_CHECK = 16
};

qs_status qs_colour_prepare(qs_colour *self, const qs_table *other, qs_pool *pool)
{
    const qs_line_set all = (1U << self->listed.width) - 1;
    /* An odd number of cache lines, so that a column of the matrix is spread over the cache. */
    const size_t lines = (self->table.lanes.count + QS_WIDEST_VECTOR - 1) / QS_WIDEST_VECTOR | 1;
    self->rows = other->lanes.count;
    self->matrix.stride = lines * QS_WIDEST_VECTOR;
    self->matrix.low = qs_alloc_vectors(pool, self->rows * self->matrix.stride);
    self->matrix.carried = qs_pool_alloc(pool, self->rows * self->matrix.stride, sizeof(uint32_t));
    self->tags = qs_pool_alloc(pool, all + 1, sizeof *self->tags);
    if (pool->failed)
        return QS_OUT_OF_MEMORY;
    for (qs_line_set columns = 0; columns <= all; columns++)
        self->tags[columns] = (uint16_t)self->rows;
    for (size_t row = 0; row < self->rows; row++)
        self->tags[other->lanes.items[row].columns ^ all] = (uint16_t)row;
    return QS_OK;
}

typedef struct counting {
    qs_colour *colour;
    qs_workbench *bench;
    uint32_t queens;
    const qs_budget *budget;
    uint32_t queues_served;
    qs_status status;
} counting;

static void serve_queue(counting *self, uint32_t shelf)
{
    const qs_table *table = &self->colour->table;
    qs_workbench *bench = self->bench;
    const qs_batch batch = {bench->queues[shelf], bench->queued[shelf], self->queens,
                            table->layer_bytes};
    for (size_t i = table->shelves[shelf]; i < table->shelves[shelf + 1]; i++)
        bench->matcher->match(&batch, &table->slabs.items[i], &self->colour->matrix);
    bench->queued[shelf] = 0;
    if (++self->queues_served % QUEUES_PER_CHECK == 0 && self->status == QS_OK)
        self->status = qs_budget_check(self->budget);
}

static bool enqueue(void *context, const qs_placement *placements, size_t count)
{
    counting *self = context;
    const qs_filter filter = self->colour->table.filter;
    const uint16_t *tags = self->colour->tags;
    const size_t rows = self->colour->rows;
    uint16_t *queued = self->bench->queued;
    qs_queens(*queues)[QS_QUEUE_LENGTH] = self->bench->queues;
    for (size_t i = 0; i < count; i++) {
        const uint32_t shelf = qs_shelf_for(filter, placements[i].lines);
        const uint16_t tag = tags[qs_columns_of(placements[i].lines)];
        const uint16_t place = queued[shelf];
        queues[shelf][place] = placements[i].queens;
        queues[shelf][place].tag = tag;
        queued[shelf] = (uint16_t)(place + (tag < rows));
        if (queued[shelf] == QS_QUEUE_LENGTH)
            serve_queue(self, shelf);
    }
    return self->status == QS_OK;
}

qs_status qs_colour_count(qs_colour *self, qs_line_set odd_rows, qs_workbench *bench,
                          const qs_budget *budget)
{
    qs_matrix *matrix = &self->matrix;
    memset(matrix->low, 0, self->rows * matrix->stride);
    if (matrix->has_carried)
        memset(matrix->carried, 0, self->rows * matrix->stride * sizeof *matrix->carried);
    matrix->has_carried = false;

    counting work = {self, bench, odd_rows == 0 ? 1 : qs_lines_in(odd_rows), budget, 0, QS_OK};
    qs_place(&bench->placer, &self->listed, odd_rows, enqueue, &work);
    for (uint32_t shelf = 0; work.status == QS_OK && shelf < qs_shelf_count(self->table.filter);
         shelf++)
        if (bench->queued[shelf] > 0)
            serve_queue(&work, shelf);
    return work.status == QS_OK ? qs_budget_check(budget) : work.status;
}
