/* The backtracker's pass over a sparse board. The line search finds solutions out of order, and
 * this does no more about that than the run needs. */
#include "backtrack/line_search.h"
#include "backtrack/sorted_search.h"
#include "solve/listing.h"

enum {
    LARGEST_SAMPLE = 1 << 17 /* solutions, or 8 MB */
};

typedef struct sparse_pass {
    qs_listing *listing;
    qs_pool pool;
    QS_LIST(qs_packed_solution) sample;
} sparse_pass;

static qs_status report(void *context, const uint32_t *columns)
{
    const sparse_pass *self = context;
    return qs_listing_offer(self->listing, columns);
}

static qs_status add_to_sample(void *context, const uint32_t *columns)
{
    sparse_pass *self = context;
    const qs_listing *listing = self->listing;
    QS_PUSH(&self->pool, &self->sample, qs_pack_solution(columns, listing->problem->size));
    return listing->result->solutions + self->sample.count == listing->options.limit
               ? QS_STOPPED
               : qs_pool_status(&self->pool);
}

static void show_progress(void *context, double fraction)
{
    const sparse_pass *self = context;
    qs_listing_progress(self->listing, fraction, self->sample.count);
}

static qs_status search(sparse_pass *self, qs_status (*on_solution)(void *, const uint32_t *))
{
    const qs_open_squares open = qs_open_squares_of(self->listing->problem);
    return qs_search_lines(&(qs_line_search){.open = &open,
                                             .budget = self->listing->budget,
                                             .memory = self->listing->budget,
                                             .on_solution = on_solution,
                                             .on_progress = show_progress,
                                             .context = self});
}

/* The first solutions in listing order can be out of reach though others are easy, so a limit takes
 * any. They are sorted, since they may turn out to be all. */
static qs_status list_sample(sparse_pass *self)
{
    const qs_status searched = search(self, add_to_sample);
    qs_sort_solutions(self->sample.items, self->sample.count);
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < self->sample.count; i++) {
        uint32_t columns[QS_MAX_BACKTRACK_SIZE];
        qs_unpack_solution(&self->sample.items[i], self->listing->problem->size, columns);
        status = report(self, columns);
    }
    qs_pool_release(&self->pool);
    return status == QS_OK ? searched : status;
}

static qs_status list_in_order(sparse_pass *self)
{
    qs_sorted_search sorted = {.open = qs_open_squares_of(self->listing->problem),
                               .on_progress = show_progress,
                               .context = self};
    uint32_t columns[QS_MAX_BACKTRACK_SIZE];
    qs_status status = QS_OK;
    for (bool found = true; status == QS_OK && found;) {
        status = qs_sorted_search_next(&sorted, self->listing->budget, columns, &found);
        if (found)
            status = report(self, columns);
    }
    return status;
}

qs_status qs_list_sparse(qs_listing *listing)
{
    sparse_pass self = {.listing = listing, .pool.budget = listing->budget};
    const uint64_t limit = listing->options.limit;
    /* Out of order, the search could stay for long where no solution is the first of its class. */
    if (limit > 0 && listing->group != QS_TRIVIAL_GROUP)
        return list_in_order(&self);
    if (!listing->on_solution)
        return search(&self, report);
    return limit > 0 && limit <= LARGEST_SAMPLE ? list_sample(&self) : list_in_order(&self);
}
