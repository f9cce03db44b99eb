/* The second half of making a table: from lists of placements to vectors of bits. */
#include "backtrack/quarters/table.h"

#include <assert.h>
#include <string.h>

enum {
    LAYER_DEPTH = 8, /* placements in a lane */
    LINE_BITS = 64,
    WORTH_FILTERING = 10 /* placements in a lane */
};

/* The lanes of one vector, on one shelf. */
typedef struct stack {
    const qs_table *table;
    const qs_lane *lanes;
    size_t lane_count;
    uint64_t taken; /* the diagonals that its placements leave free */
} stack;

static stack stack_at(const qs_table *table, uint32_t shelf, size_t first_lane, uint32_t width)
{
    const qs_filter filter = table->filter;
    const uint64_t falling = shelf & ((1U << filter.falling_count) - 1);
    const uint64_t rising = shelf >> filter.falling_count;
    const size_t left = table->lanes.count - first_lane;
    return (stack){table, table->lanes.items + first_lane, left < width ? left : width,
                   falling << filter.falling_at | rising << filter.rising_at};
}

static uint32_t layers_in(const stack *self)
{
    uint32_t fullest = 0;
    for (size_t lane = 0; lane < self->lane_count; lane++) {
        const uint64_t *placements = self->table->placements.items + self->lanes[lane].first;
        uint32_t count = 0;
        for (uint32_t i = 0; i < self->lanes[lane].count; i++)
            count += (placements[i] & self->taken) == 0;
        fullest = count > fullest ? count : fullest;
    }
    return (fullest + LAYER_DEPTH - 1) / LAYER_DEPTH;
}

/* Fills a layer with the next placements of each lane. `seen` says how far each has got. */
static void fill_layer(const stack *self, uint32_t *seen, const qs_quarter *other, uint32_t width,
                       uint8_t *layer)
{
    uint8_t on_line[LINE_BITS][QS_WIDEST_VECTOR] = {{0}};
    uint8_t present[QS_WIDEST_VECTOR] = {0};
    for (size_t lane = 0; lane < self->lane_count; lane++) {
        const uint64_t *placements = self->table->placements.items + self->lanes[lane].first;
        uint64_t chosen[LAYER_DEPTH] = {0};
        uint32_t count = 0;
        uint32_t next = seen[lane];
        for (; count < LAYER_DEPTH && next < self->lanes[lane].count; next++) {
            chosen[count] = placements[next];
            count += (placements[next] & self->taken) == 0;
        }
        seen[lane] = next;
        present[lane] = (uint8_t)((1U << count) - 1);
        for (uint32_t i = 0; i < count; i++)
            for (uint64_t rest = chosen[i] ^ qs_columns_of(chosen[i]); rest != 0; rest &= rest - 1)
                on_line[__builtin_ctzll(rest)][lane] |= (uint8_t)(1U << i);
    }
    memcpy(layer, present, width); /* for QS_NO_SQUARE */
    for (uint32_t row = 0; row < other->height; row++)
        for (uint32_t column = 0; column < other->width; column++) {
            const uint8_t *falling = on_line[qs_falling_bit(other, row, column)];
            const uint8_t *rising = on_line[qs_rising_bit(other, row, column)];
            layer += width;
            for (uint32_t lane = 0; lane < width; lane++)
                layer[lane] = present[lane] & (uint8_t) ~(falling[lane] | rising[lane]);
        }
}

/* The diagonals nearest the middle of the quarter. */
static qs_filter filter_of(const qs_quarter *quarter, uint32_t diagonals)
{
    const uint32_t falling = (diagonals + 1) / 2;
    const uint32_t rising = diagonals / 2;
    return (qs_filter){
        (2 * quarter->falling_at + quarter->width - quarter->height + 1 - falling) / 2, falling,
        (2 * quarter->rising_at + quarter->width + quarter->height - 1 - rising) / 2, rising};
}

/* Divides the shelves into slabs, which have no vectors yet, and finds their size. */
static qs_status plan_slabs(qs_table *self, uint32_t width, size_t *bytes, qs_pool *pool)
{
    qs_status status = QS_OK;
    *bytes = self->slabs.count = 0;
    for (uint32_t shelf = 0; status == QS_OK && shelf < qs_shelf_count(self->filter); shelf++) {
        for (uint32_t lane = 0; lane < self->lanes.count; lane += width) {
            const stack lanes = stack_at(self, shelf, lane, width);
            for (uint32_t left = layers_in(&lanes), some = 0; left > 0; left -= some) {
                some = left < QS_SLAB_LAYERS ? left : QS_SLAB_LAYERS;
                QS_PUSH(pool, &self->slabs, (qs_slab){NULL, some, lane});
                *bytes += some * self->layer_bytes;
            }
        }
        self->shelves[shelf + 1] = self->slabs.count;
        status = pool->failed ? QS_OUT_OF_MEMORY : qs_budget_check(pool->budget);
    }
    return status;
}

/* Two more diagonals about halve a shelf's lanes, which helps until they are down to one layer. */
static uint32_t longest_useful_filter(const qs_table *self)
{
    const size_t mean = self->placements.count / self->lanes.count;
    uint32_t diagonals = QS_MAX_FILTER;
    while (diagonals > 0 && mean * mean >> diagonals < (size_t)WORTH_FILTERING * WORTH_FILTERING)
        diagonals--;
    return diagonals;
}

qs_status qs_table_shelve(qs_table *self, const qs_quarter *other, uint32_t width, size_t room,
                          qs_pool *pool)
{
    assert(self->lanes.count > 0 && width <= QS_WIDEST_VECTOR);
    self->layer_bytes = (size_t)(1 + other->height * other->width) * width;
    uint32_t diagonals = longest_useful_filter(self);
    size_t bytes = 0;
    qs_status status = QS_OK;
    do {
        self->filter = filter_of(other, diagonals);
        status = plan_slabs(self, width, &bytes, pool);
    } while (status == QS_OK && bytes > room && diagonals-- > 0);
    if (status != QS_OK)
        return status;
    uint8_t *layer = qs_alloc_vectors(pool, bytes);
    if (!layer)
        return QS_OUT_OF_MEMORY;

    for (uint32_t shelf = 0; shelf < qs_shelf_count(self->filter); shelf++) {
        uint32_t seen[QS_WIDEST_VECTOR] = {0};
        for (size_t i = self->shelves[shelf]; status == QS_OK && i < self->shelves[shelf + 1];
             i++) {
            qs_slab *slab = &self->slabs.items[i];
            const stack lanes = stack_at(self, shelf, slab->first_lane, width);
            if (i > 0 && slab->first_lane != slab[-1].first_lane)
                memset(seen, 0, sizeof seen);
            slab->vectors = layer;
            for (uint32_t k = 0; k < slab->layers; k++, layer += self->layer_bytes)
                fill_layer(&lanes, seen, other, width, layer);
            status = qs_budget_check(pool->budget);
        }
    }
    return status;
}
