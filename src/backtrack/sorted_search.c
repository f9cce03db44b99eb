#include "backtrack/sorted_search.h"

#include "backtrack/line_search.h"

static qs_status keep_solution(void *context, const uint32_t *columns)
{
    qs_sorted_search *self = context;
    if (self->batch_count == QS_SORTED_BATCH)
        return QS_TOO_LARGE;
    self->batch[self->batch_count++] = qs_pack_solution(columns, self->open.size);
    return QS_OK;
}

static void pass_progress(void *context, double fraction_of_prefix)
{
    const qs_sorted_search *self = context;
    double fraction = fraction_of_prefix;
    for (uint32_t row = self->depth; row-- > 0;) {
        const qs_prefix_row *here = &self->prefix[row];
        fraction =
            (here->choices - 1 - __builtin_popcountll(here->untried) + fraction) / here->choices;
    }
    self->on_progress(self->context, fraction);
}

/* QS_TOO_LARGE, and an empty batch, if the solutions do not fit. */
static qs_status fill_batch(qs_sorted_search *self, const qs_open_squares *open, qs_budget *budget)
{
    const qs_status status = qs_search_lines(&(qs_line_search){
        .open = open,
        .budget = budget,
        .memory = budget,
        .on_solution = keep_solution,
        .on_progress = self->on_progress ? pass_progress : NULL,
        .context = self,
    });
    if (status != QS_OK)
        self->batch_count = 0;
    qs_sort_solutions(self->batch, self->batch_count);
    self->found += self->batch_count;
    return status;
}

static void take_next_column(qs_prefix_row *row, uint64_t found)
{
    row->column = (uint32_t)__builtin_ctzll(row->untried);
    row->untried &= row->untried - 1;
    row->found_before = found;
}

/* Fills the batch from the prefix, which grows until its solutions fit. One that `may_overflow`
 * grows without a try. */
static qs_status search_prefix(qs_sorted_search *self, bool may_overflow, qs_budget *budget)
{
    qs_open_squares open = self->open;
    for (uint32_t row = 0; row < self->depth; row++)
        qs_open_squares_place(&open, (qs_square){row, self->prefix[row].column});
    for (;; may_overflow = false) {
        assert(self->depth < open.size); /* a whole board is one solution at most */
        const uint64_t columns = open.rows[self->depth];
        const int choices = __builtin_popcountll(columns);
        if (choices == 0)
            return QS_OK;
        const bool is_forced = choices == 1 && self->depth + 1 < open.size;
        if (!may_overflow && !is_forced) {
            const qs_status status = fill_batch(self, &open, budget);
            if (status != QS_TOO_LARGE)
                return status;
        }
        qs_prefix_row *row = &self->prefix[self->depth];
        *row = (qs_prefix_row){.untried = columns, .choices = choices};
        take_next_column(row, self->found);
        qs_open_squares_place(&open, (qs_square){self->depth++, row->column});
    }
}

qs_status qs_sorted_search_next(qs_sorted_search *self, qs_budget *budget, uint32_t *columns,
                                bool *found)
{
    *found = false;
    while (self->batch_taken == self->batch_count) {
        self->batch_taken = self->batch_count = 0;
        while (self->depth > 0 && self->prefix[self->depth - 1].untried == 0)
            self->depth--;
        if (self->started && self->depth == 0)
            return QS_OK;
        self->started = true;

        bool may_overflow = false; /* as its neighbour on the left was */
        if (self->depth > 0) {
            qs_prefix_row *last = &self->prefix[self->depth - 1];
            may_overflow = self->found - last->found_before > QS_SORTED_BATCH;
            take_next_column(last, self->found);
        }
        const qs_status status = search_prefix(self, may_overflow, budget);
        if (status != QS_OK)
            return status;
    }
    qs_unpack_solution(&self->batch[self->batch_taken++], self->open.size, columns);
    *found = true;
    return QS_OK;
}
