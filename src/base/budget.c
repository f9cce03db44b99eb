#include "base/budget.h"

#include "base/monitor.h"

#include <assert.h>
#include <time.h>

#define LEAST_SECONDS 1e-6

double qs_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double qs_seconds_left(double limit, double started)
{
    const double left = limit - (qs_now() - started);
    return limit == 0 ? 0 : left > LEAST_SECONDS ? left : LEAST_SECONDS;
}

void qs_budget_init(qs_budget *budget, const qs_options *options)
{
    qs_budget_init_part(budget, NULL, options->time_limit);
    budget->monitor = options->monitor;
    budget->memory_limit = options->memory_limit;
}

qs_status qs_budget_start(qs_budget *budget, const qs_options *given, qs_options *settings,
                          qs_error *error)
{
    qs_options resolved;
    const qs_status status = qs_options_resolve(given, &resolved, error);
    qs_budget_init(budget, &resolved);
    if (settings)
        *settings = resolved;
    return status;
}

void qs_budget_init_part(qs_budget *budget, qs_budget *parent, double seconds)
{
    *budget = (qs_budget){.parent = parent, .deadline = seconds > 0 ? qs_now() + seconds : 0};
}

void qs_budget_init_steps(qs_budget *budget, qs_budget *parent, uint64_t steps)
{
    *budget = (qs_budget){.parent = parent, .step_limit = steps > 0 ? steps : 1};
}

void qs_budget_spend(qs_budget *budget, uint64_t steps)
{
    for (; budget; budget = budget->parent)
        if (budget->step_limit > 0)
            budget->steps += steps;
}

uint64_t qs_budget_allows(const qs_budget *budget, uint64_t steps)
{
    for (; budget; budget = budget->parent) {
        const uint64_t left =
            budget->steps < budget->step_limit ? budget->step_limit - budget->steps : 0;
        if (budget->step_limit > 0 && left < steps)
            steps = left + 1;
    }
    return steps;
}

void qs_budget_halt(qs_budget *budget)
{
    atomic_store(&budget->halted, true);
}

qs_status qs_budget_check(const qs_budget *budget)
{
    for (; budget; budget = budget->parent) {
        if (qs_monitor_is_cancelled(budget->monitor))
            return QS_CANCELLED;
        if (atomic_load(&budget->halted))
            return QS_STOPPED;
        if (budget->steps > budget->step_limit ||
            (budget->deadline > 0 && qs_now() > budget->deadline))
            return QS_OUT_OF_TIME;
    }
    return QS_OK;
}

/* The budget that keeps the account, or NULL if memory is not limited. */
static qs_budget *memory_account(qs_budget *budget)
{
    while (budget && budget->memory_limit == 0)
        budget = budget->parent;
    return budget;
}

size_t qs_budget_spare_memory(qs_budget *budget)
{
    const qs_budget *account = memory_account(budget);
    if (!account)
        return SIZE_MAX;
    const size_t used = account->memory_used;
    return used < account->memory_limit ? account->memory_limit - used : 0;
}

bool qs_budget_take_memory(qs_budget *budget, size_t bytes)
{
    qs_budget *account = memory_account(budget);
    if (!account || atomic_fetch_add(&account->memory_used, bytes) + bytes <= account->memory_limit)
        return true;
    atomic_fetch_sub(&account->memory_used, bytes);
    return false;
}

void qs_budget_return_memory(qs_budget *budget, size_t bytes)
{
    qs_budget *account = memory_account(budget);
    assert(!account || account->memory_used >= bytes);
    if (account)
        atomic_fetch_sub(&account->memory_used, bytes);
}
