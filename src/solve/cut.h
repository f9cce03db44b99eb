/* Cutting a problem into units, for shards and journals: a unit fixes the queens of a few lines.
 *
 * Journals store units by number, so THIS CUT MUST NEVER CHANGE; another needs a new version
 * beside it. It depends on the problem alone, and docs/long-runs.md defines it. */
#ifndef QS_SOLVE_CUT_H
#define QS_SOLVE_CUT_H

#include "base/pool.h"
#include "board/symmetry.h"

enum {
    QS_CUT_VERSION = 1,
    QS_CUT_LINES = 8,
    QS_MAX_UNITS = 1 << 24
};

typedef struct qs_cut_line {
    bool is_column;
    uint32_t index;
} qs_cut_line;

typedef struct qs_unit {
    uint8_t places[QS_CUT_LINES]; /* of the queen along each line */
    uint8_t fixing;               /* the group of symmetries that keep its border queens in place */
} qs_unit;

typedef struct qs_cut {
    const qs_board *problem;
    qs_group group;
    qs_cut_line lines[QS_CUT_LINES];
    uint32_t line_count;
    QS_LIST(qs_unit) units;
} qs_cut;

/* With a trivial group the units are in listing order. With another, the first four lines are the
 * border, and one unit stands for all its images. */
qs_status qs_cut_problem(qs_cut *cut, const qs_board *problem, qs_group group, qs_pool *pool);

/* Turns a copy of the problem into that of a unit. */
void qs_cut_apply(const qs_cut *cut, const qs_unit *unit, qs_board *board);

/* Shards take the units in turn. */
static inline uint32_t qs_shard_of_unit(size_t unit, uint32_t shard_count)
{
    return (uint32_t)(unit % shard_count) + 1;
}

#endif
