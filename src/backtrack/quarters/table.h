/* The placements of one quarter, stored so that those of the other quarter of its colour can be
 * matched against them.
 *
 * Most pairs clash on one of the longest diagonals. So a few of those are a **filter**: for each
 * subset of them, a **shelf** holds just the placements that leave that subset free. A placement of
 * the other quarter then meets only the shelf for the subset that it takes. */
#ifndef QS_BACKTRACK_QUARTERS_TABLE_H
#define QS_BACKTRACK_QUARTERS_TABLE_H

#include "backtrack/quarters/match.h"
#include "base/pool.h"

enum {
    QS_MAX_FILTER = 6,
    QS_MAX_SHELVES = 1 << QS_MAX_FILTER
};

/* The stored placements with one set of columns. */
typedef struct qs_lane {
    qs_line_set columns;
    uint32_t first, count; /* in the table's list */
} qs_lane;

/* The filter's diagonals are two runs of bits in a mask of lines. */
typedef struct qs_filter {
    uint32_t falling_at, falling_count;
    uint32_t rising_at, rising_count;
} qs_filter;

typedef struct qs_table {
    QS_LIST(qs_lane) lanes; /* the fullest first, so that those of one vector need little padding */
    QS_LIST(uint64_t) placements; /* their lines, lane by lane */

    qs_filter filter;
    size_t layer_bytes;
    QS_LIST(qs_slab) slabs;
    size_t shelves[QS_MAX_SHELVES + 1]; /* the first slab of each */
} qs_table;

static inline uint32_t qs_shelf_count(qs_filter filter)
{
    return 1U << (filter.falling_count + filter.rising_count);
}

static inline uint32_t qs_shelf_for(qs_filter filter, uint64_t lines)
{
    const uint32_t falling = (uint32_t)(lines >> filter.falling_at);
    const uint32_t rising = (uint32_t)(lines >> filter.rising_at);
    return (falling & ((1U << filter.falling_count) - 1)) |
           (rising & ((1U << filter.rising_count) - 1)) << filter.falling_count;
}

/* Lists a quarter's placements in `rows`, for each set of columns that is `wanted`. */
qs_status qs_table_collect(qs_table *self, qs_placer *placer, const qs_quarter *quarter,
                           qs_line_set rows, const bool *wanted, qs_pool *pool);

/* Makes the shelves, for vectors of `width` lanes. The filter is the longest that pays and that
 * keeps them within `room` bytes, or else none. */
qs_status qs_table_shelve(qs_table *self, const qs_quarter *other, uint32_t width, size_t room,
                          qs_pool *pool);

#endif
