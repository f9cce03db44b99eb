/* Cut 1, for shards and journals: a work item fixes the queens of a few lines.
 *
 * Journals store items by number, so THIS PARTITION MUST NEVER CHANGE; another needs a new cut
 * beside it. It depends on the problem alone, and this is its definition.
 *
 * An item fixes the queen on each of a list of lines. It uses squares that are not blocked and that
 * no other given or fixed queen attacks; two lines may share a queen. Items are sorted by the
 * queens' places along the lines.
 *
 * 1. For a count on a board with any symmetry, the first lines are the top row, the bottom row, the
 *    left column and the right column. Their queens are the item's border. It is kept only if it
 *    sorts first among its images under the board's symmetries.
 * 2. The other rows without a given queen are added from the top, while there are fewer than 8
 *    lines and fewer than 2^(N - 6) items. That number is at least 16 and at most 32768.
 *
 * An item's value is its number of solutions, times the number of distinct images of its border. In
 * a count of classes, it is the number of its solutions that sort first among their images with
 * that border. */
#ifndef QS_RESUME_PARTITION_H
#define QS_RESUME_PARTITION_H

#include "base/pool.h"
#include "board/symmetry.h"

enum {
    QS_PARTITION_LINES = 8,
    QS_MAX_WORK_ITEMS = 1 << 24
};

typedef struct qs_partition_line {
    bool is_column;
    uint32_t index;
} qs_partition_line;

typedef struct qs_work_item {
    uint8_t places[QS_PARTITION_LINES]; /* of the queen along each line */
    uint8_t fixing; /* the group of symmetries that keep its border queens in place */
} qs_work_item;

typedef struct qs_partition {
    const qs_board *problem;
    qs_group group;
    qs_partition_line lines[QS_PARTITION_LINES];
    uint32_t line_count;
    QS_LIST(qs_work_item) work_items;
} qs_partition;

/* With a trivial group the items are in listing order. With another, the first four lines are the
 * border, and one item stands for all its images. */
qs_status qs_partition_problem(qs_partition *partition, const qs_board *problem, qs_group group,
                               qs_pool *pool);

/* Turns a copy of the problem into that of a work item. */
void qs_partition_apply(const qs_partition *partition, const qs_work_item *item, qs_board *board);

/* Shards take the items in turn. */
static inline uint32_t qs_shard_of_item(size_t item, uint32_t shard_count)
{
    return (uint32_t)(item % shard_count) + 1;
}

#endif
