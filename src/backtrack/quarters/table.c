#include "backtrack/quarters/table.h"

#include <stdlib.h>

typedef struct collector {
    qs_table *table;
    const bool *wanted;
    uint32_t
        *places; /* for each set of columns: how many there are, and later where the next goes */
    const qs_budget *budget;
} collector;

static bool count_placements(void *context, const qs_placement *placements, size_t count)
{
    collector *self = context;
    for (size_t i = 0; i < count; i++)
        self->places[qs_columns_of(placements[i].lines)]++;
    return qs_budget_check(self->budget) == QS_OK;
}

static bool store_placements(void *context, const qs_placement *placements, size_t count)
{
    collector *self = context;
    for (size_t i = 0; i < count; i++) {
        const qs_line_set columns = qs_columns_of(placements[i].lines);
        if (self->wanted[columns])
            self->table->placements.items[self->places[columns]++] = placements[i].lines;
    }
    return qs_budget_check(self->budget) == QS_OK;
}

static int fullest_first(const void *a, const void *b)
{
    const qs_lane *first = a;
    const qs_lane *second = b;
    return (first->count < second->count) - (first->count > second->count);
}

qs_status qs_table_collect(qs_table *self, qs_placer *placer, const qs_quarter *quarter,
                           qs_line_set rows, const bool *wanted, qs_pool *pool)
{
    const qs_line_set sets = 1U << quarter->width;
    collector found = {self, wanted, qs_pool_alloc(pool, sets, sizeof *found.places), pool->budget};
    if (!found.places)
        return QS_OUT_OF_MEMORY;
    if (!qs_place(placer, quarter, rows, count_placements, &found))
        return qs_budget_check(pool->budget);
    for (qs_line_set columns = 0; columns < sets; columns++)
        if (wanted[columns] && found.places[columns] > 0)
            QS_PUSH(pool, &self->lanes, (qs_lane){columns, 0, found.places[columns]});
    if (pool->failed || self->lanes.count == 0)
        return qs_pool_status(pool);

    qsort(self->lanes.items, self->lanes.count, sizeof *self->lanes.items, fullest_first);
    for (size_t i = 0; i < self->lanes.count; i++) {
        qs_lane *lane = &self->lanes.items[i];
        lane->first = found.places[lane->columns] = (uint32_t)self->placements.count;
        self->placements.count += lane->count;
    }
    self->placements.items = qs_pool_alloc(pool, self->placements.count, sizeof(uint64_t));
    if (!self->placements.items)
        return QS_OUT_OF_MEMORY;
    return qs_place(placer, quarter, rows, store_placements, &found)
               ? QS_OK
               : qs_budget_check(pool->budget);
}
