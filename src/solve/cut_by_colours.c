/* Cut 2. A work item is a key, and the join of quarters counts it. */
#include "backtrack/counter.h"
#include "backtrack/lister.h"
#include "solve/cross_check.h"
#include "solve/work.h"

#include <math.h>

/* Cut 1 needs about a hundredth of a second for so many. */
#define NEGLIGIBLE_STEPS 5e7

enum {
    LARGEST_SMALL_BOARD = 22,
    SMALL_BOARD_MEBIBYTES = 384,
    LARGE_BOARD_MEBIBYTES = 4095,
    USEFUL_SPARE = 3 /* times the memory that an item needs */
};

/* What all threads together may use. A quarter of a limit is left for the journal and the rest. */
static size_t memory_for_items(uint32_t size, const qs_options *options)
{
    const bool small = size <= LARGEST_SMALL_BOARD;
    const size_t usual = (size_t)(small ? SMALL_BOARD_MEBIBYTES : LARGE_BOARD_MEBIBYTES) << 20;
    const size_t allowed = options->memory_limit / 4 * 3;
    return options->memory_limit == 0 || (small && usual < allowed) ? usual : allowed;
}

/* Cut 1 takes a time in proportion to the plain lister's steps, and the join gains far less from
 * blocked squares: its time goes with their 0.4th power. On random boards of sizes 16 to 24, the
 * two met near 2^(2N - 4) steps, or a third of that for each given queen. Cut 1 also loses more
 * without wide vectors. */
static bool is_join_faster(const qs_board *problem, double slowness, bool has_vectors)
{
    qs_lister lister;
    qs_lister_init(&lister, problem);
    const double steps = qs_lister_estimate_steps(&lister);
    const double even_at =
        exp2(2.0 * problem->size - 4) / pow(3, problem->queen_count) / (has_vectors ? 1 : 10);
    return slowness * steps > fmax(NEGLIGIBLE_STEPS, pow(even_at, 0.6) * pow(steps, 0.4));
}

bool qs_colours_would_win(const qs_board *problem, const qs_options *options, double slowness)
{
    const uint32_t size = problem->size;
    return size <= QS_QUARTERS_MAX_SIZE &&
           qs_join_memory(size) <= memory_for_items(size, options) &&
           is_join_faster(problem, slowness,
                          qs_kernel_named(options->kernel) != &qs_kernel_portable);
}

uint32_t qs_cut_for_shards(const qs_board *problem)
{
    return problem->size <= QS_QUARTERS_MAX_SIZE && is_join_faster(problem, 1, true)
               ? QS_CUT_BY_COLOURS
               : QS_CUT_BY_LINES;
}

static qs_line_set pattern_of(const uint32_t *columns, uint32_t size)
{
    qs_line_set pattern = 0;
    for (uint32_t row = 0; row < size; row += 2)
        pattern |= (qs_line_set)(columns[row] % 2 == 0) << row / 2;
    return pattern;
}

/* Whether the solution comes first among its images, by pattern and then in listing order. If so,
 * returns their number. */
static uint32_t images_led(qs_group group, const uint32_t *columns, uint32_t size)
{
    const qs_line_set own = pattern_of(columns, size);
    uint32_t same = 1;
    for (uint32_t symmetry = 1; symmetry < QS_SYMMETRIES; symmetry++) {
        if (!qs_group_has(group, symmetry))
            continue;
        uint32_t image[QS_QUARTERS_MAX_SIZE];
        qs_image_of_solution(symmetry, size, columns, image);
        const qs_line_set pattern = pattern_of(image, size);
        const int order = qs_compare_solutions(image, columns, size);
        if (pattern < own || (pattern == own && order < 0))
            return 0;
        same += order == 0;
    }
    return qs_group_order(group) / same;
}

/* Counts an item by its definition, with the plain lister and none of the join's code. */
static qs_status recount_item(const qs_work *work, qs_line_set key, uint64_t *count)
{
    const qs_board *problem = work->division.problem;
    qs_board *board = qs_board_copy(problem);
    if (!board)
        return QS_OUT_OF_MEMORY;
    for (uint32_t row = 0; row < board->size; row += 2)
        for (uint32_t column = key >> row / 2 & 1; column < board->size; column += 2)
            if (qs_board_at(board, (qs_square){row, column}) == QS_FREE)
                qs_board_set(board, (qs_square){row, column}, QS_BLOCKED);
    qs_lister lister;
    qs_lister_init(&lister, board);
    qs_board_free(board);

    const qs_group group = qs_group_of(problem);
    qs_status status = QS_OK;
    for (qs_lister_event event;
         status == QS_OK && (event = qs_lister_next(&lister)) != QS_LISTER_FINISHED;) {
        if (event == QS_LISTER_FOUND && pattern_of(lister.queens, lister.size) == key) {
            const uint32_t images = images_led(group, lister.queens, lister.size);
            *count += work->options->unique ? images > 0 : images;
        }
        status = qs_budget_check(work->budget);
    }
    return status;
}

static qs_status count_item(const qs_work *work, size_t index, void *space, qs_result *part,
                            qs_error *error)
{
    (void)space;
    qs_status status =
        qs_join_count(&work->join, work->keys[index], work->budget, &part->solutions);
    if (status != QS_OK || work->check != QS_CHECK_FULL)
        return status;
    uint64_t recount = 0;
    status = recount_item(work, work->keys[index], &recount);
    return status == QS_OK ? qs_compare_counts(part->solutions, recount, part, error) : status;
}

static void share_memory(qs_work *work)
{
    const uint32_t size = work->join.problem.size;
    const size_t all = memory_for_items(size, work->options);
    const size_t needed = qs_join_memory(size);
    work->threads = qs_threads_within(work->options, all, needed);
    const size_t each = all / work->threads;
    const size_t spare = each > needed ? each - needed : 0;
    work->join.spare_memory = spare < USEFUL_SPARE * needed ? spare : USEFUL_SPARE * needed;
}

qs_status qs_cut_by_colours(qs_work *work, const qs_board *problem, qs_pool *pool, qs_error *error)
{
    const qs_options *options = work->options;
    work->join = (qs_join){.problem = qs_quartered_of(problem),
                           .matcher = qs_matcher_named(options->kernel),
                           .unique = options->unique};
    if (!work->join.matcher)
        return qs_fail(error, QS_BAD_ARGUMENT, "this processor has no %s kernel for cut 2",
                       options->kernel);
    uint16_t *keys = qs_pool_alloc(pool, QS_MAX_KEYS, sizeof *keys);
    if (!keys)
        return QS_OUT_OF_MEMORY;
    work->keys = keys;
    work->division = (qs_division){problem, QS_CUT_BY_COLOURS, work->join.problem.group,
                                   qs_list_keys(&work->join.problem, keys), NULL};
    work->count_item = count_item;
    share_memory(work);
    return QS_OK;
}
