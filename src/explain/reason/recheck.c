#include "explain/reason/recheck.h"

#include "explain/reason/crowd.h"
#include "explain/reason/position.h"

#include <queensat/limits.h>

#include <string.h>

enum {
    QUEENS_PER_CHECK = 1024
};

typedef struct search {
    qs_position position;
    const qs_budget *budget;
    uint64_t queens_tried;
} search;

/* Tries each square of the line that has fewest. */
static qs_status refute(search *self)
{
    qs_position *position = &self->position;
    const int line = qs_position_tightest(position);
    if (line == QS_NO_LINE)
        return QS_CHECK_FAILED;
    qs_status status =
        ++self->queens_tried % QUEENS_PER_CHECK == 0 ? qs_budget_check(self->budget) : QS_OK;
    for (uint32_t place = 0; status == QS_OK && place < position->size; place++) {
        const qs_square square = qs_square_on_line(position->size, (uint32_t)line, place);
        if (!qs_is_open_square(position, square))
            continue;
        qs_position_put(position, square);
        status = refute(self);
        qs_position_take(position, square);
    }
    return status;
}

qs_status qs_recheck_reason(const qs_premises *reason, qs_budget *budget)
{
    qs_fault clash;
    if (qs_board_find_attack(reason->marks, &clash) || qs_demands_crowd(reason))
        return QS_OK;
    qs_pool pool = {.budget = budget};
    search self = {.budget = budget};
    const size_t lines = 2 * (size_t)reason->marks->size;
    bool demanded[2 * QS_MAX_SIZE];
    qs_premises widened = {reason->marks, memcpy(demanded, reason->demanded, lines)};
    qs_set_implied_demands(&widened, true);
    return qs_pool_finish(&pool, qs_position_init(&self.position, &widened, &pool)
                                     ? refute(&self)
                                     : QS_OUT_OF_MEMORY);
}
