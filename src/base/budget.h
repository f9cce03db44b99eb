/* The time and memory that a run may use, and the one place that says when it must stop. */
#ifndef QS_BASE_BUDGET_H
#define QS_BASE_BUDGET_H

#include "base/options.h"

#include <stdatomic.h>

typedef struct qs_budget {
    struct qs_budget *parent; /* a part of a run stops with the whole, and shares its memory */
    const qs_monitor *monitor;
    double deadline;     /* on the clock of qs_now; 0 for none */
    uint64_t step_limit; /* 0 for none */
    uint64_t steps;
    size_t memory_limit;
    atomic_size_t memory_used;
    atomic_bool halted;
} qs_budget;

/* Seconds on a clock that never goes back. */
double qs_now(void);

/* What is left of a time limit that began then. That is never 0, which stands for no limit. */
double qs_seconds_left(double limit, double started);

void qs_budget_init(qs_budget *budget, const qs_options *options);

/* Opens a public call: resolves the caller's options into `settings`, which may be NULL, and starts
 * the budget. Both are filled in even if the options are refused. */
qs_status qs_budget_start(qs_budget *budget, const qs_options *given, qs_options *settings,
                          qs_error *error);

/* A budget for part of a run, that can be halted alone. `seconds` is 0 for no limit of its own. */
void qs_budget_init_part(qs_budget *budget, qs_budget *parent, double seconds);

/* A budget for a part that ends after so much work, which a busy machine does not change. A step is
 * about the work of propagating one literal. Once they are spent, the part is QS_OUT_OF_TIME and
 * its parent goes on. Only one thread may use such a budget. */
void qs_budget_init_steps(qs_budget *budget, qs_budget *parent, uint64_t steps);

/* Charges this budget and those above it. */
void qs_budget_spend(qs_budget *budget, uint64_t steps);

/* `steps`, or as many as it takes to exhaust the budget if that is fewer. */
uint64_t qs_budget_allows(const qs_budget *budget, uint64_t steps);

/* Makes qs_budget_check say QS_STOPPED, on every thread. */
void qs_budget_halt(qs_budget *budget);

/* QS_OK while the run may go on. A NULL budget has no bounds, here and below. */
qs_status qs_budget_check(const qs_budget *budget);

/* For a tight loop that takes a step a turn: spends and checks, once in a while. */
static inline qs_status qs_budget_tick(qs_budget *budget, size_t turn)
{
    const size_t period = 1024;
    if (turn % period != period - 1)
        return QS_OK;
    qs_budget_spend(budget, period);
    return qs_budget_check(budget);
}

/* SIZE_MAX without a limit. */
size_t qs_budget_spare_memory(qs_budget *budget);

bool qs_budget_take_memory(qs_budget *budget, size_t bytes);
void qs_budget_return_memory(qs_budget *budget, size_t bytes);

#endif
