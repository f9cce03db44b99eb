#include "validate/validator.h"

#include "render/strength.h"
#include "render/terms.h"

enum {
    FIRST_TURN = 1 << 24, /* steps */
    TURN_GROWTH = 8
};

/* Where a square is several literals, no one literal says that it is empty. The weakness then has
 * the form of a missed conflict, or none. */
static bool gives_no_conflict(qs_subject *subject, qs_literal first, qs_literal second)
{
    qs_propagator *propagator = &subject->propagator;
    const size_t assigned = propagator->assigned;
    const bool consistent =
        qs_propagator_assume(propagator, first) && qs_propagator_allows(propagator, second);
    qs_propagator_undo(propagator, assigned);
    return consistent;
}

static void record_weakness(qs_subject *subject, const qs_weakness *weakness, qs_strength *strength,
                            qs_pool *pool)
{
    qs_literals numbers = {0};
    for (size_t i = 0; i < weakness->assumed.count; i++)
        qs_append_in_file(subject, weakness->assumed.items[i], &numbers, pool);
    strength->weakness = qs_word_weakness(subject, weakness, qs_clause_of(&numbers), pool);
    if (!subject->numbering || subject->numbering->width == 1)
        strength->missed = qs_rename(subject->numbers.items, weakness->missed);
    else if (gives_no_conflict(subject, weakness->assumed.items[0], -weakness->missed))
        qs_append_in_file(subject, -weakness->missed, &numbers, pool);
    else
        return;
    qs_literal_list *assume = qs_pool_alloc(pool, 1, sizeof *assume);
    if (assume)
        *assume = (qs_literal_list){numbers.items, numbers.count};
    strength->assume = assume;
}

static qs_status report_propagation(qs_subject *subject, const qs_specification *specification,
                                    qs_budget *budget, qs_strength *strength,
                                    qs_owned_validation *result)
{
    qs_weakness weakness;
    const qs_status status = qs_decide_propagation(subject, specification, budget, &weakness);
    if (status == QS_OK)
        strength->propagates = weakness.found ? QS_NO : QS_YES;
    if (status == QS_OK && weakness.found)
        record_weakness(subject, &weakness, strength, &result->pool);
    return status;
}

static qs_status report_uniqueness(qs_subject *subject, const qs_specification *specification,
                                   qs_budget *budget, qs_strength *strength,
                                   qs_owned_validation *result)
{
    const qs_validation *validation = &result->shown;
    qs_ambiguity ambiguity = {.solution = NULL};
    const qs_status status =
        validation->complete == QS_NO
            ? QS_OK
            : qs_decide_uniqueness(subject, specification, validation->sound == QS_YES, budget,
                                   &ambiguity);
    if (status == QS_OK)
        strength->one_to_one = ambiguity.solution ? QS_NO : validation->complete;
    if (strength->one_to_one == QS_NO)
        strength->ambiguity = qs_word_ambiguity(subject, &ambiguity, &result->pool);
    return status;
}

/* Either question can be too hard, so they take growing turns until one is out of the way. */
qs_status qs_report_strength(qs_subject *subject, const qs_specification *specification,
                             qs_budget *budget, qs_owned_validation *result)
{
    qs_strength *strength = qs_pool_alloc(&result->pool, 1, sizeof *strength);
    if (!strength)
        return QS_OUT_OF_MEMORY;
    result->shown.strength = strength;
    bool open[2] = {true, true};
    for (uint64_t steps = FIRST_TURN; open[0] || open[1]; steps *= TURN_GROWTH)
        for (size_t which = 0; which < 2; which++) {
            if (!open[which])
                continue;
            qs_budget turn;
            qs_budget_init_steps(&turn, budget, open[!which] ? steps : UINT64_MAX / 2);
            const qs_status status = (which == 0 ? report_uniqueness : report_propagation)(
                subject, specification, &turn, strength, result);
            if (status != QS_OK && status != QS_OUT_OF_TIME && status != QS_OUT_OF_MEMORY &&
                status != QS_INCOMPLETE)
                return status;
            open[which] = status == QS_OUT_OF_TIME && qs_budget_check(budget) == QS_OK;
        }
    return QS_OK;
}
