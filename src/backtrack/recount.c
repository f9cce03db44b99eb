#include "backtrack/recount.h"

#include "backtrack/classes.h"
#include "backtrack/lister.h"
#include "base/workers.h"

typedef struct recount {
    const qs_board *problem;
    bool unique;
    qs_classes classes;
    const qs_budget *budget;
    atomic_uint next_column; /* of the top queen */
    _Atomic uint64_t count;
    _Atomic qs_status status;
} recount;

static uint64_t count_below(recount *self, uint32_t top_column)
{
    qs_lister lister;
    qs_lister_init(&lister, self->problem);
    qs_lister_narrow_top(&lister, UINT64_C(1) << top_column);
    uint64_t count = 0;
    for (qs_lister_event event; (event = qs_lister_next(&lister)) != QS_LISTER_FINISHED;) {
        count += event == QS_LISTER_FOUND &&
                 (!self->unique || qs_leads_its_class(&self->classes, lister.queens, lister.size));
        const qs_status status = qs_budget_check(self->budget);
        if (status != QS_OK) {
            self->status = status;
            break;
        }
    }
    return count;
}

/* On a board that is its own mirror image, the right half has as many solutions as the left, and
 * none that leads its class. */
static void *work(void *context)
{
    recount *self = context;
    const uint32_t size = self->problem->size;
    const bool halved = qs_classes_are_mirrored(&self->classes);
    for (uint32_t column; (column = self->next_column++) < (halved ? (size + 1) / 2 : size);) {
        const bool doubled = halved && !self->unique && 2 * column + 1 != size;
        self->count += count_below(self, column) * (doubled ? 2 : 1);
    }
    return NULL;
}

qs_status qs_recount(const qs_board *problem, bool unique, uint32_t threads,
                     const qs_budget *budget, uint64_t *count)
{
    recount self = {
        .problem = problem, .unique = unique, .classes = qs_classes_of(problem), .budget = budget};
    qs_run_workers(threads < problem->size ? threads : problem->size, work, &self);
    *count = self.count;
    return self.status;
}
