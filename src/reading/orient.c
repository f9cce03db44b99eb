/* Which way up a reading lies, where only the problem can tell. */
#include "reading/probe.h"
#include "reading/rank.h"

#include <queensat/validate.h>

/* 1 if the units put a queen on the square, -1 if they rule it out, and otherwise 0. */
static int8_t forced_value(const qs_cnf *cnf, const int8_t *values, qs_clause conjunction)
{
    int8_t value = 1;
    for (size_t i = 0; i < conjunction.length; i++) {
        const int8_t own = values[qs_cnf_literal(cnf, conjunction.literals[i])];
        if (own < value)
            value = own;
    }
    return value;
}

/* No unit can rule out one value of a row's bits, so such a square is tried. */
static void find_forced_squares(const qs_cnf *cnf, const qs_numbering *reading,
                                qs_propagator *propagator, int8_t *forced)
{
    const size_t settled = propagator->assigned;
    for (size_t i = 0; i < (size_t)reading->size * reading->size; i++) {
        const qs_clause conjunction = qs_conjunction_of(reading, i);
        forced[i] = (int8_t)forced_value(cnf, propagator->values, conjunction);
        for (size_t k = 0;
             reading->width > 1 && !propagator->refuted && forced[i] == 0 && k < conjunction.length;
             k++) {
            const qs_literal literal = qs_cnf_literal(cnf, conjunction.literals[k]);
            forced[i] = literal == 0 || qs_propagator_assume(propagator, literal) ? 0 : -1;
        }
        qs_propagator_undo(propagator, settled);
    }
}

static qs_turns best_symmetries(const qs_board *problem, const int8_t *forced)
{
    qs_group best = 0;
    int64_t highest = INT64_MIN;
    for (uint32_t symmetry = 0; symmetry < QS_SYMMETRIES; symmetry++) {
        int64_t agreement = 0;
        for (size_t i = 0; i < qs_board_area(problem); i++) {
            const qs_mark mark =
                qs_board_at(problem, qs_image_of_square(symmetry, problem->size,
                                                        qs_square_at(problem->size, i)));
            agreement += mark == QS_QUEEN ? forced[i] : mark == QS_BLOCKED ? -forced[i] : 0;
        }
        if (agreement >= highest)
            best = (agreement == highest ? best : 0) | 1U << symmetry;
        highest = agreement > highest ? agreement : highest;
    }
    return (qs_turns){best, highest == problem->queen_count + problem->blocked_count};
}

/* If the units contradict each other, what they force is arbitrary, so they alone are taken. */
static void keep_units_alone(const qs_cnf *cnf, qs_propagator *propagator)
{
    for (qs_literal variable = 1; variable <= cnf->formula.variable_count; variable++)
        propagator->values[variable] = propagator->values[-variable] = 0;
    for (size_t i = 0; i < qs_clause_count(&cnf->formula); i++) {
        const qs_clause clause = qs_clause_at(&cnf->formula, i);
        if (clause.length == 1) {
            propagator->values[clause.literals[0]] = 1;
            propagator->values[-clause.literals[0]] = -1;
        }
    }
}

qs_turns qs_best_turns(const qs_cnf *cnf, const qs_numbering *reading, const qs_board *problem)
{
    if (reading->symmetry != 0 || problem->queen_count + problem->blocked_count == 0)
        return (qs_turns){QS_TRIVIAL_GROUP, false};
    qs_pool pool = {0};
    qs_turns turns = {0, false};
    qs_propagator propagator;
    int8_t *forced = qs_pool_alloc(&pool, qs_board_area(problem), sizeof *forced);
    if (forced && qs_propagator_init(&propagator, &cnf->formula, &pool)) {
        if (propagator.refuted)
            keep_units_alone(cnf, &propagator);
        find_forced_squares(cnf, reading, &propagator, forced);
        turns = best_symmetries(problem, forced);
    }
    qs_pool_release(&pool);
    return turns;
}

qs_status qs_numbering_orient(qs_numbering **numbering, const qs_cnf *cnf, const qs_board *problem,
                              qs_error *error)
{
    const qs_status status = qs_numbering_check_size(*numbering, problem, error);
    if (status != QS_OK || (*numbering)->orientation != QS_ANY_SIDE_UP)
        return status;
    const qs_group turns = qs_best_turns(cnf, *numbering, problem).best;
    qs_numbering *turned =
        turns != 0 ? qs_numbering_turned(*numbering, qs_first_symmetry(turns)) : NULL;
    if (!turned)
        return qs_with_message(error, QS_OUT_OF_MEMORY);
    qs_numbering_free(*numbering);
    *numbering = turned;
    return QS_OK;
}
