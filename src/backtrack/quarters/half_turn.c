#include "backtrack/quarters/half_turn.h"

enum {
    HALF_TURN = QS_FLIP_ROWS | QS_FLIP_COLUMNS,
    EVEN_COLUMNS = 0x55555555,
    STEPS_PER_CHECK = 1 << 14
};

typedef struct search {
    const qs_quartered *problem;
    qs_line_set key;
    uint32_t open[QS_QUARTERS_MAX_SIZE];
    uint32_t queens[QS_QUARTERS_MAX_SIZE];
    uint64_t shares;
    const qs_budget *budget;
    uint32_t steps;
    qs_status status;
} search;

typedef struct lines {
    uint64_t columns, falling, rising;
} lines;

static bool is_kept_by(const search *self, uint32_t symmetry)
{
    for (uint32_t row = 0; row < self->problem->size; row++) {
        const qs_square image =
            qs_quartered_image(self->problem, symmetry, (qs_square){row, self->queens[row]});
        if (self->queens[image.row] != image.column)
            return false;
    }
    return qs_group_has(self->problem->group, symmetry);
}

static void add_solution(search *self)
{
    qs_line_set light[QS_FAMILIES] = {0};
    for (uint32_t row = 0; row < self->problem->size; row++) {
        const uint32_t column = self->queens[row];
        if (row % 2 == column % 2) {
            light[QS_EVEN_ROWS + row % 2] |= 1U << row / 2;
            light[QS_EVEN_COLUMNS + column % 2] |= 1U << column / 2;
        }
    }
    uint32_t ties = 0;
    for (qs_family family = QS_EVEN_ROWS; family < QS_FAMILIES; family++)
        if (!qs_key_allows(self->problem, self->key, family, light[family], &ties))
            return;
    for (uint32_t symmetry = 1; symmetry < QS_SYMMETRIES; symmetry++)
        if (is_kept_by(self, symmetry))
            self->shares += QS_WHOLE_SHARE / ties;
}

/* False if the square is closed or attacked. */
static bool place(search *self, lines *taken, uint32_t row, uint32_t column)
{
    const lines own = {UINT64_C(1) << column, UINT64_C(1) << (self->problem->size + column - row),
                       UINT64_C(1) << (column + row)};
    const uint64_t clashes = (own.columns & (taken->columns | ~self->open[row])) |
                             (own.falling & taken->falling) | (own.rising & taken->rising);
    *taken = (lines){taken->columns | own.columns, taken->falling | own.falling,
                     taken->rising | own.rising};
    self->queens[row] = column;
    return clashes == 0;
}

/* Fills `row` and the row opposite, and then those between them. */
static void fill(search *self, uint32_t row, lines taken)
{
    const uint32_t last = self->problem->size - 1;
    if (2 * row >= last) {
        if (2 * row > last || place(self, &taken, row, row))
            add_solution(self);
        return;
    }
    if (++self->steps % STEPS_PER_CHECK == 0)
        self->status = qs_budget_check(self->budget);
    uint64_t untried = self->open[row] &
                       ~(taken.columns | taken.falling >> (last + 1 - row) | taken.rising >> row);
    for (; untried != 0 && self->status == QS_OK; untried &= untried - 1) {
        const uint32_t column = (uint32_t)__builtin_ctzll(untried);
        lines more = taken;
        if (place(self, &more, row, column) && place(self, &more, last - row, last - column))
            fill(self, row + 1, more);
    }
}

qs_status qs_add_symmetric_solutions(const qs_quartered *problem, qs_line_set key,
                                     const qs_budget *budget, uint64_t *shares)
{
    search self = {.problem = problem, .key = key, .budget = budget};
    for (uint32_t row = 0; row < problem->size; row++) {
        const uint32_t colour = key >> row / 2 & 1 ? EVEN_COLUMNS : ~(uint32_t)EVEN_COLUMNS;
        self.open[row] = problem->open[row] & (row % 2 == 0 ? colour : UINT32_MAX);
    }
    if (qs_group_has(problem->group, HALF_TURN))
        fill(&self, 0, (lines){0, 0, 0});
    *shares += self.shares;
    return self.status;
}
