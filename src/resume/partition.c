#include "resume/partition.h"

#include "board/rules.h"

#include <queensat/limits.h>

#include <assert.h>
#include <string.h>

enum {
    BORDER_LINES = 4
};

/* Enough items to balance shards and to keep each short, without swamping a small job. */
static size_t wanted_items(uint32_t size)
{
    return (size_t)1 << (size < 10 ? 4 : size > 21 ? 15 : size - 6);
}

static qs_square square_on(qs_partition_line line, uint32_t place)
{
    return line.is_column ? (qs_square){place, line.index} : (qs_square){line.index, place};
}

static bool is_compatible(qs_square a, qs_square b)
{
    return qs_same_square(a, b) || !qs_attacks(a, b);
}

static bool is_open(const qs_board *problem, qs_square square)
{
    for (size_t i = 0; problem->queen_count > 0 && i < qs_board_area(problem); i++)
        if (problem->marks[i] == QS_QUEEN && !is_compatible(square, qs_square_at(problem->size, i)))
            return false;
    return qs_board_at(problem, square) != QS_BLOCKED;
}

/* Whether the item's border comes first among its images; if so, notes which leave it as it is. */
static bool leads_its_images(const qs_partition *partition, qs_work_item *item)
{
    for (uint32_t symmetry = 1; symmetry < QS_SYMMETRIES; symmetry++) {
        if (!qs_group_has(partition->group, symmetry))
            continue;
        uint8_t image[BORDER_LINES] = {0};
        for (uint32_t from = 0; from < BORDER_LINES; from++) {
            const qs_square square =
                qs_image_of_square(symmetry, partition->problem->size,
                                   square_on(partition->lines[from], item->places[from]));
            for (uint32_t to = 0; to < BORDER_LINES; to++)
                if ((partition->lines[to].is_column ? square.column : square.row) ==
                    partition->lines[to].index)
                    image[to] =
                        (uint8_t)(partition->lines[to].is_column ? square.row : square.column);
        }
        const int order = memcmp(image, item->places, sizeof image);
        if (order < 0)
            return false;
        if (order == 0)
            item->fixing |= (uint8_t)(1U << symmetry);
    }
    return true;
}

static bool fits(const qs_partition *partition, const qs_work_item *item, qs_square square)
{
    for (uint32_t i = 0; i + 1 < partition->line_count; i++)
        if (!is_compatible(square, square_on(partition->lines[i], item->places[i])))
            return false;
    return true;
}

/* Replaces each item by one for each square of the line that fits it. */
static qs_status add_line(qs_partition *partition, qs_partition_line line, qs_pool *pool)
{
    assert(partition->line_count < QS_PARTITION_LINES);
    const uint32_t size = partition->problem->size;
    bool open[QS_MAX_BACKTRACK_SIZE];
    for (uint32_t place = 0; place < size; place++)
        open[place] = is_open(partition->problem, square_on(line, place));
    partition->lines[partition->line_count++] = line;

    const qs_partition coarser = *partition;
    memset(&partition->work_items, 0, sizeof partition->work_items);
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < coarser.work_items.count; i++) {
        for (uint32_t place = 0; place < size; place++) {
            qs_work_item item = coarser.work_items.items[i];
            item.places[partition->line_count - 1] = (uint8_t)place;
            if (open[place] && fits(partition, &item, square_on(line, place)) &&
                (partition->line_count != BORDER_LINES || leads_its_images(partition, &item)))
                QS_PUSH(pool, &partition->work_items, item);
        }
        status = pool->failed ? QS_OUT_OF_MEMORY : qs_budget_check(pool->budget);
    }
    qs_pool_free(pool, coarser.work_items.items);
    return status;
}

qs_status qs_partition_problem(qs_partition *partition, const qs_board *problem, qs_group group,
                               qs_pool *pool)
{
    assert(problem->size <= QS_MAX_BACKTRACK_SIZE);
    const uint32_t size = problem->size;
    *partition = (qs_partition){.problem = problem, .group = group};
    QS_PUSH(pool, &partition->work_items, (qs_work_item){.fixing = QS_TRIVIAL_GROUP});
    qs_status status = qs_pool_status(pool);

    const bool by_border = group != QS_TRIVIAL_GROUP;
    const qs_partition_line border[BORDER_LINES] = {
        {false, 0}, {false, size - 1}, {true, 0}, {true, size - 1}};
    for (uint32_t i = 0; status == QS_OK && by_border && i < BORDER_LINES; i++)
        status = add_line(partition, border[i], pool);
    for (uint32_t row = by_border; status == QS_OK && row + by_border < size; row++) {
        const bool given = memchr(problem->marks + (size_t)row * size, QS_QUEEN, size) != NULL;
        if (!given && partition->line_count < QS_PARTITION_LINES &&
            partition->work_items.count < wanted_items(size))
            status = add_line(partition, (qs_partition_line){false, row}, pool);
    }
    return status;
}

void qs_partition_apply(const qs_partition *partition, const qs_work_item *item, qs_board *board)
{
    assert(board->size == partition->problem->size);
    memcpy(board, partition->problem, sizeof *board + qs_board_area(partition->problem));
    for (uint32_t i = 0; i < partition->line_count; i++)
        qs_board_set(board, square_on(partition->lines[i], item->places[i]), QS_QUEEN);
}
