#include "backtrack/lister.h"

#include "base/random.h"

#include <assert.h>

enum {
    STEPS_PER_PAUSE = 1 << 17,
    ESTIMATE_WALKS = 256
};

/* The squares of each row that are neither blocked nor attacked by a given queen. */
static void find_open_squares(const qs_board *problem, qs_columns *open)
{
    assert(problem->size <= QS_MAX_BACKTRACK_SIZE);
    const uint32_t size = problem->size;
    for (uint32_t row = 0; row < size; row++)
        open[row] = UINT64_MAX >> (64 - size);
    for (uint32_t row = 0; row < size; row++)
        for (uint32_t column = 0; column < size; column++) {
            const qs_columns bit = UINT64_C(1) << column;
            const qs_mark mark = (qs_mark)problem->marks[row * size + column];
            if (mark == QS_BLOCKED)
                open[row] &= ~bit;
            for (uint32_t other = 0; mark == QS_QUEEN && other < size; other++) {
                const uint32_t distance = other > row ? other - row : row - other;
                open[other] &= distance == 0 ? bit : ~(bit | bit << distance | bit >> distance);
            }
        }
}

static qs_lister_row first_row(const qs_lister *lister)
{
    return (qs_lister_row){.untried = lister->open[0]};
}

/* The next row, after placing `queen` in this one. */
static qs_lister_row row_below(qs_lister_row row, qs_columns queen, qs_columns open)
{
    qs_lister_row below = {row.straight | queen, (row.falling | queen) << 1,
                           (row.rising | queen) >> 1, 0};
    below.untried = open & ~(below.straight | below.falling | below.rising);
    return below;
}

static qs_columns leftmost(qs_columns columns)
{
    return columns & (0 - columns);
}

void qs_lister_init(qs_lister *lister, const qs_board *problem)
{
    lister->size = problem->size;
    lister->row = 0;
    find_open_squares(problem, lister->open);
    lister->rows[0] = first_row(lister);
}

void qs_lister_narrow_top(qs_lister *lister, qs_columns columns)
{
    assert(lister->row == 0 && lister->rows[0].untried == lister->open[0]);
    lister->open[0] &= columns;
    lister->rows[0] = first_row(lister);
}

qs_lister_event qs_lister_next(qs_lister *lister)
{
    qs_lister_event event = QS_LISTER_PAUSED;
    uint32_t row = lister->row;
    for (uint32_t steps = 0; steps < STEPS_PER_PAUSE && event == QS_LISTER_PAUSED; steps++) {
        qs_lister_row *here = &lister->rows[row];
        if (here->untried == 0) {
            if (row == 0)
                event = QS_LISTER_FINISHED;
            else
                row--;
            continue;
        }
        const qs_columns queen = leftmost(here->untried);
        here->untried ^= queen;
        lister->queens[row] = (uint32_t)__builtin_ctzll(queen);
        if (row + 1 == lister->size) {
            event = QS_LISTER_FOUND;
        } else {
            lister->rows[row + 1] = row_below(*here, queen, lister->open[row + 1]);
            row += lister->rows[row + 1].untried != 0;
        }
    }
    lister->row = row;
    return event;
}

bool qs_lister_accepts(const qs_lister *lister, const uint32_t *columns)
{
    qs_lister_row here = first_row(lister);
    for (uint32_t row = 0; row < lister->size; row++) {
        const qs_columns queen = UINT64_C(1) << columns[row];
        if (!(here.untried & queen))
            return false;
        if (row + 1 < lister->size)
            here = row_below(here, queen, lister->open[row + 1]);
    }
    return true;
}

double qs_lister_fraction(const qs_lister *lister)
{
    double fraction = 0;
    double share = 1;
    for (uint32_t row = 0; row < lister->row; row++) {
        const qs_lister_row *here = &lister->rows[row];
        const int choices = __builtin_popcountll(lister->open[row] &
                                                 ~(here->straight | here->falling | here->rising));
        share /= choices;
        fraction += share * (choices - 1 - __builtin_popcountll(here->untried));
    }
    return fraction;
}

/* Knuth's estimate: along a random walk, the product of the choices so far is on average the width
 * of the tree. */
double qs_lister_estimate_steps(const qs_lister *lister)
{
    uint64_t seed = 1;
    double steps = 0;
    for (int walk = 0; walk < ESTIMATE_WALKS; walk++) {
        qs_lister_row here = first_row(lister);
        double width = 1;
        for (uint32_t row = 1; row < lister->size && here.untried != 0; row++) {
            const uint32_t choices = (uint32_t)__builtin_popcountll(here.untried);
            width *= choices;
            steps += width;
            for (uint64_t skip = qs_random_below(&seed, choices); skip > 0; skip--)
                here.untried ^= leftmost(here.untried);
            here = row_below(here, leftmost(here.untried), lister->open[row]);
        }
    }
    return steps / (double)ESTIMATE_WALKS;
}
